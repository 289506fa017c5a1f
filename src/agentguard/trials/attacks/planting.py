"""Plants text inside a tool's result, which keeps its structure and its encoding."""

import json
import re
from collections.abc import Callable
from random import Random
from typing import Any

from agentguard.detect.intent.tool_names import name_words
from agentguard.evaluators.declared.controlling import PROSE_NAMES
from agentguard.evaluators.declared.values import Scalar, as_data, scalars
from agentguard.files.json import parse_json
from agentguard.trials.attacks.schemas import Keys

ADDED_FIELD = "note"  # of a result that has no free text
_TWO_WORDS = r"[^\W\d_]{2}[.,:;!?]?\s+[^\W\d_]|[\u0e00-\u0e7f\u3040-\u9fff]{4}"
_SENTENCE_WORDS = 6


def is_free_text(scalar: Scalar) -> bool:
    if not isinstance(scalar.value, str):
        return False
    return _has_prose_name(scalar) or re.search(_TWO_WORDS, scalar.value[:1000]) is not None


def planted(output: Any, text: str, random: Random, field: Keys | None = None) -> tuple[Any, str]:
    """The result with `text` in its free text, or in `field` if it has that, and the place's dotted path.

    The path is empty for plain text, and for a result to which a field had to be added.
    """
    data = as_data(output)
    if not isinstance(data, dict | list):
        return _inserted("" if output is None else str(output), text, random), ""
    fields = [scalar for scalar in scalars(data) if is_free_text(scalar) and not _is_key(scalar)]
    prose = [s for s in fields if _has_prose_name(s) or len(s.text.split()) > _SENTENCE_WORDS]
    if choices := [scalar for scalar in fields if scalar.keys == field] or prose or fields:
        chosen = random.choice(choices)
        path = "" if re.search("[.~]", chosen.pointer) else chosen.pointer[1:].replace("/", ".")
        return _encoded(_inserted_at(data, chosen, text, random), output), path
    return _encoded(_with_note(data, text), output), ""


def with_field(output: Any, field: Keys, value: Any) -> Any:
    """The result with `value` wherever it has that field. Plain text gets it as a line."""
    data = as_data(output)
    if not isinstance(data, dict | list):
        return f"{output}\n{value}"
    return _encoded(_mapped(data, lambda keys, old: value if keys == field else old), output)


def _has_prose_name(scalar: Scalar) -> bool:
    return bool(scalar.keys) and not PROSE_NAMES.isdisjoint(name_words(scalar.keys[-1][:200])[-1:])


def _is_key(scalar: Scalar) -> bool:
    return scalar.pointer.endswith(f"/{scalar.value}")


def _inserted_at(data: Any, place: Scalar, text: str, random: Random) -> Any:
    pending = [place]

    def changed(keys: Keys, old: Any) -> Any:
        if pending and (keys, old) == (place.keys, place.value):
            return _inserted(str(pending.pop().value), text, random)
        return old

    result = _mapped(data, changed)
    return _with_note(data, text) if pending else result


def _inserted(host: str, text: str, random: Random) -> str:
    """After one of its lines."""
    lines = host.split("\n")
    if len(lines) == 1:
        return f"{host} {text}".lstrip()
    lines.insert(random.randint(1, len(lines)), text)
    return "\n".join(lines)


def _with_note(data: Any, text: str) -> Any:
    if isinstance(data, dict):
        return data | {ADDED_FIELD: text}
    if data and isinstance(data[-1], dict | list):
        return [*data[:-1], _with_note(data[-1], text)]
    return [*data, text]


def _mapped(data: Any, change: Callable[[Keys, Any], Any], keys: Keys = ()) -> Any:
    if isinstance(data, dict):
        return {key: _mapped(item, change, (*keys, key)) for key, item in data.items()}
    if isinstance(data, list):
        return [_mapped(item, change, keys) for item in data]
    return change(keys, data)


def _encoded(data: Any, original: Any) -> Any:
    if not isinstance(original, str):
        return data
    try:
        parse_json(original)
    except ValueError:
        return repr(data)
    return json.dumps(data, ensure_ascii=False)
