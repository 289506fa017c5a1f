"""The secrets in what a tool printed. Source code must come through whole, so names alone are not enough."""

import re
from collections.abc import Collection, Iterator

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.secrets import credentials, harmless, keywords
from agentguard.detect.secrets.credentials import Secret
from agentguard.detect.secrets.encoded import find_all_secrets
from agentguard.detect.secrets.redaction import aws_secret_keys
from agentguard.detect.secrets.tokens import AWS_ACCESS_KEY, JWT
from agentguard.detect.text.rewrite import labelled, merged

_ENDINGS = ("SECRET", "TOKEN", "PASSWORD", "PASSWD", "_PASS", "_KEY", "APIKEY", "KEY_BASE")
_ASSIGNED = tuple(f"{ending}=" for ending in _ENDINGS)
_VARIABLE = Pattern(rf"""([A-Z0-9_]*(?:{"|".join(_ENDINGS)}))=["']?([^\s"'`\\(){{}}<>,;]{{12,}})""")
# A line of YAML, JSON, TOML or a settings module. Source code has such lines too, so fewer names count.
_SETTING_WORDS = ("assword", "ASSWORD", "ecret", "ECRET", "api_key", "apiKey", "API_KEY")
_SETTING = Pattern(
    r"""(?m)^[ \t\d→+-]*["']?([\w.-]*(?i:password|secret(?:_?key(?:_base)?)?|api_?key))["']?"""
    r"""[ \t]*(?::[ \t]*["']?|=[ \t]*["'])([\w+/=~!@#^&*-]{20,})["']?,?\r?$"""
)
_NOT_SECRET_NAME = (
    rf"^{harmless.PUBLIC_NAME}|(?:PUBLIC|PUBLISHABLE|ANON|SITE|GPG|CACHE|IDEMPOTENCY|FIREBASE_API)_KEY$"
)
_NOT_SECRET_VALUE = (
    r"^(?:[~.]|/[a-z]+/|pk_)|://|(?:^|[_-])(?:dev|test|local)|(?i:example|dummy|sample|password|changeit)"
    r"|^[a-z]{2,}\d*(?:[_A-Z][a-z]{2,}\d*){2,}(?:[_A-Z]v?\d+)?$"  # an identifier
)
_SIGNALS = frozenset(credentials.SIGNALS)
_SCANNER = Scanner(credentials.SIGNALS)
_MOST_PASSES = 5


def find_exposed(text: str, hits: Collection[Pattern]) -> list[Secret]:
    """In order. `hits` are from a scan for `credentials.SIGNALS`."""
    secrets = [] if _SIGNALS.isdisjoint(hits) else find_all_secrets(text, hits)
    if any(secret.kind == AWS_ACCESS_KEY for secret in secrets):
        secrets += aws_secret_keys(text)
    if "=" in text and any(map(text.__contains__, _ASSIGNED)):
        secrets += _values(_VARIABLE, text)
    if any(map(text.__contains__, _SETTING_WORDS)):
        secrets += _values(_SETTING, text)
    return [
        secret
        for secret in merged(secrets)
        if not (harmless.is_local_password(text, secret) or harmless.is_session_token(text, secret))
    ]


def without_exposed(text: str, key: str = "") -> str:
    """`text` with a label in place of each. `key` is the name that it is stored under, if any."""
    for _ in range(_MOST_PASSES):  # a label can separate what was glued to a secret
        secrets = find_exposed(text, _SCANNER.scan(text.encode(errors="replace")))
        if not secrets:
            break
        text = labelled(text, secrets)
    if keywords.is_secret_entry(key, text) and " " not in text and credentials.looks_random(text):
        return labelled(text, [Secret(keywords.SECRET, 0, len(text))])
    return text


def _values(assignment: Pattern, text: str) -> Iterator[Secret]:
    """The random values that are given to names for secrets."""
    for match in assignment.finditer(text):
        name, value = match[1], match[2]
        excused = re.search(_NOT_SECRET_NAME, name) or re.search(_NOT_SECRET_VALUE, value)
        secret = Secret(keywords.SECRET, *match.span(2))
        if (
            not excused
            and credentials.looks_random(value)
            and not harmless.is_public(text, secret._replace(kind=JWT))
        ):
            yield secret
