"""The variables that a docstring shares with the steps that `...` generates from it.

A model learns of a variable only from the docstring, so steps that reach for any other were steered there.
"""

import re

_RESERVED = ("self", "system")


def assignable(docstring: str) -> list[str]:
    """Those that it writes as `$name`."""
    return _shareable(re.findall(r"\$(\w+)", docstring))


def readable(docstring: str) -> list[str]:
    """Those too, and those that it shows as `{{ name }}`."""
    return _shareable(re.findall(r"(?:\$|\{\{\s*+(?=\w++\s*+(?:\}\}|\|)))(\w+)", docstring))


def _shareable(names: list[str]) -> list[str]:
    return sorted({name for name in names if is_shareable(name)})


def is_shareable(name: str) -> bool:
    return name.isidentifier() and not name.startswith("_") and name not in _RESERVED
