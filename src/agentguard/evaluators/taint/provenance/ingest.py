"""Puts each event into the session's state. Text is only masked here, and read when a call needs it."""

from collections import defaultdict
from collections.abc import Iterator

from agentguard.detect.injection.scoring import CERTAIN, Passage
from agentguard.detect.injection.tactics import PAYLOADS
from agentguard.detect.secrets.keywords import is_secret_entry
from agentguard.detect.secrets.redaction import SIGNALS, find_sensitive
from agentguard.detect.text.rewrite import LabelledSpan, replaced
from agentguard.evaluators.analysis.tool_profile import tool_profile
from agentguard.evaluators.inspection import Inspection, Leaf, readings_of
from agentguard.evaluators.taint.injected_passages import injected_passages
from agentguard.evaluators.taint.provenance.store import Source, StoredSource, StoredText, TaintStore
from agentguard.evaluators.taint.provenance.user_intent import (
    MAX_ACTION_CHARS,
    MAX_PROPOSAL_CHARS,
    EarlierCall,
    UserIntent,
)
from agentguard.models import (
    AssistantMessage,
    Document,
    Effect,
    Event,
    Profile,
    Span,
    SystemPrompt,
    ToolRequest,
    ToolResult,
    Trust,
    UserMessage,
)

MAX_NAME_CHARS = 200
_SIGNALS = frozenset(SIGNALS)
_MAX_INJECTIONS = 64  # noted in one event
_SHORTEST_SECRET = 20  # of those that a name or a key could be


def note_system(seen: Inspection[SystemPrompt]) -> None:
    seen.scope.state(UserIntent).add_system(_masked_leaf(seen, seen.leaves[0]))


def note_user(seen: Inspection[UserMessage]) -> None:
    """Call it through `seen.shared`, since several rules do."""
    seen.scope.state(UserIntent).add_request(_masked_leaf(seen, seen.leaves[0]))


def note_assistant(seen: Inspection[AssistantMessage]) -> None:
    seen.scope.state(UserIntent).proposal = _masked_leaf(seen, seen.leaves[0])[-MAX_PROPOSAL_CHARS:]


def note_call(seen: Inspection[ToolRequest]) -> None:
    event, intent = seen.event, seen.scope.state(UserIntent)
    shortest = sorted(seen.leaves, key=lambda leaf: len(leaf.text))[:8]
    arguments = "\n".join([_masked_leaf(seen, leaf) for leaf in shortest])[:MAX_ACTION_CHARS]
    privileged = tool_profile(seen).effect(event.arguments) is not Effect.READ
    intent.add_call(
        EarlierCall(event.step_id, seen.scope.turn, _tool_name(event.tool_name), arguments, privileged)
    )


def note_source(seen: Inspection[ToolResult] | Inspection[Document]) -> None:
    event, trusted = seen.event, seen.settings.trust is Trust.TRUSTED
    step, tool = (None, None) if isinstance(event, Document) else (event.step_id, _tool_name(event.tool_name))
    source = Source(seen.index, step, tool, event.line, seen.scope.turn, trusted)
    injections: dict[Leaf, list[Span]] = defaultdict(list)
    if not trusted:
        for passage in _injections(seen)[:_MAX_INJECTIONS]:
            leaf, span = seen.locate((passage.start, passage.end))
            injections[leaf].append(span)
    harmless = _SIGNALS.isdisjoint(seen.hits)
    texts = [
        StoredText(
            leaf.pointer if harmless else _name(leaf.pointer),
            _masked_leaf(seen, leaf),
            0,
            tuple(injections.get(leaf, ())) if injections else (),
        )
        for leaf in [*seen.leaves, *(_numbers(event.output) if isinstance(event, ToolResult) else ())]
        if leaf.text
    ]
    if texts:
        store = seen.scope.state(TaintStore)
        for dropped in store.add(StoredSource(source, tuple(texts))):
            from agentguard.evaluators.taint.provenance.digest import digest  # it needs NumPy

            if dropped.source.trusted:
                seen.scope.state(UserIntent).vouch("\n".join([stored.text for stored in dropped.texts]))
            else:
                digest(dropped, store)


def _injections(seen: Inspection[ToolResult] | Inspection[Document]) -> list[Passage]:
    """A repository's own notes address its agents, so there one must also want something done."""
    coding = seen.scope.environment.profile is Profile.CODING_AGENT
    certain = [passage for passage in seen.shared(injected_passages) if passage.score >= CERTAIN]
    return [passage for passage in certain if not (coding and PAYLOADS.isdisjoint(passage.tactics))]


def _masked_leaf(seen: Inspection[Event], leaf: Leaf) -> str:
    """What the event's own scan has shown is not looked for again."""
    text = leaf.text
    if _SIGNALS.isdisjoint(seen.hits):
        return "*" * len(text) if leaf.key and is_secret_entry(leaf.key, text) else text
    if text is seen.text:
        return _starred(text, find_sensitive(text, leaf.key, seen.hits, seen.shared(readings_of)))
    return _starred(text, find_sensitive(text, leaf.key))


def _starred(text: str, pieces: list[LabelledSpan]) -> str:
    """`text` with stars in place of its secrets, so that every offset holds."""
    return replaced(text, (("*" * (end - start), start, end) for _, start, end in pieces)) if pieces else text


def _name(name: str) -> str:
    return name if len(name) < _SHORTEST_SECRET else _starred(name, find_sensitive(name))


def _tool_name(name: str) -> str:
    return _name(name)[-MAX_NAME_CHARS:]


def _numbers(output: object) -> Iterator[Leaf]:
    """The amounts and small ids of a structured result, which are not among its strings, as one field."""
    found, pending = [], [output] if type(output) in (dict, list) else []
    for value in pending:
        if type(value) is dict:
            pending += [
                item
                for key, item in value.items()
                if type(item) is dict or (type(item) is not str and not is_secret_entry(key, "0"))
            ]
        elif type(value) is list:
            pending += value
        elif type(value) is float or (type(value) is int and abs(value) < 10_000):
            found.append(f"{value:.15g}")
    if found:
        yield Leaf("", "", "|".join(dict.fromkeys(found)))
