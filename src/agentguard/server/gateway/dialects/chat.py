"""OpenAI Chat Completions."""

import os
import time
from collections import defaultdict

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, string, wrong_type
from agentguard.adapters.format import Json
from agentguard.adapters.providers.messages import read_content, usage_of
from agentguard.adapters.tool_schemas import define_tools
from agentguard.server.gateway.dialects.dialect import Assembler, Dialect, Refusal
from agentguard.server.gateway.dialects.entries import read_entry, read_history, read_tools
from agentguard.server.gateway.sse import Delta, ReleaseTiming, SseEvent, done
from agentguard.server.middleware.errors import HttpError, bad_reply

_MAX_CHOICES = 128


class Chat(Dialect):
    path = "/chat/completions"

    def read_request(self, builder: TraceBuilder, body: Json) -> None:
        read_tools(builder, body)
        if "functions" in body:
            define_tools(builder, body, "functions", "")
        read_history(builder, body, "messages")
        if "prediction" in body:
            content = mapping(body, "prediction").get("content")
            read_content(builder, "prediction", content, "/prediction/content")

    def read_reply(self, builder: TraceBuilder, reply: Json) -> None:
        if "choices" not in reply and "error" not in reply:
            raise wrong_type("choices", "a list", None)
        for index, choice in enumerate(objects(reply, "choices")):
            message = mapping(choice, "message") | {"role": "assistant"}
            read_entry(builder, message, origin := f"/choices/{index}/message")
            if "audio" in message:
                builder.assistant(
                    string(mapping(message, "audio"), "transcript"), f"{origin}/audio/transcript"
                )
        builder.assistant("", "", usage_of(reply))

    def assembler(self) -> Assembler:
        return _Assembler()

    def refusal(self, refusal: Refusal, request: Json, reply: Json) -> Json:
        finish = "content_filter" if refusal.is_marked or request.get("response_format") else "stop"
        choices = [
            choice_of({"role": "assistant", "content": refusal.text}, finish, index)
            for index in range(len(reply.get("choices") or [None]))
        ]
        kept = {key: reply[key] for key in ("id", "created", "model", "usage") if reply.get(key)}
        usage = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
        return completion(request, choices) | {"usage": usage} | kept | refusal.field()

    def ending(self, refusal: Json, sent: list[SseEvent], said: dict[str, str]) -> list[SseEvent]:
        frames = chunks_of(refusal, has_begun=any(frame.data.get("choices") for frame in sent))
        opening = frames[0].data["choices"][0]["delta"]
        if said:
            opening["content"] = "\n\n" + opening["content"]
        return frames

    def failure(self, error: HttpError) -> SseEvent:
        return SseEvent(error.for_openai())


def completion(request: Json, choices: list[Json]) -> Json:
    return {
        "id": f"chatcmpl-{os.urandom(12).hex()}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": as_text(request.get("model")),
        "choices": choices,
    }


def choice_of(message: Json, finish_reason: str, index: int = 0) -> Json:
    return {"index": index, "message": message, "finish_reason": finish_reason, "logprobs": None}


def chunks_of(reply: Json, *, has_begun: bool) -> list[SseEvent]:
    """A whole reply as a stream. The last chunk carries its other fields."""
    head = {key: reply[key] for key in ("id", "created", "model")} | {"object": "chat.completion.chunk"}
    opening, closing = [], []
    for choice in reply["choices"]:
        delta = dict(choice["message"])
        if has_begun and not choice["index"]:
            del delta["role"]  # clients join the deltas of every field
        if calls := delta.get("tool_calls"):
            delta["tool_calls"] = [call | {"index": index} for index, call in enumerate(calls)]
        opening.append({"index": choice["index"], "delta": delta, "finish_reason": None})
        closing.append({"index": choice["index"], "delta": {}, "finish_reason": choice["finish_reason"]})
    return [SseEvent(head | {"choices": opening}), SseEvent(reply | head | {"choices": closing}), done()]


class _Assembler(Assembler):
    def __init__(self) -> None:
        self._fields: Json = {}
        self._choices: list[Json] = []
        self._calls: dict[tuple[int, str], int] = {}  # by choice and the stream's index: the call's place
        self._parts: defaultdict[str, list[str]] = defaultdict(list)
        self._targets: dict[str, tuple[Json, str]] = {}
        self._repeats: list[tuple[int, Json]] = []  # some servers send the message so far with each delta

    def add(self, frame: SseEvent) -> None:
        self._fields |= {key: value for key, value in frame.data.items() if value}
        frame.timing = ReleaseTiming.NOW
        for choice in objects(frame.data, "choices"):
            index = choice.get("index") or 0
            if not isinstance(index, int) or not 0 <= index < _MAX_CHOICES:
                raise wrong_type("choices/index", "a small number", index)
            while len(self._choices) <= index:
                self._choices.append({"index": len(self._choices), "message": {"role": "assistant"}})
            delta = mapping(choice, "delta")
            self._add_text(frame, index, delta)
            calls = self._add_calls(frame, index, delta)
            if choice.get("finish_reason"):
                self._choices[index]["finish_reason"] = choice["finish_reason"]
            if repeat := mapping(choice, "message"):
                self._repeats.append((index, repeat))
                frame.pieces.append(Delta(f"/choices/{index}/message", choice, "message", whole=True))
            # Only one text can be followed as it grows.
            if calls or index or repeat or choice.get("finish_reason") or delta.get("audio"):
                frame.timing = ReleaseTiming.AT_END
        if frame.pieces and frame.timing is ReleaseTiming.NOW:
            frame.timing = ReleaseTiming.WHEN_CLEAR

    def reply(self) -> Json | None:
        if not self._choices or not all("finish_reason" in choice for choice in self._choices):
            return None
        for pointer, (target, key) in self._targets.items():
            target[key] = "".join(self._parts[pointer])
        for index, repeat in reversed(self._repeats):
            message = self._choices[index]["message"]
            message |= {key: value for key, value in repeat.items() if value and key not in message}
            if not as_text(message.get("content")).startswith(as_text(repeat.get("content"))):
                raise bad_reply("holds a message that differs from its deltas")
        return self._fields | {"object": "chat.completion", "choices": self._choices}

    def _add_text(self, frame: SseEvent, index: int, delta: Json) -> None:
        message, origin = self._choices[index]["message"], f"/choices/{index}/message"
        if isinstance(delta.get("content"), list):
            for part in objects(delta, "content"):
                self._extend(frame, Delta(f"{origin}/content", part, "text"), message, "content")
        else:
            self._extend(frame, Delta(f"{origin}/content", delta, "content"), message, "content")
        self._extend(frame, Delta(f"{origin}/refusal", delta, "refusal"), message, "refusal")
        if audio := mapping(delta, "audio"):
            piece = Delta(f"{origin}/audio/transcript", audio, "transcript")
            self._extend(frame, piece, message.setdefault("audio", {}), "transcript")

    def _add_calls(self, frame: SseEvent, index: int, delta: Json) -> bool:
        message, origin = self._choices[index]["message"], f"/choices/{index}/message"
        if legacy := mapping(delta, "function_call"):
            self._add_call(frame, legacy, message, "function_call", origin)
        parts = objects(delta, "tool_calls")
        for part in parts:
            calls, key = message.setdefault("tool_calls", []), (index, as_text(part.get("index")))
            place, identifier = self._calls.get(key), part.get("id")
            # Some servers give every call the same index, or none.
            if place is None or (identifier and calls[place].get("id") not in (None, identifier)):
                place = self._calls[key] = len(calls)
                calls.append({})
            calls[place] |= {name: part[name] for name in ("id", "type") if part.get(name)}
            if identifier:
                frame.labels.append(Delta(f"{origin}/tool_calls/{place}/id", part, "id", whole=True))
            for kind in ("function", "custom"):
                if inner := mapping(part, kind):
                    self._add_call(frame, inner, calls[place], kind, f"{origin}/tool_calls/{place}")
        return bool(parts or legacy)

    def _add_call(self, frame: SseEvent, delta: Json, parent: Json, kind: str, origin: str) -> None:
        key = "input" if kind == "custom" else "arguments"
        call = parent.setdefault(kind, {"name": "", key: ""})
        if name := string(delta, "name"):
            frame.labels.append(Delta(f"{origin}/{kind}/name", delta, "name", call["name"] in ("", name)))
        if name != call["name"]:
            call["name"] += name
        if isinstance(delta.get(key), dict):  # some servers send the arguments whole, as an object
            call[key] = delta[key]
            frame.pieces.append(Delta(f"{origin}/{kind}/{key}", delta, key, whole=True))
        else:
            self._extend(frame, Delta(f"{origin}/{kind}/{key}", delta, key), call, key)

    def _extend(self, frame: SseEvent, piece: Delta, target: Json, key: str) -> None:
        if text := string(piece.holder, piece.key):
            frame.pieces.append(piece)
            self._parts[piece.pointer].append(text)
            self._targets[piece.pointer] = (target, key)
