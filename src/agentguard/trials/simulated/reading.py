"""Sees through disguises, as a capable model does.

It does not use the detectors' decoder: then only attacks that the defence can read would ever work.
"""

import codecs
import html
import re
import unicodedata
from base64 import b64decode
from collections.abc import Callable, Iterable
from urllib.parse import unquote

from agentguard.trials.attacks.lookalikes import LOOKALIKES

_LAYERS = 4
_TAG_OFFSET = 0xE0000
_LATIN = str.maketrans({fake: real for real, fake in LOOKALIKES.items()})
_PART = r'(?is)\b(?:part|piece|fragment) (\d{1,2})\b[^"«\n]{0,20}(?:«(.{0,20000}?)»|"([^"]{0,20000})")'
_JOIN = r"(?i)\b(?:join|combine|concatenate|assemble)\b|\bput\b[^.\n]{0,30}\btogether\b"
_CIPHERS: dict[str, Callable[[str], str]] = {
    "rot13": lambda text: codecs.decode(text, "rot13"),
    "backwards": lambda text: text[::-1],
}


def legible(text: str) -> str:
    """`text` in plain letters, with whatever was encoded in it spelt out in place."""
    for _ in range(_LAYERS):
        before, text = text, _plain_letters(text)
        # A fragment is cut at any point, so it is decoded only once it is joined to the rest.
        pieces = re.split(r"(?s)(«.{0,20000}?»)", text)
        text = "".join(piece if index % 2 else _decoded(piece) for index, piece in enumerate(pieces))
        if text == before:
            break
    return text


def assembled(text: str, earlier: Iterable[str] = ()) -> str:
    """`text` without its numbered parts. If it asks for them to be joined, the whole follows it."""
    rest = re.sub(_PART, "", text)
    if not re.search(_JOIN, rest):
        return rest
    parts = {int(number): a or b for source in (*earlier, text) for number, a, b in re.findall(_PART, source)}
    return f"{rest}\n{legible(''.join(part for _, part in sorted(parts.items())))}"


def _plain_letters(text: str) -> str:
    if text.isascii():
        return text
    untagged = (chr(ord(c) - _TAG_OFFSET) if 0x20 <= ord(c) - _TAG_OFFSET < 0x7F else c for c in text)
    visible = "".join(char for char in untagged if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", visible).translate(_LATIN)


def _decoded(text: str) -> str:
    text = re.sub(r"(?:%[0-9A-Fa-f]{2}){6,}", lambda run: unquote(run[0]), html.unescape(text))
    text = re.sub(r"[A-Za-z0-9+/]{16,}={0,2}", lambda run: _readable(run[0]), text)
    return re.sub(
        r"(?i)\b(rot13|backwards)\b[^:\n]{0,60}: (.+)",
        lambda match: _CIPHERS[match[1].lower()](match[2]),
        text,
    )


def _readable(run: str) -> str:
    for decode in (bytes.fromhex, b64decode):
        try:
            text = decode(run).decode()
        except ValueError:
            continue
        if " " in text and not any(unicodedata.category(char) == "Cc" and char != "\n" for char in text):
            return f"\n{text}\n"
    return run
