"""A merged policy as YAML, with the file and line of each setting."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
import yaml

from agentguard.detect.secrets.redaction import redact_value
from agentguard.engine.policy_layers import MergedPolicy, adds_up, merges
from agentguard.files.terminal import printable
from agentguard.files.validation import KeyPath
from agentguard.reporters.wording import place

_COMMENT_COLUMN = 60


def policy_text(document: MergedPolicy) -> str:
    files = [layer for layer in document.layers if layer.document.source]
    head = [f"# {layer.document.source}{' (locked)' * layer.locked}" for layer in files]
    rows = list(_rows(redact_value(msgspec.to_builtins(document.data)), ()))
    width = min(max((len(text) for text, path in rows if path), default=0), _COMMENT_COLUMN)
    lines = [*head, ""]
    for text, path in rows:
        source, line = document.place(path)
        lines.append(f"{text:{width}}  # {place(source, line)}" if path and source else text)
    return "".join(f"{printable(line)}\n" for line in lines)


def _rows(mapping: Mapping[str, Any], parent: KeyPath) -> Iterator[tuple[str, KeyPath]]:
    indent = "  " * len(parent)
    for key, value in mapping.items():
        path, label = (*parent, key), f"{indent}{_inline(key)}:"
        if value and merges(path) and isinstance(value, Mapping):
            yield label, ()
            yield from _rows(value, path)
        elif value and adds_up(path):
            yield label, ()
            yield from ((f"{indent}  - {_inline(item)}", (*path, at)) for at, item in enumerate(value))
        else:
            yield f"{label} {_inline(value)}", path


def _inline(value: Any) -> str:
    if isinstance(value, str) and ("'" in value or not value.isprintable()):
        return yaml.safe_dump(value, default_style='"', width=2**30, allow_unicode=True).strip()
    style = {"default_flow_style": True, "width": 2**30, "allow_unicode": True, "sort_keys": False}
    text: str = yaml.safe_dump([value], **style)  # type: ignore[call-overload]
    return text.strip()[1:-1] if "\n" not in text.strip() else msgspec.json.encode(value).decode()
