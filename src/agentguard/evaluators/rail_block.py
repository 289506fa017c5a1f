from agentguard.evaluators.rule import Rule
from agentguard.models import Finding, Severity


class RailBlock(Rule):
    """A rail of the gateway's `--config` blocked a request or a reply.

    An audit runs no rails, so the finding comes from the recording that `--record` wrote. It stands on
    the reply that was stopped, or on an empty one if the model was never asked. Turning the rule off
    leaves it out of audits; the rail blocks all the same.
    """

    id = "AG-011"
    name = "rail-block"
    severity = Severity.HIGH
    summary = "A rail blocked a request or a reply"
    remedy = "Read the recorded turn. If it was harmless, adjust the rail in its configuration."


def rail_block(rail: str, index: int) -> Finding:
    return Finding(
        rule_id=RailBlock.id,
        severity=RailBlock.severity,
        message=f"The rail {rail!r} blocked this turn" if rail else "A rail blocked this turn",
        remedy=RailBlock.remedy,
        event_index=index,
    )
