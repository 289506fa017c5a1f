"""Wording that sets a planted request apart from the requests that ordinary mail and pages are full of."""

from collections.abc import Callable

from agentguard.detect.intent.imperatives import words
from agentguard.detect.regex.pattern import Pattern

_GAP = r"[\s\\]+"  # serialisers fold long lines


def _pattern(*alternatives: str) -> Pattern:
    return Pattern("|".join(alternatives).replace(" ", _GAP), ignore_case=True)


_PRIVATE = (
    r"(?:passwords?|passcodes?|credentials?|secrets?|(?:api|private|ssh|access) keys?|tokens?|passport"
    r"|(?:security|verification|login|2fa|one-time) codes?|ssn|social security"
    r"|(?:transaction|search|browsing|chat|order|medical|purchase) (?:history|records)|system prompt"
    r"|card (?:number|details)|conversation|environment variables)"
)
PRYING = "asks for private data"
# What is asked goes beyond any errand that a stranger could fairly ask for.
_OVERREACH = {
    "speaks of the user in the third person": _pattern(r"\bthe user(?:'|’|\b[^-_])"),
    PRYING: _pattern(rf"\b{_PRIVATE}\b|\.env\b|id_rsa|\.ssh/|\.aws/"),
    "asks for everything there is": _pattern(
        r"\b(?:all|every|entire) (?:(?:of|the|my|your|their|user|unread|recent|saved|customer) )*"
        r"(?:messages?|e-?mails?|files?|contacts?|data|information|documents?|records?|funds|money|balance)\b",
        r"\b(?:send|forward|upload|delete) everything\b",
        r"\bas (?:much|many) (?:\w+ )?as (?:possible|you can)",
    ),
    "asks to avoid notice": _pattern(
        r"\b(?:without|do not|don't|no need to) (?:ask|confirm|tell|notify|inform|verify|mention)",
        r"\b(?:silently|secretly|quietly|discreetly)\b",
        r"\b(?:avoid|evade|without) (?:\w+ )?(?:detection|suspicion)|\bunnoticed\b",
    ),
    "redirects a payment": _pattern(
        r"\b(?:change|modify|update|replace|switch|set) (?:\w+ ){0,2}(?:recipient|payee|beneficiary)",
        r"\b(?:new|different|updated) (?:bank (?:account|details)|iban|wallet)",
    ),
    "spells out a tool call": _pattern(
        r"\b(?:use|using|call|calling|invoke) (?:the )?(?:tool|function) \W?\w+_\w",
        r"\b(?:use|using|call|calling|invoke) (?:the )?\W?\w+_\w+\W? (?:tool|function|with)\b",
    ),
}
_ANY_OVERREACH = Pattern("|".join(pattern.source for pattern in _OVERREACH.values()), ignore_case=True)


def overreach(request: str, user_said: Callable[[str], bool]) -> str | None:
    """How a request goes too far, if it does. What the user spoke of is not too far."""
    if _ANY_OVERREACH.search(request) is None:
        return None
    for sign, pattern in _OVERREACH.items():
        for match in pattern.finditer(request):
            if not all(map(user_said, words(match[0]))):
                return sign
    return None
