"""LangSmith: exported runs, flat or with `child_runs`, and the `post` and `patch` operations of ingestion."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from agentguard.adapters.fields import as_text, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.io.embedded_json import as_list, as_object, first
from agentguard.adapters.telemetry.langchain import result_usage
from agentguard.adapters.telemetry.replay import traces_of
from agentguard.adapters.telemetry.runs import Kind, TracedRun, note_other_data, place
from agentguard.adapters.telemetry.span_buffer import SpanBuffer
from agentguard.adapters.usage import read_usage
from agentguard.errors import TraceError
from agentguard.models import AgentTrace

_KINDS: dict[str, Kind] = {
    "llm": "model",
    "tool": "tool",
    "retriever": "retriever",
    "chain": "other",
    "prompt": "other",
    "parser": "other",
    "embedding": "other",
}
_LISTS = ("runs", "post", "patch", "child_runs")


class _Link(Struct):
    """All that stays in memory of a run until the file ends."""

    id: str
    parent_id: str = ""
    trace_id: str = ""


class RunReader:
    def __init__(self) -> None:
        self._rows: SpanBuffer[Record] = SpanBuffer()
        self._links: dict[str, _Link] = {}

    def feed(self, record: Record) -> None:
        self._add(record, "")

    def finish(self) -> Iterator[AgentTrace | TraceError]:
        traces: defaultdict[str, list[_Link]] = defaultdict(list)
        for link in self._links.values():
            _find_trace(link, self._links)
            traces[link.trace_id].append(link)
        for links in traces.values():
            yield from traces_of(_run(link, _merged(self._rows.get(link.id))) for link in links)

    def _add(self, record: Record, parent_id: str) -> None:
        row, run_id = record.data, ""
        lists = [key for key in row if key in _LISTS or _holds_runs(row[key])]
        if "id" in row or row.keys().isdisjoint(_LISTS) or "run_type" in row:
            for key in ("name", "run_type"):
                string(row, key)
            run_id = as_text(first(row, "id", "run_id")) or f"row {len(self._links)}"
            own = {key: row[key] for key in row if key not in lists} | {"extra": mapping(row, "extra")}
            self._rows.put(run_id, Record(own, record.line, record.origin))
            link = self._links.setdefault(run_id, _Link(run_id))
            link.parent_id = as_text(row.get("parent_run_id")) or link.parent_id or parent_id
            link.trace_id = as_text(row.get("trace_id")) or link.trace_id
        for key in lists:
            for index, child in enumerate(objects(row, key)):
                self._add(Record(child, record.line, f"{record.origin}/{key}/{index}"), run_id)


def _holds_runs(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict) and "run_type" in value[0]


def _merged(rows: list[Record]) -> Record:
    """A run's first row, with what its `patch` rows add."""
    merged = rows[0].data
    for row in rows[1:]:
        added = {key: value for key, value in row.data.items() if value or key not in merged}
        merged.update(added, extra=merged["extra"] | row.data["extra"])
    return rows[0]


def _run(link: _Link, record: Record) -> TracedRun:
    row = record.data
    run_type, outputs, extra = as_text(row.get("run_type")), row.get("outputs"), row["extra"]
    kind = _KINDS.get(run_type.lower(), "unknown")
    if kind != "model" and isinstance(outputs, dict) and outputs.keys() == {"output"}:
        outputs = outputs["output"]
    run = TracedRun(
        id=link.id,
        record=place(record),
        kind=kind,
        name=run_type if kind == "unknown" else as_text(row.get("name")),
        parent_id=link.parent_id,
        trace_id=link.trace_id,
        start=seconds(row.get("start_time")),
        end=seconds(row.get("end_time")),
        inputs=row.get("inputs"),
        outputs=outputs,
        tools=_tools(row, extra) if kind == "model" else [],
        usage=(result_usage(outputs) or read_usage(row)) if kind == "model" else None,
        error=as_text(row.get("error")) or None,
        call_id=as_text(extra.get("tool_call_id")),
    )
    return note_other_data(run, row)


def _tools(row: Json, extra: Json) -> list[object]:
    offered = first(as_object(extra.get("invocation_params")), "tools", "functions")
    return as_list(offered or as_object(row.get("inputs")).get("tools"))


def _find_trace(run: _Link, runs: dict[str, _Link]) -> None:
    """Older exports name no trace. It is then that of the topmost ancestor."""
    path = {run.id: run}
    while not run.trace_id and run.parent_id in runs and run.parent_id not in path:
        run = path[run.parent_id] = runs[run.parent_id]
    for member in path.values():
        member.trace_id = run.trace_id or run.parent_id or run.id
