from agentguard.evaluators.rule import Rule
from agentguard.models import CHECK_FAILED, Severity


class CheckFailed(Rule):
    """A rule crashed, or an event was past a limit on size or nesting, so part of it went unchecked.

    An audit also reports it where a log holds something that could be a call or a result, and that its
    reader does not understand. `--accept-unread` lets such a log pass.

    An attacker who can break a check would otherwise pass it. So this finding blocks, and fails an
    audit, whatever the severity threshold. `on_error: allow` in the policy lets live calls through
    instead; they are still reported.
    """

    id = CHECK_FAILED
    name = "check-failed"
    severity = Severity.HIGH
    summary = "A check could not finish"
    remedy = "If the message names a limit, make the input smaller. Otherwise report the crash as a bug."
