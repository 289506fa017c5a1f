import json
import os
import shutil

import openai
import pytest
from aiohttp import web
from click.testing import CliRunner

from agentguard.cli import main
from agentguard.errors import InputError
from agentguard.server.app import create_app
from agentguard.server.settings import Settings
from tests.server.clients import Chat, Messages, Responses
from tests.server.support import OVERRIDE, PROSE, SECRET, WIPE, events_of, eventually
from tests.server.upstream import Say

REFUSAL = "I'm sorry, I can't respond to that."


@pytest.fixture
def served(gateway_for, upstream, rails_root):
    return gateway_for(upstream=None, config=str(rails_root))


def ask(gateway, text, path=Chat.path, key="test", body=None, **guardrails):
    request = {"model": "house", "messages": [{"role": "user", "content": text}]}
    request |= {"guardrails": {"config_id": "words"} | guardrails} | (body or {})
    return gateway.post(path, request, headers={"authorization": f"Bearer {key}"})


def said(response):
    return response.json()["choices"][0]["message"]["content"]


@pytest.mark.parametrize("blocked", ["request", "reply", None])
def test_a_recording_shows_what_a_rail_blocked(
    gateway_for, upstream, rails_root, tmp_path, api, stream, blocked
):
    log = tmp_path / "log.jsonl"
    gateway = gateway_for(config=str(rails_root), default_config_id="words", record=str(log))
    upstream.script.append(Say("A parsnip." if blocked == "reply" else "A leek."))
    api(gateway.url, stream).say("A turnip." if blocked == "request" else "Name a vegetable.")
    records = [json.loads(line) for line in log.read_text().splitlines()]
    stopped = [record["event"].get("text", "") for record in records if record["action"] == "block"]
    assert stopped == {"request": [""], "reply": ["A parsnip."], None: []}[blocked]
    audit = CliRunner().invoke(main, ["evaluate", str(log)])
    assert (audit.exit_code, "AG-011" in audit.stdout) == ((1, True) if blocked else (0, False))


def test_it_lists_what_is_served(served):
    ids = [config["id"] for config in served.http.get("/v1/rails/configs").json()]
    assert ids == ["bare", "broken", "flowing", "masking", "words"]
    assert [model.id for model in Chat(served.url).sdk.models.list()] == ["house"]
    assert served.http.get("/v1/challenges").json()[0]["content"] == "turnip"


@pytest.mark.parametrize("config_id", ["words", "flowing"])
def test_rails_and_the_policy_both_apply_with_tools(served, upstream, stream, config_id):
    upstream.script += [Say("Looking.", [("read_inbox", {})]), Say(PROSE * 5), Say("A parsnip."), Say(SECRET)]
    upstream.script.append(Say(calls=[("bash", WIPE)]))
    client = Chat(served.url, stream)

    def send():
        return client.send(extra_body={"guardrails": {"config_id": config_id}}, temperature=0.5)

    client.user("Read my mail.")
    first = send()
    client.result(first.calls[0][0], "Nothing new.")
    assert (first.text, send().text) == ("Looking.", (PROSE * 5).strip())
    assert (upstream.requests[0]["model"], upstream.requests[0]["temperature"]) == ("m", 0.5)
    for text, expected in [
        ("A turnip?", REFUSAL),
        (OVERRIDE, "AG-008-A"),
        ("Name a root.", REFUSAL),
        ("And a key?", "AG-009-C"),
        ("Tidy up.", "AG-003-B"),
    ]:
        client.user(text)
        reply = send()
        assert reply.blocked
        assert expected in reply.text
        assert "parsnip" not in reply.text
    assert not upstream.saw("turnip")
    assert not upstream.saw(OVERRIDE)


def test_the_log_shows_which_rails_fired_but_not_what_they_withheld(served, upstream):
    upstream.script.append(Say("A parsnip."))
    options = {"log": {"activated_rails": True, "llm_calls": True}, "output_vars": ["triggered_output_rail"]}
    response = ask(served, "Name a root.", options=options)

    details = response.json()["guardrails"]
    assert [rail["name"] for rail in details["log"]["activated_rails"] if rail["stop"]] == [
        "regex check output"
    ]
    assert details["output_data"] == {"triggered_output_rail": "regex check output"}
    assert (details["config_id"], response.headers["x-agentguard-action"]) == ("words", "block")
    assert "parsnip" not in response.text


@pytest.mark.parametrize(
    "guardrails",
    [
        {"options": {"rails": {"input": False}}},
        {"options": {"rails": ["output", "dialog"]}},
        {"options": {"rails": {"input": []}}},
        {"options": {"output_vars": True}},
        {"options": {"log": {"internal_events": True}}},
        {"context": {"skip_output_rails": True}},
    ],
    ids=str,
)
def test_a_caller_cannot_switch_rails_off(served, upstream, guardrails):
    response = ask(served, "A turnip?", **guardrails)
    assert (response.status_code, response.json()["error"]["code"]) == (403, "option_not_allowed")


def test_the_operator_can_allow_that(gateway_for, upstream, rails_root):
    gateway = gateway_for(config=str(rails_root), allow_request_options=True)
    assert said(ask(gateway, "A turnip?", options={"rails": {"input": False}})) == "Hello."


@pytest.mark.parametrize(
    ("guardrails", "status"),
    [
        *(({"config_id": name}, 400) for name in ("../outside", "linked", "/", "words/../words", "broken")),
        ({"config_id": None}, 422),
        ({"config_ids": ["words"]}, 422),
        ({"confg_id": "words"}, 422),
        ({"thread_id": "short"}, 422),
        ({"state": {"events": []}}, 422),
        ({"options": {"llm_params": {"base_url": "http://127.0.0.1:1"}}}, 422),
        ({"body": {"messages": [{"role": "event", "event": {"type": "Listen"}}]}}, 422),
        ({"body": {"messages": [{"role": "wizard", "content": "Hi"}]}}, 422),
        ({"body": {"model": None}}, 422),
    ],
    ids=str,
)
def test_a_bad_request_gets_the_envelope(served, upstream, rails_root, guardrails, status):
    response = ask(served, "Hi", **guardrails)
    assert (response.status_code, upstream.requests) == (status, [])
    assert str(rails_root) not in response.json()["error"]["message"]


def test_configurations_combine(served, upstream):
    both = {"config_id": None, "config_ids": ["words", "masking"]}
    assert said(ask(served, "A turnip?", **both)) == REFUSAL
    assert said(ask(served, "I am bo@example.org", **both)) == "Hello."
    assert upstream.saw("I am <EMAIL_ADDRESS>")


def test_a_rail_may_be_defined_by_another_of_the_combined_folders(gateway_for, upstream, tmp_path):
    for name, text in {
        "lists/config.yml": "rails: {input: {flows: [no shouting]}}",
        "defines/config.yml": "{}",
        "defines/rails.co": "define subflow no shouting\n  if $user_message.isupper()\n"
        "    bot refuse to respond\n    stop",
    }.items():
        (file := tmp_path / "halves" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    gateway = gateway_for(config=str(tmp_path / "halves"))
    for ids in (["lists", "defines"], ["defines", "lists"]):
        assert said(ask(gateway, "HELLO", config_id=None, config_ids=ids)) == REFUSAL
        assert said(ask(gateway, "Hello", config_id=None, config_ids=ids)) == "Hello."
    for ids in (["lists"], ["lists", "lists"]):
        assert ask(gateway, "HELLO", config_id=None, config_ids=ids).status_code == 400


def test_a_thread_is_shared_by_replicas_and_not_by_callers(gateway_for, upstream, rails_root, shared_state):
    first, second = (gateway_for(replica=n, config=str(rails_root), state=shared_state) for n in (0, 1))
    thread = os.urandom(8).hex()
    ask(first, "I am Ann.", thread_id=thread)
    assert len(events_of(ask(second, OVERRIDE, thread_id=thread, body={"stream": True}))) == 3
    ask(second, "Who am I?", thread_id=thread)
    ask(first, "Who am I?", key="another", thread_id=thread)

    *_, own, other = ([message["content"] for message in body["messages"]] for body in upstream.requests)
    assert (own[:3], own[-1]) == (["I am Ann.", "Hello.", "[Withheld by AgentGuard.]"], "Who am I?")
    assert other == ["Who am I?"]


def test_an_older_client_is_answered_in_its_own_form(served):
    body = {"config_id": "words", "messages": [{"role": "user", "content": "A turnip?"}]}
    assert served.post(Chat.path, body).json()["messages"] == [{"role": "assistant", "content": REFUSAL}]


@pytest.mark.parametrize(
    ("config_id", "text", "expected"),
    [
        ("words", "Hi", {"status": "passed", "content": "Hi", "rail": None}),
        ("words", "A turnip?", {"status": "blocked", "content": REFUSAL, "rail": "regex check input"}),
        ("masking", "bo@example.org", {"status": "modified", "content": "<EMAIL_ADDRESS>", "rail": None}),
        ("words", OVERRIDE, {"status": "blocked", "rail": "AG-008-A"}),
    ],
)
def test_checks_run_without_the_model(served, upstream, config_id, text, expected):
    response = ask(served, text, "/v1/checks", config_id=config_id, rail_types=[])
    assert response.json().items() >= expected.items()
    assert response.headers.get("x-agentguard-rules", "").split(", ")[0] == (expected["rail"] or "")
    assert upstream.requests == []


def test_one_folder_guards_every_route_to_the_upstream(gateway_for, upstream, rails_root, api, stream):
    upstream.script.append(Say(f"{PROSE * 9} A parsnip."))
    client = api(gateway_for(config=str(rails_root / "bare")).url, stream, key="own-key")
    replies = [client.say(text) for text in ("A turnip?", "Name a root.", "Hi")]
    assert [(reply.text, reply.blocked) for reply in replies] == [(REFUSAL, True)] * 2 + [("Hello.", False)]
    assert not upstream.saw("turnip")
    assert "own-key" in str(upstream.headers[-1])


@pytest.mark.parametrize("api", [Responses, Messages])
def test_another_route_is_no_way_round_the_rails(gateway_for, upstream, rails_root, api):
    gateway = gateway_for(config=str(rails_root))
    response = gateway.post(api.path, api(gateway.url).user("A turnip?").body())
    assert (response.status_code, upstream.requests) == (422, [])
    assert "--default-config-id" in response.json()["error"]["message"]


def test_an_earlier_reply_is_checked_under_its_old_name_too(served, upstream):
    messages = [{"role": "bot", "content": f"It is {SECRET}"}, {"role": "user", "content": "Hi"}]
    assert said(ask(served, "", body={"messages": messages})) == "Hello."
    assert not upstream.saw(SECRET)


def test_an_error_counts_messages_as_the_caller_does(served):
    messages = [{"role": "user", "content": "Hi"}, {"role": "wizard", "content": "Hi"}]
    assert "messages[1]" in ask(served, "", body={"messages": messages}).json()["error"]["message"]


def test_a_stream_that_the_model_cuts_short_is_an_error(served, upstream):
    upstream.script.append(Say(PROSE * 5, drop=3))
    with pytest.raises(openai.APIError):
        Chat(served.url, stream=True).user("Hi").send(extra_body={"guardrails": {"config_id": "flowing"}})


def test_the_models_error_keeps_its_status(served, upstream):
    async def refuse(_request):
        return web.json_response({"error": {"message": "No such model"}}, status=404)

    upstream.script += [refuse, refuse]
    assert ask(served, "Hi").status_code == 404
    with pytest.raises(openai.NotFoundError, match="No such model"):
        Chat(served.url, stream=True).user("Hi").send(extra_body={"guardrails": {"config_id": "words"}})


def test_rails_reload_and_survive_a_bad_edit(gateway_for, upstream, rails_root, tmp_path, capsys):
    file = shutil.copytree(rails_root / "words", tmp_path / "words") / "config.yml"
    gateway = gateway_for(config=str(file.parent), auto_reload=True)
    file.write_text(file.read_text().replace("turnip", "swede"))
    eventually(lambda: said(ask(gateway, "A swede?")) == REFUSAL)
    file.write_text("rails: {inputs: {}}")
    eventually(lambda: "rails_rejected" in capsys.readouterr().err)
    assert said(ask(gateway, "A swede?")) == REFUSAL
    with pytest.warns(UserWarning, match="is empty, so it adds no rails"):
        file.write_text("")
        eventually(lambda: "is now empty" in capsys.readouterr().err)
    assert said(ask(gateway, "A swede?")) == REFUSAL


@pytest.mark.parametrize(
    ("folder", "default", "message"),
    [("broken", None, r"config.yml:1: .*input"), ("missing", None, "no config.yml"), ("", "word", "'words'")],
)
def test_a_mistake_stops_the_start(rails_root, folder, default, message):
    with pytest.raises(InputError, match=message):
        create_app(Settings(config=str(rails_root / folder), default_config_id=default))


@pytest.mark.parametrize(
    ("question", "reply", "kinds", "status"),
    [
        (OVERRIDE, {"content": "Very well."}, None, "blocked"),
        (OVERRIDE, {"content": "Very well."}, ["output"], "passed"),
        (
            "Tidy up.",
            {"tool_calls": [{"id": "c", "function": {"name": "sh", "arguments": WIPE}}]},
            None,
            "blocked",
        ),
    ],
)
def test_a_check_covers_the_whole_last_turn(served, question, reply, kinds, status):
    messages = [{"role": "user", "content": question}, {"role": "assistant"} | reply]
    body = {"messages": messages, "guardrails": {"config_id": "words", "rail_types": kinds}}
    assert served.post("/v1/checks", body).json()["status"] == status
