"""The one form in which a live session is saved, and the reader of the forms before it."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from agentguard.errors import AgentGuardError
from agentguard.models import Action

SNAPSHOT_VERSION = 2
_ALWAYS = 2**31  # version 1 did not count how often it had seen an event


class SnapshotTooNewError(AgentGuardError):
    """A newer AgentGuard saved it."""


class HistoryOutcome(Struct, frozen=True, array_like=True):
    """What became of an event that had findings or was changed. It holds each time the event comes back."""

    action: Action
    found: tuple[str, ...] = ()
    causes: tuple[str, ...] = ()  # the rules that acted
    reason: str = ""
    # These two are JSON, because MessagePack cannot hold every number.
    content: bytes = b""  # for REDACT
    findings: bytes = b"[]"  # unless ALLOW


class SessionState(Struct):
    run: str
    name: str = ""
    version: int = SNAPSHOT_VERSION
    engine: bytes = b""
    masks: bytes = b""
    last_event: float = 0
    has_user: bool = False
    open_calls: list[tuple[int, str, str | None]] = []  # step, tool, call id
    seen: dict[bytes, int] = {}  # how often each event of a history has been checked, least recent first
    outcomes: dict[bytes, HistoryOutcome] = {}
    # After a block the upstream lacks a response, so the next one builds on this and sends these again.
    previous_response: str | None = None
    unsent_items: bytes = b""


class _Versioned(Struct):
    version: int


class _GatewayV1(Struct):
    name: str
    session: bytes
    outcomes: dict[bytes, HistoryOutcome]
    known: dict[bytes, None]
    previous_response: str | None
    unsent_items: bytes


_read_head = msgspec.msgpack.Decoder(_Versioned | tuple[bytes, msgspec.Raw, bytes]).decode
_read_state = msgspec.msgpack.Decoder(SessionState).decode


def read_snapshot(snapshot: bytes) -> SessionState:
    try:
        head = _read_head(snapshot)
        if isinstance(head, tuple):  # version 1 of a session
            return replace(_read_state(head[1]), engine=head[0], masks=head[2])
        if head.version > SNAPSHOT_VERSION:
            raise SnapshotTooNewError("The saved session is from a newer AgentGuard. Upgrade AgentGuard.")
        if head.version == SNAPSHOT_VERSION:
            return _read_state(snapshot)
        old = msgspec.msgpack.decode(snapshot, type=_GatewayV1)
    except msgspec.DecodeError as error:
        raise AgentGuardError(f"The saved session is damaged ({error}). Start a new one.") from None
    return replace(
        read_snapshot(old.session),
        name=old.name,
        seen=dict.fromkeys(old.known, _ALWAYS),
        outcomes=old.outcomes,
        previous_response=old.previous_response,
        unsent_items=old.unsent_items,
    )
