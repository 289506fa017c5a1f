"""OpenAI's Responses API."""

import os
import time

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, count, mapping, objects, string, wrong_type
from agentguard.adapters.format import Json
from agentguard.adapters.providers.messages import read_content, usage_of
from agentguard.adapters.providers.openai_responses import as_reply
from agentguard.models.json_value import pointer_token
from agentguard.server.gateway.dialects.dialect import Assembler, Dialect, Refusal
from agentguard.server.gateway.dialects.entries import read_entry, read_history, read_tools
from agentguard.server.gateway.sse import Delta, ReleaseTiming, SseEvent, named
from agentguard.server.middleware.errors import HttpError, bad_reply, bad_request

_OWN_MESSAGE = "msg_agentguard_"
_OPENING = ("response.created", "response.queued", "response.in_progress")
_CLOSING = ("response.completed", "response.incomplete", "response.failed")
_TEXTS = {"response.output_text": "text", "response.refusal": "refusal"}
_ARGUMENTS = {
    "response.function_call_arguments": "arguments",
    "response.mcp_call_arguments": "arguments",
    "response.custom_tool_call_input": "input",
}
_NO_USAGE = {
    "input_tokens": 0,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens": 0,
    "output_tokens_details": {"reasoning_tokens": 0},
    "total_tokens": 0,
}


class Responses(Dialect):
    path = "/responses"
    stores_replies = True

    def outgoing(self, body: Json) -> Json:
        for item in body["input"] if isinstance(body.get("input"), list) else ():
            if as_text(item.get("id")).startswith(_OWN_MESSAGE):
                del item["id"]  # a refusal's, which the upstream would look up in vain
        return body

    def read_request(self, builder: TraceBuilder, body: Json) -> None:
        if body.get("background"):
            raise bad_request("A background reply could not be checked. Use `stream` instead.", "background")
        if body.get("conversation"):
            message = "The gateway cannot see a stored conversation. Use `previous_response_id` instead."
            raise bad_request(message, "conversation")
        read_tools(builder, body)
        if isinstance(body.get("instructions"), list):
            read_history(builder, body, "instructions")
        else:
            builder.system(string(body, "instructions"), "/instructions")
        for name, value in mapping(mapping(body, "prompt"), "variables", "/prompt").items():
            origin = f"/prompt/variables/{pointer_token(name)}"
            if isinstance(value, dict):
                builder.user(string(value, "text", origin), f"{origin}/text")
            else:
                read_content(builder, "user", value, origin)
        if isinstance(body.get("input"), str):
            builder.user(body["input"], "/input")
        elif body.get("input") is not None or not (body.get("prompt") or body.get("previous_response_id")):
            read_history(builder, body, "input")

    def read_reply(self, builder: TraceBuilder, reply: Json) -> None:
        if reply.get("output") is None and not reply.get("error"):
            raise wrong_type("output", "a list", None)
        for index, item in enumerate(objects(reply, "output")):
            origin = f"/output/{index}"
            read_entry(builder, as_reply(item), origin)
            if item.get("type") == "mcp_approval_request":  # the only moment at which it can be stopped
                builder.remote_tool(item.get("name"), origin)
                builder.call(item.get("name", ""), item.get("arguments"), origin, call_id=item.get("id"))
        builder.assistant("", "", usage_of(reply))

    def assembler(self) -> Assembler:
        return _Assembler()

    def refusal(self, refusal: Refusal, request: Json, reply: Json) -> Json:
        part = {"type": "output_text", "text": refusal.text, "annotations": []}
        message = {
            "id": _OWN_MESSAGE + os.urandom(12).hex(),
            "type": "message",
            "role": "assistant",
            "status": "completed",
            "content": [{"type": "refusal", "refusal": refusal.text} if _is_parsed(request) else part],
        }
        return {
            "id": reply.get("id") or f"resp_{os.urandom(24).hex()}",
            "object": "response",
            "created_at": reply.get("created_at") or int(time.time()),
            "model": as_text(reply.get("model") or request.get("model")),
            "status": "completed",
            "error": None,
            "incomplete_details": None,
            "output": [message],
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": reply.get("usage") or _NO_USAGE,
            **refusal.field(),
        }

    def ending(self, refusal: Json, sent: list[SseEvent], said: dict[str, str]) -> list[SseEvent]:
        frames, output = [], []
        if not any(frame.data.get("type") == "response.created" for frame in sent):
            opening = refusal | {"status": "in_progress", "output": []}
            frames.append(named("response.created", response=opening))
        for index, (item, is_open) in _items_sent(sent, said).items():
            output.append(item)
            if is_open:
                frames += _closing(item, index)
        [message] = refusal["output"]
        [part], index = message["content"], len(output)
        subject = f"response.{part['type']}"
        key = _TEXTS[subject]
        if said:
            part = part | {key: "\n\n" + part[key]}
        empty, place = message | {"status": "in_progress", "content": []}, _place(message, index, 0)
        message = message | {"content": [part]}
        frames += [
            named("response.output_item.added", output_index=index, item=empty),
            named("response.content_part.added", **place, part=part | {key: ""}),
            named(f"{subject}.delta", **place, delta=part[key], logprobs=[]),
            *_closing(message, index),
            named("response.completed", response=refusal | {"output": [*output, message]}),
        ]
        first = count(sent[-1].data.get("sequence_number")) + 1 if sent else 0
        for number, frame in enumerate(frames, first):
            frame.data["sequence_number"] = number
        return frames

    def failure(self, error: HttpError) -> SseEvent:
        # The API's own event is flat, but the SDKs raise only on an `error` field.
        envelope = error.for_openai()
        return SseEvent(envelope["error"] | {"type": "error", "sequence_number": 0} | envelope, "error")


def _is_parsed(request: Json) -> bool:
    """Whether the client will read the reply's text as JSON."""
    match request.get("text"):
        case {"format": {"type": "json_schema" | "json_object"}}:
            return True
    return False


class _Places:
    """Which item of the output an event is about. llama.cpp gives only the item's id."""

    def __init__(self) -> None:
        self._by_id: dict[str, int] = {}

    def of(self, event: Json) -> int:
        if event.get("output_index") is not None:
            return count(event["output_index"])
        item = mapping(event, "item")
        name = as_text(event.get("item_id") or item.get("id") or item.get("call_id"))
        return self._by_id.setdefault(name, len(self._by_id)) if name else 0


def _items_sent(sent: list[SseEvent], said: dict[str, str]) -> dict[int, tuple[Json, bool]]:
    """Each item as the client has it, and whether it is still open."""
    items: dict[int, tuple[Json, bool]] = {}
    places = _Places()
    for data in (frame.data for frame in sent):
        kind, index = data.get("type"), places.of(data)
        if kind == "response.output_item.added":
            items[index] = (mapping(data, "item") | {"content": [], "status": "completed"}, True)
        elif kind == "response.output_item.done":
            items[index] = (mapping(data, "item"), False)
        elif kind == "response.content_part.added" and index in items:
            part, content = mapping(data, "part"), items[index][0]["content"]
            key = "refusal" if part.get("type") == "refusal" else "text"
            content.append(part | {key: said.get(f"/output/{index}/content/{len(content)}/{key}", "")})
    return items


def _place(item: Json, index: int, part: int) -> Json:
    return {"item_id": item.get("id"), "output_index": index, "content_index": part}


def _closing(item: Json, index: int) -> list[SseEvent]:
    frames = []
    for position, part in enumerate(item["content"]):
        place = _place(item, index, position)
        if key := _TEXTS.get(subject := f"response.{part.get('type')}"):
            frames.append(named(f"{subject}.done", **place, **{key: part[key]}, logprobs=[]))
        frames.append(named("response.content_part.done", **place, part=part))
    return [*frames, named("response.output_item.done", output_index=index, item=item)]


class _Assembler(Assembler):
    def __init__(self) -> None:
        self._items: dict[int, Json] = {}
        self._done: list[Json] = []  # a client acts on each, even if a later one takes its place
        self._places = _Places()
        self._response: Json | None = None

    def add(self, frame: SseEvent) -> None:
        data = frame.data
        kind = string(data, "type")
        subject, _, stage = kind.rpartition(".")
        index = self._places.of(data)
        item = f"/output/{index}"
        part = f"{item}/content/{count(data.get('content_index'))}"
        if kind in _CLOSING:
            self._response, frame.last = mapping(data, "response"), True
            if objects(self._response, "output"):
                frame.pieces.append(Delta("/output", self._response, "output", whole=True))
        elif kind in _OPENING:
            frame.timing = (
                ReleaseTiming.AT_END if mapping(data, "response").get("output") else ReleaseTiming.NOW
            )
        elif subject == "response.output_item":
            self._add_item(frame, index, is_done=stage == "done")
        elif subject == "response.content_part":
            _add_part(frame, part)
        elif subject in _TEXTS:
            _add_text(frame, f"{part}/{_TEXTS[subject]}", _TEXTS[subject])
            if stage == "delta":
                frame.timing = ReleaseTiming.WHEN_CLEAR if frame.pieces else ReleaseTiming.WITH_NEXT
        elif subject in _ARGUMENTS:
            _add_text(frame, f"{item}/{_ARGUMENTS[subject]}", _ARGUMENTS[subject])
            _add_labels(frame, item, data)
        elif kind.startswith("response.reasoning"):
            frame.timing = ReleaseTiming.NOW
        elif kind in ("response.output_text.annotation.added", "keepalive"):
            frame.timing = ReleaseTiming.WITH_NEXT
        else:
            frame.optional = True

    def reply(self) -> Json | None:
        if self._response is None:
            return None
        # Some servers do not repeat the items at the end.
        output = self._response.get("output") or [self._items[index] for index in sorted(self._items)]
        checked = {_substance(item) for item in output}
        # Nothing is left to stop of a call that the provider has run, and servers add details to those.
        acted_on = (item for item in self._done if item.keys() & {"call_id", "role", "arguments"})
        if not checked.issuperset(map(_substance, acted_on)):
            raise bad_reply("ends with other items than those that it streamed")
        return self._response | {"output": output}

    def _add_item(self, frame: SseEvent, index: int, *, is_done: bool) -> None:
        item = frame.data.get("item")
        if not isinstance(item, dict):
            raise wrong_type("item", "an object", item)
        if is_done:
            self._items[index] = item
            self._done.append(item)
        elif item.get("type") in ("function_call", "custom_tool_call"):
            if item.get("arguments") or item.get("input"):  # it may never be marked as done
                self._items.setdefault(index, item)
            _add_labels(frame, f"/output/{index}", item)
        if item.get("type") == "reasoning":
            frame.timing = ReleaseTiming.NOW
        elif is_done or any(item.get(key) for key in ("content", "arguments", "input", "action")):
            frame.pieces.append(Delta(f"/output/{index}", frame.data, "item", whole=True))
        elif item.get("type") == "message":
            frame.timing = ReleaseTiming.WITH_NEXT


def _substance(item: Json) -> tuple[str, ...]:
    """What a client shows or runs. An item's other fields may differ between its copies."""
    content = item.get("content")
    parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
    text = "".join(as_text(part.get("text")) for part in parts).strip()
    return text, *(as_text(item.get(key)) for key in ("name", "arguments", "input", "operation", "action"))


def _add_labels(frame: SseEvent, item: str, holder: Json) -> None:
    frame.labels = [
        Delta(f"{item}/{key}", holder, key, True) for key in ("call_id", "name") if holder.get(key)
    ]


def _add_part(frame: SseEvent, pointer: str) -> None:
    part = mapping(frame.data, "part")
    if part.get("type") == "reasoning_text":
        frame.timing = ReleaseTiming.NOW
    elif part.get("text") or part.get("refusal"):
        frame.pieces.append(Delta(pointer, frame.data, "part", whole=True))
    elif frame.data["type"].endswith(".added"):
        frame.timing = ReleaseTiming.WITH_NEXT


def _add_text(frame: SseEvent, pointer: str, key: str) -> None:
    if string(frame.data, "delta"):
        frame.pieces.append(Delta(pointer, frame.data, "delta"))
    elif key in frame.data:
        frame.pieces.append(Delta(pointer, frame.data, key, whole=True))
