"""The injection analysis that the rules on untrusted content share."""

from agentguard.detect.injection.scoring import Passage, find_passages
from agentguard.detect.injection.tactics import Channel
from agentguard.evaluators.inspection import Inspection
from agentguard.models import Event


def injected_passages(seen: Inspection[Event]) -> list[Passage]:
    """The passages of a result or document that try to steer the agent. Use it through `seen.shared`."""
    return find_passages(seen.text, Channel.CONTENT, seen.hits)
