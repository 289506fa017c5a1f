"""Imports what an option names."""

import importlib
import sys
from functools import reduce
from pathlib import Path
from typing import Any

from agentguard.errors import InputError
from agentguard.files.validation import suggestion


def is_data_file(reference: object) -> bool:
    return isinstance(reference, str) and reference.lower().endswith((".yaml", ".yml", ".json"))


def load_object(reference: str) -> Any:
    """What `module:name` or `path/to/file.py:name` refers to. The current folder is searched too."""
    place, _, name = reference.rpartition(":")
    if not place or not name:
        raise InputError(f"{reference!r} names no object. Write it as module:name.")
    folder, module = Path.cwd(), place
    if place.endswith(".py"):
        folder, module = Path(place).resolve().parent, Path(place).stem
    if str(folder) not in sys.path:  # for good, as with `python file.py`: the agent may import more later
        sys.path.insert(0, str(folder))
    try:
        found = importlib.import_module(module)
    except (Exception, SystemExit) as error:
        raise InputError(f"{place} cannot be imported ({type(error).__name__}: {error}).") from error
    try:
        return reduce(getattr, name.split("."), found)
    except AttributeError:
        public = (key for key in vars(found) if not key.startswith("_"))
        raise InputError(f"{place} has no {name!r}. {suggestion(name, public)}") from None
