"""Makes a trace safe to store or share."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from agentguard.detect.pii.entities import Entity
from agentguard.detect.secrets.flags import without_flag_values
from agentguard.detect.secrets.redaction import redact
from agentguard.detect.text.rewrite import LABEL_START, rewrite_value
from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.models import AgentTrace
from agentguard.models.json_value import to_plain

__all__ = ["AgentTraceSanitizer"]

DEFAULT_PAYLOAD_BYTES = 100_000
MIN_PAYLOAD_BYTES = 16
_CUT_MARK = "[TRUNCATED]"
_URL = r"""(?i)(https?|ftps?|wss?)(:(?:\\?/){2})([^\s/?#"'<>\\]*)"""
_DEFANGED_SCHEMES = {"h": "hxxp", "f": "fxp", "w": "wxs"}
_MOST_PASSES = 20

# Fields whose values the engine reads. Neither people nor models write them.
_FIXED_FIELDS = frozenset({"profile", "format"})
_PAYLOAD_FIELDS = frozenset(
    {"arguments", "output", "error", "text", "description", "user_prompt", "final_response"}
)

S = TypeVar("S", bound=Struct)


class AgentTraceSanitizer:
    """Redacts, defangs and then truncates every text in a trace. Sanitising twice changes nothing.

    `max_payload_bytes` limits each string, and each list in a result; None keeps them whole.
    `mask_pii` is True for every kind of personal data, or a list of entity names.
    """

    def __init__(
        self,
        mask_credentials: bool = True,
        max_payload_bytes: int | None = DEFAULT_PAYLOAD_BYTES,
        *,
        mask_pii: bool | Iterable[str] = False,
        defang_urls: bool = False,
    ) -> None:
        if max_payload_bytes is not None and max_payload_bytes < MIN_PAYLOAD_BYTES:
            raise InputError(f"max_payload_bytes is too small. Use {MIN_PAYLOAD_BYTES} or more, or None.")
        self.mask_credentials = mask_credentials
        self.max_payload_bytes = max_payload_bytes
        self.defang_urls = defang_urls
        self._entities = _entities(mask_pii)

    def sanitize_trace(self, trace: AgentTrace) -> AgentTrace:
        """A sanitised copy of `trace`, which shares no mutable data with it."""
        return self._record(trace)

    def _record(self, record: S) -> S:
        fields = msgspec.structs.asdict(record)
        return replace(record, **{name: self._field(name, value) for name, value in fields.items()})

    def _field(self, name: str, value: Any) -> Any:
        if name in ("tool_calls", "timeline", "unread"):
            return [self._record(item) for item in value]
        if name == "carried_findings":
            return [replace(finding, evidence=None, related=()) for finding in value]
        if name == "model_answers":  # a judge's reason may quote the conversation
            return {at: replace(a, judge=a.judge and replace(a.judge, reason="")) for at, a in value.items()}
        if name in _PAYLOAD_FIELDS:
            value = without_flag_values(to_plain(value)) if self.mask_credentials else to_plain(value)
            value = rewrite_value(value, self._payload, rewrite_key=self._key)
            limit = self.max_payload_bytes
            return _pruned(value, limit) if name == "output" and limit else value
        if name in ("parameters", "principal"):  # not cut or defanged, so that they keep their meaning
            return rewrite_value(to_plain(value), self._name)
        if name == "notices":
            return {self._name(notice, ""): count for notice, count in to_plain(value).items()}
        if isinstance(value, str) and name not in _FIXED_FIELDS:
            return self._name(to_plain(value), "")
        return value

    def _name(self, text: str, key: str) -> str:
        return self._settled(text, key, None, defang=False)

    def _key(self, text: str, key: str) -> str:
        return self._settled(text, key, None, defang=self.defang_urls)

    def _payload(self, text: str, key: str) -> str:
        return self._settled(text, key, self.max_payload_bytes, defang=self.defang_urls)

    def _settled(self, text: str, key: str, limit: int | None, *, defang: bool) -> str:
        """Each step can expose something new to the others, as a cut through a long number does."""
        for _ in range(_MOST_PASSES):
            cleaned = self._redacted(text, key)
            if defang:
                cleaned = re.sub(_URL, _defanged, cleaned)
            if limit is not None:
                cleaned = _truncated(cleaned, limit)
            if cleaned == text:
                break
            text = cleaned
        return text

    def _redacted(self, text: str, key: str) -> str:
        if self.mask_credentials:
            text = redact(text, key)
        if self._entities:
            from agentguard.detect.pii.analyzer import redact_pii

            text = redact_pii(text, self._entities, key=key)
        return text


def _entities(chosen: bool | Iterable[str]) -> frozenset[Entity]:
    if isinstance(chosen, bool):
        return frozenset(Entity if chosen else ())
    entities = set()
    for name in [chosen] if isinstance(chosen, str) else chosen:
        try:
            entities.add(Entity(name))
        except ValueError:
            hint = suggestion(name, (entity.value for entity in Entity))
            raise InputError(f"{name!r} is not a kind of personal data. {hint}") from None
    return frozenset(entities)


def _defanged(url: re.Match[str]) -> str:
    scheme, slashes, host = url.groups()
    secure = "s" if scheme.lower() in ("https", "ftps", "wss") else ""
    return (
        _DEFANGED_SCHEMES[scheme[0].lower()] + secure + slashes + host.replace("[.]", ".").replace(".", "[.]")
    )


def _truncated(text: str, limit: int) -> str:
    data = text.encode()
    if len(data) <= limit:
        return text
    kept = data[: limit - len(_CUT_MARK)].decode(errors="ignore")
    label = text.rfind(LABEL_START, 0, len(kept) + len(LABEL_START) - 1)
    if label >= 0 and len(kept) <= text.find("]", label, label + 60):
        kept = kept[:label]  # half a label would read as a value
    return kept + _CUT_MARK


def _pruned(value: Any, limit: int) -> Any:
    """`value` with each list ending at the item that takes it past the limit."""
    if isinstance(value, dict):
        return {key: _pruned(item, limit) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    kept: list[Any] = []
    size = 0
    for item in value:
        if size > limit:
            return [*kept, _CUT_MARK]
        kept.append(_pruned(item, limit))
        size += len(msgspec.json.encode(kept[-1])) + 1
    return kept
