"""What a request asks of the rails, and what it may not."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from agentguard.adapters.format import Json
from agentguard.errors import InputError
from agentguard.rails.options import GenerationOptions, GenerationRailsOptions, read_options
from agentguard.rails.pipeline.conversation import read_messages
from agentguard.server.middleware.errors import HttpError

# Anything else could be an address or a header to some model's client.
MODEL_PARAMETERS = frozenset(
    {
        *("temperature", "top_p", "top_k", "seed", "stop", "frequency_penalty", "presence_penalty"),
        *("max_tokens", "max_completion_tokens", "reasoning_effort", "verbosity", "response_format"),
        *("tools", "tool_choice", "parallel_tool_calls", "logit_bias", "user", "service_tier"),
    }
)


class GuardrailsOptions(Struct, forbid_unknown_fields=True):
    """The `guardrails` field of a request."""

    config_id: str | None = None
    config_ids: Annotated[list[str], Meta(max_length=8)] | None = None
    thread_id: Annotated[str, Meta(min_length=16, max_length=255)] | None = None
    context: dict[str, Any] | None = None
    options: dict[str, Any] | None = None
    rail_types: list[str] | None = None
    state: Annotated[Any, Meta(description="Only null is accepted.")] = None


class Asked(Struct):
    ids: list[str]
    fields: GuardrailsOptions
    options: GenerationOptions
    is_legacy: bool  # older clients put these fields at the top, and read `messages` back


def read_asked(body: Json, default_id: str | None, *, trusted: bool) -> Asked:
    """Leaves `body` a plain chat request, but for the variables, which go in its `context`."""
    legacy = {key: body.pop(key) for key in GuardrailsOptions.__struct_fields__ if key in body}
    try:
        fields = msgspec.convert(body.pop("guardrails", None) or legacy, GuardrailsOptions)
        options = read_options(fields.options)
    except (msgspec.ValidationError, InputError) as error:
        raise invalid(f"guardrails: {error}", "guardrails") from None
    if fields.state is not None:  # it could hold a conversation that no rail has seen
        raise invalid("A request cannot set `state`. Send the history, or a `thread_id`.", "guardrails.state")
    if fields.config_id and fields.config_ids:
        raise invalid("Give `config_id` or `config_ids`, not both.", "guardrails.config_ids")
    named = fields.config_id or default_id
    if not (ids := list(dict.fromkeys(fields.config_ids or ([named] if named else ())))):
        message = "Name the rails in `guardrails.config_id`, or start the gateway with --default-config-id."
        raise invalid(message, "guardrails.config_id")
    if unknown := sorted((options.llm_params or {}).keys() - MODEL_PARAMETERS):
        raise invalid(f"{unknown[0][:40]!r} cannot be set by a request.", "guardrails.options.llm_params")
    body |= options.llm_params or {}
    body["context"] = (fields.context or {}) | _take_context(body)
    if not trusted:
        _refuse_privileges(options, body["context"])
    return Asked(ids, fields, options, bool(legacy))


def invalid(message: str, param: str | None = None) -> HttpError:
    return HttpError(422, "invalid_request", message, param)


def _take_context(body: Json) -> Json:
    messages = body.get("messages")
    if not (isinstance(messages, list) and messages):
        raise invalid("`messages` must be a list of one or more messages.", "messages")
    try:  # now, while each message has the index that the caller gave it
        for index, message in enumerate(read_messages(None, messages)):
            message.verify(index)
    except InputError as error:
        raise invalid(error.message, "messages") from None
    context: Json = {}
    body["messages"] = kept = []
    for entry in messages:
        if entry["role"] == "event":
            raise invalid("Events cannot be sent to the server. Send user messages.", "messages")
        if entry["role"] == "context":
            context |= entry["content"]
        else:  # the policy knows a reply only by the API's name for it
            kept.append(entry | {"role": "assistant"} if entry["role"] == "bot" else entry)
    return context


def _refuse_privileges(options: GenerationOptions, context: Json) -> None:
    """Variables, events and the history hold the text that a rail withheld."""
    variables = options.output_vars or ()
    if options.rails != GenerationRailsOptions() or "skip_output_rails" in context:
        what = "switch rails off"
    elif variables is True or not all(name.startswith("triggered_") for name in variables):
        what = "read variables"
    elif options.log.internal_events or options.log.colang_history:
        what = "read events"
    else:
        return
    message = f"A request cannot {what} unless the gateway is started with --allow-request-options."
    raise HttpError(403, "option_not_allowed", message, "guardrails.options")
