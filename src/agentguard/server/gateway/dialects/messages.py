"""Anthropic Messages."""

import os
from collections import defaultdict
from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, string, wrong_type
from agentguard.adapters.format import Json
from agentguard.adapters.providers.messages import read_content, usage_of
from agentguard.files.json import parse_json
from agentguard.models import ToolRequest
from agentguard.server.gateway.dialects.dialect import Assembler, Dialect, Refusal
from agentguard.server.gateway.dialects.entries import read_history, read_tools
from agentguard.server.gateway.sse import Delta, ReleaseTiming, SseEvent, named
from agentguard.server.middleware.errors import HttpError, ThreadNotFound

# By a delta's type: its field, and the block's field that it extends.
_DELTAS = {
    "text_delta": ("text", "text"),
    "input_json_delta": ("partial_json", "input"),
    "compaction_delta": ("content", "content"),
}


class Messages(Dialect):
    path = "/messages"

    def read_request(self, builder: TraceBuilder, body: Json) -> None:
        if body.get("thread") not in (None, {"type": "create"}):
            raise ThreadNotFound
        read_tools(builder, body)
        read_content(builder, "system", body.get("system"), "/system")
        read_history(builder, body, "messages")

    def read_reply(self, builder: TraceBuilder, reply: Json) -> None:
        if "content" not in reply and "error" not in reply:
            raise wrong_type("content", "a list", None)
        if isinstance(content := reply.get("content"), list):
            content = ["" if _is_unfinished(block) else block for block in content]
        read_content(builder, "assistant", content, "/content")
        for index, block in enumerate(objects(reply, "incomplete_content")):  # cut off by a limit
            builder.assistant(string(block, "text"), f"/incomplete_content/{index}/text")
        builder.assistant("", "", usage_of(reply))

    def unfinished_calls(self, reply: Json) -> list[ToolRequest]:
        content = reply.get("content")
        calls = []
        for block in [*(content if isinstance(content, list) else ()), *objects(reply, "incomplete_content")]:
            if _is_unfinished(block):
                arguments = _arguments(as_text(block.get("partial_json") or block.get("input")) or "{}")
                is_cut = isinstance(arguments, str)
                calls.append(ToolRequest(as_text(block.get("name")), arguments, 0, malformed=is_cut))
        return calls

    def assembler(self) -> Assembler:
        return _Assembler()

    def refusal(self, refusal: Refusal, request: Json, reply: Json) -> Json:
        config = request.get("output_config")
        is_parsed = isinstance(config, dict) and config.get("format")  # clients read all text as JSON
        is_marked = refusal.is_marked or is_parsed
        details = {"type": "refusal", "category": None, "explanation": refusal.text}
        return {
            "id": reply.get("id") or f"msg_{os.urandom(12).hex()}",
            "type": "message",
            "role": "assistant",
            "model": as_text(reply.get("model") or request.get("model")),
            "content": [] if is_parsed else [{"type": "text", "text": refusal.text}],
            "stop_reason": "refusal" if is_marked else "end_turn",
            "stop_details": details if is_marked else None,
            "stop_sequence": None,
            "usage": reply.get("usage") or {"input_tokens": 0, "output_tokens": 0},
            **refusal.field(),
        }

    def ending(self, refusal: Json, sent: list[SseEvent], said: dict[str, str]) -> list[SseEvent]:
        kinds = [frame.data.get("type") for frame in sent]
        started, frames = kinds.count("content_block_start"), []
        index = started - sum(bool(frame.data.get("incomplete")) for frame in sent)  # theirs is used again
        if "message_start" not in kinds:
            opening: Json = refusal | {"content": [], "stop_reason": None, "stop_details": None}
            frames.append(named("message_start", message=opening))
        if kinds.count("content_block_stop") < started:
            frames.append(named("content_block_stop", index=index - 1))
        if refusal["content"]:
            text = ("\n\n" if said else "") + refusal["content"][0]["text"]
            frames += [
                named("content_block_start", index=index, content_block={"type": "text", "text": ""}),
                named("content_block_delta", index=index, delta={"type": "text_delta", "text": text}),
                named("content_block_stop", index=index),
            ]
        stop = {key: refusal[key] for key in ("stop_reason", "stop_details", "stop_sequence")}
        return [
            *frames,
            named("message_delta", delta=stop, usage=refusal["usage"], agentguard=refusal["agentguard"]),
            named("message_stop"),
        ]

    def failure(self, error: HttpError) -> SseEvent:
        return SseEvent(error.for_anthropic(), "error")

    def drop_tokens(self, data: Json) -> None:
        """This API lists no tokens."""


class _Assembler(Assembler):
    def __init__(self) -> None:
        self._message: Json = {}
        self._blocks: list[Json] = []
        self._places: dict[str, int] = {}  # by the stream's index
        self._parts: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        self._stopped = False

    def add(self, frame: SseEvent) -> None:
        data = frame.data
        kind = data.get("type") or frame.name
        if kind == "message_start":
            if self._blocks:  # they would be sent on, but missing from the reply that is checked
                raise wrong_type("type", "that of an event within a message", kind)
            self._message = dict(mapping(data, "message"))
            self._blocks = [dict(block) for block in objects(self._message, "content")]
            if self._blocks:
                frame.pieces.append(Delta("/content", data["message"], "content", whole=True))
            else:
                frame.timing = ReleaseTiming.NOW
        elif kind == "content_block_start":
            self._start(frame, mapping(data, "content_block"))
        elif kind == "content_block_delta":
            self._add_delta(frame, mapping(data, "delta"))
        elif kind in ("content_block_stop", "ping"):
            frame.timing = ReleaseTiming.WITH_NEXT if kind == "ping" else ReleaseTiming.NOW
            if kind != "ping" and data.get("incomplete") is True:
                self._leave_out(as_text(data.get("index")))
        elif kind == "message_delta":
            counted = {key: value for key, value in mapping(data, "usage").items() if value is not None}
            self._message |= mapping(data, "delta") | {"usage": mapping(self._message, "usage") | counted}
        elif kind == "message_stop":
            self._stopped = frame.last = True

    def reply(self) -> Json | None:
        if not self._stopped:
            return None
        for (place, key), parts in self._parts.items():
            text = "".join(parts)
            is_json = key == "input" and not _is_unfinished(self._blocks[place])
            self._blocks[place][key] = _arguments(text) if is_json else text
        return self._message | {"content": self._blocks}

    def _leave_out(self, index: str) -> None:
        """The block keeps its place, to which its deltas point. Text that was streamed is still checked."""
        place = self._places.pop(index, None)
        if place is not None and (kind := as_text(self._blocks[place].get("type"))).endswith("tool_use"):
            self._blocks[place]["type"] = f"incomplete_{kind}"

    def _start(self, frame: SseEvent, block: Json) -> None:
        place = self._places[as_text(frame.data.get("index"))] = len(self._blocks)
        self._blocks.append(dict(block))
        if block.get("type") == "tool_use":
            frame.labels = [
                Delta(f"/content/{place}/{key}", block, key, whole=True)
                for key in ("id", "name")
                if key in block
            ]
        if block.get("type") == "text":
            frame.timing = ReleaseTiming.WITH_NEXT
            self._extend(frame, place, block, "text", "text")
        elif block.get("type") in ("thinking", "redacted_thinking"):
            frame.timing = ReleaseTiming.NOW
        elif block.get("input") or block.get("content"):
            frame.pieces.append(Delta(f"/content/{place}", frame.data, "content_block", whole=True))

    def _add_delta(self, frame: SseEvent, delta: Json) -> None:
        place, kind = self._places.get(as_text(frame.data.get("index"))), string(delta, "type")
        if place is None:
            raise wrong_type("index", "that of a block that has started", frame.data.get("index"))
        if kind in ("thinking_delta", "signature_delta"):
            frame.timing = ReleaseTiming.NOW
        elif kind in ("text_delta", "citations_delta"):
            frame.timing = ReleaseTiming.WITH_NEXT
        if kind in _DELTAS:
            self._extend(frame, place, delta, *_DELTAS[kind])

    def _extend(self, frame: SseEvent, place: int, holder: Json, key: str, field: str) -> None:
        if text := string(holder, key):
            frame.pieces.append(Delta(f"/content/{place}/{field}", holder, key))
            self._parts[place, field].append(text)
            if field == "text":
                frame.timing = ReleaseTiming.WHEN_CLEAR


def _is_unfinished(block: Any) -> bool:
    kind = as_text(block.get("type")) if isinstance(block, dict) else ""
    return kind.startswith("incomplete_") and kind.endswith("tool_use")


def _arguments(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError:
        return text  # the reader marks it as malformed
