"""Cuts a file of independent traces into batches of raw lines, for other processes to read."""

from collections.abc import Iterator
from contextlib import closing

from msgspec import Struct

from agentguard.adapters.io import source as sources
from agentguard.adapters.io.jsonl import ParsedValue, read_values, starts_value
from agentguard.adapters.io.source import Progress, Source, name_of, read_lines
from agentguard.adapters.reading import FileReader, Item
from agentguard.adapters.registry import candidates
from agentguard.errors import TraceError

BATCH_BYTES = 2**20


class LineBatch(Struct, frozen=True):
    source: str
    first_line: int
    lines: list[bytes]
    input_format: str | None = None
    fault: str | None = None  # what stopped the file from being read past these lines


def is_splittable(source: Source, input_format: str | None = None) -> bool:
    """Whether the file holds records that each stand alone. Only its start is read."""
    with closing(read_lines(source)) as lines:
        sample, found = FileReader(name_of(source), candidates(input_format)).sample(read_values(lines))
    first = next((value for value in sample if isinstance(value, ParsedValue)), None)
    return found is not None and not found.is_log and first is not None and isinstance(first.data, dict)


def split_lines(
    source: Source,
    input_format: str | None = None,
    batch_bytes: int = BATCH_BYTES,
    progress: Progress | None = None,
) -> Iterator[LineBatch]:
    """For a splittable file, batches whose `read_batch` items are together those of `read_traces`."""
    name, first_line = name_of(source), 1
    lines: list[bytes] = []
    size, previous, fault = 0, b"", None
    try:
        for line in read_lines(source, progress):
            if size >= batch_bytes and starts_value(line, previous):
                yield LineBatch(name, first_line, lines, input_format)
                first_line, lines, size = first_line + len(lines), [], 0
            lines.append(line)
            size += len(line)
            previous = previous if line.isspace() else line
            if size > batch_bytes + sources.MAX_RECORD_BYTES:
                raise TraceError(sources.too_large())
    except TraceError as error:
        fault = error.message
    yield LineBatch(name, first_line, lines, input_format, fault)


def read_batch(batch: LineBatch) -> Iterator[Item]:
    reading = FileReader(batch.source, candidates(batch.input_format))
    return reading.read(read_values(_lines(batch), batch.first_line), None)


def _lines(batch: LineBatch) -> Iterator[bytes]:
    yield from batch.lines
    if batch.fault:
        raise TraceError(batch.fault)
