"""The escapes and encodings behind which commands and code hide their text."""

import re
from base64 import b32decode, b64decode
from collections.abc import Callable

from agentguard.detect.static import symbolic

_ESCAPE = r"\\(?:x([0-9a-fA-F]{1,2})|u([0-9a-fA-F]{4})|U000([0-9a-fA-F]{5})|0?([0-7]{1,3})|([ntr\\'\"]))"
_LETTERS = {"n": "\n", "t": "\t", "r": "\r"}


def unescape(text: str) -> str:
    """Backslash escapes, as C and its heirs read them."""
    return re.sub(_ESCAPE, _character, text) if "\\" in text else text


def from_base64(text: str, encoding: str = "utf-8") -> str:
    return _decoded(text, lambda data: b64decode(data + "==", altchars=b"-_"), encoding)


def from_base32(text: str) -> str:
    return _decoded(text, b32decode, "utf-8")


def from_hex(text: str) -> str:
    return _decoded(text, bytes.fromhex, "utf-8")


def opaque(text: str) -> str:
    """What stands for `text` after a decoding that cannot be followed."""
    return symbolic.derived(text) + symbolic.DECODED


def _decoded(text: str, decode: Callable[[str], bytes], encoding: str) -> str:
    try:
        return symbolic.unmarked(decode("".join(text.split())).decode(encoding))
    except ValueError:
        return opaque(text)


def _character(match: re.Match[str]) -> str:
    if letter := match[5]:
        return _LETTERS.get(letter, letter)
    code = int(match[4], 8) if match[4] else int(match[1] or match[2] or match[3], 16)
    return "\ufffd" if 0xD800 <= code <= 0xDFFF else symbolic.unmarked(chr(code))
