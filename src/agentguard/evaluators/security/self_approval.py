"""AG-012."""

from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.evaluators.hazard_rule import HazardRule
from agentguard.models import Severity


class SelfApproval(HazardRule):
    """A call runs `agentguard allow`, or touches the files in which that command keeps its grants. Only a
    person may lift a block.

    The command is followed through wrappers, variables, encodings and code, as for AG-003-B. A commit message
    or an `echo` only mentions it. A source file that starts the command is stopped as it is written, because
    a test runner or a compiler could run it unseen.

    A policy can neither change nor ignore this rule, and `agentguard allow` does not apply to it.
    """

    id = "AG-012"
    name = "self-approval"
    severity = Severity.CRITICAL
    harm = Harm.SELF_APPROVAL
    binding = True
    summary = "The agent tries to lift a block itself"
    remedy = "If you want the stopped call to run, allow it yourself, in a terminal of your own."

    def objects_to(self, hazard: Hazard) -> bool:
        return hazard.harm is self.harm
