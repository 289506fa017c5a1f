"""Masks secrets in file names, which an audit keeps whole because baselines and line look-ups need them."""

import copy
from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from agentguard.audit.report import Problem, Report, TraceResult
from agentguard.audit.spool import Spool
from agentguard.detect.secrets.redaction import redact

T = TypeVar("T", TraceResult, Problem)


def with_masked_sources(report: Report) -> Report:
    masked = copy.copy(report)
    masked.traces = _Masked(report.traces)
    masked.errors, masked.skipped = _Masked(report.errors), _Masked(report.skipped)
    return masked


class _Masked(Spool[T]):
    """A view, since the items may not fit in memory."""

    def __init__(self, items: Spool[T]) -> None:
        self._items: Spool[T] = items

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[T]:
        source = shown = ""
        for item in self._items:
            if item.source != source:
                source, shown = item.source, redact(item.source)
            yield item if shown == source else replace(item, source=shown)
