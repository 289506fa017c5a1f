"""Attributes and expressions that are worked out on first use."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# For constant expressions on a hot path: the functions of `re` take longer to find one than to run it.
compiled: Callable[[str], re.Pattern[str]] = cache(re.compile)


class lazy(Generic[T]):  # noqa: N801 - it is used as a decorator
    """`functools.cached_property` without the lock that Python 3.11 shares among all instances."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self._name = compute.__name__

    def __get__(self, instance: Any, owner: type | None = None) -> T:
        value = instance.__dict__[self._name] = self._compute(instance)
        return value
