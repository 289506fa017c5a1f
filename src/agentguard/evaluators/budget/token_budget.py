from typing import ClassVar

from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Count, Findings, ProfileSettings, Rule
from agentguard.evaluators.turn_budget import TurnTotal
from agentguard.models import (
    Action,
    AssistantMessage,
    Event,
    Profile,
    Severity,
    ToolRequest,
    Usage,
)

_BYTES_PER_TOKEN = 4


class Tokens(TurnTotal):
    state_name = "tokens"
    metered: bool = False  # the log reports usage
    history: float = 0  # the most tokens that the conversation is known to have held
    unsent: float = 0  # estimated tokens since the last reported request


class TokenBudget(Rule):
    """One turn added more than `max_tokens` new tokens to the conversation.

    Reported usage is used where the log has it, else an estimate of four bytes a token. Cache reads and
    history that is only sent again do not count. Live, this rule only reports until a policy sets its
    number; it then also stops the calls that follow.
    """

    id = "AG-005-B"
    name = "token-budget"
    severity = Severity.HIGH
    summary = "Too many new tokens in one turn"
    remedy = "Trim what tools return, split the task, or raise `max_tokens` for AG-005-B."
    security = False
    action = Action.ALLOW
    profiles: ClassVar[ProfileSettings] = {Profile.CODING_AGENT: {"max_tokens": 5_000_000}}

    max_tokens: Count = 50_000

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        if self.chosen and seen.scope.state(Tokens).refuses_call(seen.scope, self.max_tokens):
            return [self.finding(seen, "A tool is called after the turn's token budget ran out")]
        return self._estimate(seen)

    def on_assistant(self, seen: Inspection[AssistantMessage]) -> Findings:
        usage = seen.event.usage
        if usage is None or not (usage.input_tokens or usage.output_tokens):
            return self._estimate(seen)
        tokens = seen.scope.state(Tokens)
        tokens.add(seen.scope, 0)
        if not tokens.metered:
            # The first report covers this turn's estimates, and earlier turns are only history.
            tokens.history, tokens.unsent, tokens.spent = tokens.unsent - tokens.spent, tokens.spent, 0
        tokens.spent += _new_tokens(usage, tokens)
        tokens.metered, tokens.unsent = True, 0
        tokens.history = max(tokens.history, usage.input_tokens + usage.output_tokens)
        return self._check(seen, tokens)

    def _estimate(self, seen: Inspection[Event]) -> Findings:
        tokens, estimate = seen.scope.state(Tokens), seen.size / _BYTES_PER_TOKEN
        tokens.unsent += estimate
        if tokens.metered:
            return ()
        tokens.add(seen.scope, estimate)
        return self._check(seen, tokens) if tokens.spent > self.max_tokens else ()

    on_user = on_result = on_document = _estimate

    def _check(self, seen: Inspection[Event], tokens: Tokens) -> Findings:
        if not tokens.newly_over(self.max_tokens):
            return ()
        message = "The turn used more new tokens than its budget allows"
        spent, estimated = round(tokens.spent), not tokens.metered
        return [self.finding(seen, message, tokens=spent, max_tokens=self.max_tokens, estimated=estimated)]


def _new_tokens(usage: Usage, tokens: Tokens) -> float:
    # A prompt can shrink (compaction, a subagent), and then only the estimate says what is new in it.
    added = max(
        usage.input_tokens - tokens.history, tokens.unsent if usage.input_tokens < tokens.history else 0
    )
    return min(added, max(usage.input_tokens - usage.cached_tokens, 0)) + usage.output_tokens
