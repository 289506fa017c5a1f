"""An agent runs its tools side by side, and their hooks share one session."""

import threading
from concurrent.futures import ThreadPoolExecutor

from agentguard import Policy
from agentguard.adapters import load_traces
from agentguard.integrations.hooks.handler import handle_hook
from agentguard.models import ToolResult
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.recorders.log import LogRecorder
from agentguard.runtime.stores import files
from tests.integrations.hooks.test_hook_events import after, before, decision, event


def test_calls_go_ahead_while_a_large_result_is_checked_and_all_of_them_count(tmp_path, monkeypatch):
    started, finish, check = threading.Event(), threading.Event(), LiveSession.check

    def slowly(session, checked, **options):
        if isinstance(checked, ToolResult) and checked.tool_name == "WebFetch":
            started.set()
            finish.wait(60)
        return check(session, checked, **options)

    def hook(payload):
        answer = handle_hook(payload, lambda _workspace: options, files.SessionFiles(tmp_path))
        assert not answer.failure
        return decision(answer.output)

    monkeypatch.setattr(LiveSession, "check", slowly)
    monkeypatch.setattr(files, "_LOCK_SECONDS", 0.1)
    tools = {
        "WebFetch": {"labels": {"web": True}},
        "Post": {"max_calls": 2, "require": "!('web' in labels)"},
        "Read": {"max_calls": 1},
        "Edit": {"action": "ask"},
    }
    options = GuardOptions(policy=Policy(tools=tools), recorders=(LogRecorder(tmp_path / "log"),))
    assert hook(before("WebFetch", {"url": "https://example.com"}, tool_use_id="1")) is None
    with ThreadPoolExecutor(1) as pool:
        large = pool.submit(hook, after("A line.\n" * 40_000, "WebFetch", tool_use_id="1"))
        started.wait(60)
        meanwhile = [hook(before(tool, {"n": 1}, tool_use_id=tool)) for tool in ("Read", "Post", "Edit")]
        finish.set()
        assert (meanwhile, large.result()) == ([None, None, "ask"], None)
    assert hook(after("Done.", "Edit", tool_use_id="Edit")) is None
    assert [hook(before(tool, {"n": 2})) for tool in ("Read", "Post")] == ["deny", "deny"]
    [trace] = load_traces(tmp_path / "log")
    assert [call.blocked for call in trace.tool_calls] == [False] * 4 + [True] * 2


def test_a_busy_session_is_not_reported_as_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_LOCK_SECONDS", 0.01)
    store, prompt = files.SessionFiles(tmp_path), event("UserPromptSubmit", prompt="Hi")
    with store.locked("s"):
        answer = handle_hook(prompt, lambda _workspace: GuardOptions(policy=Policy()), store)
    assert answer.blocked
    assert answer.failure.endswith("Another check holds this session. Try again.")
