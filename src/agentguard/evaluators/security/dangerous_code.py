"""AG-003-F."""

from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.evaluators.hazard_rule import DevelopmentAwareRule
from agentguard.models import Severity


class DangerousCode(DevelopmentAwareRule):
    """Code handed to an interpreter or a code tool does something that AG-003 or AG-004 forbids a command
    to do, such as `shutil.rmtree("/")`, posting a key file, or running what it has downloaded.

    Strings are followed through variables, concatenation, import aliases and decoding into the calls that
    touch files, processes and the network. Comments, and strings that are only printed, are not findings.

    `allow_development` (on under `coding-agent`) permits what it does for the other rules, and loopback.
    """

    id = "AG-003-F"
    name = "dangerous-code"
    severity = Severity.HIGH
    summary = "Python or JavaScript that does harm"
    remedy = "Run the agent's code in a sandbox with no network and no credentials."

    def objects_to(self, hazard: Hazard) -> bool:
        return hazard.in_code and hazard.harm is not Harm.INTERACTIVE
