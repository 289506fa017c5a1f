"""Errors that point at a place in a Colang file."""

from __future__ import annotations

from typing import Any, NamedTuple

from agentguard.errors import InputError


class SourcePosition(NamedTuple):
    """Lines and columns count from 1."""

    source: str | None = None
    line: int | None = None
    column: int | None = None

    def shifted(self, columns: int) -> SourcePosition:
        return self._replace(column=(self.column or 1) + columns)


NOWHERE = SourcePosition()


class ColangError(InputError):
    """A mistake in Colang. The message gives the cause, then a suggestion."""

    def __init__(self, message: str, place: SourcePosition = NOWHERE) -> None:
        super().__init__(message, place.source, place.line)
        self.place = place

    def __str__(self) -> str:
        source, line, column = self.place
        if line is None or column is None:
            return super().__str__()
        where = f"{source}:{line}:{column}" if source else f"line {line}, column {column}"
        return f"{where}: {self.message}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message, self.place)


class ColangSyntaxError(ColangError):
    """Found while loading."""


class ColangRuntimeError(ColangError):
    """Found while a flow runs: a value of the wrong type, or a limit passed."""
