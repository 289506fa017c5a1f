"""Finds a value of any shape in earlier text, whatever its case, spacing and punctuation."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from agentguard.detect.regex.lazy import compiled, lazy

UNSPACED = r"[\u0e00-\u0eff\u2e80-\ud7af]"  # Thai, Lao, Chinese, Japanese and Korean
_SHORTEST_RESPACED = 7  # "NL91 ABNA" is "NL91ABNA", but "1 2" is not "12"
_MAX_PLACES = 16
_BLANKS = bytes(byte if chr(byte).isalnum() or not byte else 32 for byte in range(256))
# What 1,890.50 has over 1890.5.
_NUMBER_STYLE = r"[.,](?<=\d.)(?:(?=\d{3}(?!\d))|00?(?![.,]?\d))|([.,](?<=\d.)\d)0(?![.,]?\d)"


def folded(text: str) -> str:
    """Its letters and digits in lower case, with one space between runs. NUL separates texts, and stays."""
    if not (is_ascii := text.isascii()):
        text = compiled(UNSPACED).sub(r" \g<0> ", unicodedata.normalize("NFKC", text))
    text = compiled(_NUMBER_STYLE).sub(_kept_digits, text.casefold())
    if not is_ascii:
        return compiled(r"(?:[^\w\0]|_)+").sub(" ", text)
    # The same, several times faster. The letters at the ends keep a space there.
    return b" ".join((b"x%bx" % text.encode()).translate(_BLANKS).split())[1:-1].decode()


def _kept_digits(style: re.Match[str]) -> str:
    return style[1] or ""


class Needle:
    """A value to look for. In a host or a mailbox every dot and dash counts, so those are `exact`."""

    __slots__ = ("exact", "joined", "words")

    def __init__(self, value: str, *, exact: bool = False) -> None:
        self.words = folded(value.replace("\0", " ")).strip()
        self.joined = self.words.replace(" ", "")
        self.exact = value.casefold() if exact else ""


class Haystack:
    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        self.words = folded(" " + " \0 ".join([text.replace("\0", " ") for text in texts]) + " ")
        self.joined = self.words.replace(" ", "")

    def holding(self, needle: Needle) -> Iterator[int]:
        """The places of the first few texts that hold the value whole."""
        if not needle.joined or needle.joined not in self.joined:
            return
        respaced = len(needle.joined) >= _SHORTEST_RESPACED
        whole, sought = (self.joined, needle.joined) if respaced else (self.words, f" {needle.words} ")
        starts, position, found = self._joined_starts if respaced else self._starts, 0, 0
        while found < _MAX_PLACES and (position := whole.find(sought, position)) >= 0:
            place = bisect_right(starts, position) - 1
            position = starts[place + 1]
            if _stands_in(needle, self.texts[place], self.folded_texts[place]):
                found += 1
                yield place

    @lazy
    def folded_texts(self) -> list[str]:
        return self.words.split("\0")

    @lazy
    def _starts(self) -> list[int]:
        return list(accumulate((len(text) + 1 for text in self.folded_texts), initial=0))

    @lazy
    def _joined_starts(self) -> list[int]:
        return list(accumulate((len(text) + 1 for text in self.joined.split("\0")), initial=0))


def _stands_in(needle: Needle, text: str, words: str) -> bool:
    if needle.exact:
        before, *others = text.casefold().split(needle.exact)
        for after in others:
            runs_on = compiled(r"(?a)[.-]?\w|@").match(after)
            if not runs_on and not compiled(r"(?a)(?:\w[.+-]?|@)\Z").search(before.removesuffix("www.")[-2:]):
                return True
            before = after
        return False
    if f" {needle.words} " in words:
        return True
    edges, joined = set(accumulate(map(len, words.split()), initial=0)), words.replace(" ", "")
    return any(
        edge + len(needle.joined) in edges and joined.startswith(needle.joined, edge) for edge in edges
    )
