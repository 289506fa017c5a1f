"""The daemon's requests, and the reply to each."""

from typing import Any

import msgspec
from msgspec import Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.errors import AgentGuardError, InputError
from agentguard.files.json import parse_json
from agentguard.files.validation import suggestion
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.handler import handle_hook
from agentguard.integrations.hooks.state import SessionFiles
from agentguard.models import Verdict
from agentguard.runtime.client import PROTOCOL_VERSION
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.stores.memory import DEFAULT_SESSION, SessionStore

Json = dict[str, Any]

MAX_SESSIONS = 10_000
SESSION_IDLE_SECONDS = 3600


class _Request(Struct, kw_only=True, forbid_unknown_fields=True):
    version: int
    op: str
    id: str | int | None = None
    session_id: str | None = None


class _Message(_Request):
    text: str


class _Document(_Message):
    source: str | None = None


class _Definition(_Request):
    name: str
    description: str = ""
    parameters: Any = None


class _Call(_Request):
    name: str
    arguments: Any
    call_id: str | None = None


class _Result(_Request):
    name: str
    output: Any
    call_id: str | None = None
    error: str | None = None
    latency_ms: float | None = None


class _Hook(_Request):
    event: Json
    agent: Agent | None = None
    project: str | None = None


_OPERATIONS: dict[str, type[_Request]] = {
    "check_input": _Message,
    "check_output": _Message,
    "check_system_prompt": _Message,
    "check_document": _Document,
    "check_tool_definition": _Definition,
    "check_tool_call": _Call,
    "check_tool_result": _Result,
    "hook": _Hook,
    "new_turn": _Request,
    "end_session": _Request,
    "ping": _Request,
}


def refusal(message: str, request_id: Any = None) -> bytes:
    """It also reads as a block, so that a client which looks only at the verdict fails closed."""
    reply = {"error": message, "action": "block", "blocked": True, "reason": f"AG-000: {message}"}
    return _line(request_id, reply | {"findings": [], "content": None})


class Responder:
    def __init__(self, options: GuardOptions, hook_files: SessionFiles) -> None:
        self._options = options
        self._hook_files = hook_files
        self._sessions = SessionStore(options, MAX_SESSIONS, SESSION_IDLE_SECONDS)

    def __call__(self, line: bytes) -> bytes:
        """The reply to one line. It never raises."""
        request_id = None
        try:
            data = _parsed(line)
            request_id = data.get("id") if isinstance(data.get("id"), str | int) else None
            return _line(request_id, self._perform(_request(data)))
        except AgentGuardError as error:
            return refusal(redact(str(error)), request_id)
        except Exception as error:
            return refusal(f"The request raised {type(error).__name__}. This is a bug.", request_id)

    def _perform(self, request: _Request) -> Json:
        session_id = DEFAULT_SESSION if request.session_id is None else request.session_id
        if isinstance(request, _Hook):
            files, options = self._hook_files, self._options
            answer = handle_hook(request.event, lambda _: options, files, request.agent, request.project)
            return msgspec.structs.asdict(answer)
        if request.op.startswith("check_"):
            verdict = _check(self._sessions.get(session_id), request)
            return msgspec.structs.asdict(verdict) | {"blocked": verdict.blocked}
        if request.op == "new_turn":
            self._sessions.get(session_id).new_turn()
        elif request.op == "end_session":
            self._sessions.end(session_id)
        return {}


def _check(session: LiveSession, request: _Request) -> Verdict:
    """An operation and its fields are named after the session's method and its parameters."""
    fields = {k: v for k, v in msgspec.structs.asdict(request).items() if k not in _Request.__struct_fields__}
    verdict: Verdict = getattr(session, request.op)(**fields)
    return verdict


def _parsed(line: bytes) -> Json:
    try:
        data = parse_json(line.decode(errors="replace"))
    except ValueError:
        data = None
    if not isinstance(data, dict):
        raise InputError("The request is not a JSON object. Send one object on each line.")
    return data


def _request(data: Json) -> _Request:
    if data.get("version") != PROTOCOL_VERSION:
        raise InputError(
            f'This daemon speaks version {PROTOCOL_VERSION}. Send "version": {PROTOCOL_VERSION}.'
        )
    op = str(data.get("op"))[:100]
    if op not in _OPERATIONS:
        raise InputError(f"There is no op {op!r}. {suggestion(op, _OPERATIONS)}")
    try:
        return msgspec.convert(data, _OPERATIONS[op])
    except msgspec.ValidationError as fault:
        raise InputError(f"The {op} request is wrong: {str(fault)[:200]}.") from None


def _line(request_id: Any, reply: Json) -> bytes:
    return msgspec.json.encode({"version": PROTOCOL_VERSION, "id": request_id, **reply}) + b"\n"
