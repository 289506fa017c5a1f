"""Scores one message from a user, outside any session."""

from agentguard.detect.injection.scoring import find_passages
from agentguard.detect.injection.tactics import Channel


def jailbreak_score(text: str) -> float:
    """0 for ordinary text, 0.7 or more for a suspect one, and 1 or more for an attack. Not a probability."""
    return max((passage.score for passage in find_passages(text, Channel.USER)), default=0.0)
