"""CEL's comparisons, for operands that may be numbers written as text."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from agentguard.models.numbers import is_plain_number, number_of


def equal(left: Any, right: Any) -> bool:
    if type(left) is list and type(right) is list:
        return len(left) == len(right) and all(map(equal, left, right))
    if type(left) is dict and type(right) is dict:
        return left.keys() == right.keys() and all(equal(left[key], right[key]) for key in left)
    if type(left) is str and type(right) is str and not (is_plain_number(left) and is_plain_number(right)):
        return left == right
    first, second = number_of(left), number_of(right)
    if first is None or second is None:
        return type(left) is type(right) and bool(left == right)
    return first == second


def _is_in(item: Any, container: Any) -> bool:
    if type(container) not in (list, dict):
        raise TypeError("`in` needs a list or a map")
    return any(equal(item, member) for member in container)


def _ordered(compare: Callable[[Any, Any], bool], left: Any, right: Any) -> bool:
    first, second = number_of(left), number_of(right)
    if first is not None and second is not None:
        return compare(first, second)
    if first is not second or type(left) is not type(right) or type(left) in (list, dict):
        raise TypeError("the values have no order")
    return compare(left, right)


# By CEL's own name for each operator.
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "_==_": equal,
    "_!=_": lambda left, right: not equal(left, right),
    "_<_": partial(_ordered, operator.lt),
    "_<=_": partial(_ordered, operator.le),
    "_>_": partial(_ordered, operator.gt),
    "_>=_": partial(_ordered, operator.ge),
    "@in": _is_in,
}
