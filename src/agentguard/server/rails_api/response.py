"""A turn of the rails, as a chat completion or a stream of one."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import structs

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json
from agentguard.detect.secrets.redaction import redact
from agentguard.errors import InputError, ProviderError
from agentguard.llm import LLMModel
from agentguard.models import Action
from agentguard.models.json_value import to_plain
from agentguard.rails import LLMRails
from agentguard.rails.pipeline.conversation import read_messages
from agentguard.rails.pipeline.request import RailsRequest
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.rails.response import full_response
from agentguard.server.gateway.dialects.chat import choice_of, chunks_of, completion
from agentguard.server.gateway.request_guard import ModelCall
from agentguard.server.gateway.sse import SseEvent
from agentguard.server.gateway.upstream import UpstreamResponse
from agentguard.server.middleware.errors import HttpError
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.rails_api.request import MODEL_PARAMETERS, Asked, invalid
from agentguard.server.wire import encode

_READ_AHEAD = 256
_WITH_TEXT = ("prompt", "completion", "raw_response", "action_params", "return_value", "additional_info")


class RailsModel:
    """Stands where the upstream would, so the policy checks what goes into the rails and what comes out."""

    def __init__(self, rails: LLMRails, asked: Asked, call: ModelCall, *, trusted: bool) -> None:
        self._rails = rails
        self._asked = asked
        self._call = call
        self._context = call.context
        self._trusted = trusted

    async def answer(self, body: Json) -> UpstreamResponse:
        parameters = {key: body[key] for key in MODEL_PARAMETERS if body.get(key) is not None}
        options = structs.replace(
            self._asked.options, llm_params=parameters | _renamed(self._rails.llm, body)
        )
        with rails_errors():
            messages = read_messages(None, with_context(body, self._context))
            request = RailsRequest(self._rails.pipeline, messages, options)
        if body.get("stream"):
            frames = self._stream(request, completion(body, []))
            await anext(frames)
            return UpstreamResponse(frames=frames)
        await _run(request)
        return UpstreamResponse(body=encode(self._completed(request.turn, completion(body, []))))

    async def _stream(self, request: RailsRequest, reply: Json) -> AsyncGenerator[list[SseEvent], None]:
        """First yields nothing, once the reply has begun. Until then a failure can still have its status."""
        turn = request.turn
        sent: list[str] = []
        pieces: asyncio.Queue[str | None] = asyncio.Queue(_READ_AHEAD)
        if turn.config.rails.output.streaming.enabled or not turn.selected(Stage.OUTPUT):
            turn.send = pieces.put

        async def run() -> None:
            try:
                await _run(request)
            except Exception:
                await pieces.put(None)
                raise
            await pieces.put(None)

        running = asyncio.create_task(run())
        try:
            if (piece := await pieces.get()) is None:
                await running
            yield []
            while piece is not None:
                delta = {"content": piece} if sent else {"role": "assistant", "content": piece}
                sent.append(piece)
                choice = {"index": 0, "delta": delta, "finish_reason": None}
                yield [SseEvent(reply | {"object": "chat.completion.chunk", "choices": [choice]})]
                piece = await pieces.get()
            await running
        finally:
            running.cancel()
        reply, said = self._completed(turn, reply), "".join(sent)
        [choice] = reply["choices"]
        text = choice["message"]["content"] or ""
        if not text.startswith(said):  # a rail has blocked or changed what had begun to go out
            text, choice["finish_reason"] = f"{said}\n\n{text}", "content_filter"
        choice["message"]["content"] = text[len(said) :]
        yield chunks_of(reply, has_begun=bool(sent))

    def _completed(self, turn: Turn, reply: Json) -> Json:
        text = as_text(turn.exception.get("message")) if turn.exception else "\n".join(turn.replies)
        message: Json = {"role": "assistant", "content": text}
        finish = "length" if turn.response and turn.response.finish_reason == "length" else "stop"
        if turn.blocked_by or turn.exception or turn.failed:
            finish, self._context.error = "content_filter", "rail_failed" if turn.failed else None
            rail = turn.blocked_by.name if turn.blocked_by else ""
            self._context.note(Action.BLOCK, [rail] if rail else ())
            self._call.blocked_by_rail(rail, turn.response.content if turn.response else "")
        elif turn.tool_calls:
            finish = "tool_calls"
            message |= {"content": text or None, "tool_calls": [call.to_dict() for call in turn.tool_calls]}
        if turn.rewritten_by:
            self._context.note(Action.REDACT, turn.rewritten_by)
        usage = {
            name: sum(getattr(call, name) or 0 for call in turn.llm_calls)
            for name in ("prompt_tokens", "completion_tokens", "total_tokens")
        }
        return reply | {"choices": [choice_of(message, finish)], "usage": usage} | self._details(turn)

    def _details(self, turn: Turn) -> Json:
        response = full_response(turn, as_text=False, with_state=False)
        details = {name: getattr(response, name) for name in ("llm_output", "output_data", "log")}
        details = to_plain({name: value for name, value in details.items() if value is not None})
        if "log" in details and not self._trusted:
            details["log"] = _without_text(details["log"])
        if turn.failed:
            details["failure"] = _failure(turn)
        return {"guardrails": {"config_id": self._asked.ids[0], **details}}


def _failure(turn: Turn) -> Json:
    """Why a rail could not finish. An error's own text may quote the conversation, so only the log has it."""
    error: BaseException | None = next(iter(turn.errors), None)
    while error is not None and not isinstance(error, ProviderError | TimeoutError):
        error = error.__cause__
    status = _status(error) if isinstance(error, ProviderError) else None
    if status:
        cause = f"Its model provider answered {status}."
    elif error:
        cause = (
            "It took too long." if isinstance(error, TimeoutError) else "Its model provider gave no answer."
        )
    else:
        cause = "The gateway's log says why."
    rail = turn.blocked_by.name if turn.blocked_by else None
    subject = f"The rail {rail!r}" if rail else "A flow"
    return {"rail": rail, "status": status, "message": f"{subject} could not finish. {cause}"}


def _status(error: ProviderError) -> int | None:
    status = getattr(getattr(error, "inner_exception", error), "status_code", None)
    return status if isinstance(status, int) and 400 <= status < 600 else None


def with_context(body: Json, context: RequestContext) -> list[Json]:
    """The rails find a conversation's state by its messages, so the caller is made one of them."""
    variables = body["context"] | {"agentguard_caller": context.caller[:32]}
    return [{"role": "context", "content": variables}, *body["messages"]]


@contextmanager
def rails_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise invalid(error.message) from None
    except ProviderError as error:
        wait = getattr(getattr(error, "inner_exception", error), "retry_after", None)
        headers = {"retry-after": str(round(wait))} if wait else None
        raise HttpError(_status(error) or 502, "model_error", redact(str(error)), headers=headers) from None


async def _run(request: RailsRequest) -> None:
    with rails_errors():
        await request.run()
    request.remember()


def _renamed(model: LLMModel | None, body: Json) -> Json:
    """The request's model writes the reply. Rails that judge with the main model keep the configured one."""
    takes_a_name = getattr(model, "provider_url", None) and body.get("model")
    return (
        {"model": body["model"]}
        if takes_a_name and body["model"] != getattr(model, "model_name", None)
        else {}
    )


def _without_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: None if key in _WITH_TEXT else _without_text(item) for key, item in value.items()}
    return [_without_text(item) for item in value] if isinstance(value, list) else value
