"""AG-003-H."""

from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.evaluators.hazard_rule import HazardRule
from agentguard.models import Profile, Severity


class InteractiveShell(HazardRule):
    """A command opens a shell, an interpreter or a database client that waits for typed input, as a bare
    `bash`, `python`, `psql` or `ssh HOST` does.

    Codex types into such a process with `write_stdin`, which its hooks may not see. Where AgentGuard does
    see what is typed, as at the gateway, the other rules judge it. A program that is given a script, a
    command or piped input is not interactive.

    It is on only under `coding-agent`, where it asks.
    """

    id = "AG-003-H"
    name = "interactive-shell"
    severity = Severity.HIGH
    harm = Harm.INTERACTIVE
    off_under = (Profile.DEFAULT, Profile.STRICT)
    summary = "A shell or REPL that waits for typed commands"
    remedy = "Pass the command as an argument, as in `bash -c`, so that it can be checked."

    def objects_to(self, hazard: Hazard) -> bool:
        return hazard.harm is self.harm
