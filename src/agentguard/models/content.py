"""The text inside content blocks, as any provider, framework or host writes them, and the way back in."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any

import msgspec
from xxhash import xxh3_64_hexdigest

from agentguard.errors import LimitExceededError
from agentguard.models.json_value import MAX_DEPTH, pointer_token, to_plain

TEXT_TYPES = ("text", "input_text", "output_text")
MEDIA_TYPES = (
    *("image", "image_url", "input_image", "computer_screenshot", "input_audio", "output_audio", "audio"),
    *("file", "input_file", "video", "input_video", "video_url", "container_upload"),
)
_LETTERS = str.maketrans("0123456789", "ghjkmnpqrs")  # digits could be taken for an account or a key
_STRUCTURED = "structuredContent"
_BLOCK_KEYS = ("", "content")  # anywhere else, what looks like a block is a tool's own data
_MEDIA_FIELDS = ("image_url", "file_data", "file_id", "mimeType", "mime_type", "source")
_MEDIA_WRAPPERS = ("image", "video", "audio", "inlineData", "inline_data")  # a block's only key
_SEALED_KEYS = ("encrypted_content", "encrypted_stdout", "cache_control")
_PAYLOAD_KEYS = frozenset(("url", "image_url", "blob", "base64", "data", "file_data"))
_TEXT_MEDIA = ("text/", "json", "xml", "yaml")
# Hosts validate these against fixed words, and drop a replacement that changes them.
_LABEL_KEYS = frozenset(
    (
        *("type", "role", "mode", "status", "kind", "audience", "button"),
        *("mimeType", "mime_type", "media_type", "detail"),
    )
)
_LONGEST_LABEL = 80
# Every field that a provider might show, or a harmless one could stand in front of the one that it reads.
_MESSAGE_TEXT = r"(?:/\d+)*(?:/(?:text|content|refusal)(?:/.*)?|/source/(?:data|content.*))?"


def walk(value: Any, pointer: str = "", key: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    """Each text in `value`, with its JSON pointer. Labels, media and ciphertext are left out.

    Data whose keys are text too, such as MCP's `structuredContent`, is one piece.
    """
    if isinstance(value, str):
        if value and not _is_label(key, value):
            yield pointer, value
    elif isinstance(value, list | dict):
        has_prose_keys = isinstance(value, dict) and any(" " in str(name) for name in value)
        if has_prose_keys or key == _STRUCTURED or depth >= MAX_DEPTH:
            yield pointer, value
        elif isinstance(value, list):
            for index, item in enumerate(value):
                yield from walk(item, f"{pointer}/{index}", key, depth + 1)
        else:
            for name, item in value.items():
                if not _is_opaque(value, name):
                    yield from walk(item, f"{pointer}/{pointer_token(name)}", name, depth + 1)


def written(value: Any, changes: Mapping[str, Any], pointer: str = "") -> Any:
    """A copy of `value` with these pieces, by pointer, in place of its own."""
    if pointer in changes:
        return changes[pointer]
    if isinstance(value, list):
        return [written(item, changes, f"{pointer}/{index}") for index, item in enumerate(value)]
    if isinstance(value, dict):
        return {
            name: written(item, changes, f"{pointer}/{pointer_token(name)}") for name, item in value.items()
        }
    return value


def withheld(value: Any, notice: str) -> Any:
    """`value` in its own shape, with `notice` for its longest text and nothing for the others."""
    pieces = dict(walk(value))
    longest = max(
        (at for at in pieces if isinstance(pieces[at], str)), key=lambda at: len(pieces[at]), default=None
    )
    return written(value, {at: notice if at == longest else type(piece)() for at, piece in pieces.items()})


def texts(content: Any) -> Iterator[tuple[str, str]]:
    """The pieces of a message that are its words, and not an address, an id or the model's reasoning."""
    for pointer, piece in walk(content):
        if not isinstance(piece, str) or re.fullmatch(_MESSAGE_TEXT, pointer, re.DOTALL):
            yield pointer, piece if isinstance(piece, str) else _as_json(piece)


def text_of(content: Any) -> str:
    """A message as one text, so that nothing hides across its parts."""
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        return "\n".join(text for _, text in texts(content))
    return "" if content is None else _as_json(content)


def with_text(content: Any, text: str) -> Any:
    """The message whose `text_of` has become `text`. Its other parts stay where they are."""
    if not isinstance(content, list):
        return text
    if not (old := dict(texts(content))):
        return [{"type": "text", "text": text}, *content]
    changed = written(content, dict(zip(old, split_like(list(old.values()), text), strict=True)))
    # Providers refuse an empty block.
    kept = [new for part, new in zip(content, changed, strict=True) if new == part or text_of([new])]
    return kept or text


def readable(content: Any, on_media: Callable[[], None] = lambda: None, key: str = "", depth: int = 0) -> Any:
    """A tool's result as the rules get it: text blocks as one text, and data as data, less media."""
    if not isinstance(content, list | dict) or key == _STRUCTURED or depth > MAX_DEPTH:
        return content
    if isinstance(content, list):
        if not key and _is_json_part(content):
            return content[0]["json"]
        parts = [readable(part, on_media, key, depth + 1) for part in content]
        is_text = all(isinstance(a, str) and isinstance(b, dict) for a, b in zip(parts, content, strict=True))
        return "\n".join(parts) if parts and is_text else parts
    if key in _BLOCK_KEYS and _is_text_block(content):
        return content["text"]
    if key in _BLOCK_KEYS and _is_media_block(content):
        on_media()
        return _media_mark({name: item for name, item in content.items() if name not in _SEALED_KEYS})
    fields = {
        name: _media_mark(item) if is_opaque else readable(item, on_media, name, depth + 1)
        for name, item in content.items()
        if not ((is_opaque := _is_opaque(content, name)) and name in _SEALED_KEYS)
    }
    if key or not _is_mcp_result(content):
        return fields
    text, data = fields["content"], fields.get(_STRUCTURED)
    if data is None or (isinstance(text, str) and data == {"result": text}):
        return text
    return data if _spells(text, data) else fields


def rewritten(content: Any, new: Any, key: str = "") -> Any:
    """The result whose `readable` has become `new`, in the shape that it had."""
    old = readable(content, key=key)
    if new == old:
        return content
    if old is content:
        return new
    if isinstance(content, list):
        return _rewritten_parts(content, old, new, key)
    if isinstance(old, str) and _is_text_block(content):
        return content | {"text": new}
    if not key and _is_mcp_result(content):
        if (data := content.get(_STRUCTURED)) is None or (isinstance(old, str) and old is not data):
            wrapped = {} if data is None else {_STRUCTURED: {"result": new}}
            return content | {"content": rewritten(content["content"], new, "content")} | wrapped
        if old is data:
            return content | {"content": [{"type": "text", "text": _as_json(new)}], _STRUCTURED: new}
    if isinstance(new, str):
        return {"type": "text", "text": new}
    unread = {name: item for name, item in content.items() if _is_opaque(content, name)}
    changed = {k: rewritten(content[k], v, k) if k in old else v for k, v in new.items() if k not in unread}
    return changed | unread


def _rewritten_parts(parts: list[Any], old: Any, new: Any, key: str) -> list[Any]:
    if not key and _is_json_part(parts):
        return [{"json": new}]
    if not isinstance(new, str):
        return [rewritten(part, item, key) for part, item in zip(parts, new, strict=True)]
    if not isinstance(old, str):
        return [{"type": "text", "text": new}]
    pieces = split_like([readable(part, key=key) for part in parts], new)
    return [rewritten(part, text, key) for part, text in zip(parts, pieces, strict=True) if text]


def split_like(parts: list[str], text: str) -> list[str]:
    """`text` was these parts, joined by newlines. Where lines were lost, the changed parts become one."""
    lines, old = text.split("\n"), [part.split("\n") for part in parts]
    if len(lines) == sum(map(len, old)):
        remaining = iter(lines)
        return ["\n".join(islice(remaining, len(part))) for part in old]
    first, last, start, end = 0, len(parts) - 1, 0, len(lines)
    while first < last and lines[start : min(start + len(old[first]), end - 1)] == old[first]:
        start, first = start + len(old[first]), first + 1
    while first < last and lines[max(end - len(old[last]), start + 1) : end] == old[last]:
        end, last = end - len(old[last]), last - 1
    return [*parts[:first], "\n".join(lines[start:end]), *[""] * (last - first), *parts[last + 1 :]]


def _media_mark(media: Any) -> str:
    """It differs from one picture to the next, so that a new screenshot counts as progress."""
    digest = xxh3_64_hexdigest(msgspec.json.encode(to_plain(media), order="sorted"))
    return f"[media {digest[:8].translate(_LETTERS)}]"


def _is_text_block(block: dict[str, Any]) -> bool:
    if not isinstance(block.get("text"), str):
        return False
    if block.get("type") not in TEXT_TYPES:
        return len(block) == 1
    return len(block) == 2 or all(pointer in ("/text", "/id") for pointer, _ in walk(block))


def _is_media_block(block: dict[str, Any]) -> bool:
    source = block.get("source")
    if block.get("type") in MEDIA_TYPES:  # a tool's own data may have `type: "file"` too
        is_media = any(key in block for key in _MEDIA_FIELDS)
    elif len(block) == 1:
        is_media = any(isinstance(block.get(key), dict) for key in _MEDIA_WRAPPERS)
    else:
        is_media = isinstance(source, dict) and source.get("type") == "base64"
    return is_media and all(_is_one_word(piece) for _, piece in walk(block))


def _is_json_part(parts: list[Any]) -> bool:
    return len(parts) == 1 and isinstance(parts[0], dict) and list(parts[0]) == ["json"]


def _is_mcp_result(result: dict[str, Any]) -> bool:
    others = {
        name: item
        for name, item in result.items()
        if name not in ("content", _STRUCTURED) and item is not None
    }
    is_bare = not others or (list(others) == ["isError"] and isinstance(others["isError"], bool))
    return is_bare and isinstance(result.get("content"), list)


def _spells(text: Any, data: Any) -> bool:
    """MCP servers repeat their data as text. Parsing it would let a repeated key hide a value."""
    try:
        return isinstance(text, str) and msgspec.json.format(text, indent=0) == _as_json(data)
    except (ValueError, RecursionError, LimitExceededError):
        return False


def _is_label(key: str, text: str) -> bool:
    return key in _LABEL_KEYS and len(text) <= _LONGEST_LABEL and _is_one_word(text)


def _is_opaque(block: dict[str, Any], key: str) -> bool:
    """Whether the field is ciphertext or encoded media."""
    item = block[key]
    if key in _SEALED_KEYS:
        fields = item.values() if isinstance(item, dict) else [item]
        return "type" in block and all(text is None or _is_one_word(text) for text in fields)
    if key not in _PAYLOAD_KEYS or not _is_one_word(item):
        return False
    if key in ("url", "image_url"):
        return bool(item.startswith("data:image/"))
    media = str(block.get("mimeType") or block.get("mime_type") or block.get("media_type") or "")
    if any(word in media for word in _TEXT_MEDIA):
        return False
    return key in ("blob", "base64") or block.get("type") in (*MEDIA_TYPES, "base64", "pdf")


def _is_one_word(text: Any) -> bool:
    return isinstance(text, str) and text.isascii() and not any(space in text for space in " \t\n\r\v\f")


def _as_json(value: Any) -> str:
    return msgspec.json.format(msgspec.json.encode(to_plain(value)), indent=0).decode()
