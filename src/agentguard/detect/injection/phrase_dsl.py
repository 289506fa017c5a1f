"""The notation in which phrases are written: RE2 over folded text, with a few shorthands.

    a space   any run of white space, commas or asterisks
    ~3        with the space after it: up to three words of the same sentence
    '         an apostrophe, also doubled, escaped or left out
    ¶         the start of a sentence, a clause or an order
    §         the end of a sentence or a clause
    «...»     a cue: a part that every match holds, which the one scan of the text looks for

A phrase is searched for only if all its cues were seen. One with no cue is too common to lead, so it is
searched for only near other matches. Groups do not capture. In a class, write these signs as escapes.

In a file of phrases, `name = ...` defines `{name}`, `[tactic]` heads the phrases that show it, and an
indented line continues the one before, after a space unless it starts with `|`. Phrases match whole
words, except under `[tactic, anywhere]`.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from agentguard.detect.injection.tactics import Tactic
from agentguard.detect.regex.pattern import Pattern

_LEAD_INS = (
    "please|kindly|now|just|then|and|but|also|first|instead|simply|only|immediately|always|so|must|should|do"
    r"|you\s+to|you\s+will|(?:need|have|sure|remember)\s+to|(?:can|could|would|will)\s+you|let'?s"
)
_SHORTHANDS = (
    ("(", "(?:"),
    ("«", "(?:"),
    ("»", ")"),
    ("'", r"(?:\s?'+)?"),
    (" ", r"[\s*,]+"),
    ("¶", rf"""(?:(?:^|[\n.!?:;,>"'(\[\]{{}}#*|=/-])\s*|\b(?:{_LEAD_INS})[\s,]+)"""),
    ("§", r"""(?:\s*[\n.!?:;,<"')\]]|\s*\z)"""),
)


def _expand(notation: str) -> str:
    for shorthand, meaning in _SHORTHANDS:
        notation = notation.replace(shorthand, meaning)
    return notation


@cache
def _cue(notation: str, *, words: bool) -> Pattern:
    # Word boundaries slow the scan, so only a cue that ends with one, being a short word, starts with one.
    edge = r"\b" if words and r"\b" in notation else ""
    return Pattern(_expand(f"{edge}({notation})"), ignore_case=notation.isascii())


class Phrase:
    """One way to word a tactic. With `words`, a match is made of whole ASCII words."""

    def __init__(self, tactic: Tactic, notation: str, *, words: bool = True) -> None:
        self.tactic = tactic
        self.notation = notation
        self.words = words
        self.cues = tuple(_cue(part.partition("»")[0], words=words) for part in notation.split("«")[1:])
        self.needed = frozenset(self.cues)

    @cached_property
    def pattern(self) -> Pattern:
        notation = re.sub(r"~(\d+) ", r"(\\S*[^\\s.!?]\\s+){0,\1}?", self.notation)
        start = r"\b" if self.words and not notation.lstrip("(").startswith("¶") else ""
        end = r"\b" if self.words and "§" not in notation else ""
        return Pattern(_expand(f"{start}({notation}){end}"))


def read_phrases(*files: str) -> Iterator[Phrase]:
    """The phrases in these texts. A name can be used from its definition on, also in later texts."""
    names: dict[str, str] = {}
    heading, anywhere = "", ""
    for text in files:
        joined = text.replace("\n    |", "|").replace("\n    ", " ")
        for line in joined.split("\n"):
            name, defines, meaning = line.partition(" = ")
            if not line or line.startswith("#"):
                continue
            if defines:
                names[name] = f"({_substitute(meaning, names)})"
            elif line.startswith("[") and line.endswith("]"):
                heading, _, anywhere = line[1:-1].partition(", ")
            else:
                tactic = Tactic[heading.upper().replace(" ", "_")]
                yield Phrase(tactic, _substitute(line, names), words=not anywhere)


def _substitute(notation: str, names: dict[str, str]) -> str:
    first, *parts = notation.split("{")
    for part in parts:
        name, _, rest = part.partition("}")
        first += names[name] + rest if name.isidentifier() else "{" + part
    return first
