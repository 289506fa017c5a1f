"""The daemon's requests, and the reply to each."""

from typing import Any

import msgspec
from msgspec import Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.errors import AgentGuardError, InputError
from agentguard.files.json import parse_object
from agentguard.files.validation import suggestion
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.handler import handle_hook
from agentguard.models import UserMessage
from agentguard.runtime.client import MESSAGE_FIELDS, PROTOCOL_VERSION, DaemonVerdict
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.principal import acting_for, checked_principal, principal_block
from agentguard.runtime.protocol import CHECKS, Check
from agentguard.runtime.stores.files import SessionFiles
from agentguard.runtime.stores.memory import DEFAULT_SESSION, LiveSessions

Json = dict[str, Any]

MAX_SESSIONS = 10_000
SESSION_IDLE_SECONDS = 3600


class _Envelope(Struct):
    version: int
    op: str
    id: str | int | None = None


class _Hook(Check):
    event: Json
    agent: Agent | None = None
    project: str | None = None


_OPERATIONS = CHECKS | {"hook": _Hook, "new_turn": Check, "end_session": Check, "ping": Check}


def refusal(message: str, request_id: Any = None) -> bytes:
    """It also reads as a block, so that a client which looks only at the verdict fails closed."""
    reply = {"error": message, "action": "block", "blocked": True, "reason": f"AG-000: {message}"}
    reply |= {field: getattr(DaemonVerdict, field) for field in MESSAGE_FIELDS}
    return _line(request_id, reply | {"findings": [], "content": None})


class Responder:
    def __init__(self, options: GuardOptions, hook_files: SessionFiles) -> None:
        self._options = options
        self._hook_files = hook_files
        self._sessions = LiveSessions(options, MAX_SESSIONS, SESSION_IDLE_SECONDS)

    def __call__(self, line: bytes) -> bytes:
        """The reply to one line. It never raises."""
        request_id = None
        try:
            data = _parsed(line)
            request_id = data.get("id") if isinstance(data.get("id"), str | int) else None
            return _line(request_id, self._perform(*_request(data)))
        except AgentGuardError as error:
            return refusal(redact(str(error)), request_id)
        except Exception as error:
            return refusal(f"The request raised {type(error).__name__}. This is a bug.", request_id)

    def _perform(self, op: str, request: Check) -> Json:
        session_id = DEFAULT_SESSION if request.session_id is None else request.session_id
        if isinstance(request, _Hook):
            files, options = self._hook_files, self._options
            with acting_for(request.principal):
                answer = handle_hook(request.event, lambda _: options, files, request.agent, request.project)
            return msgspec.structs.asdict(answer)
        principal = checked_principal(request.principal)
        if principal is not None and request.session_id is not None:  # all clients share the default one
            self._sessions.get(session_id).principal = principal
        if op in CHECKS:
            with principal_block(principal, None):
                verdict = self._sessions.get(session_id).check(request.to_event())
            return {field: getattr(verdict, field) for field in (*DaemonVerdict._fields, *MESSAGE_FIELDS)}
        if op == "new_turn":
            self._sessions.get(session_id).check(UserMessage(""))
        elif op == "end_session":
            self._sessions.end(session_id)
        return {}


def _parsed(line: bytes) -> Json:
    try:
        return parse_object(line.decode(errors="replace"))
    except ValueError:
        raise InputError("The request is not a JSON object. Send one object on each line.") from None


def _request(data: Json) -> tuple[str, Check]:
    if data.get("version") != PROTOCOL_VERSION:
        raise InputError(
            f'This daemon speaks version {PROTOCOL_VERSION}. Send "version": {PROTOCOL_VERSION}.'
        )
    op = str(data.get("op"))[:100]
    if op not in _OPERATIONS:
        raise InputError(f"There is no op {op!r}. {suggestion(op, _OPERATIONS)}")
    try:
        msgspec.convert(data, _Envelope)
        body = {key: value for key, value in data.items() if key not in _Envelope.__struct_fields__}
        return op, msgspec.convert(body, _OPERATIONS[op])
    except msgspec.ValidationError as fault:
        raise InputError(f"The {op} request is wrong: {str(fault)[:200]}.") from None


def _line(request_id: Any, reply: Json) -> bytes:
    return msgspec.json.encode({"version": PROTOCOL_VERSION, "id": request_id, **reply}) + b"\n"
