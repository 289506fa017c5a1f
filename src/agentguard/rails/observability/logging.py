"""Log lines. They hold the text of messages only in verbose mode, and never a secret."""

import logging
import sys
import traceback

from agentguard.detect.secrets.redaction import redact
from agentguard.errors import AgentGuardError
from agentguard.files.terminal import printable
from agentguard.llm.errors import LLMBadRequestError, LLMServerError
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.observability.log import ActivatedRail, TurnLog

logger = logging.getLogger("agentguard.rails")


def log_failure(turn: TurnLog, error: BaseException, outcome: str | None = None) -> None:
    """Another library's exception may quote the conversation, so only its type and place show."""
    cause = error
    while cause.__cause__ and isinstance(cause, AgentGuardError):
        cause = cause.__cause__
    detail = str(error) if isinstance(error, AgentGuardError) else type(error).__name__
    if isinstance(error, TimeoutError):
        detail = f"it took longer than rails.timeout ({turn.config.rails.timeout:g} s)"
    elif cause is not error and (turn.verbose or _is_safe_to_show(cause)):
        detail += f": {cause}"
    if not isinstance(cause, AgentGuardError | TimeoutError) and cause.__traceback__:
        frame = traceback.extract_tb(cause.__traceback__)[-1]
        detail += f" at {frame.filename}:{frame.lineno}"
    where = f"the rail {turn.rail.name!r}" if turn.rail else "the turn"
    outcome = outcome or f"{where} could not finish, so the turn is blocked"
    logger.error("%s: %s", outcome, printable(redact(detail)))


def _is_safe_to_show(error: BaseException) -> bool:
    return isinstance(error, AgentGuardError) and not isinstance(error, LLMBadRequestError | LLMServerError)


def log_rail(rail: ActivatedRail) -> None:
    ending = f"failed ({rail.error})" if rail.error else "stopped the turn" if rail.stop else "done"
    lines = [f"{rail.type} | {rail.name} | {ending} in {rail.duration * 1000:.1f} ms"]
    for action in rail.executed_actions:
        result = "" if action.return_value is None else f" -> {_result(action.return_value)}"
        lines.append(f"  {action.action_name}{result}")
        for call in action.llm_calls:
            lines.append(f"    prompt to {call.llm_model_name}:{_indented(call.prompt)}")
            lines.append(f"    completion after {call.duration:.2f} s:{_indented(call.completion)}")
    print(printable(redact("\n".join(lines)), keep_lines=True), file=sys.stderr)


def _result(value: object) -> str:
    if isinstance(value, RailOutcome):
        return f"{value.decision}: {value.reason}" if value.reason else value.decision
    return repr(value)[:500]


def _indented(text: str | None) -> str:
    return "".join(f"\n      {line}" for line in (text or "").split("\n"))
