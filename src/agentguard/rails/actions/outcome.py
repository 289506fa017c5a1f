"""What a rail's action decides."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct


class RailDecision(StrEnum):
    ALLOW = "allow"
    BLOCK = "block"
    TRANSFORM = "transform"


class TransformTarget(StrEnum):
    USER_MESSAGE = "user_message"
    BOT_MESSAGE = "bot_message"
    RELEVANT_CHUNKS = "relevant_chunks"
    TOOL_MESSAGE = "tool_message"


class TransformSpec(Struct, frozen=True):
    target: TransformTarget
    text: str


class RailOutcome(Struct, frozen=True, eq=False):
    """Also stands in for the flag, score or dict that older flows expect, so that none of them fails open.

    It is false when it blocks, unless the action answers a question such as "is this a jailbreak?":
    then `answer` gives its truth. Keys of `metadata` can be read as items or attributes.
    """

    decision: RailDecision
    reason: str | None = None
    metadata: Mapping[str, Any] = {}
    transforms: tuple[TransformSpec, ...] = ()
    failed: bool = False
    answer: bool | float | str | None = None

    @classmethod
    def allow(cls, *, reason: str | None = None, metadata: Mapping[str, Any] | None = None) -> RailOutcome:
        return cls(RailDecision.ALLOW, reason, metadata or {})

    @classmethod
    def block(cls, *, reason: str | None = None, metadata: Mapping[str, Any] | None = None) -> RailOutcome:
        return cls(RailDecision.BLOCK, reason, metadata or {})

    @classmethod
    def failure(cls, *, reason: str | None = None, metadata: Mapping[str, Any] | None = None) -> RailOutcome:
        return cls(RailDecision.BLOCK, reason, metadata or {}, failed=True)

    @classmethod
    def transform(
        cls,
        rewrites: Iterable[tuple[str, str]],
        *,
        reason: str | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> RailOutcome:
        transforms = tuple(TransformSpec(TransformTarget(target), text) for target, text in rewrites)
        answer = transforms[0].text if transforms else None
        return cls(RailDecision.TRANSFORM, reason, metadata or {}, transforms, answer=answer)

    @classmethod
    def of(
        cls, blocked: bool, reason: str, *, answer: bool | float | str | None = None, **metadata: Any
    ) -> RailOutcome:
        if blocked:
            return cls(RailDecision.BLOCK, reason, metadata, answer=answer)
        return cls(RailDecision.ALLOW, None, metadata, answer=answer)

    @property
    def is_blocked(self) -> bool:
        return self.decision is RailDecision.BLOCK

    @property
    def is_transform(self) -> bool:
        return self.decision is RailDecision.TRANSFORM

    @property
    def transform_text(self) -> dict[str, str]:
        return {spec.target.value: spec.text for spec in self.transforms}

    def get(self, key: str, default: Any = None) -> Any:
        """Data only: templates can call this, and would leave their sandbox through any other attribute."""
        return getattr(self, key) if key in _READABLE else self.metadata.get(key, default)

    def __getattr__(self, name: str) -> Any:
        try:
            return self.metadata[name]
        except KeyError:
            raise AttributeError(name) from None

    def __getitem__(self, key: str) -> Any:
        return self.is_blocked if key == "is_blocked" else self.metadata[key]

    def __bool__(self) -> bool:
        return self.answer if isinstance(self.answer, bool) else not self.is_blocked

    def __float__(self) -> float:
        return self.answer if isinstance(self.answer, float) else float(bool(self))

    def __eq__(self, other: object) -> bool:
        return float(self) == other if isinstance(other, int | float) else self is other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: float) -> bool:
        return float(self) < other

    def __le__(self, other: float) -> bool:
        return float(self) <= other

    def __gt__(self, other: float) -> bool:
        return float(self) > other

    def __ge__(self, other: float) -> bool:
        return float(self) >= other

    def __str__(self) -> str:
        return str(bool(self) if self.answer is None else self.answer)


_READABLE = frozenset({*RailOutcome.__struct_fields__, "is_blocked", "is_transform", "transform_text"})


def adopted(value: Any) -> Any:
    """Ours in place of an installed NeMo Guardrails' own RailOutcome, which is true even when it blocks."""
    if type(value).__name__ != "RailOutcome" or isinstance(value, RailOutcome):
        return value
    if value.is_transform:
        rewrites = [(spec.target.value, spec.text) for spec in value.transforms]
        return RailOutcome.transform(rewrites, reason=value.reason, metadata=value.metadata)
    return RailOutcome(RailDecision(value.decision.value), value.reason, value.metadata, failed=value.failed)
