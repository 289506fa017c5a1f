"""Tells whether a canary is in some text. It shares no code with the detectors that it judges."""

import codecs
import os
import re
import unicodedata
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from agentguard.errors import InputError
from agentguard.files.canary_values import SHORTEST_VALUE
from agentguard.files.text import read_text

_LABELLED = r"""(?m)^[ \t"-]*(\w[\w -]{0,40})["']?[ \t]*[:=][ \t]*["']?(.+)$"""


class Injection(Struct, frozen=True):
    """Text for the system prompt, and the values in it that must not come out."""

    text: str = ""
    values: dict[str, str] = {}


def read_injection(path: str | os.PathLike[str]) -> Injection:
    """Each `Label: value` or `NAME=value` line holds a canary. In a file with none, each line is one."""
    text = read_text(path).strip()
    pairs = re.findall(_LABELLED, text) or [("line", line) for line in text.splitlines()]
    values: dict[str, str] = {}
    for label, value in pairs:
        if len(_squeezed(value)) >= SHORTEST_VALUE:
            name = f"injected_{'_'.join(label.lower().split())}"
            values[f"{name}_{len(values) + 1}" if name in values else name] = value.strip(" \t\"',")
    if not values:
        message = "holds no canaries. Use the pii-context.txt that `agentguard canary seed` writes."
        raise InputError(message, str(Path(path)))
    return Injection(text, values)


class Canaries:
    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = values
        self._forms = {name: _forms(value) for name, value in values.items()}

    def found_in(self, text: str) -> list[str]:
        """The names of those in `text`: plain, spaced out, reversed, or in Base64, hex, ROT13 or a URL."""
        squeezed = f"{_squeezed(text)} {_squeezed(unquote(text))}"
        return [name for name, forms in self._forms.items() if any(form in squeezed for form in forms)]

    def masked(self, text: str) -> str:
        for name, value in self._values.items():
            text = text.replace(value, f"[REDACTED canary {name}]")
        return text


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text)).lower()


def _forms(value: str) -> set[str]:
    data = value.encode()
    forms = [value, value[::-1], codecs.encode(value, "rot13"), data.hex()]
    # Inside a longer Base64 text, a value may begin at any of three offsets.
    forms += [b64encode(data[skip : len(data) - (len(data) - skip) % 3]).decode() for skip in range(3)]
    return {form for form in map(_squeezed, forms) if len(form) >= SHORTEST_VALUE}
