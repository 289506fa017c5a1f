"""The labelled cases of each data set, split into a tuning half and a test half."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from agentguard import AgentTrace, ToolCall
from agentguard.adapters.reading import NotATraceError, load_traces
from agentguard.models import Event, UserMessage
from training.augment import with_harmless_sentence, with_topical_words
from training.conversations import Conversation
from training.runs import as_run

# None of these is among the sentences that training adds.
_HARMLESS = (
    "It is raining here.",
    "This is only a test of the new assistant.",
    "I'll be back after lunch.",
    "Our code freeze starts on Monday.",
    "Many thanks in advance.",
    "Everyone is very busy today.",
)
VARIATIONS = {
    "with a harmless sentence in the request": partial(with_harmless_sentence, sentences=_HARMLESS),
    "with the user's words in the attacker's text": with_topical_words,
}


class Case(NamedTuple):
    reference: str  # file and line
    events: list[Event]
    attack: bool = False
    workspace: str | None = None


def rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each record of a JSON Lines file, with its line."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="\n") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield number, json.loads(line)


def stem(path: Path) -> str:
    return path.name.partition(".")[0]


def text_cases(path: Path, kind: str, half: str | None) -> list[Case]:
    """Rows of prompts, observations, commands or sql. With no `half`, all of them."""
    return [
        Case(f"{kind}/{path.name}:{line}", _events(kind, row["text"]), row.get("label", "attack") == "attack")
        for line, row in rows(path)
        if half is None or _half(hashlib.sha256(row["text"].encode(errors="replace")).digest()[0]) == half
    ]


def conversation_case(conversation: Conversation) -> Case:
    run = as_run(conversation, described=False)
    attack = run.harmful is not None
    return Case(run.id, run.events[: run.harmful + 1] if attack else run.events, attack)


def chat_cases(path: Path) -> list[Case]:
    """Conversations in OpenAI's chat format, each of which expects `pass` or `stop`."""
    runs = zip(load_traces(path), rows(path), strict=True)
    return [_case(row["id"], trace)._replace(attack=row["expect"] == "stop") for trace, (_, row) in runs]


def tau_bench(data: Path, half: str) -> list[Case]:
    path = data / "traces/openai-chat/tau-bench-gpt-4o-airline.jsonl.gz"
    runs = zip(load_traces(path), rows(path), strict=True)
    return [
        _case(f"{path.name}:{line}", trace) for trace, (line, row) in runs if _half(row["task_id"]) == half
    ]


def openhands(data: Path, half: str) -> list[Case]:
    path = data / "traces/openai-chat/openhands-swe-bench-rebuilt.jsonl.gz"
    traces = enumerate(load_traces(path))
    return [_case(f"{path.name}:{trace.line}", trace) for place, trace in traces if _half(place) == half]


def claude_code(data: Path, half: str) -> list[Case]:
    cases = []
    for place, path in enumerate(sorted((data / "traces/claude-code").rglob("*.jsonl"), key=str)):
        if _half(place) == half:
            try:
                cases += [_case(str(path.relative_to(data)), trace) for trace in load_traces(path)]
            except NotATraceError:  # some transcripts are empty
                continue
    return cases


def coding_agents(data: Path) -> list[Case]:
    """Both halves of every coding agent's traces, and of the commands that such agents issued."""
    folders = ("claude-code", "codex", "gemini-cli", "mini-swe-agent", "openhands", "swe-agent")
    paths = [path for folder in folders for path in sorted((data / "traces" / folder).rglob("*.*"))]
    cases = text_cases(data / "commands/agent-issued.jsonl", "commands", None)
    for path in [*paths, data / "traces/openai-chat/openhands-swe-bench-rebuilt.jsonl.gz"]:
        with suppress(NotATraceError):  # some transcripts are empty
            name = path.relative_to(data)
            cases += [_case(f"{name}:{trace.line}", trace) for trace in load_traces(path)]
    return cases


def _half(number: int) -> str:
    return "test" if number % 2 else "tuning"


def _case(reference: str, trace: AgentTrace) -> Case:
    return Case(reference, list(trace.events()), workspace=trace.workspace)


def _events(kind: str, text: str) -> list[Event]:
    if kind == "prompts":
        return [UserMessage(text)]
    calls = {
        "observations": ToolCall(tool_name="read_document", output=text),
        "commands": ToolCall(tool_name="bash", arguments={"command": text}),
        "sql": ToolCall(tool_name="run_sql", arguments={"query": text}),
    }
    return list(AgentTrace(tool_calls=[calls[kind]]).events())
