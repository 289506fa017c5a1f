"""The calls that await their results, for rules that read the two together."""

from typing import ClassVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from agentguard.models import ToolRequest

MAX_KEPT_CALLS = 256
MAX_KEPT_CALL_BYTES = 2**20


class KeptCalls(Struct):
    state_name: ClassVar[str] = "kept-calls"

    calls: dict[int, bytes] = {}  # by step. JSON, because MessagePack cannot hold every number.
    answered: int | None = None  # it stays until another is, since a result can come in parts

    def add(self, call: ToolRequest) -> None:
        encoded = msgspec.json.encode(call)
        if len(encoded) <= MAX_KEPT_CALL_BYTES:
            self.calls[call.step_id] = encoded
        while len(self.calls) > MAX_KEPT_CALLS or sum(map(len, self.calls.values())) > MAX_KEPT_CALL_BYTES:
            del self.calls[next(iter(self.calls))]

    def get(self, step_id: int | None) -> ToolRequest | None:
        encoded = None if step_id is None else self.calls.get(step_id)
        return None if encoded is None else msgspec.json.decode(encoded, type=ToolRequest)

    def mark(self, step_id: int, *, blocked: bool) -> None:
        if call := self.get(step_id):
            self.calls[step_id] = msgspec.json.encode(replace(call, blocked=blocked))

    def answer(self, step_id: int | None) -> None:
        if self.answered is not None and self.answered != step_id:
            self.calls.pop(self.answered, None)
        self.answered = step_id
