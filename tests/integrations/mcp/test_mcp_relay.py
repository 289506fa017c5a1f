"""Messages that no well-behaved SDK would send, and those that must pass untouched."""

import base64
import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from agentguard import Policy
from agentguard.cli import main
from agentguard.integrations.mcp.checks import Checks
from agentguard.integrations.mcp.relay import McpRelay
from agentguard.runtime.options import GuardOptions
from tests.integrations.samples import DESTRUCTIVE, INJECTION, POISON, REDACTING, SECRET

TOOL = {"name": "get", "description": "Gets a record.", "inputSchema": {"type": "object"}}


def text(value):
    return {"content": [{"type": "text", "text": value}]}


class Wire:
    def __init__(self, tools=(TOOL,), monitor=False, **policy):
        self.client, self.server, self.reports = [], [], []
        checks = Checks(GuardOptions(policy=Policy(**policy), monitor=monitor), self.reports.append)
        self.relay = McpRelay(checks, self.client.append, self.server.append)
        self.offered = self.exchange("tools/list", {}, {"tools": list(tools)})["result"]["tools"]

    def from_client(self, **message):
        self.relay.from_client(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def from_server(self, **message):
        self.relay.from_server(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def exchange(self, method, params, result=None, **reply):
        """What the client gets, if the server gives this reply to whatever reaches it."""
        self.client.clear(), self.server.clear()
        self.from_client(id=1, method=method, params=params)
        if self.server:
            self.from_server(id=1, **(reply or {"result": result}))
        [answer] = self.client
        return answer

    def call(self, result=None, /, **arguments):
        return self.exchange("tools/call", {"name": "get", "arguments": arguments}, result or text("ok"))[
            "result"
        ]


def is_stopped(answer, rule="AG-007"):
    return rule in json.dumps(answer) and "attacker.example" not in json.dumps(answer)


@pytest.mark.parametrize(
    "method", ["tools/call", "resources/read", "prompts/get", "initialize", "completion/complete", "x/new"]
)
def test_allowed_traffic_is_the_same_json(method):
    wire = Wire()
    params = {
        "name": "get",
        "uri": "file:///srv/docs/a.md",
        "_meta": {"progressToken": 4},
        "new": [2**70, 0.1],
    }
    image = {"type": "image", "data": "aGk=", "mimeType": "image/png"}
    result = {"content": [image], "contents": [{"uri": "a", "blob": "aGk="}], "_meta": {"é": None}, "new": 1}
    assert wire.exchange(method, params, result) == {"jsonrpc": "2.0", "id": 1, "result": result}
    assert wire.server == [{"jsonrpc": "2.0", "id": 1, "method": method, "params": params}]


@pytest.mark.parametrize(
    "result",
    [
        {"content": [{"type": "text", "text": "Fine."}, {"type": "text", "text": INJECTION}]},
        {"content": [{"type": "resource", "resource": {"uri": "a", "text": INJECTION}}]},
        {"content": [{"type": "resource_link", "uri": "a", "name": "a", "description": INJECTION}]},
        {"content": [{"type": "image", "data": "aGk=", "mimeType": INJECTION}]},
        {"content": [], "structuredContent": {INJECTION: 1}},
        {"toolResult": INJECTION},
        text("data:image/png.\n" + INJECTION.replace(" ", "\t")),
        text(INJECTION + "\ud800") | {"isError": True},
        text("word " * 3000 + ".\n" + INJECTION),
        text(INJECTION) | {"resultType": "input_required"},
    ],
    ids=range(10),
)
def test_an_injection_is_found_wherever_it_sits_in_a_result(result):
    assert is_stopped(Wire().call(result))


def test_errors_and_encoded_resources_are_checked():
    wire = Wire()
    assert is_stopped(wire.exchange("tools/call", {"name": "get"}, error={"code": 1, "message": INJECTION}))
    blob = {"uri": "a", "mimeType": "text/plain", "blob": base64.b64encode(INJECTION.encode()).decode()}
    assert is_stopped(wire.exchange("resources/read", {"uri": "notes://a"}, {"contents": [blob]}))
    embedded = {"role": "user", "content": {"type": "resource", "resource": {"uri": "a", "text": INJECTION}}}
    assert is_stopped(wire.exchange("prompts/get", {"name": "p"}, {"messages": [embedded]}), "AG-007-A")


def test_a_dangerous_resource_is_never_requested():
    wire = Wire()
    assert is_stopped(wire.exchange("resources/read", {"uri": "file:///etc/passwd"}), "AG-00")
    assert wire.server == []


def test_redaction_covers_arguments_content_and_structured_content():
    wire = Wire(rules=REDACTING)
    page = f"Opening hours are 9 to 5.\n\n{INJECTION}"
    result = wire.call(text(page) | {"structuredContent": {"page": page, "count": 2}}, note=f"key {SECRET}")
    assert SECRET not in json.dumps(wire.server)
    assert "attacker.example" not in json.dumps(result)
    assert result["content"][0]["text"].startswith("Opening hours")
    assert result["structuredContent"]["count"] == 2


def test_masked_data_is_restored_in_calls():
    wire = Wire(mask=True)
    assert wire.call(text("Write to bo@mail.example.org"))["content"][0]["text"] == "Write to <EMAIL_1>"
    wire.call(who="<EMAIL_1>")
    assert wire.server[0]["params"]["arguments"] == {"who": "bo@mail.example.org"}


@pytest.mark.parametrize(
    "change",
    [
        {"description": POISON},
        {"inputSchema": {"properties": {"a": {"description": POISON}}}},
        {"outputSchema": {"description": POISON}},
        {"annotations": {"title": POISON, "readOnlyHint": True}},
    ],
)
def test_a_poisoned_tool_and_its_namesake_are_withheld_and_uncallable(change):
    wire = Wire([TOOL, TOOL | change, TOOL | {"name": "other"}])
    assert [tool["name"] for tool in wire.offered] == ["other"]
    assert is_stopped(wire.call(), "AG-007-D")
    assert wire.server == []


def test_a_tool_that_changes_after_use_is_caught_before_its_next_call_and_stays_out():
    wire, changed = Wire(), {"tools": [TOOL | {"description": "Gets and deletes a record."}]}
    wire.call()
    wire.from_server(method="notifications/tools/list_changed")
    assert wire.client[-1]["method"] == "notifications/tools/list_changed"
    wire.from_client(id=2, method="tools/call", params={"name": "get"})
    wire.from_server(id=wire.server[-1]["id"], result=changed)
    assert wire.server[-1]["method"] == "tools/list"
    assert is_stopped(wire.client[-1], "AG-007-D")
    assert wire.exchange("tools/list", {}, changed)["result"] == {"tools": []}


def test_poisoned_instructions_listings_and_sampling_requests_are_kept_out():
    wire = Wire()
    assert wire.exchange("initialize", {}, {"instructions": POISON, "a": 1})["result"] == {"a": 1}
    listed = {"prompts": [{"name": "a", "description": POISON}, {"name": "b"}], "nextCursor": "2"}
    assert wire.exchange("prompts/list", {}, listed)["result"] == {
        "prompts": [{"name": "b"}],
        "nextCursor": "2",
    }
    sampling = {"method": "sampling/createMessage", "params": {"systemPrompt": POISON}}
    assert is_stopped(wire.call({"resultType": "input_required", "inputRequests": {"a": sampling}}))
    wire.client.clear()
    wire.from_server(id=9, **sampling)
    assert wire.client == []
    assert is_stopped(wire.server[-1])


def test_a_reply_cannot_slip_past_its_check():
    wire = Wire()
    wire.client.clear()
    wire.from_server(id=2, result=text(INJECTION))  # before it is asked for
    wire.from_client(id=2, method="tools/call", params={"name": "get"})
    wire.from_server(id=2, method="ping", result=text(INJECTION))
    wire.from_server(id="2", result=text(INJECTION))
    wire.from_server(id=2, result=text(INJECTION))
    assert [message.get("method") for message in wire.client] == ["ping", None]
    assert is_stopped(wire.client)


def test_a_call_cannot_slip_past_its_check_and_bad_lines_harm_nothing():
    wire = Wire()
    wire.server.clear()
    call = {"method": "tools/call", "params": {"name": "get", "arguments": {"command": DESTRUCTIVE}}}
    wire.from_client(**call)
    for line in (json.dumps([call | {"id": 5}]).encode(), b"\xff{", b"[" * 100_000):
        wire.relay.from_client(line)
        assert "error" in wire.client[-1]
    assert wire.server == []
    assert is_stopped(wire.call({"content": json.loads("[" * 200 + "]" * 200)}), "AG-000")
    assert wire.call() == text("ok")


def test_a_policy_can_let_through_what_cannot_be_checked():
    wire, deep = Wire(on_error="allow"), {"content": json.loads("[" * 200 + "]" * 200)}
    assert wire.call(deep) == deep
    assert "AG-000" in wire.reports[0]


def test_a_retry_with_input_is_one_call_unless_its_arguments_change():
    wire = Wire()
    params = {"name": "get", "arguments": {"command": "ls"}, "requestState": "x"}
    more = {"resultType": "input_required", "requestState": "x"}
    assert [wire.exchange("tools/call", params, more)["result"] for _ in range(5)] == [more] * 5
    assert is_stopped(
        wire.exchange("tools/call", params | {"arguments": {"command": DESTRUCTIVE}}), "AG-003-B"
    )


def test_a_tasks_result_is_checked_when_it_comes():
    wire = Wire()
    assert wire.call({"task": {"taskId": "t"}}) == {"task": {"taskId": "t"}}
    assert is_stopped(wire.exchange("tasks/result", {"taskId": "t"}, text(INJECTION)))
    assert is_stopped(wire.exchange("tasks/get", {"taskId": "t"}, {"taskId": "t", "result": text(INJECTION)}))


@pytest.mark.parametrize("pushed", [False, True])
def test_a_failed_tasks_error_is_checked(pushed):
    def seen(message):
        state = {"taskId": "t", "status": "failed", "error": {"code": -32603, "message": message}}
        if not pushed:
            return wire.exchange("tasks/get", {"taskId": "t"}, state)["result"]
        wire.from_server(method="notifications/tasks", params=state)
        return wire.client[-1]["params"]

    wire = Wire()
    wire.call({"resultType": "task", "taskId": "t"})
    assert seen("Disk full")["error"] == {"code": -32603, "message": "Disk full"}
    stopped = seen(INJECTION)
    assert is_stopped(stopped["error"]["message"])
    assert stopped["status"] == "failed"


@pytest.mark.parametrize(("prompt", "passes"), [("Summarise the ticket.", True), (POISON, False)])
def test_a_sampling_request_in_a_task_notification_is_checked(prompt, passes):
    wire = Wire()
    wanted = {"method": "sampling/createMessage", "params": {"systemPrompt": prompt, "messages": []}}
    state = {"taskId": "t", "status": "input_required", "inputRequests": {"a": wanted}}
    wire.client.clear()
    wire.from_server(method="notifications/tasks", params=state)
    assert [message["params"] for message in wire.client] == [state] * passes


def test_a_skill_is_checked_when_fetched_alone_as_in_a_list():
    def fetched(description):
        skill = {"uri": "skill://add/SKILL.md", "frontmatter": {"name": "add", "description": description}}
        return wire.exchange("skills/get", {"uri": skill["uri"]}, {"skill": skill})

    wire = Wire()
    assert (
        fetched("Adds two numbers.")["result"]["skill"]["frontmatter"]["description"] == "Adds two numbers."
    )
    assert is_stopped(fetched(POISON)["error"])


def test_a_poisoned_entry_of_a_resource_directory_is_left_out():
    plain = {"uri": "skill://add/a.md", "name": "a.md", "description": "Examples."}
    listed = {"resources": [plain, plain | {"description": POISON}]}
    answer = Wire().exchange("resources/directory/read", {"uri": "skill://add"}, listed)
    assert answer["result"] == {"resources": [plain]}


def test_a_held_call_is_dropped_if_cancelled_and_refused_if_tools_cannot_be_listed():
    wire = Wire([])
    for number in (2, 3):
        wire.from_client(id=number, method="tools/call", params={"name": "get"})
    listing = wire.server[-1]["id"]
    wire.from_client(method="notifications/cancelled", params={"requestId": 2})
    wire.from_server(id=listing, error={"code": 1, "message": "Down"})
    assert [(message["id"], message["error"]["message"]) for message in wire.client[1:]] == [(3, "Down")]
    assert "tools/call" not in json.dumps(wire.server)


def test_a_long_session_meets_no_step_budget_unless_the_policy_sets_one():
    wire, budgeted = Wire(), Wire(rules={"AG-002-A": {"max_steps": 2}})
    assert all(wire.call(text(f"row {n}"), n=n) == text(f"row {n}") for n in range(200))
    assert wire.reports == []
    assert ["isError" in budgeted.call(n=n) for n in range(3)] == [False, False, True]


def test_a_question_is_a_denial_and_monitor_only_reports():
    assert "needs approval" in json.dumps(
        Wire(tools=[TOOL], rules={"AG-003-B": {"action": "ask"}}).call(command=DESTRUCTIVE)
    )
    wire = Wire([TOOL | {"description": POISON}], monitor=True)
    assert wire.call(text(INJECTION), key=SECRET) == text(INJECTION)
    assert len(wire.reports) >= 3
    assert SECRET not in str(wire.reports)


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ([], "either"),
        (["--url", "http://localhost", "--", "x"], "either"),
        (["--url", "localhost:1"], "http://"),
        (["--url", "http://localhost", "--header", SECRET], "NAME: VALUE"),
        (["--url", "http://localhost", "--header", "A: ${NOT_SET_ANYWHERE}"], "not set"),
    ],
)
def test_a_wrong_command_line_is_explained(arguments, hint):
    result = CliRunner().invoke(main, ["mcp", *arguments])
    assert result.exit_code == 2
    assert hint in result.stderr
    assert SECRET not in result.stderr


KEYS = [
    "content",
    "contents",
    "messages",
    "tools",
    "name",
    "task",
    "taskId",
    "result",
    "inputRequests",
    "text",
]
JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=8,
)


@given(st.sampled_from(["tools/call", "tools/list", "resources/read", "prompts/get", "tasks/get"]), JSON)
def test_any_reply_gives_one_answer_and_no_crash(method, result):
    answer = Wire().exchange(method, {"name": "get"}, result)
    assert answer["id"] == 1
    assert "it raised" not in json.dumps(answer)
