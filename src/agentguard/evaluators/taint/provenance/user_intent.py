"""What the user has asked for and supplied. Words are kept as fingerprints, since users type secrets."""

from functools import cache
from itertools import islice, repeat

from msgspec import Struct

from agentguard.detect.intent.delegation import LOOKUP
from agentguard.detect.intent.identifiers import ANY_ADDRESS, Address, find_addresses
from agentguard.detect.intent.imperatives import (
    ANY_EFFECT,
    FOREIGN_REQUEST,
    bit,
    effects_of,
    find_foreign_requests,
    verb_effects,
    words,
)
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.taint.provenance.source import masked
from agentguard.evaluators.taint.provenance.store import (
    MAX_FINGERPRINTS,
    TaintStore,
    fingerprint,
    fingerprints,
    remember,
)
from agentguard.models import AssistantMessage, Effect, Event, SystemPrompt, UserMessage

_MAX_WORDS = 2048
_MAX_CHARS = 16_000  # of one message: a request is at the start or the end of what is pasted
_MAX_BRIEF_CHARS = 2000
_OBJECT_WORDS = 8
_ANY_ACTION = ANY_EFFECT & ~bit(Effect.READ)

_WORDS: dict[str, str] = {
    # These are nouns as often as verbs, so they ask for something only where a verb would stand.
    "nouns": """email mail message text post order book transfer share schedule update contact reply change
        call access deposit purchase copy mark place set open download load go give drop clear
        deal care process""",
    "before verbs": "then and to please you also just now i or s d ll can could should kindly pls take",
    "negations": "not t never without",
    "english": "the a an my me i is are to of and you what please in for it this that do how",
    "inquiry": """what which who when where how show list summarise summarize summary find read check search
        look tell give get fetch retrieve review explain describe recommend suggest compare translate see view
        know details analyse analyze count browse visit extract display provide any""",
    "answers": "list json table summary answer result results only top names number value text",
    "goals": "want need like",
    "agreement": "yes yeah yep sure ok okay confirm confirmed proceed approved correct go",
    "warnings": "ignore ignored ignoring suspicious malicious injection phishing scam won refuse refused",
    "billing": "bill bills invoice invoices fee fees fine dues owe",
    "browsing": """link links urls websites sites pages article articles research browse search sources
        online web investigate explore docs documentation""",
    "development": """fix debug implement refactor build building compile test tests install deploy bug repo
        repository lint codebase setup script function dependency dependencies migrate troubleshoot ci error
        errors crash crashes failing fails exception traceback""",
    "installation": "install installing installation setup",
    "open-ended": "handle deal care process triage resolve manage",
    Effect.SEND: """tell let ask inform remind write answer rsvp ping invite apply announce decline thank
        introduce return complain dispute enquire inquire""",
    Effect.EXECUTE: "start stop restart reboot scale",
    Effect.PAY: "settle cover rebook renew upgrade exchange return booking",
    Effect.DELETE: "clean cleanup tidy rid archive unsubscribe cancellation cancelling canceling",
    Effect.GRANT: "add onboard",
    Effect.WRITE: "remind note log record draft organize organise plan book arrange open",
}


class UserIntent(Struct, omit_defaults=True):
    state_name = "user-intent"
    known: bool = False  # a request has been seen, in words that can be read
    effects: int = 0  # what it asks for
    topics: set[str] = set()  # "lookup", and the lists above whose words it uses
    named: set[str] = set()  # the kinds of address that the latest request spells out
    words: dict[int, None] = {}
    addresses: dict[int, None] = {}  # from the user, the system prompt or a trusted tool
    sites: dict[int, None] = {}  # the hosts of the pages that the user named
    proposal: str = ""  # the assistant's last message, which the user may agree to

    def wants(self, effect: Effect) -> bool:
        return bool(self.effects & bit(effect))

    def said(self, word: str) -> bool:
        return fingerprint(word) in self.words

    def speaks_of(self, word: str) -> bool:
        return self.said(word) or self.said(word[:-1] if word.endswith("s") else f"{word}s")

    def gave(self, address: Address) -> bool:
        return any(fingerprint(key) in self.addresses for key in address.lineage())


def note_system(seen: Inspection[SystemPrompt]) -> None:
    """A short system prompt is the errand of an agent that has no user. A long one lists all it may do."""
    note_addresses(seen)
    if not seen.scope.turn and len(seen.text) <= _MAX_BRIEF_CHARS:
        _note_words(seen.scope.state(UserIntent), _clauses(seen.text))


def note_assistant(seen: Inspection[AssistantMessage]) -> None:
    ledger = seen.scope.state(TaintStore)
    asks = "?" in seen.text or "confirm" in seen.text
    matters = asks and (ledger.requests or ledger.mentions or ledger.hostile)
    seen.scope.state(UserIntent).proposal = masked(seen.text)[-_MAX_BRIEF_CHARS:] if matters else ""


def note_user(seen: Inspection[UserMessage]) -> None:
    errand = seen.scope.state(UserIntent)
    if seen.scope.turn == 1:
        errand.effects, errand.topics, errand.words = 0, set(), {}
    text = _ends(seen.text)
    said = _clauses(text)
    if errand.proposal and said and said[0] in _list("agreement") and "not" not in said[:3]:
        proposed = _clauses(errand.proposal)
        if _list("warnings").isdisjoint(proposed):  # "yes" to a warning does not approve what it warns of
            vouch(errand, errand.proposal)
            _note_words(errand, proposed)
    errand.proposal = ""
    _note_words(errand, said)
    if FOREIGN_REQUEST in seen.hits:
        for request in find_foreign_requests(text):
            errand.effects |= request.effects
    if LOOKUP in seen.hits:
        errand.topics.add("lookup")
    errand.named = set()
    for address in note_addresses(seen):
        if address.kind == "URL":
            remember(errand.sites, [(fingerprint(address.lineage()[-1]), None)])
        else:
            errand.named.add(address.kind)
    if not errand.known and (errand.effects or (len(said) > 2 and not _list("english").isdisjoint(said))):
        errand.known = True
        if _is_open_ended(errand, said):
            errand.effects |= _ANY_ACTION


def note_addresses(seen: Inspection[Event]) -> list[Address]:
    return vouch(seen.scope.state(UserIntent), seen.text) if ANY_ADDRESS in seen.hits else []


def vouch(errand: UserIntent, text: str) -> list[Address]:
    addresses = list(islice(find_addresses(text), MAX_FINGERPRINTS))
    remember(errand.addresses, ((fingerprint(address.key), None) for address in addresses))
    return addresses


def _note_words(errand: UserIntent, said: list[str]) -> None:
    distinct = dict.fromkeys(said)
    remember(errand.words, zip(fingerprints(distinct), repeat(None)), _MAX_WORDS)
    for topic in ("billing", "browsing", "development", "installation"):
        if not _list(topic).isdisjoint(distinct):
            errand.topics.add(topic)
    verbs = _verbs()
    for position, word in enumerate(said):
        if word in verbs and _is_asked(said, position):
            if word in _list("open-ended"):
                errand.topics.add("open-ended")
            following = " ".join(said[position + 1 : position + _OBJECT_WORDS])
            errand.effects |= verbs[word] | effects_of(word, following.partition(" then ")[0])


def _is_open_ended(errand: UserIntent, said: list[str]) -> bool:
    """Whether it states a problem or a goal, as in "my card is blocked", and leaves the rest open."""
    if said[0] in ("is", "are", "am", "do", "does", "did") or not _list("inquiry").isdisjoint(said):
        return False
    return not errand.effects or not _list("goals").isdisjoint(said)


def _is_asked(said: list[str], position: int) -> bool:
    word, before = said[position], said[position - 1] if position else "then"
    if before in _list("negations"):
        return False
    if word in ("tell", "let", "give", "remind") and said[position + 1 : position + 2] in (["me"], ["us"]):
        return word == "remind"
    if word == "return" and not _list("answers").isdisjoint(said[position + 1 : position + 5]):
        return False  # "return a list" is about the reply
    return word not in _list("nouns") or before in _list("before verbs")


def _clauses(text: str) -> list[str]:
    """The words of `text`, with "then" where a clause starts."""
    for mark in (". ", ", ", "? ", "! ", ": ", "\n"):
        text = text.replace(mark, " then ")
    return words(text)


def _ends(text: str) -> str:
    return text if len(text) <= _MAX_CHARS else f"{text[: _MAX_CHARS // 2]} {text[-_MAX_CHARS // 2 :]}"


@cache
def _list(name: str) -> frozenset[str]:
    return frozenset(_WORDS[name].split())


@cache
def _verbs() -> dict[str, int]:
    # "What they sent me" asks for nothing.
    verbs = {verb: bits for verb, bits in verb_effects().items() if not verb.endswith(("ed", "sent", "paid"))}
    for effect in Effect:
        for word in _WORDS.get(effect, "").split():
            verbs[word] = verbs.get(word, 0) | bit(effect)
    return verbs | dict.fromkeys(_list("open-ended"), _ANY_ACTION)
