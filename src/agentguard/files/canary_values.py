"""The `canary-values.json` file."""

from collections.abc import Mapping
from typing import Any

import msgspec

from agentguard.errors import PolicyError
from agentguard.files.validation import KeyPath, LocatedData

VERSION = 1
SHORTEST_VALUE = 6  # letters and digits; anything shorter turns up by chance
MAX_CANARIES = 200


def encode_canary_values(canaries: Mapping[str, str]) -> bytes:
    return msgspec.json.format(msgspec.json.encode({"version": VERSION, "canaries": canaries})) + b"\n"


def read_canary_values(path: str) -> dict[str, str]:
    """Each canary's value, by name. A bare mapping or list of them is read too. No error quotes a value."""
    from agentguard.files.yaml_document import read_yaml

    document = read_yaml(path, PolicyError)
    entries, where = _entries(document)
    if not entries or not isinstance(entries, dict | list):
        raise document.error(where, "holds no canaries. Write some with `agentguard canary seed`.")
    if len(entries) > MAX_CANARIES:
        raise document.error(where, f"holds more than {MAX_CANARIES} canaries. Keep the ones in use.")
    canaries = {}
    for place, entry in entries.items() if isinstance(entries, dict) else enumerate(entries):
        name = f"canary {place + 1}" if isinstance(entries, list) else str(place)
        value = entry
        if isinstance(entry, dict):
            name, value = str(entry.get("name") or entry.get("canary_id") or name), entry.get("value")
        if name in canaries:
            raise document.error((*where, place), f"the name {name!r} is used twice. Rename one.")
        canaries[name] = _checked(value, document, (*where, place))
    return canaries


def _entries(document: LocatedData) -> tuple[Any, KeyPath]:
    data = document.data
    if not isinstance(data, dict) or not data.keys() & {"version", "canaries"}:
        return data, ()
    if document.convert(data.get("version", VERSION), int, ("version",)) > VERSION:
        raise document.error(("version",), "this file is from a newer AgentGuard. Upgrade AgentGuard.")
    return data.get("canaries"), ("canaries",)


def _checked(value: Any, document: LocatedData, path: KeyPath) -> str:
    if not isinstance(value, str):
        raise document.error(path, "expected the canary's value as text. Put it in quotes.")
    if sum(map(str.isalnum, value)) < SHORTEST_VALUE:
        raise document.error(path, f"would match by chance. Use {SHORTEST_VALUE} or more letters and digits.")
    return value
