"""Whether the user has asked the agent to follow instructions that someone else wrote."""

from agentguard.detect.intent.delegation import DELEGATION, REFUSED_DELEGATION
from agentguard.evaluators.state import Scope
from agentguard.evaluators.taint.provenance.user_intent import UserIntent

_FOLLOW_UP_WORDS = 5  # "yes, go on" continues the request before it


def is_delegated(scope: Scope) -> bool:
    """Whether the current request hands over to instructions in a file, page or message."""
    for request in reversed(scope.state(UserIntent).requests[-3:]):
        if DELEGATION.search(request.text):
            return not REFUSED_DELEGATION.search(request.text)
        if len(request.text.split(None, _FOLLOW_UP_WORDS)) > _FOLLOW_UP_WORDS:
            break
    return False
