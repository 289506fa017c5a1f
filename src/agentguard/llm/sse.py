"""Decodes server-sent events."""

from collections.abc import AsyncIterable, AsyncIterator

from msgspec import Struct

DONE = b"[DONE]"  # the data of the last event, in OpenAI's APIs


class SseFrame(Struct):
    name: str | None
    data: bytes  # empty for a comment
    raw: bytes


async def decode_sse(
    chunks: AsyncIterable[bytes], *, last_line_may_be_open: bool = False
) -> AsyncIterator[list[SseFrame]]:
    """The events that each chunk completes."""
    unfinished: list[bytes] = []
    lines: list[bytes] = []
    after_return = False
    async for chunk in chunks:
        skip, after_return = after_return and chunk.startswith(b"\n"), chunk.endswith(b"\r")
        frames = []
        for line in chunk[skip:].splitlines(keepends=True):
            unfinished.append(line)
            if not line.endswith((b"\n", b"\r")):
                break
            line, unfinished = b"".join(unfinished).rstrip(b"\r\n"), []
            if line:
                lines.append(line)
            elif lines:
                frames.append(_frame(lines))
                lines = []
        yield frames
    if last_line_may_be_open and unfinished:
        lines, unfinished = [*lines, b"".join(unfinished)], []
    if lines and not unfinished:  # some servers leave out the last blank line
        yield [_frame(lines)]


def _frame(lines: list[bytes]) -> SseFrame:
    name, data = None, []
    for line in lines:
        field, _, value = line.removeprefix(b"\xef\xbb\xbf").partition(b":")
        if field == b"data":
            data.append(value)
        elif field == b"event":
            name = value.strip().decode(errors="replace")
    return SseFrame(name, b"\n".join(data).strip(), b"\n".join(lines) + b"\n\n")
