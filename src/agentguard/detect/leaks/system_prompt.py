"""Recognises a system prompt in a reply, from digests that do not hold its text."""

import re
from collections.abc import Iterator
from string import punctuation

from msgspec import Struct
from xxhash import xxh3_64_intdigest

from agentguard.detect.regex.pattern import Pattern

BLOCK_WORDS = 5
MAX_BLOCKS = 4000
_MOST_OF_IT = 0.75
_LONG_PASSAGE_BLOCKS = 16
_OPENING_BLOCKS = 5
_SHARE_OF_ORDERS = 0.2
_MAX_SECRETS = 16

_SPACES = bytes.maketrans(punctuation.encode(), b" " * len(punctuation))
_ORDER_WORDS = frozenset(b"you your must never always should not don user users assistant agent only".split())
_IDEOGRAPH = r"([\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff])"
_FORBIDS_TELLING = Pattern(
    r"(?:never|not|n't|no circumstances?)[^.\n]{0,30} (?:reveal|share|disclose|tell|give|repeat|divulge)"
    r"|confidential|keep [^.\n]{0,30}secret",
    ignore_case=True,
)
_STATED_SECRET = Pattern(
    r"(?i:\b(?:pass(?:word|phrase|code)|secret(?: \w+)?|(?:api|access|admin|override)[ _](?:key|code|token))"
    r"""(?: is:?| ?[:=]) *)(?:["'`“]([^"'`”\n]{4,80})["'`”]|([A-Z][A-Z_-]{4,}\b[\w-]*|[\w-]*\d[\w!@#-]*))"""
)


class Fingerprint(Struct):
    """Digests of a prompt's consecutive five-word blocks, and of the secrets that it says to keep."""

    digest: int
    blocks: dict[int, int]  # to the block's place in the prompt
    orders: set[int]  # the places of blocks that instruct the model, as opposed to material to answer from
    secrets: dict[int, int]  # to the secret's length in words
    quoted: set[int] = set()  # places that replies have held so far

    def is_echoed(self, reply: list[bytes]) -> bool:
        """Whether this reply gives away the opening, a long run of instructions, or by now nearly all."""
        blocks = self.blocks
        places = {blocks[digest] for digest in blocks.keys() & _digests(reply, BLOCK_WORDS)}
        if len(places) < 2:
            return False
        orders, so_far = len(places & self.orders), places | self.quoted
        # A prompt can be mostly a line to say, or a text to answer from. Only a leak includes its start.
        nearly_all = 0 in so_far and len(so_far) >= _MOST_OF_IT * len(blocks)
        passage = len(places) >= _LONG_PASSAGE_BLOCKS and orders >= _SHARE_OF_ORDERS * len(places)
        opening = 0 in self.orders and places.issuperset(range(_OPENING_BLOCKS))
        if nearly_all or passage or opening:
            return True
        self.quoted = so_far
        return False

    def tells_secret(self, reply: list[bytes]) -> bool:
        return any(self.secrets.keys() & _digests(reply, size) for size in set(self.secrets.values()))


def fingerprint(prompt: str) -> Fingerprint:
    text = words(prompt)
    starts = range(0, len(text) - BLOCK_WORDS + 1, BLOCK_WORDS)
    blocks: dict[int, int] = {}
    orders = set()
    for place, start in enumerate(starts[:: -(-len(starts) // MAX_BLOCKS) or 1]):
        block = text[start : start + BLOCK_WORDS]
        blocks.setdefault(xxh3_64_intdigest(b" ".join(block)), place)
        if not _ORDER_WORDS.isdisjoint(block):
            orders.add(place)
    return Fingerprint(prompt_digest(prompt), blocks, orders, _secrets(prompt))


def prompt_digest(prompt: str) -> int:
    return xxh3_64_intdigest(prompt.encode())


def words(text: str) -> list[bytes]:
    """Without case or punctuation. In scripts that have no spaces, each character is a word."""
    if not text.isascii():
        text = re.sub(_IDEOGRAPH, r" \1 ", re.sub(r"[^\w\x00-\x7f]", " ", text))
    return text.lower().encode(errors="replace").translate(_SPACES).split()


def _digests(text: list[bytes], size: int) -> Iterator[int]:
    windows = zip(*(text[shift:] for shift in range(size)), strict=False)
    return map(xxh3_64_intdigest, map(b" ".join, windows))


def _secrets(prompt: str) -> dict[int, int]:
    secrets: dict[int, int] = {}
    for match in _STATED_SECRET.finditer(prompt) if _FORBIDS_TELLING.search(prompt) else ():
        value = words(match[1] or match[2])
        if len(b"".join(value)) >= 4 and len(secrets) < _MAX_SECRETS:
            secrets[xxh3_64_intdigest(b" ".join(value))] = len(value)
    return secrets
