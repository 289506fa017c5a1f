"""Gives findings the line of the value that they are about, where a record spans many lines."""

from typing import TypeVar

from msgspec.structs import replace

from agentguard.adapters.io.line_numbers import Place, resolve_lines
from agentguard.adapters.io.source import Source
from agentguard.audit.report import TraceResult
from agentguard.detect.secrets.redaction import redact
from agentguard.models import AgentTrace, Finding, Location

_Located = TypeVar("_Located", Finding, Location)


class Locator:
    """Collects the results of one file or batch, so that it is read again only once, and only if needed."""

    def __init__(self, first_line: int = 1) -> None:
        self._lines_before = first_line - 1
        self._results: list[tuple[TraceResult, dict[int | None, Place]]] = []

    def add(self, result: TraceResult, trace: AgentTrace) -> None:
        if not (result.findings or result.explanations):
            return
        wanted = {each.event_index for each in _located(result)}
        events: dict[int | None, Place] = {
            index: (event.line or result.line, event.origin)
            for index, event in enumerate(trace.events())
            if index in wanted
        }
        self._results.append((result, events))

    def __bool__(self) -> bool:
        return bool(self._results)

    def resolve(self, source: Source) -> None:
        places = (
            self._place(each, result, events) for result, events in self._results for each in _located(result)
        )
        lines = resolve_lines(source, places)

        def placed(each: _Located, result: TraceResult, events: dict[int | None, Place]) -> _Located:
            return replace(each, line=lines[self._place(each, result, events)] + self._lines_before)

        for result, events in self._results:
            for findings in (result.findings, result.explanations):
                findings[:] = [
                    replace(
                        placed(finding, result, events),
                        related=tuple(
                            _without_secrets(placed(each, result, events)) for each in finding.related
                        ),
                    )
                    for finding in findings
                ]

    def _place(self, each: Finding | Location, result: TraceResult, events: dict[int | None, Place]) -> Place:
        line, origin = events.get(each.event_index, (each.line or result.line, ""))
        return line - self._lines_before, origin + each.pointer


def _located(result: TraceResult) -> list[Finding | Location]:
    findings = [*result.findings, *result.explanations]
    return [*findings, *(related for finding in findings for related in finding.related)]


def _without_secrets(location: Location) -> Location:
    return replace(
        location,
        message=redact(location.message),
        tool_name=location.tool_name and redact(location.tool_name),
        pointer=redact(location.pointer),
    )
