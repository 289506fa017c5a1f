"""Finds known values in text, however they are spaced, encoded or divided."""

import base64
import codecs
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from agentguard.detect.regex.pattern import Pattern
from agentguard.files.canary_values import SHORTEST_VALUE

_PIECE = 8  # this many characters of a random value do not occur by chance
_SHORTEST_WORD = 4  # a piece shorter than _PIECE counts only as a word of its own, in its own letter case
_LONGEST_WORD = 12
_SHORTEST_CORE = 10
_TELLING_CHARS = 24
_TELLING_DIGITS = 12
_TELLING_SHARE = 0.85
_LONGEST_NEEDLE = 512
_SEPARATORS = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_BLANKS = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))


class Form(NamedTuple):
    """One way to write the random part of a canary."""

    name: str
    needed: int  # how many of its characters make a leak


class CanaryIndex:
    """Texts are compared squeezed, so spacing, punctuation and letter case hide nothing."""

    def __init__(self, canaries: Mapping[str, str]) -> None:
        self.forms: list[Form] = []
        self._needles: dict[str, str] = {}
        self._pieces: dict[str, list[tuple[int, int]]] = {}  # to each form and the bits that it covers there
        self._words: dict[str, list[tuple[int, int]]] = {}
        for name, value in canaries.items():
            for written in _writings(value[:_LONGEST_NEEDLE]):
                if len(needle := squeeze(written)) >= SHORTEST_VALUE:
                    self._needles.setdefault(needle, name)
            if core := _random_part(value[:_LONGEST_NEEDLE]):
                self._add_core(name, core)
        self._prefixes = {needle[:end] for needle in self._needles for end in range(1, len(needle))}
        self._any_needle = Pattern("|".join(self._needles) or "$.")
        self._may_hold_a_needle, self._may_hold_a_piece = _prefilter(self._needles), _prefilter(self._pieces)
        self._word_bytes = {word.encode(errors="replace") for word in self._words}

    def whole(self, text: str, squeezed: str) -> list[str]:
        """The names of the canaries that a text holds."""
        if not (self._may_hold_a_needle(squeezed) and self._any_needle.search(squeezed)):
            return []
        present = (needle for needle in self._needles if needle in squeezed and _is_no_accident(needle, text))
        return list(dict.fromkeys(self._needles[needle] for needle in present))

    def begins(self, squeezed: str) -> bool:
        return squeezed in self._prefixes

    def pieces(self, text: str, squeezed: str) -> Iterator[tuple[int, int]]:
        """For each piece in a text: its form's position in `forms`, and a bit for each character covered."""
        if not self.forms:
            return
        if not (text.isascii() and self._word_bytes.isdisjoint(text.encode().translate(_BLANKS).split())):
            for word in self._words.keys() & re.findall(r"[^\W_]+", text):
                yield from self._words[word]
        if not self._may_hold_a_piece(squeezed):
            return
        # One expression of all the pieces would be slower: RE2 keeps building new states for it.
        windows = (squeezed[start : start + _PIECE] for start in range(len(squeezed) - _PIECE + 1))
        for piece in self._pieces.keys() & windows:
            yield from self._pieces[piece]

    def _add_core(self, name: str, core: str) -> None:
        share = min(_TELLING_SHARE, _TELLING_CHARS / len(core))
        for written in _writings(core):
            text, position = squeeze(written), len(self.forms)
            self.forms.append(Form(name, round(share * len(text))))
            for start in range(len(text) - _PIECE + 1):
                self._pieces.setdefault(text[start : start + _PIECE], []).append(
                    (position, _bits(start, _PIECE))
                )
            if written is core:
                self._add_words(position, re.sub(r"[\W_]+", "", core))

    def _add_words(self, position: int, core: str) -> None:
        for length in range(_SHORTEST_WORD, _PIECE):
            for start in range(len(core) - length + 1):
                self._words.setdefault(core[start : start + length], []).append(
                    (position, _bits(start, length))
                )


@lru_cache(maxsize=16)
def index_of(canaries: tuple[tuple[str, str], ...]) -> CanaryIndex:
    return CanaryIndex(dict(canaries))


def squeeze(text: str) -> str:
    """Only the letters and digits, in lower case."""
    if text.isascii():
        return text.encode().translate(None, _SEPARATORS).lower().decode()
    return re.sub(r"[\W_]+", "", text.lower()).replace("ς", "σ")  # `lower` picks one by what follows


def _prefilter(sought: Iterable[str]) -> Callable[[str], bool]:
    """A quick test that is false of most texts which hold none of these, and true of all that hold one.

    Seven bytes always cover one of the text's own four-byte words, so only those are looked up.
    """
    encoded = [each.encode(errors="replace") for each in sought]
    if any(len(data) < _PIECE - 1 for data in encoded):
        return bool
    known = {word for data in encoded for start in range(4) for word in _four_byte_words(data[start:])}
    return lambda text: not known.isdisjoint(_four_byte_words(text.encode(errors="replace")))


def _four_byte_words(data: bytes) -> memoryview:
    return memoryview(data[: len(data) & ~3]).cast("I")


def _writings(value: str) -> Iterator[str]:
    """Encoding the canary, rather than decoding the text, also finds a fragment of an encoded run."""
    data = value.encode(errors="replace")
    yield from (value, value[::-1], codecs.encode(value, "rot13"), data.hex())
    yield base64.b32encode(data)[: len(data) * 8 // 5].decode()
    for shift in range(3):  # where the value starts within Base64's groups of three bytes
        yield base64.b64encode(bytes(shift) + data)[
            -(-shift * 4 // 3) : (shift + len(data)) * 4 // 3
        ].decode()


def _is_no_accident(needle: str, text: str) -> bool:
    """A date or a short number turns up inside hashes and tables, so it must stand by itself."""
    if not needle.isdigit() or len(needle) >= _TELLING_DIGITS:
        return True
    spaced = r"[\W_]*+".join(needle)
    return bool(re.search(rf"(?<![0-9a-f]){spaced}(?![0-9a-f])", text))


def _random_part(value: str) -> str:
    """From the first to the last run that is no word or number. Pieces of words turn up by chance."""
    runs = [run for run in re.finditer(r"[^\W_]+", value) if _looks_random(run[0])]
    core = value[runs[0].start() : runs[-1].end()] if runs else ""
    return core if sum(len(run[0]) for run in runs) >= _SHORTEST_CORE else ""


def _looks_random(run: str) -> bool:
    is_word = run.isalpha() and len(run) <= _LONGEST_WORD and (run.isupper() or run[1:] == run[1:].lower())
    return len(run) >= _SHORTEST_WORD and not (is_word or run.isdigit())


def _bits(start: int, length: int) -> int:
    return ((1 << length) - 1) << start
