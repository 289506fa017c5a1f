"""The base of the plain data that rails take and give."""

from typing import Any

import msgspec

from agentguard.models.json_value import to_plain


class PydanticCompatible(msgspec.Struct):
    """Has the two Pydantic methods that code written for NeMo Guardrails calls on such data."""

    def model_dump(self, *, exclude_none: bool = False) -> dict[str, Any]:
        data: dict[str, Any] = to_plain(self)
        return {key: value for key, value in data.items() if value is not None or not exclude_none}

    def model_dump_json(self, *, indent: int | None = None, exclude_none: bool = False) -> str:
        text = msgspec.json.encode(self.model_dump(exclude_none=exclude_none)).decode()
        return msgspec.json.format(text, indent=indent) if indent else text
