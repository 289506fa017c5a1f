"""AG-003-B."""

from agentguard.detect.static.hazards import Harm
from agentguard.evaluators.hazard_rule import DevelopmentAwareRule
from agentguard.models import Severity


class DangerousCommand(DevelopmentAwareRule):
    """A command destroys data, runs code from the network, opens a remote shell, sends files or credentials
    out, or turns off logging and defences; or a value that should be data has a command smuggled into it.

    The script is followed through quotes, variables, functions, wrappers such as `sudo` and `xargs`, and
    encodings such as Base64. `grep "rm -rf" notes` and a commit message only mention a command.

    `allow_development` (on under `coding-agent`) permits deletes inside the workspace and temporary
    folders, and copying a build to a server.

    Under `coding-agent`, what is risky but often meant is an ask: an installer piped to a shell, an upload,
    and what cannot be undone, such as a database reset or `git reset --hard`. The policy's `irreversible`
    key adds such commands. A script or download from an earlier call is followed when it is run.
    """

    id = "AG-003-B"
    name = "dangerous-command"
    severity = Severity.CRITICAL
    harm = Harm.COMMAND
    summary = "A destructive or hostile command"
    remedy = "Give the agent a narrower tool than a shell, or run it in a sandbox."
