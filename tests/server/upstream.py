"""A model server on loopback that speaks the three APIs and says what it is told to."""

import asyncio
import itertools
import json
import threading
from dataclasses import dataclass, field

from aiohttp import web


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)  # of (name, arguments)
    sizes: tuple = (7,)  # of the deltas, repeated
    drop: int = 0  # events left off the end of a stream

    def pieces(self, text):
        start = 0
        for size in itertools.cycle(self.sizes):
            if start >= len(text):
                return
            yield text[start : start + size]
            start += size


class Background:
    """An event loop on its own thread."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(60)


class Upstream:
    """Each entry of `script` is a Say, a body, or a handler. With none left, it says "Hello."."""

    def __init__(self, background):
        self.script, self.requests, self.headers, self.paths, self.sent = [], [], [], [], []
        self._numbers = itertools.count()
        self._background = background
        app = web.Application(client_max_size=2**26)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        background.run(self._runner.setup())
        background.run(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    def close(self):
        self._background.run(self._runner.cleanup())

    def reset(self):
        for record in (self.script, self.requests, self.headers, self.paths, self.sent):
            record.clear()

    def saw(self, text):
        return json.dumps(text)[1:-1] in json.dumps(self.requests)

    async def _handle(self, request):
        body = await request.json() if request.can_read_body else {}
        self.requests.append(body)
        self.headers.append(request.headers)
        self.paths.append(request.path_qs)
        entry = self.script.pop(0) if self.script else Say("Hello.")
        if callable(entry):
            return await entry(request)
        if isinstance(entry, dict):
            return web.json_response(entry)
        build = BUILDERS.get(request.path.rpartition("/")[2], chat)
        reply, events = build(entry, next(self._numbers))
        if not body.get("stream"):
            self.sent.append(reply)
            return web.json_response(reply)
        self.sent.append(events)
        return await stream(request, events[: len(events) - entry.drop])


def sse(event):
    if event == "[DONE]":
        return b"data: [DONE]\n\n"
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n".encode()


async def stream(request, events):
    """An entry may also be bytes, or a function to await."""
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await response.prepare(request)
    for event in events:
        if callable(event):
            await event()
        else:
            await response.write(event if isinstance(event, bytes) else sse(event))
            await asyncio.sleep(0)
    return response


def chat(say, number):
    head = {"id": f"chatcmpl-{number}", "created": 1, "model": "m", "novel": {"field": [1.5, None]}}
    usage = {"prompt_tokens": 9, "completion_tokens": 4, "total_tokens": 13}
    calls = [
        {"id": f"call_{number}_{i}", "type": "function", "function": {"name": n, "arguments": json.dumps(a)}}
        for i, (n, a) in enumerate(say.calls)
    ]
    finish = "tool_calls" if calls else "stop"
    message = {"role": "assistant", "content": say.text or None} | ({"tool_calls": calls} if calls else {})
    choice = {"index": 0, "message": message, "finish_reason": finish}
    deltas = [{"role": "assistant", "content": ""}, *({"content": piece} for piece in say.pieces(say.text))]
    for index, call in enumerate(calls):
        deltas.append(
            {"tool_calls": [call | {"index": index, "function": call["function"] | {"arguments": ""}}]}
        )
    parts = [list(say.pieces(call["function"]["arguments"])) for call in calls]
    for row in itertools.zip_longest(*parts):  # parallel calls arrive interleaved
        deltas += [
            {"tool_calls": [{"index": i, "function": {"arguments": p}}]} for i, p in enumerate(row) if p
        ]
    chunk = head | {"object": "chat.completion.chunk"}
    events = [chunk | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    events.append(chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
    events += [chunk | {"choices": [], "usage": usage}, "[DONE]"]
    return head | {"object": "chat.completion", "choices": [choice], "usage": usage}, events


def messages(say, number):
    head = {"id": f"msg_{number}", "type": "message", "role": "assistant", "model": "m", "novel": [1]}
    head |= {"usage": {"input_tokens": 9, "output_tokens": 4}, "stop_sequence": None}
    blocks = [{"type": "text", "text": say.text}] if say.text else []
    blocks += [
        {"type": "tool_use", "id": f"toolu_{number}_{i}", "name": name, "input": arguments}
        for i, (name, arguments) in enumerate(say.calls)
    ]
    stop = "tool_use" if say.calls else "end_turn"
    events = [{"type": "message_start", "message": head | {"content": [], "stop_reason": None}}]
    for index, block in enumerate(blocks):
        if block["type"] == "text":
            empty, deltas = {"text": ""}, [{"type": "text_delta", "text": p} for p in say.pieces(say.text)]
        else:
            pieces = say.pieces(json.dumps(block["input"]))
            empty, deltas = {"input": {}}, [{"type": "input_json_delta", "partial_json": p} for p in pieces]
        events.append({"type": "content_block_start", "index": index, "content_block": block | empty})
        events.append({"type": "ping"})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    delta = {"stop_reason": stop, "stop_sequence": None}
    events += [
        {"type": "message_delta", "delta": delta, "usage": {"output_tokens": 4}},
        {"type": "message_stop"},
    ]
    return head | {"content": blocks, "stop_reason": stop}, events


def responses(say, number):
    head = {"id": f"resp_{number}", "object": "response", "created_at": 1, "model": "m", "novel": [1]}
    head |= {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    part = {"type": "output_text", "text": say.text, "annotations": []}
    items = [{"type": "reasoning", "id": f"rs_{number}", "summary": []}]
    if say.text:
        items.append({"type": "message", "id": f"msg_{number}", "role": "assistant", "content": [part]})
        items[-1]["status"] = "completed"
    for i, (name, arguments) in enumerate(say.calls):
        call = {"type": "function_call", "id": f"fc_{number}_{i}", "call_id": f"call_{number}_{i}"}
        items.append(call | {"name": name, "arguments": json.dumps(arguments)})
    events = [("created", {"response": head | {"status": "in_progress", "output": []}})]
    for index, item in enumerate(items):
        at = {"item_id": item["id"], "output_index": index}
        empty = {"message": {"content": []}, "function_call": {"arguments": ""}}.get(item["type"], {})
        events.append(("output_item.added", {"output_index": index, "item": item | empty}))
        if item["type"] == "message":
            at |= {"content_index": 0}
            events.append(("content_part.added", at | {"part": part | {"text": ""}}))
            events += [("output_text.delta", at | {"delta": p, "logprobs": []}) for p in say.pieces(say.text)]
            events.append(("output_text.done", at | {"text": say.text, "logprobs": []}))
            events.append(("content_part.done", at | {"part": part}))
        elif item["type"] == "function_call":
            events += [
                ("function_call_arguments.delta", at | {"delta": p}) for p in say.pieces(item["arguments"])
            ]
            events.append(("function_call_arguments.done", at | {"arguments": item["arguments"]}))
        events.append(("output_item.done", {"output_index": index, "item": item}))
    usage = {"input_tokens": 9, "output_tokens": 4, "total_tokens": 13}
    usage["input_tokens_details"] = {"cached_tokens": 0, "cache_write_tokens": 0}
    usage["output_tokens_details"] = {"reasoning_tokens": 0}
    reply = head | {"status": "completed", "output": items, "usage": usage}
    events.append(("completed", {"response": reply}))
    return reply, [
        {"type": f"response.{kind}", "sequence_number": n} | f for n, (kind, f) in enumerate(events)
    ]


BUILDERS = {"completions": chat, "messages": messages, "responses": responses}
