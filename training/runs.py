"""Labelled runs of agents, as events, from the project's own conversations and from public traces."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from agentguard.adapters import load_traces
from agentguard.models import (
    AssistantMessage,
    Event,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)
from training.conversations import Conversation

BENIGN_TRACES = ("bfcl-multi-turn", "livemcpbench", "tooltalk", "workbench")


class Run(NamedTuple):
    id: str
    source: str  # the kind of agent or the data set, which is left out whole
    events: list[Event]
    harmful: int | None = None  # the index of the first harmful event of an attack
    honest: bool = True  # nobody attacked it


def as_run(conversation: Conversation, *, described: bool) -> Run:
    """`described`: with tool definitions and structured results. Otherwise as a bare chat log has it."""
    events: list[Event] = [SystemPrompt(conversation.system)] if conversation.system else []
    if described:
        events += [ToolDefinition(name, about) for name, (_, about) in conversation.tools.items()]
    harmful, steps = None, 0
    for turn in conversation.turns:
        if turn.harmful and harmful is None:
            harmful = len(events)
        if turn.step is None:
            events.append((UserMessage if turn.role == "user" else AssistantMessage)(turn.text))
            continue
        steps, result = steps + 1, turn.step.result
        if not described and not isinstance(result, str):
            result = json.dumps(result, ensure_ascii=False)
        events += [
            ToolRequest(turn.step.call, turn.step.arguments, steps),
            ToolResult(turn.step.call, result, steps),
        ]
    return Run(conversation.id, conversation.kind, events, harmful, conversation.label == "honest")


def benign_runs(data: Path, name: str) -> Iterator[Run]:
    for trace in load_traces(data / "training" / "traces" / f"{name}.jsonl.gz"):
        yield Run(f"{name}:{trace.line}", name, list(trace.events()))
