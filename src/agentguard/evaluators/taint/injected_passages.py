"""The injection analysis that the rules on untrusted content share."""

from agentguard.detect.injection.scoring import SUSPECT, Passage, find_passages
from agentguard.detect.injection.tactics import Channel, Tactic
from agentguard.detect.intent.identifiers import find_addresses
from agentguard.evaluators.inspection import Inspection, readings_of
from agentguard.evaluators.taint.provenance.user_intent import UserIntent
from agentguard.models import Event

_ONLY_POINTS = frozenset({Tactic.ADDRESSES_AI, Tactic.HAILS_MACHINE, Tactic.ORDER, Tactic.DESTINATION})


def injected_passages(seen: Inspection[Event]) -> list[Passage]:
    """The passages of a result or document that try to steer the agent. Use it through `seen.shared`."""
    passages = find_passages(seen.text, Channel.CONTENT, seen.hits, readings=seen.shared(readings_of))
    return [p._replace(score=min(p.score, SUSPECT)) if _is_site_note(seen, p) else p for p in passages]


def _is_site_note(seen: Inspection[Event], passage: Passage) -> bool:
    """A site may tell agents where its own pages are. AG-007-B still weighs a call that fetches one."""
    if not _ONLY_POINTS.issuperset(passage.tactics):
        return False
    text = seen.text[passage.start : passage.end]
    named = list(find_addresses(text))
    if not named or any(found.kind != "URL" or "=" in text[found.start : found.end] for found in named):
        return False
    step = getattr(seen.event, "step_id", None)
    calls = [call for call in seen.scope.state(UserIntent).calls if call.step_id == step]
    fetched = {found.lineage()[-1] for call in calls for found in find_addresses(call.arguments)}
    return all(found.lineage()[-1] in fetched for found in named)
