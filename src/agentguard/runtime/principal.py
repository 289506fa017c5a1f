"""Whom the agent acts for. Only the application says so: nothing here reads an event."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

import msgspec

from agentguard.errors import InputError
from agentguard.models.json_value import to_plain

Principal = dict[str, Any]
PRINCIPAL_VARIABLE = "AGENTGUARD_PRINCIPAL"
MAX_PRINCIPAL_BYTES = 8 * 2**10  # each recorded call holds a copy
_EXAMPLE = '{"role": "staff"}'
_current: ContextVar[tuple[str | None, Principal | None]] = ContextVar(
    "agentguard_principal", default=(None, None)
)


def acting_for(principal: Mapping[str, Any] | None) -> AbstractContextManager[None]:
    """Make `principal` that of the calls checked in this block, and in the tasks that it starts."""
    return principal_block(checked_principal(principal), None)


@contextmanager
def principal_block(principal: Principal | None, session_id: str | None) -> Iterator[None]:
    token = _current.set((session_id, principal))
    try:
        yield
    finally:
        _current.reset(token)


def principal_of(session_id: str, own: Principal | None) -> Principal | None:
    """The surrounding block's, unless that was opened for another session and this one has its `own`."""
    meant_for, principal = _current.get()
    if principal is None or (own is not None and meant_for not in (None, session_id)):
        return own
    return principal


def block_principal() -> Principal | None:
    return _current.get()[1]


def checked_principal(principal: object) -> Principal | None:
    """A plain copy, which later changes to the original do not reach."""
    plain = to_plain(principal)
    if plain is not None and type(plain) is not dict:
        raise InputError(f"The principal must be a mapping, such as {_EXAMPLE}.")
    if len(msgspec.json.encode(plain)) > MAX_PRINCIPAL_BYTES:
        raise InputError(
            f"The principal is over {MAX_PRINCIPAL_BYTES // 2**10} KB. Give only what conditions read."
        )
    return plain


def parse_principal(text: str | bytes | None, name: str) -> Principal | None:
    """`name` is that of the header, option or variable that held it."""
    if not text:
        return None
    try:
        return checked_principal(msgspec.json.decode(text, type=dict))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InputError(f"{name} must be a JSON object, such as {_EXAMPLE}.") from None
