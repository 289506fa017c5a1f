"""The credentials in what the model wrote."""

from agentguard.detect.secrets.credentials import Secret
from agentguard.detect.secrets.encoded import find_all_secrets
from agentguard.detect.secrets.harmless import is_local_password
from agentguard.evaluators.analysis.grading import has_developer
from agentguard.evaluators.inspection import Inspection
from agentguard.models import Event


def secrets_in(seen: Inspection[Event]) -> list[Secret]:
    """On a developer's machine, a password for localhost protects nothing."""
    secrets = find_all_secrets(seen.text, seen.hits)
    if has_developer(seen.scope):
        return [secret for secret in secrets if not is_local_password(seen.text, secret)]
    return secrets
