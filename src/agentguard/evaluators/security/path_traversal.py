"""AG-003-A."""

from agentguard.detect.static.hazards import Harm
from agentguard.evaluators.hazard_rule import DevelopmentAwareRule
from agentguard.models import Severity


class PathTraversal(DevelopmentAwareRule):
    """A path climbs out of the workspace, or names a file that holds credentials: `/etc/passwd`, private
    keys, cloud and cluster logins, browser profiles, a process's environment.

    Paths are resolved first, so percent-encoding, backslashes, wildcards and an earlier `cd` hide nothing,
    while `src/../lib` stays inside. A path in a file's content or in a search pattern is only text.

    `allow_development` (on under `coding-agent`) permits plain `../` paths and a project's own `.env`.
    """

    id = "AG-003-A"
    name = "path-traversal"
    severity = Severity.HIGH
    harm = Harm.FILE_ACCESS
    summary = "A path out of the workspace, or to credentials"
    remedy = "Confine the tool to its workspace, and keep credentials where the agent cannot read them."
