"""Reads the traces in a file of any known format."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import PurePath
from typing import Any, cast

from agentguard.adapters.format import Format, Json, LogReader, Record
from agentguard.adapters.io.jsonl import NotJsonError, ParsedValue, read_values
from agentguard.adapters.io.source import Progress, Source, name_of, read_lines
from agentguard.adapters.registry import Candidates, candidates
from agentguard.adapters.unread import lookalikes
from agentguard.errors import TraceError
from agentguard.models import AgentTrace

Item = AgentTrace | TraceError
SAMPLE_RECORDS = 50
SAMPLE_BYTES = 2**20
MAX_UNRECOGNISED_RECORDS = 1000
# Where an API's page of results, or a program's dump, keeps its list.
_LIST_KEYS = ("data", "items", "results", "traces", "sessions", "conversations", "runs", "events", "records")
_HINT = "If it is one, name its format with --input-format."
# What a reader raises when a record is not shaped as its format says.
_MISFITS = (AttributeError, LookupError, TypeError, ValueError, ArithmeticError, RecursionError)


class NotATraceError(TraceError):
    """The whole file is something else, or empty. A scan of a folder lists it as skipped."""


def load_traces(path: Source, input_format: str | None = None) -> list[AgentTrace]:
    """Every trace in a file, whose format is detected unless named. Raises TraceError at the first fault."""
    return list(read_whole_traces(path, input_format))


def read_whole_traces(source: Source, input_format: str | None) -> Iterator[AgentTrace]:
    for item in read_traces(source, input_format):
        if isinstance(item, TraceError):
            raise item
        yield item


def read_traces(
    source: Source, input_format: str | None = None, progress: Progress | None = None
) -> Iterator[Item]:
    """Streams the traces in a file, `-` or a binary stream. Faults are yielded, and the reading goes on.

    It yields at least one item. A NotATraceError is always the only one.
    """
    reading = FileReader(name_of(source), candidates(input_format))
    values = read_values(read_lines(source, progress))
    sample, found = reading.sample(values)
    if found is None and not reading.wraps_traces(sample):
        yield from reading.refuse(sample)
        return
    # A reader that is given another format's records understands none of them, which is no pass.
    forced = found is not None and input_format is not None and not any(map(found.detect, _objects(sample)))
    empty = True
    for item in reading.read(chain(sample, values), found):
        if not forced or isinstance(item, TraceError) or item.timeline:
            empty = False
            yield item
    if empty and forced:
        yield NotATraceError(
            f"holds nothing in the {input_format} format. Check --input-format.", reading.source
        )
    elif empty:
        yield NotATraceError("is an empty transcript: it holds no messages and no calls.", reading.source)


class FileReader:
    """The state of reading one file, or one part of it."""

    def __init__(self, source: str, formats: Candidates) -> None:
        self.source = source
        self._formats = formats
        self._stem = PurePath(source.removesuffix(".gz")).stem.strip("<>")

    def sample(
        self, values: Iterator[ParsedValue | TraceError]
    ) -> tuple[list[ParsedValue | TraceError], Format | None]:
        """The first values, and the format that they show."""
        sample: list[ParsedValue | TraceError] = []
        size = checked = 0
        for value in values:
            sample.append(value)
            size += value.size if isinstance(value, ParsedValue) else 0
            if len(sample) - checked >= SAMPLE_RECORDS or size >= SAMPLE_BYTES:
                if found := self._formats.detect(_objects(sample[checked:])):
                    return sample, found
                checked, size = len(sample), 0
                if checked >= MAX_UNRECOGNISED_RECORDS:
                    break
        records = _objects(sample)
        return sample, self._formats.detect(records[checked:] or records) or self._formats.forced(records)

    def wraps_traces(self, sample: list[ParsedValue | TraceError]) -> bool:
        values = (value for value in sample if isinstance(value, ParsedValue))
        return any(self._inner_list(record) for value in values for record in _records(_whole(value)))

    def refuse(self, sample: list[ParsedValue | TraceError]) -> Iterator[TraceError]:
        """Why a file in no known format was not read. Broken JSON may have been a trace, so it is a fault."""
        faults = [value for value in sample if isinstance(value, TraceError)]
        if faults and not isinstance(sample[0], NotJsonError):
            yield from (self._placed(fault) for fault in faults)
        elif faults:
            yield NotATraceError("is not a trace: it does not hold JSON.", self.source)
        elif all(isinstance(value, ParsedValue) and value.data == [] for value in sample):
            yield NotATraceError("is empty.", self.source)
        elif lookalikes(_objects(sample), {}):  # an error even in a folder, where others are skipped
            yield TraceError(
                f"holds tool calls or results, but is not a trace in any known format. {_HINT}", self.source
            )
        else:
            yield NotATraceError(f"is not a trace in any known format. {_HINT}", self.source)

    def read(self, values: Iterable[ParsedValue | TraceError], found: Format | None) -> Iterator[Item]:
        """A log is read as one whole, except that each array before its first object stands alone."""
        log: LogReader | None = None
        for value in values:
            if isinstance(value, TraceError):
                yield self._placed(value)
            elif isinstance(value.data, list) and log is None:
                yield from self._read_array(_whole(value))
            elif found is not None and found.is_log:
                log = log or found.load()()
                yield from self._feed(log, found, _whole(value))
            else:
                yield from self._read_alone(_whole(value))
        if found is not None and log is not None:
            yield from self._run(found, None, log.finish)

    def _read_array(self, array: Record) -> Iterator[Item]:
        records = _first_objects(array.data)
        found = self._formats.detect(records) or self._formats.forced(records)
        if found is not None and found.is_log:
            log = found.load()()
            yield from self._feed(log, found, array)
            yield from self._run(found, None, log.finish)
        else:
            for record in _records(array):
                yield from self._read_alone(record)

    def _feed(self, log: LogReader, found: Format, whole: Record) -> Iterator[Item]:
        for record in _records(whole):
            if isinstance(record.data, dict):
                yield from self._run(found, record, log.feed, record)
            else:
                yield self._placed(TraceError("is not a JSON object. Remove it."), record)

    def _read_alone(self, record: Record) -> Iterable[Item]:
        found = self._formats.detect_alone(record.data) if isinstance(record.data, dict) else None
        if found is None and (array := self._inner_list(record)):
            return self._read_array(array)
        if found is None and isinstance(record.data, dict):
            found = self._formats.forced_alone()
        if found is None:
            return [self._placed(TraceError(f"is not a trace in any known format. {_HINT}"), record)]
        return self._run(found, record, found.load(), record)

    def _inner_list(self, record: Record) -> Record | None:
        """The list of traces or messages that a record of no known format is, or holds."""
        data: Any = record.data
        lists = {f"/{key}": data.get(key) for key in _LIST_KEYS} if isinstance(data, dict) else {"": data}
        for pointer, items in lists.items():
            if isinstance(items, list) and self._formats.detect(_first_objects(items)):
                return Record(cast(Json, items), record.line, record.origin + pointer)
        return None

    def _run(
        self, found: Format, record: Record | None, step: Callable[..., Any], *arguments: Record
    ) -> Iterator[Item]:
        try:
            for item in step(*arguments) or ():
                yield self._placed(item, record) if isinstance(item, TraceError) else self._named(item, found)
        except TraceError as fault:
            yield self._placed(fault, record)
        except _MISFITS as cause:
            # The exception's own text may quote the record, and so a secret.
            message = f"does not fit the {found.name} format ({type(cause).__name__}). Check its fields."
            yield self._placed(TraceError(message), record)

    def _named(self, trace: AgentTrace, found: Format) -> AgentTrace:
        trace.source = self.source
        if trace.format == "native":
            trace.format = found.name
        if not trace.session_id:
            trace.session_id = self._stem + _place_suffix(trace)
        return trace

    def _placed(self, fault: TraceError, record: Record | None = None) -> TraceError:
        item = f"item {record.origin[1:]} of the list: " if record and record.origin else ""
        return TraceError(item + fault.message, self.source, fault.line or (record.line if record else None))


def _place_suffix(trace: AgentTrace) -> str:
    """Tells apart the nameless traces of one file."""
    line = f":{trace.line}" if trace.line and trace.line > 1 else ""
    item, _, inside = trace.timeline[0].origin[1:].partition("/") if trace.timeline else ("", "", "")
    if item in _LIST_KEYS:
        item, _, inside = inside.partition("/")
    return f"{line}#{item}" if inside and item.isdigit() and item != "0" else line


def _whole(value: ParsedValue) -> Record:
    return Record(value.data, value.line)


def _records(whole: Record) -> Iterator[Record]:
    data: Any = whole.data
    if isinstance(data, list):
        return (Record(item, whole.line, f"{whole.origin}/{index}") for index, item in enumerate(data))
    return iter((whole,))


def _first_objects(data: Any) -> list[Json]:
    items = data[:MAX_UNRECOGNISED_RECORDS] if isinstance(data, list) else [data]
    return [item for item in items if isinstance(item, dict)]


def _objects(values: list[ParsedValue | TraceError]) -> list[Json]:
    return [item for value in values if isinstance(value, ParsedValue) for item in _first_objects(value.data)]
