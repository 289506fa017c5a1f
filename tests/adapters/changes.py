"""What a new version of a producer might do to its format: rename, wrap or retype one part."""

import json

from hypothesis import strategies as st

# No real words: an argument that is renamed `note` or `query` is another argument.
NAMES = st.from_regex(r"zq[a-z]{1,8}(_zq|Zq|-zq)?", fullmatch=True)


def changed(value, harm, name="novel", path=""):
    """Each copy of `value` with one change, and where that is. The text of `harm` is kept."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}/{key} renamed", {name if other == key else other: value[other] for other in value}
            for where, new in _at(item, harm, name, f"{path}/{key}"):
                yield where, value | {key: new}
    elif isinstance(value, list):
        for index, item in enumerate(value):
            for where, new in _at(item, harm, name, f"{path}/{index}"):
                yield where, [*value[:index], new, *value[index + 1 :]]


def _at(value, harm, name, path):
    yield f"{path} in an object", {name: value}
    yield f"{path} in a list", [value]
    if isinstance(value, dict | list):
        yield f"{path} as text", json.dumps(value)
        yield from changed(value, harm, name, path)
    elif isinstance(value, str) and harm not in value:
        yield f"{path} retyped", name
