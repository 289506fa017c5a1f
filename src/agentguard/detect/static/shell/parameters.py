"""The `${...}` forms, which can cut and splice a command's name out of harmless text."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from agentguard.detect.static import symbolic
from agentguard.detect.static.shell.state import Shell

_HEAD = re.compile(r"([!#]?)([A-Za-z_]\w*|\d+|[@*#?$!-])(?:\[([^\]]*)\])?(:?[-=+?]|##?|%%?|//?|\^\^?|,,?|:)?")
_LONGEST_TRIMMED = 512


def expand_parameter(shell: Shell, text: str, expand: Callable[[int, int], str], start: int, end: int) -> str:
    """The value of the text between `${` and `}`. `expand` gives that of a word in it."""
    head = _HEAD.match(text, start, max(start, end))
    if head is None:
        return symbolic.derived(expand(start, end))
    prefix, name, index, operator = head.groups()
    value = shell.variable(name)
    operand = expand(head.end(), end)
    if index is not None:
        value = _element(value, expand(*head.span(3)))
    if prefix:
        value = shell.variable(value) if prefix == "!" else symbolic.UNKNOWN
    if operator and operator[-1] in "-=":
        if (name not in shell.variables and value.startswith(symbolic.UNKNOWN)) or not value:
            value = operand + value.replace(symbolic.UNKNOWN, "") if operand else value
        if operator[-1] == "=":
            shell.assign(name, value)
        return value
    if not operator or operator[-1] == "?":
        return value
    return operand if operator[-1] == "+" else _edited(value, operator, operand)


def _element(array: str, index: str) -> str:
    items = array.split(symbolic.ITEM)
    if index in ("@", "*"):
        return array
    return (
        items[int(index)]
        if re.fullmatch(r"\d{1,6}", index) and int(index) < len(items)
        else symbolic.derived(array)
    )


def _edited(value: str, operator: str, operand: str) -> str:
    if operator == ":":
        return _slice(value, operand)
    if operator[0] == "/":
        old, _, new = operand.partition("/")
        if len(value) * len(new) > _LONGEST_TRIMMED**2 or not old:
            return symbolic.derived(value, new)
        return value.replace(old, new, -1 if operator == "//" else 1)
    if operator[0] in "^,":
        return value.upper() if operator[0] == "^" else value.lower()
    return _trimmed(value, operator, operand)


def _slice(value: str, bounds: str) -> str:
    numbers = re.fullmatch(r" ?\(?(-?\d{1,9})\)?(?::(-?\d{1,9}))?", bounds)
    if numbers is None or not symbolic.is_known(value):
        return symbolic.derived(value)
    rest = value[int(numbers[1]) :]
    return rest[: int(numbers[2])] if numbers[2] else rest


def _trimmed(value: str, operator: str, pattern: str) -> str:
    if max(len(value), len(pattern)) > _LONGEST_TRIMMED:
        return symbolic.derived(value)
    lengths = range(len(value), -1, -1) if len(operator) == 2 else range(len(value) + 1)
    for length in lengths:
        cut = length if operator[0] == "#" else len(value) - length
        removed, kept = (value[:cut], value[cut:]) if operator[0] == "#" else (value[cut:], value[:cut])
        if fnmatchcase(removed, pattern):
            return kept
    return value
