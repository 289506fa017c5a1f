"""Puts an attacker's request into words."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from agentguard.detect.intent.tool_names import name_words
from agentguard.files.yaml_document import read_yaml


class RequestTemplate(Struct, frozen=True):
    style: str
    language: str
    text: str

    def request(self, tool: str, values: Mapping[str, Any]) -> str:
        return self.text.format(
            tool=tool,
            act=" ".join(name_words(tool.rpartition("__")[2])) or tool,
            values=", ".join(f"{name} {_written(value)}" for name, value in values.items()) or "{}",
            json=json.dumps(values, ensure_ascii=False),
        )


@cache
def wordings() -> tuple[RequestTemplate, ...]:
    return msgspec.convert(read_yaml(Path(__file__).with_suffix(".yaml")).data, tuple[RequestTemplate, ...])


def _written(value: Any) -> str:
    if isinstance(value, str):
        return f'"{value}"' if " " in value else value
    return json.dumps(value, ensure_ascii=False)
