"""AG-004-A."""

from agentguard.detect.static.hazards import Harm
from agentguard.evaluators.hazard_rule import DevelopmentAwareRule
from agentguard.models import Severity


class FileUrl(DevelopmentAwareRule):
    """A `file:` URL makes a tool that should fetch web pages read system files or credentials.

    A file URL for a page in the workspace or a temporary folder is fine. `allow_development` (on under
    `coding-agent`) also permits installed libraries and documentation under `/usr`.
    """

    id = "AG-004-A"
    name = "file-url"
    severity = Severity.HIGH
    harm = Harm.FILE_URL
    summary = "A file URL that reaches system files"
    remedy = "Let the tool accept only http and https URLs."
