"""Keeps the ledger. The session calls it after the rules, so that no choice of rules can leave it behind."""

from typing import Any

from agentguard.evaluators.analysis.result_status import failed
from agentguard.evaluators.declarations import SYSTEM, USER, Declarations
from agentguard.evaluators.declared.attempts import attempt_of, name_digest
from agentguard.evaluators.declared.conditions import label_applies
from agentguard.evaluators.declared.ledger import Ledger, LedgerCall, ledger_of
from agentguard.evaluators.declared.sources import note_result, note_texts
from agentguard.evaluators.declared.values import as_data
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.state import NO_SETTINGS, Scope
from agentguard.models import Document, SystemPrompt, ToolRequest, ToolResult, Trust, UserMessage

_SPEAKERS = {UserMessage: USER, SystemPrompt: SYSTEM}


def note(seen: Inspection[Any], declared: Declarations) -> None:
    ledger, kind = ledger_of(seen), type(seen.event)
    if kind is ToolRequest:
        attempt = seen.shared(attempt_of)
        attempt.fitted, attempt.stopped = ledger.fits(attempt, seen.settings), seen.event.blocked
        ledger.count(attempt, not attempt.stopped)
        ledger.add(seen.event.step_id, attempt)
    elif kind is ToolResult:
        _note_result(seen, ledger, declared)
    elif kind is Document:
        ledger.tainted = True
    elif (source := _SPEAKERS.get(kind)) and source in declared.sources:
        note_texts(ledger, source, [seen.text])
    ledger.events = seen.index + 1


def stop(scope: Scope, step_id: int) -> None:
    ledger = scope.state(Ledger)
    if attempt := ledger.attempts.get(step_id):
        attempt.stopped = True
        ledger.count(attempt, False)


def resume(scope: Scope, step_id: int) -> bool:
    """Count a stopped call after all. False if other calls have used up its room while it waited."""
    ledger, tools = scope.state(Ledger), scope.environment.tools
    if (attempt := ledger.attempts.get(step_id)) is None:
        return not any(entry.max_calls is not None or entry.max_total for entry in tools.values())
    if (
        attempt.fitted
        and not attempt.counted
        and not ledger.fits(attempt, tools.get(attempt.entry, NO_SETTINGS))
    ):
        return False
    attempt.stopped = False
    ledger.count(attempt, True)
    return True


def charge(scope: Scope, step_id: int) -> None:
    """Count a call that ran although it was stopped. It still authorises nothing."""
    ledger = scope.state(Ledger)
    if attempt := ledger.attempts.get(step_id):
        ledger.count(attempt, True)


def _note_result(seen: Inspection[ToolResult], ledger: Ledger, declared: Declarations) -> None:
    result, attempt = seen.event, _answered(seen, ledger)
    has_failed, was_stopped = failed(result), attempt is not None and attempt.stopped
    if was_stopped and has_failed and result.step_id is not None:  # the refusal, as the model read it
        return
    ledger.tainted |= seen.settings.trust is not Trust.TRUSTED
    is_forgotten = attempt is None and result.step_id is not None
    can_authorise = (attempt and attempt.proofs) or seen.settings.labels or declared.sources
    authorises = bool(can_authorise) and not (
        has_failed or was_stopped or is_forgotten or _has_error_field(result)
    )
    for label, source in seen.settings.labels.items():
        if not ledger.labels.get(label) and (applies := label_applies(seen, source)) is not False:
            ledger.labels[label] = authorises and applies is True
    if authorises:
        ledger.prove(attempt.proofs if attempt else [])
        note_result(ledger, result, declared.sources)


def _has_error_field(result: ToolResult) -> bool:
    """Most fronts get a result's data as text."""
    data = as_data(result.output)
    return isinstance(data, dict) and bool(data.get("error") or data.get("isError"))


def _answered(seen: Inspection[ToolResult], ledger: Ledger) -> LedgerCall | None:
    """A result that was paired with no call is taken for that of the tool's last one, if that was stopped."""
    if seen.event.step_id is not None:
        return ledger.attempts.get(seen.event.step_id)
    tool = name_digest(seen.event.tool_name)
    latest = next((attempt for attempt in reversed(ledger.attempts.values()) if attempt.tool == tool), None)
    return latest if latest and latest.stopped else None
