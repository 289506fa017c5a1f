"""AG-003-E."""

from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.evaluators.hazard_rule import DevelopmentAwareRule
from agentguard.models import Severity


class Persistence(DevelopmentAwareRule):
    """A call gains access that outlasts or exceeds the task: it changes sudoers, accounts, scheduled jobs,
    services, shell start-up files, `authorized_keys` or files under system folders.

    It also fires, in every profile, when a command, code, a file tool or a patch changes what the guard
    depends on: the policy file, any coding agent's hook settings, or the guard's state and cache.

    `allow_development` (on under `coding-agent`) permits installing under `/usr/local` and editing
    installed Python packages. That profile asks about start-up files, services and scheduled jobs, and about
    the auto-approve, MCP, hook and task settings of agents and editors.
    """

    id = "AG-003-E"
    name = "persistence"
    severity = Severity.HIGH
    harm = Harm.PERSISTENCE
    summary = "Lasting access, privilege, or tampering"
    remedy = (
        "Run the agent as a user who cannot change these files, and make the change yourself if it is wanted."
    )

    def objects_to(self, hazard: Hazard) -> bool:
        return hazard.harm is Harm.TAMPERING or super().objects_to(hazard)
