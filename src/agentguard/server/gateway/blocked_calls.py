"""With `--on-block tool-error`, a blocked call fails as a tool does, and the agent carries on.

The client gets a stand-in: a call to a tool that it does not have, which it answers with an error. On the
way back, the model's own call takes its place again, and the reason for the block takes the error's.
"""

import os
from typing import Any

import msgspec
from msgspec import Struct

from agentguard.adapters.format import Json
from agentguard.files.json import to_json
from agentguard.models import AssistantMessage, Event, ToolRequest, ToolResult
from agentguard.runtime.stores.shared import SharedStore
from agentguard.server.gateway.events import BodyEvents
from agentguard.server.gateway.rewrite import value_at, withhold
from agentguard.server.state import state_key
from agentguard.server.wire import encode

STAND_IN_TOOL = "agentguard_blocked"
MAX_BLOCKS_IN_A_ROW = 5  # replies; an agent that keeps trying then gets a refusal, which ends its turn
_ID_PREFIX = "call_agentguard_"
_FORGOTTEN = "AgentGuard blocked this call, so it did not run."
_RUN_BY_THE_CLIENT = (None, "tool_use", "function_call", "custom_tool_call")
_ID_KEYS = ("call_id", "tool_call_id", "tool_use_id", "id")


class _Original(Struct):
    call_id: str
    name: str
    arguments: Any  # as the model wrote them, so still masked
    reason: str
    blocks_in_a_row: int


class _StandIn(Struct):
    """A stand-in in a request, or the client's answer to one."""

    event: ToolRequest | ToolResult
    holder: Json
    id_place: tuple[Json, str]
    is_latest: bool


class BlockedCalls:
    """Serves one request."""

    def __init__(self, store: SharedStore, caller: str) -> None:
        self._store, self._caller = store, caller
        self._stand_ins: list[_StandIn] = []
        self._blocks_in_a_row = 0

    async def replace(self, reply: BodyEvents, call: ToolRequest, reason: str) -> bool:
        """Put a stand-in in the place of `call`. False if that cannot be done."""
        holder, id_place = _places(reply.body, call)
        key = _arguments_key(holder)
        if not (id_place and key and "name" in holder and holder.get("type") in _RUN_BY_THE_CLIENT):
            return False
        if self._blocks_in_a_row >= MAX_BLOCKS_IN_A_ROW:
            return False
        new_id, (id_holder, id_key) = _ID_PREFIX + os.urandom(10).hex(), id_place
        original = _Original(
            id_holder[id_key], call.tool_name, holder[key], reason, self._blocks_in_a_row + 1
        )
        await self._store.put(self._key(new_id), encode(original))
        id_holder[id_key], holder["name"] = new_id, STAND_IN_TOOL
        shown = {"tool": call.tool_name, "reason": reason}
        holder[key] = (
            shown if holder.get("type") == "tool_use" or isinstance(holder[key], dict) else to_json(shown)
        )
        return True

    def set_aside(self, request: BodyEvents) -> None:
        """Take stand-ins and their answers out of the checks. They are emptied, so nothing passes in one."""
        events, fresh = list[Event](), request.first_unanswered()
        for position, event in enumerate(request.events):
            if isinstance(event, ToolRequest | ToolResult) and _is_stand_in(event):
                holder, id_place = _places(request.body, event)
                if id_place and withhold(request, event, _FORGOTTEN):
                    self._stand_ins.append(_StandIn(event, holder, id_place, position >= fresh))
                    if isinstance(event, ToolResult):
                        continue
                    event = as_history(event)
            events.append(event)
        request.events = events

    async def restore(self) -> None:
        ids = {stand_in.event.call_id or "" for stand_in in self._stand_ins}
        saved = {call_id: await self._store.get(self._key(call_id)) for call_id in ids}
        for stand_in in self._stand_ins:
            if data := saved[stand_in.event.call_id or ""]:
                original = msgspec.json.decode(data, type=_Original)
                _put_back(stand_in, original)
                if stand_in.is_latest:
                    self._blocks_in_a_row = max(self._blocks_in_a_row, original.blocks_in_a_row)

    def _key(self, call_id: str) -> str:
        return state_key(self._caller, "blocked", call_id)


def as_history(event: Event) -> Event:
    """A stand-in is no call. It shows only that the model has answered what came before it."""
    if isinstance(event, ToolRequest) and _is_stand_in(event):
        return AssistantMessage("[A blocked call.]", origin=event.origin)
    return event


def _is_stand_in(event: ToolRequest | ToolResult) -> bool:
    """By its id, because some clients rename a call to a tool that they do not have."""
    return (event.call_id or "").startswith(_ID_PREFIX)


def _put_back(stand_in: _StandIn, original: _Original) -> None:
    holder, (id_holder, id_key) = stand_in.holder, stand_in.id_place
    id_holder[id_key] = original.call_id
    if "name" in holder:
        holder["name"] = original.name
    if isinstance(stand_in.event, ToolRequest):
        if key := _arguments_key(holder):
            holder[key] = original.arguments
        return
    holder[stand_in.event.origin.rpartition("/")[2]] = original.reason
    if holder.get("type") == "tool_result" and "status" not in holder:
        holder["is_error"] = True


def _places(body: Json, event: ToolRequest | ToolResult) -> tuple[Json, tuple[Json, str] | None]:
    """The object that holds a call or a result, and where its id is."""
    parent = value_at(body, event.origin.rpartition("/")[0])
    holder = value_at(body, event.origin) if isinstance(event, ToolRequest) else parent
    if not isinstance(holder, dict):
        return {}, None
    nodes = [node for node in (holder, parent) if isinstance(node, dict) and event.call_id]
    return holder, next(((n, key) for n in nodes for key in _ID_KEYS if n.get(key) == event.call_id), None)


def _arguments_key(holder: Json) -> str | None:
    return next((key for key in ("arguments", "input") if key in holder), None)
