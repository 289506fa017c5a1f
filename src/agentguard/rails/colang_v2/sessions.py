"""A conversation between calls: JSON for the caller, and the live objects for as long as they stay here."""

import asyncio
import json
import os
from collections.abc import Mapping
from typing import Any

from cachetools import LRUCache

from agentguard.colang.v2 import serialisation as saved
from agentguard.colang.v2.instances import Event
from agentguard.colang.v2.linked_program import LinkedProgram
from agentguard.colang.v2.state import ProgramState
from agentguard.models.json_value import to_plain
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.errors import ActionError, InvalidStateError

MAX_LIVE_SESSIONS = 1000


class FlowSession:
    def __init__(self, state: ProgramState) -> None:
        self.state = state
        self.jobs: dict[str, asyncio.Task[list[Event]]] = {}  # Python actions in the background, by their id
        self.failures: list[ActionError] = []  # of actions, since the last report


class Sessions:
    def __init__(self, program: LinkedProgram) -> None:
        self._program = program
        self._live: LRUCache[str, FlowSession] = LRUCache(MAX_LIVE_SESSIONS)

    def open(self, state: Any) -> FlowSession:
        """The first call with a state takes over its live objects. A second one gets a copy from the JSON."""
        if isinstance(state, str | bytes):
            try:
                state = json.loads(state)
            except (ValueError, RecursionError):
                raise InvalidStateError("state is not JSON. Pass it exactly as it was returned.") from None
        if not isinstance(state := {} if state is None else state, Mapping):
            raise InvalidStateError('state must be {} or the "state" of an earlier response.')
        if state.keys() <= {"seed"}:
            seed = state.get("seed", int.from_bytes(os.urandom(6)))
            if not isinstance(seed, int) or not 0 <= seed < 2**53:
                raise InvalidStateError("the seed must be a whole number from 0 to 2**53 - 1.")
            return FlowSession(ProgramState(self._program, seed))
        try:
            return self._live.pop(str(state.get("id")), None) or FlowSession(
                saved.restore(self._program, state)
            )
        except saved.StateError as error:
            raise InvalidStateError(error.message) from None

    def close(self, session: FlowSession) -> dict[str, Any]:
        key = os.urandom(16).hex()
        state = saved.save(session.state, _simplified) | {"id": key}
        self._live[key] = session
        return state


def _simplified(value: Any) -> Any:
    if isinstance(value, RailOutcome):
        names = ("is_blocked", "is_transform", "transform_text", "reason", "metadata")
        value = {**value.metadata, **{name: getattr(value, name) for name in names}}
    return to_plain(value)
