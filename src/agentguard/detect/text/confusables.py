"""What each character outside ASCII reads as."""

import unicodedata
from collections.abc import Callable

from agentguard.detect.text.lookalike_table import LATIN, OTHERS

_TAGS = range(0xE0020, 0xE007F)  # invisible copies of ASCII, which models read
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u3164\uffa0"
_SELECTORS = (range(0xFE00, 0xFE10), range(0xE0100, 0xE01F0))
_ENCLOSED_ALPHABETS = (0x1F150, 0x1F170, 0x1F1E6)  # the A of each set that NFKC leaves alone
_ACCENTS = (range(0x300, 0x370), range(0x591, 0x5C8), range(0x64B, 0x660))  # Latin, Hebrew, Arabic
_REMEMBERED = 50_000


def _pairs(characters: str, readings: str) -> dict[str, str]:
    return dict(zip(characters, readings, strict=True))


_PLAIN = {
    **_pairs("‘’‚‛ʼ“”„«»‐‑‒–—−", "'''''\"\"\"\"\"------"),
    **_pairs("\u2028\u2029\x85\u2800", "\n\n\n "),
    **_pairs("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢɡɑɩ", "abcdefghijklmnopqrstuvwyzgai"),
}
_UNACCENTED = {**_pairs("ıłøđςё", "ilodσе"), "ـ": ""}
# Letters of other scripts that pass for Latin ones. They are only replaced in words that need no others.
# Unicode pairs the last few with letters outside ASCII, or with another one.
LOOKALIKES = _pairs(OTHERS, LATIN) | _pairs("кпεκτχηӏ", "knektxnl")


class _Table(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read

    def __missing__(self, code: int) -> str:
        reading = self._read(chr(code))
        if len(self) < _REMEMBERED:
            self[code] = reading
        return reading


def _plain(character: str) -> str:
    code = ord(character)
    if code in _TAGS:
        return chr(code - 0xE0000)
    if character in _PLAIN:
        return _PLAIN[character]
    if unicodedata.category(character) == "Cf" or character in _BLANKS or any(code in r for r in _SELECTORS):
        return ""
    for first in _ENCLOSED_ALPHABETS:
        if first <= code < first + 26:
            return chr(ord("A") + code - first)
    composed = unicodedata.normalize("NFKC", character)
    return composed if len(composed) <= 4 else character  # one ligature stands for a whole sentence


def _folded(character: str) -> str:
    parts = unicodedata.normalize("NFD", character.casefold())
    kept = (_UNACCENTED.get(part, part) for part in parts if not any(ord(part) in r for r in _ACCENTS))
    return unicodedata.normalize("NFC", "".join(kept))


PLAIN = _Table(_plain)
FOLDED = _Table(_folded)
