"""Calls to models, each of which is logged."""

import hashlib
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextvars import ContextVar
from typing import Any

from msgspec import structs

from agentguard.detect.secrets.redaction import redact
from agentguard.llm.factory import as_model
from agentguard.llm.types import (
    ChatMessage,
    LLMModel,
    LLMResponse,
    LLMResponseChunk,
    Prompt,
    Role,
    UsageInfo,
    as_messages,
)
from agentguard.rails.config.schema import TaskPrompt
from agentguard.rails.errors import LLMCallException
from agentguard.rails.observability.log import ExecutedAction, LLMCallInfo
from agentguard.rails.pipeline.turn import Turn, current_turn

llm_call_info_var: ContextVar[LLMCallInfo | None] = ContextVar("llm_call_info", default=None)
default_parameters: ContextVar[dict[str, Any] | None] = ContextVar("llm_params", default=None)
THINK, END_THINK = "<think>", "</think>"
_REPLY_TASKS = ("general", "generate_bot_message")
_LOGGED_PARAMETERS = ("temperature", "max_tokens", "top_p", "seed", "frequency_penalty", "presence_penalty")


async def ask(
    turn: Turn,
    task: str,
    variables: Mapping[str, Any] | None = None,
    default: TaskPrompt | None = None,
    **parameters: Any,
) -> str:
    """Run a task's prompt on its model. The configuration's prompt for the task beats `default`."""
    prompt = turn.pipeline.prompts.select(task, default)
    reply = await run_prompt(turn, prompt, variables or {}, parameters)
    return str(turn.pipeline.prompts.parse(prompt.output_parser, reply.content))


async def run_prompt(
    turn: Turn,
    prompt: TaskPrompt,
    variables: Mapping[str, Any],
    parameters: dict[str, Any],
    model_type: str | None = None,
    attachments: Sequence[dict[str, Any]] = (),
) -> LLMResponse:
    """Renders a task's prompt and sends it to the model of that type, else the task's, else the main one."""
    rendered, stop, parameters = prepare(turn, prompt, variables, parameters)
    if attachments:
        rendered = _attached(as_messages(rendered), attachments)
    kind = model_type or (prompt.task if prompt.task in turn.pipeline.models else "main")
    return await call_model(turn, prompt.task, kind, rendered, stop, parameters)


def prepare(
    turn: Turn, prompt: TaskPrompt, variables: Mapping[str, Any], parameters: Mapping[str, Any]
) -> tuple[Prompt, list[str] | None, dict[str, Any]]:
    """A task's rendered prompt, stop sequences and parameters."""
    rendered: Prompt = turn.pipeline.prompts.render(prompt, {**turn.context, **variables}, turn.events)
    options = {**parameters, **({"max_tokens": prompt.max_tokens} if prompt.max_tokens else {})}
    stop = options.pop("stop", None)
    return rendered, prompt.stop or ([stop] if isinstance(stop, str) else stop), options


async def call_model(
    turn: Turn,
    task: str,
    model: str | LLMModel,
    prompt: Prompt,
    stop: list[str] | None,
    parameters: dict[str, Any],
) -> LLMResponse:
    """`model` is a model, or the type of a configured one."""
    cache = turn.pipeline.model_caches.get(model) if isinstance(model, str) else None
    model = turn.pipeline.model(model) if isinstance(model, str) else model
    prompt = prompt if isinstance(prompt, str) else as_messages(prompt)
    call = _begin(turn, task, model, prompt, parameters)
    key = b"" if cache is None else hashlib.sha256(ascii((prompt, stop, parameters)).encode()).digest()
    with turn.pipeline.model_cache_lock:
        reply = None if cache is None else cache.get(key)
    call.from_cache = reply is not None
    if reply is None:
        try:
            reply = _without_thinking(await model.generate_async(prompt, stop=stop, **parameters))
        except Exception as error:
            raise _failure(call, error) from error
        if cache is not None:
            with turn.pipeline.model_cache_lock:
                cache[key] = structs.replace(reply, usage=None)
    _finish(call, reply)
    return reply


async def stream_model(
    turn: Turn, task: str, model: LLMModel, prompt: Prompt, stop: list[str] | None, parameters: dict[str, Any]
) -> AsyncGenerator[str, None]:
    """The reply's text as it arrives. The whole reply is then in `turn.response`."""
    prompt = prompt if isinstance(prompt, str) else as_messages(prompt)
    call = _begin(turn, task, model, prompt, parameters)
    chunks: list[LLMResponseChunk] = []
    stream = model.stream_async(prompt, stop=stop, **parameters)
    try:
        async for chunk in stream:
            chunks.append(chunk)
            if chunk.delta_content:
                turn.text_arrivals.append(call.elapsed())
                yield chunk.delta_content
    except Exception as error:
        raise _failure(call, error) from error
    finally:
        turn.response = _without_thinking(_joined(chunks))
        _finish(call, turn.response)
        if close := getattr(stream, "aclose", None):
            await close()


class Completion(str):
    """A reply that works as text, for older actions, and as an LLMResponse, for newer ones."""

    response: LLMResponse

    def __getattr__(self, name: str) -> Any:
        return getattr(super().__getattribute__("response"), name)


async def llm_call(
    llm: Any,
    prompt: Prompt,
    model_name: str | None = None,
    model_provider: str | None = None,
    stop: list[str] | None = None,
    llm_params: dict[str, Any] | None = None,
    **ignored: Any,
) -> Completion:
    """Calls a model from an action, so that the call appears in the turn's log."""
    parameters = (default_parameters.get() or {}) | (llm_params or {})
    if turn := current_turn.get():
        info = llm_call_info_var.get()
        task = (info and info.task) or (turn.action.action_name if turn.action else "unknown")
        model = "main" if llm is None else as_model(llm)
        response = await call_model(turn, task, model, prompt, stop, parameters)
    else:
        response = await as_model(llm).generate_async(prompt, stop=stop, **parameters)
    completion = Completion(response.content)
    completion.response = response
    return completion


def _begin(turn: Turn, task: str, model: LLMModel, prompt: Prompt, parameters: dict[str, Any]) -> LLMCallInfo:
    call = LLMCallInfo(
        task,
        llm_model_name=getattr(model, "model_name", None),
        llm_provider_name=getattr(model, "provider_name", None),
        parameters={name: parameters[name] for name in _LOGGED_PARAMETERS if name in parameters},
    )
    turn.llm_calls.append(call)
    if task in _REPLY_TASKS:
        turn.reply_prompt = prompt
    turn.prompts.append((call, prompt))
    if turn.action:
        turn.action.llm_calls.append(call)
    elif turn.rail:
        turn.rail.executed_actions.append(ExecutedAction(task, llm_calls=[call]))
        turn.rail.decisions.append(f"execute {task}")
    return call


def _finish(call: LLMCallInfo, reply: LLMResponse) -> None:
    call.finish()
    call.completion, call.request_id, call.raw_response = (
        reply.content,
        reply.request_id,
        reply.provider_metadata,
    )
    call.finish_reason, call.response_model = reply.finish_reason, reply.model
    if usage := reply.usage:
        call.prompt_tokens, call.completion_tokens = usage.input_tokens, usage.output_tokens
        call.total_tokens = usage.total_tokens


def _failure(call: LLMCallInfo, error: Exception) -> LLMCallException:
    call.finish(error)
    failure = LLMCallException(redact(str(error)), f"the call to the model {call.llm_model_name!r} failed")
    failure.inner_exception = error
    return failure


def _without_thinking(reply: Any) -> LLMResponse:
    """Also takes a reply that is plain text, or another library's object with the same fields."""
    if isinstance(reply, str):
        reply = LLMResponse(reply)
    elif not isinstance(reply, LLMResponse):
        reply = LLMResponse(**{name: getattr(reply, name, None) for name in LLMResponse.__struct_fields__})  # type: ignore[arg-type]
    text = reply.content or ""
    if not text.lstrip().startswith(THINK):
        return reply if reply.content is text else structs.replace(reply, content=text)  # type: ignore[no-any-return]
    thinking, _, rest = text.lstrip().removeprefix(THINK).partition(END_THINK)
    return structs.replace(reply, content=rest.lstrip(), reasoning=reply.reasoning or thinking.strip())  # type: ignore[no-any-return]


def _joined(chunks: list[LLMResponseChunk]) -> LLMResponse:
    def last(name: str) -> Any:
        return next((value for chunk in reversed(chunks) if (value := getattr(chunk, name, None))), None)

    usage: UsageInfo | None = last("usage")
    return LLMResponse(
        "".join(chunk.delta_content or "" for chunk in chunks),
        "".join(chunk.delta_reasoning or "" for chunk in chunks) or None,
        [call for chunk in chunks for call in chunk.delta_tool_calls or ()] or None,
        last("model"),
        last("finish_reason"),
        request_id=last("request_id"),
        usage=usage,
        provider_metadata=last("provider_metadata"),
    )


def _attached(messages: list[ChatMessage], parts: Sequence[dict[str, Any]]) -> list[ChatMessage]:
    for index in reversed(range(len(messages))):
        if messages[index].role == Role.USER:
            text = {"type": "text", "text": messages[index].text}
            return [*messages[:index], ChatMessage(Role.USER, [text, *parts]), *messages[index + 1 :]]
    return [*messages, ChatMessage(Role.USER, list(parts))]
