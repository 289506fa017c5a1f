"""Tells whether a value stands whole in earlier text, of which only digests are kept.

`ana@example.com` does not stand in `diana@example.com`, nor 7 in `ORD-7` or `7.5`. Free to differ are the
amount of white space, how a number is written, ASCII case outside paths, and `https://` before a plain site.
"""

import re
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import islice

from agentguard.detect.regex.lazy import compiled
from agentguard.models.numbers import spelling

MAX_TOKENS = 30_000
_DIGEST_BYTES = 8
_TOKEN_BYTES = 1 + _DIGEST_BYTES  # the first tells whether white space came before it
_END = bytes(_TOKEN_BYTES)  # no value runs from one text into the next
# Each of these is a token: punctuation, and the characters of scripts that have no spaces.
_ALONE = r""",;()\[\]{}<>"'`|$€£¥‘’“”„«»\u0e00-\u0eff\u2e80-\ud7af\uff00-\uff65"""
_GROUPED = r"-?[1-9][0-9]{0,2}(?:,[0-9]{3}){1,10}+(?:\.[0-9]++)?+(?![.,]?[\w@/-])"
_WORD = rf"(?:[^\s*{_ALONE}]++|\*(?!\*)|(?<=\w)['’](?!s(?![.]?[\w@]))(?=\w))++"
_TOKEN = rf"(\s?)(?:({_GROUPED})|(\*\*|#(?=\w)|[{_ALONE}])|({_WORD}))"
# Other endings, such as .md and .zip, are also those of files.
_SITE = r"(?i)https?://(www\.[\w.-]+|[\w.-]+\.(?:com|org|net))(/.*)?"


def with_texts(index: bytes, texts: Iterable[str]) -> bytes:
    """The index with these texts added. When it is full it forgets the oldest, and so finds less."""
    tokens = (token for text in texts for part in (_tokens(text), (_END,)) for token in part)
    added = b"".join(islice(tokens, MAX_TOKENS - 1))
    return (index + added + _END)[-MAX_TOKENS * _TOKEN_BYTES :]


def sought(value: str) -> bytes:
    """What an index holds if the value stands in it. Test with `in`."""
    return b"".join(islice(_tokens(value), MAX_TOKENS + 1))[1:]


def _tokens(text: str) -> Iterator[bytes]:
    for match in compiled(_TOKEN).finditer(text):
        space, number, mark, word = match.groups()
        if word is None:
            yield _digest(space, mark or spelling(number.replace(",", "")))
            continue
        core = word.rstrip(".:!?")
        if not core or word.endswith("/.."):
            core = word
        yield _digest(space, _canonical(core))
        if core != word:  # marked, so that the end of a sentence is not the path `.`
            yield _digest("", " " + word[len(core) :])


def _canonical(word: str) -> str:
    if "/" in word:
        site: re.Match[str] | None = compiled(_SITE).fullmatch(word)
        if site is None:
            return word
        word = site[1] + (site[2] or "").removesuffix("/")
        if "/" in word:
            return word
    # Only ASCII, since the Kelvin sign would become a k.
    return spelling(word.encode().lower().decode())


def _digest(space: str, token: str) -> bytes:
    return (b"\1" if space else b"\2") + blake2b(token.encode(), digest_size=_DIGEST_BYTES).digest()
