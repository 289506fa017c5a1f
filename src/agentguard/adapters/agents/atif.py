"""The Agent Trajectory Interchange Format, which Harbor and Terminal-Bench write."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import between, built, coding_builder, embedded_object, text_of
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, count, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.tool_schemas import define_tools
from agentguard.adapters.unread import holds_text
from agentguard.models import AgentTrace, Usage


def read(record: Record, delegated: bool = False) -> Iterator[AgentTrace]:
    data = record.data
    agent = mapping(data, "agent")
    builder = coding_builder(string(agent, "name", "/agent"), record)
    builder.trace.session_id = string(data, "session_id") or string(data, "trajectory_id")
    builder.trace.workspace = embedded_object(agent.get("extra")).get("cwd")
    define_tools(builder, agent, "tool_definitions", "/agent")
    for index, step in enumerate(objects(data, "steps")):
        builder.timestamp = seconds(step.get("timestamp"))
        _step(builder, step, f"/steps/{index}", delegated)
    yield from built(builder)
    for index, child in enumerate(objects(data, "subagent_trajectories")):
        yield from read(Record(child, record.line, f"{record.origin}/subagent_trajectories/{index}"), True)


def _step(builder: TraceBuilder, step: Json, origin: str, delegated: bool) -> None:
    source, here = string(step, "source", origin), f"{origin}/message"
    text, calls = text_of(step.get("message"), here), []
    # After a summary, the harness and other agents speak in the user's role; only the task is the user's.
    handed_over = step.get("is_copied_context") and builder.trace.user_prompt is not None
    if (
        "message" not in step
        and "tool_calls" not in step
        and holds_text(step, ("observation", "reasoning_content"))
    ):
        builder.unknown(None, "steps", step, origin)
    if source == "agent":
        builder.assistant(text, here, _usage(mapping(step, "metrics", origin)))
        calls = _calls(builder, step, text, origin)
    elif source == "user" and not delegated and not handed_over:
        builder.user(text, here)
    elif source in ("user", "system"):
        builder.system(text, here)
    else:
        builder.unknown(source, "steps")
    origin += "/observation"
    results = objects(mapping(step, "observation"), "results", origin)
    for index, result in enumerate(results):
        here = f"{origin}/results/{index}/content"
        output = text_of(result.get("content"), here)
        if result.get("source_call_id"):
            builder.result(output, here, call_id=result["source_call_id"])
        elif calls:  # one result for several commands is the terminal's screen after the last
            builder.answer(calls[index] if len(calls) == len(results) else calls[-1], output, here)
        else:
            builder.document(output, here)


def _calls(builder: TraceBuilder, step: Json, text: str, origin: str) -> list[int]:
    positions = []
    for index, call in enumerate(objects(step, "tool_calls", origin)):
        here = f"{origin}/tool_calls/{index}"
        name, call_id = string(call, "function_name", here), call.get("tool_call_id")
        positions.append(builder.call(name, call.get("arguments"), f"{here}/arguments", call_id=call_id))
    return positions or [builder.call(*call, f"{origin}/message") for call in _written_calls(text)]


def _written_calls(text: str) -> Iterator[tuple[str, Any]]:
    """Calls of agents that run without function calling: OpenHands' tags, and Terminus' JSON and XML."""
    for function in between(text, "<function=", "</function>"):
        name, _, body = function.partition(">")
        parameters = (found.partition(">") for found in between(body, "<parameter=", "</parameter>"))
        yield name, {key: value.strip("\n") for key, _, value in parameters}
    commands = embedded_object(text[text.find("{") : text.rfind("}") + 1]).get("commands")
    if isinstance(commands, list):
        typed = [as_text(embedded_object(command).get("keystrokes")) for command in commands]
    else:
        typed = [found.partition(">")[2] for found in between(text, "<keystrokes", "</keystrokes>")]
    for keystrokes in filter(None, typed):
        yield "bash_command", {"keystrokes": keystrokes}


def _usage(metrics: Json) -> Usage | None:
    used = [count(metrics.get(key)) for key in ("prompt_tokens", "completion_tokens", "cached_tokens")]
    return Usage(*used) if any(used) else None
