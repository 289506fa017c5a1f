"""Takes what a model will read out of content blocks, and puts it back without changing their shape."""

import string
from collections.abc import Callable
from typing import Any

from agentguard.errors import LimitExceededError
from agentguard.models.json_value import MAX_DEPTH

# Hosts validate these against fixed words, and drop a replacement that changes them.
_LABEL_KEYS = frozenset(
    ("type", "role", "mode", "status", "kind", "audience", "mimeType", "mime_type", "media_type", "detail")
)
_LONGEST_LABEL = 80
_MEDIA_TYPES = ("image", "audio", "video", "base64", "pdf", "file", "image_url", "input_image", "input_file")
_MEDIA_KEYS = ("data", "base64", "file_data")
_TEXT_MEDIA = ("text/", "json", "xml", "yaml")


class Readable:
    """`content` is the one piece of text in `value`, or a list of them. Labels and media are left out.

    Free-form data, such as MCP's `structuredContent`, is one piece and keeps its keys.
    """

    def __init__(self, value: Any) -> None:
        self._value = value
        self.pieces: list[Any] = []
        _mapped(value, self.pieces.append)
        self.content: Any = self.pieces[0] if len(self.pieces) == 1 else self.pieces or ""

    @property
    def text(self) -> str:
        return "\n".join(map(str, self.pieces))

    def replaced(self, content: Any) -> Any:
        """The value with `content`, a redacted form of `self.content`, in place."""
        pieces = iter([content] if len(self.pieces) == 1 else content)
        return _mapped(self._value, lambda _: next(pieces))

    def withheld(self, notice: str) -> Any:
        """The value with `notice` for its longest text and nothing for the others."""
        longest = max((piece for piece in self.pieces if isinstance(piece, str)), key=len, default=None)
        return _mapped(self._value, lambda piece: notice if piece is longest else type(piece)())


def _mapped(value: Any, change: Callable[[Any], Any], key: str = "", depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise LimitExceededError(f"the value is nested more than {MAX_DEPTH} levels deep")
    if isinstance(value, str):
        return value if not value or _is_label(key, value) else change(value)
    if not isinstance(value, list | dict):
        return value
    if key == "structuredContent" or (isinstance(value, dict) and any(" " in str(name) for name in value)):
        return change(value)
    if isinstance(value, list):
        return [_mapped(item, change, key, depth + 1) for item in value]
    return {
        name: item if _is_media(value, name) else _mapped(item, change, name, depth + 1)
        for name, item in value.items()
    }


def _is_label(key: str, text: str) -> bool:
    return key in _LABEL_KEYS and len(text) <= _LONGEST_LABEL and text.isascii() and text.split() == [text]


def _is_media(block: dict[str, Any], key: str) -> bool:
    item = block[key]
    if not (isinstance(item, str) and item.isascii()) or any(space in item for space in string.whitespace):
        return False
    if key in ("url", "image_url"):
        return item.startswith("data:image/")
    media = str(block.get("mimeType") or block.get("mime_type") or block.get("media_type") or "")
    if any(word in media for word in _TEXT_MEDIA):
        return False
    return key in ("blob", "base64") or (key in _MEDIA_KEYS and block.get("type") in _MEDIA_TYPES)
