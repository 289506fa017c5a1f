"""Swaps personal data for placeholders such as `<EMAIL_1>`, and back."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from msgspec import Struct

from agentguard.detect.pii.analyzer import find_pii
from agentguard.detect.pii.entities import Entity
from agentguard.detect.text.rewrite import LabelledSpan, label, merged, replaced, rewrite_value
from agentguard.models.json_value import to_plain

MAX_VALUES = 10_000
MAX_VALUE_CHARS = 320

_LITERAL = "LITERAL"  # stands for input that already looked like a placeholder
_SHORT_NAMES = {Entity.EMAIL_ADDRESS: "EMAIL", Entity.PHONE_NUMBER: "PHONE", Entity.IBAN_CODE: "IBAN"}
_NAMES = [_LITERAL, *(_SHORT_NAMES.get(entity, entity.value) for entity in Entity)]
_PLACEHOLDER = rf"<(?:{'|'.join(_NAMES)})_[0-9]{{1,5}}>"
_SHORTEST_RECALLED = 3


class Vault(Struct):
    """One session's placeholders, numbered in order of first appearance. Not thread-safe.

    It holds the values in clear, so store it as you would store them. Give `mask` only unmasked data:
    text that looks like a placeholder gets one of its own, so that a third party who writes `<EMAIL_1>`
    is not handed the address. Once the vault is full, new values are redacted for good.
    """

    values: dict[str, str] = {}  # by placeholder
    placeholders: dict[str, str] = {}  # by value
    counts: dict[str, int] = {}
    # By a value's first word: where that word starts in it, and its length. Finds it again without a cue.
    shapes: dict[str, list[tuple[int, int]]] = {}

    def __repr__(self) -> str:
        return f"<Vault of {len(self.values)} values>"

    def mask(self, value: Any, entities: Collection[str] | None = None) -> Any:
        """A plain copy of a text or of JSON-like data, with placeholders for its personal data."""
        value, found = to_plain(value), {}

        def learn(text: str, key: str) -> str:
            pieces = [LabelledSpan(_LITERAL, *match.span()) for match in re.finditer(_PLACEHOLDER, text)]
            for entity, start, end, _ in find_pii(text, entities, key=key):
                pieces.append(LabelledSpan(_SHORT_NAMES.get(entity, entity.value), start, end))
            found[text, key] = pieces = merged(pieces)
            for name, start, end in pieces:
                self._placeholder(name, text[start:end])
            return text

        def swap(text: str, key: str) -> str:
            pieces = merged([*found[text, key], *self._recalled(text)])
            return replaced(text, ((self._placeholder(n, text[a:b]), a, b) for n, a, b in pieces))

        # Two passes, so that a name is also masked where it stands before the cue that reveals it.
        rewrite_value(value, learn)
        return rewrite_value(value, swap)

    def restore(self, value: Any) -> Any:
        """A plain copy with the values back in. Placeholders that this vault never gave out stay."""
        return rewrite_value(to_plain(value), self._restore_text)

    def _restore_text(self, text: str, _key: str) -> str:
        return re.sub(_PLACEHOLDER, lambda match: self.values.get(match[0], match[0]), text)

    def _placeholder(self, name: str, value: str) -> str:
        if known := self.placeholders.get(value):
            return known
        if len(self.values) >= MAX_VALUES or len(value) > MAX_VALUE_CHARS:
            return label(name)
        self.counts[name] = self.counts.get(name, 0) + 1
        placeholder = self.placeholders[value] = f"<{name}_{self.counts[name]}>"
        self.values[placeholder] = value
        if name != _LITERAL and len(value) >= _SHORTEST_RECALLED and (word := re.search(r"\w+", value)):
            shapes = self.shapes.setdefault(word[0], [])
            if (word.start(), len(value)) not in shapes:
                shapes.append((word.start(), len(value)))
        return placeholder

    def _recalled(self, text: str) -> Iterator[LabelledSpan]:
        for word in re.finditer(r"\w+", text) if self.shapes else ():
            for offset, length in self.shapes.get(word[0], ()):
                start, end = word.start() - offset, word.start() - offset + length
                whole = start >= 0 and end <= len(text) and not text[end : end + 1].isalnum()
                if whole and (known := self.placeholders.get(text[start:end])):
                    yield LabelledSpan(known[1:].rpartition("_")[0], start, end)
