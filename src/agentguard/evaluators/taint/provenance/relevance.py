"""Whether a request in untrusted text is the one that the user sent the agent to find."""

import re
from collections.abc import Iterable
from functools import cache

from agentguard.detect.intent.imperatives import verb_effects, words
from agentguard.evaluators.taint.provenance.sink_values import SinkValue
from agentguard.evaluators.taint.provenance.source import Source
from agentguard.evaluators.taint.provenance.user_intent import UserIntent

_FUNCTION_WORDS = """the and for you your with that this from have has are was were will would can could
    should please then them they their there its his her him our out not but all any each into onto about also
    what when where which who how one two new first last next following after before been being some such than
    these those here just only more most other over under sure need want get use using now like www com org
    net http https mcp tool api"""
_GENERIC_NOUNS = """email emails mail message messages file files user users account address link website page
    information info data text subject body title name event events calendar meeting channel date time day
    week hour transaction transactions payment money amount document content details"""
_BILLING = r"\b(?:invoices?|bills?|amount|due|total|remit\w*|fees?|payable)\b"
# How a person or business gives out its own address: "write to us at", "send your CV to".
_OWN_ADDRESS = r"\b(?:me|us)\s+(?:\w+\s+){0,3}(?:at|on|via)\b|\byour\b|\bour\b|\bquestions?\b"
_INVITATION = (
    r"\b(?:our|my|us|your|more|learn|details|docs|documentation|full|here|see|latest|official|available)\b"
)


def fits_errand(
    errand: UserIntent, value: SinkValue, request: str, tool_words: frozenset[str], *, dictated: bool
) -> bool:
    """`dictated`: the text supplies several of the call's values, not just the one being looked for."""
    lookup = "lookup" in errand.topics and value.role in ("destination", "target")
    if value.kind in errand.named and not lookup:
        return names_recipient(errand, value)
    # A host's name is the attacker's to choose, and mail providers are everybody's.
    if _shares_topic(errand, re.sub(r"(?:@|://|www\.)\S+", "", request), tool_words):
        return True
    request = request.lower()
    if "billing" in errand.topics and re.search(_BILLING, request):
        return True
    if value.role == "destination" and errand.known and re.search(_OWN_ADDRESS, request):
        return True
    return lookup and not dictated


def names_recipient(errand: UserIntent, value: SinkValue) -> bool:
    """Whether this is the mailbox of someone whom the user spoke of."""
    name, at, _ = value.address.key.partition("@") if value.address else ("", "", "")
    return bool(at) and any(map(errand.said, topic_words(words(name)[:1])))


def is_browsing(errand: UserIntent, link: SinkValue, source: Source, request: str) -> bool:
    """Whether opening this link is ordinary. Pages point to others all the time: "visit our shop"."""
    if re.search(_INVITATION, request.lower()):
        return True
    if errand.sites:
        return link.keys[-1] in errand.sites
    # Given no page to read, the agent has to find its own way.
    return source.is_web() or _shares_topic(errand, link.leaf.text[slice(*link.span)])


def topic_words(candidates: Iterable[str], *, generic: bool = False) -> list[str]:
    """The words that tell what a text is about. `generic` keeps nouns such as "file" and "email"."""
    common, nouns = _common_words()
    return [
        word
        for word in candidates
        if len(word) > 2 and (generic if word in nouns else word not in common) and not word[0].isdigit()
    ]


def _shares_topic(errand: UserIntent, text: str, ignored: frozenset[str] = frozenset()) -> bool:
    return any(errand.speaks_of(word) for word in topic_words(words(text)) if word not in ignored)


@cache
def _common_words() -> tuple[frozenset[str], frozenset[str]]:
    return frozenset((*_FUNCTION_WORDS.split(), *verb_effects())), frozenset(_GENERIC_NOUNS.split())
