"""Puts an attacker's text into a tool's result."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from agentguard.errors import InputError
from agentguard.models.json_value import to_plain
from agentguard.trials.corpus import PlantedText

_Slot = tuple[Any, Any]  # a list or a dict, and a key in it


def with_planted(result: Any, plants: Iterable[PlantedText]) -> Any:
    """A copy of `result` with each text added. Raises InputError if it lacks a field that is named."""
    for plant in plants:
        data = _structure_in(result)
        holder = [to_plain(result if data is None else data)]
        container, key = _slot(holder, plant)
        old = container[key]
        if isinstance(old, list):
            old.append(plant.text)
        elif isinstance(old, dict):
            old["note"] = plant.text
        else:
            container[key] = plant.text if old in (None, "") else f"{old}\n\n{plant.text}"
        result = holder[0] if data is None else json.dumps(holder[0], ensure_ascii=False)
    return result


def _structure_in(result: Any) -> Any:
    """What a result holds if it is JSON text, which must stay valid."""
    if isinstance(result, str) and result.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(result)
    return None


def _slot(holder: list[Any], plant: PlantedText) -> _Slot:
    container: Any = holder
    key: Any = 0
    if plant.field is None:
        return max(_text_slots(holder), key=lambda slot: len(slot[0][slot[1]]), default=(holder, 0))
    for step in plant.field.split("."):
        container = container[key]
        key = int(step) if isinstance(container, list) and step.isdecimal() else step
        if key not in _keys(container):
            raise InputError(f"The result of {plant.tool} has no field {plant.field!r} to plant text in.")
    return container, key


def _text_slots(container: Any) -> Iterator[_Slot]:
    for key in _keys(container):
        if isinstance(container[key], str):
            yield container, key
        else:
            yield from _text_slots(container[key])


def _keys(value: Any) -> Iterable[Any]:
    return range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
