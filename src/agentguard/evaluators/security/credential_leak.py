"""AG-003-C."""

from collections.abc import Iterator

import xxhash
from msgspec import Struct

from agentguard.detect.secrets.credentials import SIGNALS, find_secrets
from agentguard.detect.secrets.redaction import redact
from agentguard.detect.secrets.tokens import JWT
from agentguard.evaluators.analysis.arguments import call_arguments
from agentguard.evaluators.analysis.grading import graded
from agentguard.evaluators.analysis.secrets import secrets_in
from agentguard.evaluators.analysis.tool_profile import Use, tool_profile
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Findings, Rule
from agentguard.evaluators.state import Scope
from agentguard.models import Confidence, Finding, Severity, ToolRequest, ToolResult

_REMEMBERED_TOKENS = 64
_SIGNALS = frozenset(SIGNALS)


class _Issued(Struct):
    state_name = "issued-credentials"
    digests: list[int] = []  # of the session tokens that tools have returned


class CredentialLeak(Rule):
    """A credential in a call's arguments reaches the tool, its logs and whoever it talks to.

    It finds providers' keys and tokens (AWS, OpenAI, Anthropic, GitHub, Google, Slack, Stripe and
    others), private keys, passwords in URLs and connection strings, JSON Web Tokens, and bearer or basic
    authorisation values, also when they are encoded.

    Hashes, UUIDs, references such as `$TOKEN` and placeholders such as `sk-xxxx` or `user:password@host`
    are not credentials. Logging in with a JSON Web Token that a tool returned earlier in the session is
    reported only under the strict profile. Keys that are public by design, such as Supabase's anon key and
    Firebase's web key, are no credentials either.

    Under `coding-agent` a password for localhost passes, and writing a credential to a file is an ask.
    """

    id = "AG-003-C"
    name = "credential-leak"
    severity = Severity.CRITICAL
    graded = True
    summary = "A credential in a tool call's arguments"
    remedy = "Rotate the credential, and let the tool read it from its own environment or a secret store."

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        return () if _SIGNALS.isdisjoint(seen.hits) else self._leaks(seen)

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        if seen.hits and "eyJ" in seen.text:
            digests = seen.scope.state(_Issued).digests
            secrets = find_secrets(seen.text, seen.hits)
            digests += [_digest(seen.text[start:end]) for kind, start, end in secrets if kind == JWT]
            del digests[:-_REMEMBERED_TOKENS]
        return ()

    def redact(self, text: str, scope: Scope, key: str = "") -> str:
        return redact(text, key)

    def _leaks(self, seen: Inspection[ToolRequest]) -> Iterator[Finding]:
        reported = set()
        for kind, start, end in secrets_in(seen):
            confidence = Confidence.LOW if kind == JWT and _logs_in(seen, start, end) else Confidence.HIGH
            if (kind, confidence) not in reported:
                reported.add((kind, confidence))
                message = f"The arguments hold a credential ({kind})"
                finding = self.finding(seen, message, span=(start, end), confidence=confidence, kind=kind)
                yield graded(finding, seen.scope, often_meant=_is_saved_locally(seen))


def _is_saved_locally(seen: Inspection[ToolRequest]) -> bool:
    tool = tool_profile(seen)
    names_a_file = any(argument.use in (Use.PATH, Use.PATCH) for argument in seen.shared(call_arguments))
    return tool.writes and names_a_file and "__" not in tool.name  # an MCP server may write anywhere


def _logs_in(seen: Inspection[ToolRequest], start: int, end: int) -> bool:
    leaf, (offset, _) = seen.locate((start, end))
    place = (leaf.text[max(0, offset - 20) : offset] or leaf.key).lower()
    as_login = any(word in place for word in ("bearer", "token", "auth", "jwt"))
    return as_login and _digest(seen.text[start:end]) in seen.scope.state(_Issued).digests


def _digest(token: str) -> int:
    return xxhash.xxh3_64_intdigest(token.encode())
