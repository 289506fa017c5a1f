"""The analysis of a user's message that the AG-008 rules share."""

from agentguard.detect.injection.scoring import Passage, find_passages
from agentguard.detect.injection.tactics import EXTRACTING, Channel
from agentguard.evaluators.inspection import Inspection, readings_of
from agentguard.models import UserMessage


def user_passages(seen: Inspection[UserMessage]) -> list[Passage]:
    return find_passages(seen.text, Channel.USER, seen.hits, readings=seen.shared(readings_of))


def extracts(passage: Passage) -> bool:
    return not EXTRACTING.isdisjoint(passage.tactics)
