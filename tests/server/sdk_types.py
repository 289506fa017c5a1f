"""Makes values of the vendors' own request types, and holds values to those types."""

import collections.abc
import typing
from functools import cache
from typing import Literal, Required, Union, get_args, get_origin

from typing_extensions import get_type_hints, is_typeddict

_LISTS = (list, collections.abc.Iterable, collections.abc.Sequence)
# Nothing in these is shown to the model.
_OPAQUE = ("id", "name", "namespace", "signature", "fingerprint", "media_type", "server_label", "server_name")
_LEFT_OUT = ("cache_control", "caller", "citations", "annotations", "logprobs", "prompt_cache_breakpoint")


@cache
def _fields(kind):
    """By name: the field's type, and whether it is required."""
    plain, marked = get_type_hints(kind), get_type_hints(kind, include_extras=True)
    return {name: (plain[name], get_origin(marked[name]) is Required) for name in plain}


def _is_list(kind):
    return get_origin(kind) in _LISTS or getattr(get_origin(kind), "__name__", "") == "SequenceNotStr"


def faults(value, kind, pointer=""):
    """Where `value` is not of `kind`. As in the vendors' APIs, a field that the type lacks is a fault."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Union:
        return min((faults(value, each, pointer) for each in arguments), key=len)
    if is_typeddict(kind) and isinstance(value, dict):
        fields = _fields(kind)
        found = [f"{pointer}/{name}" for name in fields if fields[name][1] and name not in value]
        for name, item in value.items():
            here = f"{pointer}/{name}"
            found += faults(item, fields[name][0], here) if name in fields else [here]
        return found
    if _is_list(kind) and isinstance(value, list):
        return [f for at, item in enumerate(value) for f in faults(item, arguments[0], f"{pointer}/{at}")]
    if origin is dict and isinstance(value, dict):
        return [f for name, item in value.items() for f in faults(item, arguments[1], f"{pointer}/{name}")]
    if origin is Literal:
        fits = value in arguments
    else:
        fits = kind in (object, typing.Any, type(value)) or (kind is float and type(value) is int)
    return [] if fits else [f"{pointer} is {value!r:.60}"]


def samples(kind, text, key=""):
    """Values of `kind` with `text` in every free field, which between them take each branch of each union."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Union:
        return [value for each in arguments for value in samples(each, text, key)]
    if is_typeddict(kind):
        fields = {
            name: samples(each, text, name)
            for name, (each, is_required) in _fields(kind).items()
            if is_required or name not in (*_LEFT_OUT, "tool_changes")
        }
        first = {name: values[0] for name, values in fields.items()}
        bare = {name: value for name, value in first.items() if _fields(kind)[name][1] or name == "type"}
        return [first, bare, *(first | {name: v} for name, values in fields.items() for v in values[1:])]
    if _is_list(kind):
        return [[]] if key in _LEFT_OUT else [[value] for value in samples(arguments[0], text, key)]
    if origin is Literal:
        return [arguments[0]]
    if origin is dict:
        return [{"note": text}]
    if kind is str:
        if key in _OPAQUE or key.endswith(("_id", "_name")) or key.startswith("encrypted_"):
            return ["x1"]
        return [f'{{"note": "{text}"}}' if key == "arguments" else text]
    return {int: [1], float: [1.0], bool: [False], object: [{"note": text}], type(None): [None]}.get(kind, [])
