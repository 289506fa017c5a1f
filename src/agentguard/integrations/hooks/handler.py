"""From a coding agent's event to its answer, for the command, the daemon and the gateway alike."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from msgspec import Struct, json, msgpack
from msgspec.structs import replace

from agentguard.engine.policy_format import OnError
from agentguard.integrations.hooks import agents, answers, helper_client
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.answers import HookAnswer
from agentguard.integrations.hooks.clients import CLIENTS
from agentguard.integrations.hooks.event import HookEvent, read_event
from agentguard.integrations.hooks.loaded_files import LoadedFiles, ScanMemory
from agentguard.integrations.hooks.oversight import Oversight
from agentguard.models import (
    Action,
    AssistantMessage,
    Document,
    Finding,
    Profile,
    ToolRequest,
    ToolResult,
    UserMessage,
    Verdict,
)
from agentguard.models.content import readable, rewritten
from agentguard.runtime.live_session import MAX_OPEN_CALLS, LiveSession
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.stores.base import SessionBusyError, SessionStore

OptionsFor = Callable[[str | None], GuardOptions]

LARGE_RESULT_BYTES = 256 * 1024  # a check of more can take seconds, so it leaves the session unlocked
_JOURNAL_SECONDS = 2 * agents.HOST_TIMEOUT_SECONDS  # by then the agent has given up on that check

# Claude Code hands hooks the whole file, but tells the model only that the change was made.
_ECHOING_TOOLS = ("Write", "Edit", "MultiEdit", "NotebookEdit", "TodoWrite")
# Reports from background tasks and other agents arrive as prompts, but no user wrote them.
_RELAYED_PROMPTS = ("<task-notification>", "<teammate-message")
_EXPOSED = "The model has read a result that this agent cannot withhold, so calls wait for the user's word. "
_CANNOT = {
    Action.ASK: "It needs approval, which this agent's hooks cannot ask for here. ",
    Action.REDACT: "Part of it must be removed, which this agent's hooks cannot do here. ",
}


class _Checked(Struct):
    """An event that was checked while a large result was."""

    event: bytes  # JSON, because MessagePack cannot hold every number
    agent: Agent
    asked: dict[str, int]  # as it was before the event
    stopped: bool


class SavedSession(Struct):
    workspace: str | None = None
    snapshot: bytes | None = None
    asked: dict[str, int] = {}  # call id to step, for calls that the user was asked about
    journal: list[_Checked] = []
    journal_until: float = 0
    scanned: ScanMemory | None = None  # None where the agent's files are not ours to read
    exposed_to: str = ""  # why a result that the model has read should have been withheld
    has_own_hook: bool = False  # so the same events through another agent's settings are not counted


Resume = Callable[[SavedSession], LiveSession]


def handle_hook(
    payload: bytes | dict[str, Any] | HookEvent,
    options_for: OptionsFor,
    store: SessionStore,
    agent: Agent | None = None,
    project: str | None = None,
    *,
    is_remote: bool = False,
    monitor: bool = False,
) -> HookAnswer:
    """Check one event. It never raises, and is safe across threads and processes.

    `options_for` gives the options for a workspace. `project` is the folder that the agent was started in.
    An event that `is_remote` comes from another machine, so it is not logged here and gets no id.
    Under `monitor` it passes even if the options cannot be had.
    """
    event = workspace = None
    oversight = Oversight(None if is_remote else store.folder.parent)
    try:
        event = payload if isinstance(payload, HookEvent) else read_event(payload, agent)
        workspace = event.cwd
        if event.hook_event_name == agents.SESSION_END:
            store.remove_expired()
        if not event.is_checked:
            return HookAnswer()
        agent = event.sender or agent or event.likely_agent
        session_id = event.session_name

        def resume(saved: SavedSession) -> LiveSession:
            nonlocal workspace
            workspace = saved.workspace = _workspace(event, agent, project, saved.workspace)
            saved.scanned = None if is_remote or event.is_self_test else saved.scanned or ScanMemory()
            # A hook can neither change a prompt nor restore a reply.
            options = _for_hooks(options_for(workspace), agent, workspace, store)
            session = LiveSession(oversight.attached(options, event), session_id, masks=False)
            if saved.snapshot:
                session.restore(saved.snapshot)
            return session

        if event.is_self_test:  # it may reach a daemon, whose sessions are real
            answer = _answer(event, agent, resume(unsaved := SavedSession()), unsaved)
        else:
            check = _check_unlocked if is_large_result(event) else _check
            answer = check(event, agent, store, session_id, resume)
    except Exception as error:
        answer = answers.failure(event, agent, error, allow=monitor or _fails_open(options_for, workspace))
    return answers.completed(event, oversight.logged(event, agent, answer))


def is_large_result(event: HookEvent) -> bool:
    result = (event.tool_response, event.error)
    return result != (None, None) and len(json.encode(result)) > LARGE_RESULT_BYTES


@contextmanager
def _saved(store: SessionStore, session_id: str) -> Iterator[SavedSession]:
    with store.locked(session_id) as entry:
        saved = msgpack.decode(entry.value, type=SavedSession) if entry.value else SavedSession()
        yield saved
        entry.value = msgpack.encode(saved)


def _check(
    event: HookEvent, agent: Agent, store: SessionStore, session_id: str, resume: Resume
) -> HookAnswer:
    with _saved(store, session_id) as saved:
        session, asked = resume(saved), dict(saved.asked)
        answer = _answer(event, agent, session, saved)
        saved.snapshot = session.snapshot()
        if time.time() < saved.journal_until:
            stopped = answer.blocked or saved.asked != asked
            saved.journal.append(_Checked(json.encode(event), agent, asked, stopped))
        else:
            saved.journal, saved.journal_until = [], 0
    return answer


def _check_unlocked(
    event: HookEvent, agent: Agent, store: SessionStore, session_id: str, resume: Resume
) -> HookAnswer:
    """Checks a copy of the session, and then adds to it what others have checked meanwhile.

    Their verdicts stand: the model cannot have read this result when it made those calls.
    """
    with store.locked(
        f"{session_id} (large results)"
    ):  # one at a time, so that the journal holds only quick checks
        with _saved(store, session_id) as saved:
            session = resume(saved)
            saved.snapshot, saved.journal = session.snapshot(), []
            saved.journal_until = until = time.time() + _JOURNAL_SECONDS
        answer, exposed_to = _answer(event, agent, session, saved), saved.exposed_to
        with _saved(store, session_id) as saved:
            saved.exposed_to = exposed_to or saved.exposed_to
            if saved.journal_until != until:
                raise SessionBusyError("The session moved on during the check of this result.")
            for checked in saved.journal:
                _replay(checked, session)
            saved.asked.pop(_call_key(event), None)
            saved.snapshot, saved.journal, saved.journal_until = session.snapshot(), [], 0
    return answer


def _replay(checked: _Checked, session: LiveSession) -> None:
    """A call counts as it did the first time, whatever its verdict would now be."""
    event, options, step = json.decode(checked.event, type=HookEvent), session.options, session.step_count
    is_call = event.hook_event_name == agents.BEFORE_CALL
    session.options = replace(options, recorders=(), monitor=options.monitor or is_call)
    _answer(event, checked.agent, session, SavedSession(asked=checked.asked))
    if is_call and checked.stopped:
        session.withdraw(step)
    session.options = options


def _workspace(event: HookEvent, agent: Agent, project: str | None, earlier: str | None) -> str | None:
    """Claude Code's `cwd` follows each `cd`, which must neither widen the workspace nor swap the policy."""
    if agent is Agent.CODEX:
        return event.cwd or earlier
    if project and PurePath(event.cwd or project).is_relative_to(project):
        return project
    return earlier or event.cwd


def _for_hooks(base: GuardOptions, agent: Agent, workspace: str | None, store: SessionStore) -> GuardOptions:
    settings = (path for each in CLIENTS.values() for path in each.settings_files(workspace or ".").values())
    state = store.folder, store.folder.with_name(helper_client.FOLDER_NAME)
    return replace(
        base,
        profile=Profile.CODING_AGENT.value,
        workspace=workspace,
        agent_name=agent.value,
        protected_paths=(*base.protected_paths, *map(os.fspath, (*state, *settings))),
    )


def _fails_open(options_for: OptionsFor, workspace: str | None) -> bool:
    with suppress(Exception):
        options = options_for(workspace)
        return options.monitor or options.policy.on_error is OnError.ALLOW
    return False


def _answer(event: HookEvent, agent: Agent, session: LiveSession, saved: SavedSession) -> HookAnswer:
    if event.is_borrowed and saved.has_own_hook:
        return HookAnswer()
    saved.has_own_hook = not event.is_borrowed
    files = LoadedFiles(event, agent, session, saved.scanned)
    answer = _judged(event, agent, session, saved, files.findings)
    if not answer.blocked:
        files.note_as_read()
    if files.warning and not answer.output:
        return answers.notice(event, agent, files.warning, files.for_model)
    return answer


def _judged(
    event: HookEvent, agent: Agent, session: LiveSession, saved: SavedSession, found: list[Finding]
) -> HookAnswer:
    if event.hook_event_name == agents.SESSION_START:
        return HookAnswer()
    if event.hook_event_name == agents.BEFORE_CALL:
        return _before_call(event, agent, session, saved, found)
    if event.hook_event_name == agents.REPLY:  # the user has read it, and may answer its question
        verdict = session.check(AssistantMessage(event.last_assistant_message or ""), past=True)
        told = f"a reply cannot be stopped. {verdict.reason}"
        return answers.notice(event, agent, told) if verdict.reason else HookAnswer()
    if event.hook_event_name != agents.PROMPT:
        return _after_call(event, agent, session, saved)
    prompt = event.prompt or ""
    kind = Document if prompt.lstrip().startswith(_RELAYED_PROMPTS) else UserMessage
    if kind is UserMessage:
        saved.exposed_to = ""
    return _pass_or_stop(event, agent, session.check(kind(prompt), found=found))


def _before_call(
    event: HookEvent, agent: Agent, session: LiveSession, saved: SavedSession, found: list[Finding]
) -> HookAnswer:
    given = event.tool_input
    arguments = _as_it_acts(event, session.origin.workspace)
    verdict, step = session.start_call(
        ToolRequest(event.tool_name or "", arguments, 0, event.tool_use_id), found
    )
    if saved.exposed_to and verdict.action is Action.ALLOW:
        session.withdraw(step)
        verdict = replace(verdict, action=Action.ASK, reason=_EXPOSED + saved.exposed_to)
        if not CLIENTS[agent].can_ask:
            return answers.stop(event, agent, verdict.reason, f"{_EXPOSED}Stop, and tell the user.")
    if not CLIENTS[agent].can_ask or verdict.action in (Action.ALLOW, Action.BLOCK):
        return _pass_or_stop(event, agent, verdict)
    if verdict.action is Action.ASK:
        saved.asked = dict([*saved.asked.items(), (_call_key(event), step)][-MAX_OPEN_CALLS:])
    # A rewritten call is put to the user too: the only other decision that carries one is "allow".
    changed = verdict.content
    if arguments is not given:
        changed = {key: value for key, value in changed.items() if key in given}
    return answers.ask(agent, verdict.reason, None if verdict.content == arguments else changed)


def _call_key(event: HookEvent) -> str:
    """Where calls have no id, the result of another call must not count as a yes to this one."""
    if event.tool_use_id:
        return event.tool_use_id
    return sha256(json.encode([event.tool_name, event.tool_input], order="sorted")).hexdigest()


def _as_it_acts(event: HookEvent, workspace: str | None) -> Any:
    given = event.tool_input
    if not isinstance(given, dict) or "command" not in given:
        return given
    if event.tool_name == "apply_patch":  # Codex sends the patch as `command`
        return {"patch" if key == "command" else key: value for key, value in given.items()}
    if event.tool_name in ("Bash", "PowerShell") and event.cwd and event.cwd != workspace:
        return given | {"cwd": event.cwd}
    return given


def _after_call(event: HookEvent, agent: Agent, session: LiveSession, saved: SavedSession) -> HookAnswer:
    if step := saved.asked.pop(_call_key(event), None):
        session.approve(step, has_run=True)
        saved.exposed_to = ""
    failed = event.hook_event_name == agents.AFTER_FAILURE
    response = _without_echoes(event)
    output, error = (None, event.error or "failed") if failed else (readable(response), None)
    verdict = session.check(
        ToolResult(event.tool_name or "", output, None, error, event.duration_ms, event.tool_use_id)
    )
    if verdict.action is not Action.ALLOW and not answers.can_withhold(event, agent):
        if verdict.action is not Action.REDACT:
            saved.exposed_to = verdict.reason
        return answers.stop(event, agent, verdict.reason, verdict.model_message)
    if verdict.action is Action.REDACT:
        changed = rewritten(response, verdict.content)
        whole = event.tool_response | changed if isinstance(changed, dict) else changed
        return answers.replace_result(event, agent, whole, verdict.model_message)
    return _pass_or_stop(event, agent, verdict)


def _without_echoes(event: HookEvent) -> Any:
    """The model's own words, such as its brief to a subagent, are no injection when they come back."""
    response, given = event.tool_response, event.tool_input
    if not (isinstance(response, dict) and isinstance(given, dict)):
        return response
    if event.tool_name in _ECHOING_TOOLS:
        return {}
    return {key: value for key, value in response.items() if given.get(key) != value}


def _pass_or_stop(event: HookEvent, agent: Agent, verdict: Verdict) -> HookAnswer:
    if verdict.action is not Action.ALLOW:
        reason = _CANNOT.get(verdict.action, "") + verdict.reason
        return answers.stop(event, agent, reason, verdict.model_message)
    return answers.notice(event, agent, f"let through. {verdict.reason}") if verdict.reason else HookAnswer()
