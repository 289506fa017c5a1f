"""What a span's attributes mean: OpenTelemetry GenAI old and new, OpenInference, and their dialects."""

from typing import Any

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json
from agentguard.adapters.io.embedded_json import as_list, as_object, first
from agentguard.adapters.telemetry.runs import Kind, TracedRun
from agentguard.adapters.usage import usage_from

_KIND_KEYS = (
    *("openinference.span.kind", "gen_ai.operation.name", "traceloop.span.kind", "langsmith.span.kind"),
    "llm.request.type",
)
_MODEL_KINDS = ("llm", "chat", "call_llm", "generate_content", "completion", "text_completion")
_KINDS: dict[str, Kind] = {
    **dict.fromkeys((*_MODEL_KINDS, "text_completions", "chat.completions", "response"), "model"),
    **dict.fromkeys(("tool", "execute_tool"), "tool"),
    **dict.fromkeys(("retriever", "retrieval"), "retriever"),
    **dict.fromkeys(("agent", "invoke_agent"), "agent"),
}
_ADK = "gcp.vertex.agent."
_ARGUMENTS = (
    *("gen_ai.tool.call.arguments", "gen_ai.tool.args", "gen_ai.tool.input", _ADK + "tool_call_args"),
    *("tool_arguments", "ai.toolCall.args", "input.value", "traceloop.entity.input", "gen_ai.prompt"),
)
_RESULTS = (
    *("gen_ai.tool.call.result", "gen_ai.tool.output", _ADK + "tool_response", "tool_response"),
    *("ai.toolCall.result", "gen_ai.output", "output.value", "traceloop.entity.output", "gen_ai.completion"),
)
_REQUESTS = (_ADK + "llm_request", "ai.prompt.messages", "gen_ai.prompt", "input.value")
_REPLIES = (_ADK + "llm_response", "gen_ai.output", "gen_ai.completion", "output.value")
_PROMPT_TOKENS = ("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt")
_REPLY_TOKENS = ("gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens", "llm.token_count.completion")
_CACHED_TOKENS = (
    *("gen_ai.usage.cache_read.input_tokens", "gen_ai.usage.cache_read_input_tokens"),
    "llm.token_count.prompt_details.cache_read",
)
# OpenInference names each item of a list again: llm.input_messages.0.message.role.
_ITEM_NAMES = ("message", "message_content", "tool_call", "tool", "document")


def describe(run: TracedRun, attributes: Json) -> None:
    """Fill in what the attributes say about the run."""
    run.kind = _kind(attributes, run.name)
    run.session_id = as_text(first(attributes, "gen_ai.conversation.id", "session.id"))
    if run.kind == "tool":
        named = first(
            attributes, "gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name"
        )
        run.name = as_text(named) or run.name.removeprefix("execute_tool ")
        run.call_id = as_text(first(attributes, "gen_ai.tool.call.id", "tool.id", "ai.toolCall.id"))
        run.inputs, run.outputs = first(attributes, *_ARGUMENTS), first(attributes, *_RESULTS)
    elif run.kind == "retriever":
        listed = _listed(attributes, "retrieval.documents")
        run.outputs = listed or first(attributes, "gen_ai.retrieval.documents", "output.value")
    else:
        _describe_exchange(run, attributes)


def _kind(attributes: Json, name: str) -> Kind:
    kind = _KINDS.get(as_text(first(attributes, *_KIND_KEYS)).lower())
    # Neither is a call: one marks a change of agent, the other sums up parallel calls.
    if (name.startswith("handoff to ") and "tool.name" not in attributes) or "(merged" in name:
        return "other"
    if kind is not None:
        return kind
    if any(key in attributes for key in ("gen_ai.tool.name", "ai.toolCall.name")):
        return "tool"
    asks = ("gen_ai.prompt.0.role", "gen_ai.request.model", _ADK + "llm_request", "ai.prompt.messages")
    return "model" if first(attributes, *_KIND_KEYS) is None and first(attributes, *asks) else "other"


def _describe_exchange(run: TracedRun, attributes: Json) -> None:
    if run.kind == "agent":
        run.name = as_text(first(attributes, "gen_ai.agent.name", "agent.name")) or run.name
    vercel = [*as_list(attributes.get("ai.response.toolCalls")), attributes.get("ai.response.text")]
    run.system = attributes.get("gen_ai.system_instructions")
    run.inputs = (
        attributes.get("gen_ai.input.messages")
        or _listed(attributes, "llm.input_messages")
        or _listed(attributes, "gen_ai.prompt")
        or first(attributes, *_REQUESTS)
    )
    run.outputs = (
        attributes.get("gen_ai.output.messages")
        or _listed(attributes, "llm.output_messages")
        or _listed(attributes, "gen_ai.completion")
        or (vercel if any(vercel) else first(attributes, *_REPLIES))
    )
    run.tools = (
        as_list(first(attributes, "gen_ai.tool.definitions", "ai.prompt.tools"))
        or [as_object(tool).get("json_schema") for tool in _listed(attributes, "llm.tools")]
        or [_function(tool) for tool in _listed(attributes, "llm.request.functions")]
        or as_list(as_object(as_object(attributes.get(_ADK + "llm_request")).get("config")).get("tools"))
    )
    run.usage = usage_from(
        *(first(attributes, *keys) for keys in (_PROMPT_TOKENS, _REPLY_TOKENS, _CACHED_TOKENS))
    )


def _function(tool: Any) -> Json:
    fields = as_object(tool)
    return fields | {"parameters": as_object(first(fields, "parameters", "input_schema")) or None}


def _listed(attributes: Json, prefix: str) -> list[Any]:
    """The list that was flattened into `prefix.0.a`, `prefix.1.a` and so on."""
    tree: Json = {}
    start = prefix + "."
    for key, value in attributes.items():
        if key.startswith(start):
            *path, last = key[len(start) :].split(".")
            node = tree
            for name in path:
                if not isinstance(node.get(name), dict):
                    node[name] = {}
                node = node[name]
            node[last] = value
    numbered = {key: value for key, value in tree.items() if key.isdecimal()}
    rebuilt = _rebuilt(numbered or attributes.get(prefix))
    return rebuilt if isinstance(rebuilt, list) else []


def _rebuilt(node: Any) -> Any:
    if isinstance(node, list):
        return [_rebuilt(item) for item in node]
    if not isinstance(node, dict) or not node:
        return node
    if all(key.isdecimal() for key in node):
        return [_rebuilt(node[key]) for key in sorted(node, key=lambda key: (len(key), key))]
    if len(node) == 1 and (name := next(iter(node))) in _ITEM_NAMES:
        return _rebuilt(node[name])
    return {key.rpartition(".")[2]: _rebuilt(value) for key, value in node.items()}
