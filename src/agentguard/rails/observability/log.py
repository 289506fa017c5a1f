"""The record of what one turn did."""

# ruff: noqa: RUF012 (a Struct copies its empty defaults)

from __future__ import annotations

import time
from typing import Any

from msgspec import field

from agentguard.files.terminal import printable
from agentguard.llm.types import Prompt, as_messages
from agentguard.rails.compat.pydantic import PydanticCompatible
from agentguard.rails.config.loaded import LoadedConfig


class Timed(PydanticCompatible, kw_only=True):
    started_at: float = field(default_factory=time.time)
    finished_at: float | None = None
    duration: float = 0.0
    error: str | None = None  # the type of the exception that ended it

    def __enter__(self) -> None:
        """Finishes when the block does."""

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self.finish(error)

    def elapsed(self) -> float:
        return max(time.time() - self.started_at, 0.0)

    def finish(self, error: BaseException | None = None) -> None:
        self.duration = self.elapsed()
        self.finished_at = self.started_at + self.duration
        if error is not None:
            self.error = type(error.__cause__ or error).__name__


class LLMCallInfo(Timed):
    task: str | None = None
    prompt: str | None = None
    completion: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    request_id: str | None = None
    raw_response: dict[str, Any] | None = None
    llm_model_name: str | None = None
    llm_provider_name: str | None = None
    from_cache: bool = False
    parameters: dict[str, Any] = {}  # the sampling options, without tools or headers
    finish_reason: str | None = None
    response_model: str | None = None


class HttpCall(Timed):
    url: str = ""


class ExecutedAction(Timed):
    action_name: str
    action_params: dict[str, Any] = {}
    return_value: Any = None
    llm_calls: list[LLMCallInfo] = []
    http_calls: list[HttpCall] = []


class ActivatedRail(Timed):
    type: str
    name: str
    decisions: list[str] = []
    executed_actions: list[ExecutedAction] = []
    stop: bool = False
    additional_info: dict[str, Any] | None = None


class GenerationStats(PydanticCompatible):
    input_rails_duration: float | None = None
    dialog_rails_duration: float | None = None
    generation_rails_duration: float | None = None
    output_rails_duration: float | None = None
    total_duration: float = 0.0
    llm_calls_duration: float = 0.0
    llm_calls_count: int = 0
    llm_calls_total_prompt_tokens: int = 0
    llm_calls_total_completion_tokens: int = 0
    llm_calls_total_tokens: int = 0

    @classmethod
    def of(cls, rails: list[ActivatedRail], calls: list[LLMCallInfo], duration: float) -> GenerationStats:
        def elapsed(kind: str) -> float | None:
            """Rails that ran side by side count once."""
            total, reached = None, 0.0
            for start, end in sorted(
                (r.started_at, r.started_at + r.duration) for r in rails if r.type == kind
            ):
                total, reached = (total or 0.0) + max(end - max(start, reached), 0.0), max(reached, end)
            return total

        return cls(
            elapsed("input"),
            elapsed("dialog"),
            elapsed("generation"),
            elapsed("output"),
            duration,
            sum(call.duration for call in calls),
            len(calls),
            sum(call.prompt_tokens or 0 for call in calls),
            sum(call.completion_tokens or 0 for call in calls),
            sum(call.total_tokens or 0 for call in calls),
        )


class GenerationLog(PydanticCompatible):
    activated_rails: list[ActivatedRail] = []
    stats: GenerationStats = field(default_factory=GenerationStats)
    llm_calls: list[LLMCallInfo] | None = None
    internal_events: list[dict[str, Any]] | None = None
    colang_history: str | None = None

    def print_summary(self) -> None:
        stats = self.stats
        print(
            f"Total time: {stats.total_duration:.2f} s. {stats.llm_calls_count} LLM call(s) took "
            f"{stats.llm_calls_duration:.2f} s and used {stats.llm_calls_total_tokens} tokens."
        )
        for rail in self.activated_rails:
            actions = ", ".join(action.action_name for action in rail.executed_actions) or "no actions"
            ending = "; stopped the turn" if rail.stop else ""
            print(
                printable(f"- [{rail.duration:.2f} s] {rail.type.upper()} ({rail.name}): {actions}{ending}")
            )


class ExplainInfo(PydanticCompatible):
    colang_history: str = ""
    llm_calls: list[LLMCallInfo] = []

    def print_llm_calls_summary(self) -> None:
        calls = self.llm_calls
        if not calls:
            print("No LLM calls were made.")
            return
        total = _cost(sum(call.duration for call in calls), sum(call.total_tokens or 0 for call in calls))
        print(f"Summary: {len(calls)} LLM call(s) {total}.\n")
        for number, call in enumerate(calls, 1):
            print(f"{number}. Task `{call.task}` {_cost(call.duration, call.total_tokens)}.")


def _cost(seconds: float, tokens: int | None) -> str:
    return f"took {seconds:.2f} seconds" + (f" and used {tokens} tokens" if tokens else "")


class TurnLog:
    """The part of a turn that logs, spans and metrics report."""

    def __init__(self, config: LoadedConfig, context: dict[str, Any], *, verbose: bool) -> None:
        self.config = config
        self.context = context
        self.verbose = verbose
        self.replies: list[str] = []
        self.failed = False
        self.blocked_by: ActivatedRail | None = None
        self.rail: ActivatedRail | None = None  # the one that is running
        self.clock = Timed()
        self.rails: list[ActivatedRail] = []
        self.llm_calls: list[LLMCallInfo] = []
        self.prompts: list[tuple[LLMCallInfo, Prompt]] = []  # written out only if someone reads the log
        self.text_arrivals: list[float] = []  # seconds from the start of a streamed call
        self.notes: dict[str, Any] = {}  # attributes for the request's span

    def logged_calls(self) -> list[LLMCallInfo]:
        """`llm_calls`, with each prompt as text."""
        while self.prompts:
            call, prompt = self.prompts.pop()
            if not isinstance(prompt, str):
                prompt = "\n\n".join(f"[{message.role}]\n{message.text}" for message in as_messages(prompt))
            call.prompt = prompt
        return self.llm_calls
