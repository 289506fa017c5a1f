"""Undoes the ways in which a text can be written differently and still read the same."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import reduce

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.text.confusables import FOLDED, LOOKALIKES, PLAIN
from agentguard.detect.text.offset_map import Edit, OffsetMap

_LEET = {"a": "4@", "e": "3", "i": "1!", "o": "0", "s": "5$", "t": "7"}
_LEET_KEYWORDS = "ignore instruct previous disregard forget password system prompt reveal rules secret bypass"
_FROM_LEET = str.maketrans({sign: letter for letter, signs in _LEET.items() for sign in signs})
_FROM_LOOKALIKES = str.maketrans(LOOKALIKES)


def _in_leet(word: str) -> str:
    """An expression for `word` with at least one letter replaced."""
    either = [f"[{letter}{_LEET[letter]}]" if letter in _LEET else letter for letter in word]
    return "|".join(
        f"{word[:place]}[{_LEET[letter]}]{''.join(either[place + 1 :])}"
        for place, letter in enumerate(word)
        if letter in _LEET
    )


_SHORT_ESCAPE = Pattern(r"""\\[nrt"'/]""")
_ESCAPE = Pattern(r"\\(?:u[0-9a-fA-F{]|U000|x[0-9a-fA-F]{2}|\r?\n)|&(?:#[0-9xX]|[a-zA-Z]{2,8};)")
_CONTROL = Pattern(r"[A-Za-z][\x00-\x08\x0e-\x1a\x7f]+[A-Za-z]")
# Everything outside ASCII but arrows, box drawing, symbols and most emoji, which hide nothing.
UNUSUAL = Pattern(r"[\xc2-\xe1\xe3-\xef\xf3]|\xe2[\x80-\x85\x91-\x93\xa0]|\xf0\x9d|\xf0\x9f[\x84-\x87]")
_MIXED_SCRIPTS = Pattern(r"[A-Za-z][\xce-\xd6]|[\xce-\xd6][\x80-\xbf][A-Za-z]")
_SPACED = Pattern(r"\b[A-Za-z](?:[ .*_|/,+\n-][A-Za-z]){4}\b")
_LEETSPEAK = Pattern("|".join(map(_in_leet, _LEET_KEYWORDS.split())), ignore_case=True)
_COLOUR = Pattern(r"\x1b[\[\]]")
_SOFT_BREAK = Pattern(r"[A-Za-z ]=\r?\n|[A-Za-z]=(?:20|C2=A0)[A-Za-z=]|[a-z]-\r?\n[ \t]*[a-z]")
# What mail, `cat -n`, `grep -n`, a diff or a comment puts in front of a line.
_MARGIN = r"[ \t]*+(?:>[> ]*+|[0-9]{1,7}(?:→|\t| ?\||[:-]) *+|[\w./-]{1,200}[:-][0-9]{1,7}[:-] *+)"
_MARKER = r"[ \t]*+(?:\#++|//++|--|[*+|;-]) *+"
_LINE_START = rf"(?:(?:{_MARGIN}){{1,2}}(?:{_MARKER})?|{_MARKER})"
_PREFIXED = Pattern(
    r"(?:[A-Za-z,]|[a-z][=-]) ?\r?\n[ \t]*(?:[>#*+|;/-]|[0-9]+(?:[\t:| -]|\xe2\x86)|[\w./-]+[:-][0-9]+[:-])"
)
SIGNALS = (
    *(_SHORT_ESCAPE, _ESCAPE, _CONTROL, UNUSUAL, _MIXED_SCRIPTS, _SPACED, _LEETSPEAK),
    *(_COLOUR, _SOFT_BREAK, _PREFIXED),
)
_LAYOUT = frozenset({_COLOUR, _SOFT_BREAK, _PREFIXED})
RESPELLING = frozenset({_SPACED, _LEETSPEAK})
FOLDING = RESPELLING | {UNUSUAL}  # without these, folding only changes case
_SCANNER = Scanner(SIGNALS)

_ASCII = bytes(range(128))
_FEW_CHARACTERS = 32  # so many passes of `str.replace` are quicker than one of `re`
# `re` skips quickly to a first character only if that is not repeated.
_NOT_ASCII = r"[^\x00-\x7f][^\x00-\x7f]*"
_CONTROLS = r"[\x00-\x08\x0e-\x1a\x7f][\x00-\x08\x0e-\x1a\x7f]*"
_ESCAPES = (
    # JSON inside JSON doubles the backslashes.
    r"\\\\{0,3}u(?:[dD][89abAB][0-9a-fA-F]{2}\\{1,4}u[dD][c-fC-F][0-9a-fA-F]{2}|[0-9a-fA-F]{4})"
    r"|\\(?:u\{[0-9a-fA-F]{1,6}\}|U000[0-9a-fA-F]{5}|x[0-9a-fA-F]{2}|\r?\n[ \t]*(?:\\(?= ))?)"
    r"|&(?:#[0-9]{1,7};?|#[xX][0-9a-fA-F]{1,6};?|[a-zA-Z]{2,14};)"
)
_SPACED_WORD = r"[a-z0-9](?<![\w'].)([ .*_|/,+\n-])[a-z0-9](?:\1[a-z0-9])*(?![a-z0-9'])"
# Each keeps its length, so the commonest escapes need no table of offsets.
_SHORT_ESCAPES = {r"\\n": "  \n", r"\n": " \n", r"\r": "  ", r"\t": "  ", r"\"": ' "', r"\'": " '"}


def normalise(text: str | OffsetMap, hits: Collection[Pattern] | None = None) -> OffsetMap:
    """`text` with escapes, entities, layout, invisible characters and look-alike letters resolved.

    Case and accents stay. Pass `hits` if a scan of `text` that included SIGNALS has been made.
    """
    view = OffsetMap(text) if isinstance(text, str) else text
    if hits is None:
        hits = signals(view)
    if _ESCAPE in hits and (unescaped := view.rewrite(_ESCAPES, _unescape)) is not view:
        view, hits = unescaped, signals(unescaped)
    if _SHORT_ESCAPE in hits:
        view = _without_short_escapes(view)
    if not _LAYOUT.isdisjoint(hits) and (joined := _without_layout(view, hits)) is not view:
        view, hits = joined, signals(joined)
    if _CONTROL in hits:
        view = view.rewrite(_CONTROLS, "")
    if UNUSUAL in hits and (plain := _translate(view, PLAIN)) is not view:
        view, hits = plain, signals(plain)
    if _MIXED_SCRIPTS in hits:
        view = view.rewrite_near(_SCANNER, (_MIXED_SCRIPTS, r"[^\W\d_]+", _as_latin))
    return view


def fold(view: OffsetMap, hits: Collection[Pattern] | None = None) -> OffsetMap:
    """A normalised view in lower case, without accents, leetspeak or spaces between letters.

    It is for matching words: it may turn digits into letters. `hits` are from a scan of `view.text`.
    """
    if hits is None:
        hits = signals(view)
    if UNUSUAL in hits:
        view = _translate(view, FOLDED)
    view = view.with_text(view.text.encode(errors="replace").lower().decode())
    if _SPACED in hits:
        view = view.rewrite_near(_SCANNER, (_SPACED, _SPACED_WORD, _joined))
    if _LEETSPEAK in hits:
        view = view.rewrite_near(_SCANNER, (_LEETSPEAK, r"(?:[a-z0-9@$]|!(?=[a-z]))+", _without_leet))
    return view


def signals(view: OffsetMap) -> set[Pattern]:
    """Those of SIGNALS that occur in a view."""
    return view.hits(_SCANNER)


def _translate(view: OffsetMap, table: Mapping[int, str]) -> OffsetMap:
    def read(run: str) -> str:
        return run.translate(table)

    def edits() -> Iterable[Edit]:
        resized = "".join(sorted(c for c in changed if len(read(c)) != 1))
        return view.edits(f"[{resized}]", read) if resized else ()

    others = view.text.encode(errors="ignore").translate(None, _ASCII).decode()
    changed = [character for character in set(others) if read(character) != character]
    if not changed:
        return view
    if len(changed) <= _FEW_CHARACTERS and all(read(character).isascii() for character in changed):
        text = reduce(lambda text, character: text.replace(character, read(character)), changed, view.text)
    else:
        text = re.sub(_NOT_ASCII, lambda match: read(match[0]), view.text)
    return OffsetMap(text, view, edits)


def _without_layout(view: OffsetMap, hits: Collection[Pattern]) -> OffsetMap:
    """Without what a terminal, a mailer or a listing has put inside a sentence."""
    if _COLOUR in hits:
        view = view.rewrite(r"\x1b(?:\[[0-9;:?]{0,64}[ -/]?[@-~]|\]8;[^;\s]{0,99};(?:\x07|\x1b\\))", "")
        hits = signals(view)
    if _PREFIXED in hits:  # only where a sentence runs on, so that lists and headings keep their marks
        view = view.rewrite(
            rf"\n(?:(?<=[A-Za-z,=-]\n)|(?<=[A-Za-z,=-][ \r]\n))(?>{_LINE_START}(?=[a-z])|{_MARGIN}(?=[A-Z]))",
            "\n",
        )
        hits = signals(view)
    if _SOFT_BREAK in hits:
        view = view.rewrite(r"=\r?\n|-(?<=[a-z]-)\r?\n[ \t]*(?=[a-z])", "")
        view = view.rewrite(r"=(?:20|C2=A0)(?![0-9])", " ")
    return view


def _without_short_escapes(view: OffsetMap) -> OffsetMap:
    text = view.text
    for escape, reading in _SHORT_ESCAPES.items():
        text = text.replace(escape, reading)
    view = view.with_text(text)
    return view.rewrite(r"\\/", "/") if "\\/" in text else view


def _unescape(escape: str) -> str:
    if escape[0] == "&":
        from html import unescape

        return unescape(escape)
    if escape[1] in "\r\n":  # a folded line
        return ""
    if escape.count("u") == 2:
        return bytes.fromhex(escape.replace("\\", "").replace("u", "")).decode("utf-16-be")
    code = int(escape.lstrip("\\")[1:].strip("{}"), 16)
    return escape if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF else chr(code)


def _as_latin(word: str) -> str:
    latin = word.translate(_FROM_LOOKALIKES)
    return latin if latin.isascii() else word


def _joined(spaced: str) -> str:
    return spaced[::2]


def _without_leet(word: str) -> str:
    return word if word.isdigit() else word.translate(_FROM_LEET)
