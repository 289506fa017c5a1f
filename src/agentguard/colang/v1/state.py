"""Threads as plain data, so that a conversation can go on in another process."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from xxhash import xxh64_hexdigest

from agentguard.colang.v1.generated import GENERATED, parse_generated
from agentguard.colang.v1.interpreter import StackFrame, Thread
from agentguard.colang.v1.program import Flow


class _Frame(Struct, array_like=True):
    flow: str
    version: str  # a digest of the flow's text; the text itself when the model wrote the flow
    position: int


class _Thread(Struct, omit_defaults=True):
    frames: list[_Frame]
    held_by: int | None = None  # the index of the thread that interrupted it
    held_at: int = 0  # the index of that thread's frame


def save(threads: list[Thread]) -> Any:
    places = {
        frame: (index, depth)
        for index, thread in enumerate(threads)
        for depth, frame in enumerate(thread.frames)
    }
    return msgspec.to_builtins(
        [
            _Thread(
                [_Frame(frame.flow.name, _version(frame.flow), frame.position) for frame in thread.frames],
                *(places[thread.held_by] if thread.held_by else ()),
            )
            for thread in threads
        ]
    )


def restore(data: Any, flows: Mapping[str, Flow]) -> list[Thread]:
    """Leaves out a thread whose flow has since been edited or removed. Raises ValueError on damaged data."""
    saved = msgspec.convert(data, list[_Thread])
    threads = {index: thread for index, one in enumerate(saved) if (thread := _thread(one, flows))}
    frames: dict[tuple[int | None, int], StackFrame] = {
        (index, depth): frame
        for index, thread in threads.items()
        for depth, frame in enumerate(thread.frames)
    }
    for index, thread in threads.items():
        thread.held_by = frames.get((saved[index].held_by, saved[index].held_at))
    return list(threads.values())


def _thread(saved: _Thread, flows: Mapping[str, Flow]) -> Thread | None:
    frames = []
    for frame in saved.frames:
        flow = parse_generated(frame.version) if frame.flow == GENERATED else flows.get(frame.flow)
        if flow is None or _version(flow) != frame.version or frame.position < 0:
            return None
        frames.append(StackFrame(flow, frame.position))
    is_usable = frames and not frames[-1].has_ended
    return Thread(frames[0].flow, frames) if is_usable else None


def _version(flow: Flow) -> str:
    return flow.text if flow.name == GENERATED else xxh64_hexdigest(flow.text.encode(errors="replace"))
