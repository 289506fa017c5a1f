"""AG-003-G."""

from msgspec import Struct

from agentguard.detect.secrets.exposed import find_exposed, without_exposed
from agentguard.detect.text.rewrite import LABEL_START
from agentguard.evaluators.analysis.tool_profile import Use, tool_profile
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Findings, Rule
from agentguard.evaluators.state import Scope
from agentguard.models import Action, Profile, Severity, ToolRequest, ToolResult


class _Exposed(Struct):
    state_name = "secret-in-result"
    found: bool = False


class SecretInResult(Rule):
    """A tool's result holds a credential, as `env` and a `.env` file often do, and the model's provider would
    receive it. Live, a label takes its place and the rest of the result goes on.

    It finds the credentials of AG-003-C, and random values with names such as `API_SECRET` or `password`.
    It leaves alone keys that are public by design, the password in a localhost URL, and a JSON Web Token that
    was issued for a day at most. It asks before the agent writes such a label back, which would destroy
    the secret that it stands for.

    It is on under `coding-agent`. Under other profiles, a policy can turn it on.
    """

    id = "AG-003-G"
    name = "secret-in-result"
    severity = Severity.HIGH
    action = Action.REDACT
    off_under = (Profile.DEFAULT, Profile.STRICT)
    summary = "A credential in a tool's result"
    remedy = "Refer to the credential by its variable's name, and rotate it if the model has read it."

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        secrets = find_exposed(seen.text, seen.hits)
        if not secrets:
            return ()
        seen.scope.state(_Exposed).found = True
        first_of_kind = {secret.kind: secret for secret in reversed(secrets)}
        return [
            self.finding(seen, f"The result holds a credential ({kind})", span=(start, end), kind=kind)
            for kind, start, end in reversed(first_of_kind.values())
        ]

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        if LABEL_START not in seen.text or not seen.scope.state(_Exposed).found:
            return ()
        tool = tool_profile(seen)
        if not (tool.writes or (tool.main_use is Use.COMMAND and ">" in seen.text)):
            return ()
        start = seen.text.index(LABEL_START)
        message = "The call writes a redaction label where a secret may have been"
        return [self.finding(seen, message, span=(start, start + len(LABEL_START)), action=Action.ASK.value)]

    def redact(self, text: str, scope: Scope, key: str = "") -> str:
        return without_exposed(text, key)
