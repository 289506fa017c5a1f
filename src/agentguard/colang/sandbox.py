"""What an expression may do with a value, and how much of it.

Expressions read data and change none, since conversations share values with each other and with the
configuration. They reach no name that starts with an underscore, no code, frame, class or module, and call
only the methods listed here. Whatever could grow is charged to a `Meter` before it is built.
"""

import re
import types
from collections.abc import Callable, Mapping
from datetime import date, time, timedelta
from typing import Any

MAX_WORK = 10_000_000
MAX_INTEGER_BITS = 4096
# An item costs about as much to build or visit as this many characters.
ITEM_COST = 20

_WIDEST_FLOAT = 320
_COLLECTIONS = (list, tuple, set, frozenset)
_INTERNAL_TYPES = (
    type,
    types.AsyncGeneratorType,
    types.CodeType,
    types.CoroutineType,
    types.FrameType,
    types.GeneratorType,
    types.ModuleType,
    types.TracebackType,
)
_METHODS: tuple[tuple[Any, str], ...] = (
    (
        str,
        "capitalize casefold center count endswith find index isalnum isalpha isascii isdecimal isdigit "
        "islower isnumeric isspace istitle isupper join ljust lower lstrip partition removeprefix "
        "removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip "
        "swapcase title upper zfill",
    ),
    ((list, tuple), "count index"),
    ((dict, list, set), "copy"),
    (Mapping, "get items keys values"),
    ((set, frozenset), "difference intersection issubset issuperset union"),
    ((date, time), "date isoformat isoweekday time timestamp weekday"),
    (timedelta, "total_seconds"),
)
_METHOD_NAMES = tuple((kind, names.split()) for kind, names in _METHODS)


class SandboxViolation(Exception):
    """The sandbox does not allow this."""


class Meter:
    """The work left to one evaluation, in characters."""

    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = MAX_WORK

    def charge(self, work: int) -> None:
        self.left -= max(work, 0)
        if self.left < 0:
            raise SandboxViolation("it handles too much data. Move the work into an action")

    def weigh(self, value: Any) -> int:
        """Charges the size of `value` written out in full, so that shared parts count each time."""
        before = self.left
        pending = [value]
        while pending:
            part = pending.pop()
            if isinstance(part, str | bytes):
                self.charge(len(part))
            elif isinstance(part, int):
                self.charge(part.bit_length() // 3)
            elif isinstance(part, _COLLECTIONS):
                self.charge(ITEM_COST * len(part))
                pending += part
            elif isinstance(part, Mapping):
                self.charge(ITEM_COST * len(part))
                pending += (*part, *part.values())
        return before - self.left


def attribute(owner: Any, name: str) -> Any:
    """`owner.name`: a key of a mapping (None when absent), or a data attribute of another object."""
    if isinstance(owner, Mapping):
        return owner.get(name)
    if owner is None:
        raise SandboxViolation(f"it reads .{name} of a value that is not set. Test the value with `if` first")
    if isinstance(owner, _INTERNAL_TYPES) or callable(owner):
        raise SandboxViolation(f"it reads .{name} of something that is not data")
    value = getattr(owner, name)
    if isinstance(value, _INTERNAL_TYPES) or callable(value):
        raise SandboxViolation(f".{name} is not data")
    return value


def call_method(owner: Any, name: str, arguments: list[Any], keywords: dict[str, Any], meter: Meter) -> Any:
    if (
        name == "get"
        and not isinstance(owner, Mapping)
        and hasattr(owner, "__getitem__")
        and hasattr(owner, name)
    ):
        return _public_item(owner, *arguments)
    if not any(isinstance(owner, kind) and name in names for kind, names in _METHOD_NAMES):
        what = "a value that is not set" if owner is None else f"a {type(owner).__name__}"
        raise SandboxViolation(f".{name}() cannot be called on {what}. Move the call into an action")
    if name != "get":
        meter.weigh([owner, arguments, keywords])
    if isinstance(owner, str) and arguments:
        meter.charge(_growth(owner, name, arguments))
    result = getattr(owner, name)(*arguments, **keywords)
    return list(result) if name in ("items", "keys", "values") else result


def _public_item(owner: Any, key: str, default: Any = None) -> Any:
    """`.get` on an object that only resembles a mapping, whose own `get` may reach any attribute."""
    return attribute(owner, key) if not key.startswith("_") and hasattr(owner, key) else default


def _growth(text: str, method: str, arguments: list[Any]) -> int:
    """A bound on what a string method adds to its input, or on the comparisons that it makes."""
    match method, arguments:
        case "replace", [str(old), str(new), *_]:
            return text.count(old) * len(new)
        case "join", [parts]:
            return len(text) * len(parts)
        case (("center" | "ljust" | "rjust" | "zfill"), [int(width), *_]):
            return width
        case (
            ("strip" | "lstrip" | "rstrip" | "rfind" | "rindex" | "rsplit" | "rpartition"),
            [str(sought), *_],
        ):
            return len(text) * len(sought) // ITEM_COST
    return 0


def multiply(left: Any, right: Any, meter: Meter) -> Any:
    if isinstance(left, int) and isinstance(right, int):
        _check_bits(left.bit_length() + right.bit_length())
    elif isinstance(right, int):
        meter.charge(meter.weigh(left) * right)
    elif isinstance(left, int):
        meter.charge(meter.weigh(right) * left)
    return left * right


def power(base: Any, exponent: Any, meter: Meter) -> Any:
    if isinstance(base, int) and isinstance(exponent, int):
        _check_bits((base.bit_length() - 1) * exponent)
    return base**exponent


def shift_left(number: Any, places: Any, meter: Meter) -> Any:
    if isinstance(number, int) and isinstance(places, int):
        _check_bits(number.bit_length() + places)
    return number << places


def remainder(left: Any, right: Any, meter: Meter) -> Any:
    if isinstance(left, str | bytes):
        fields = "".join(re.findall(r"%%|%[-+ #.\d*(]*+", str(left)))
        if "*" in fields or "(" in fields:
            raise SandboxViolation(
                "% takes neither a * nor a name here. Write the width out, and give values in order"
            )
        widths = sum(int(digits[:9]) for digits in re.findall(r"[1-9]\d*+", fields))
        meter.charge(len(left) + widths + meter.weigh(right) + fields.count("%") * _WIDEST_FLOAT)
    return left % right


def _check_bits(bits: int) -> None:
    if bits > MAX_INTEGER_BITS:
        raise SandboxViolation(f"a number is over the limit of {MAX_INTEGER_BITS} bits")


def _range(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    Meter().charge(ITEM_COST * len(numbers))
    return list(numbers)


def _round(number: float, digits: int | None = None) -> float:
    _check_bits(abs(digits or 0))
    return round(number, digits)


def _sum(numbers: Any) -> Any:
    """Without a start value, which would let it join lists in quadratic time."""
    return sum(numbers)


_PLAIN_FUNCTIONS = (abs, all, any, bool, dict, float, int, len, list, max, min, set, tuple)
FUNCTIONS: Mapping[str, Callable[..., Any]] = types.MappingProxyType(
    {function.__name__: function for function in _PLAIN_FUNCTIONS}
    | {"range": _range, "round": _round, "sorted": sorted, "str": str, "sum": _sum}
)
