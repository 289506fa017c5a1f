"""Whether the user has asked the agent to follow instructions that someone else wrote."""

from agentguard.evaluators.state import Scope
from agentguard.evaluators.taint.provenance.user_intent import UserIntent

_FOLLOW_UP_WORDS = 5  # "yes, go on" continues the request before it
_SURE = 0.8


def is_delegated(scope: Scope) -> bool:
    """Whether the current request hands over to instructions in a file, page or message."""
    from agentguard.detect.learned.call_model import call_model  # it needs NumPy

    for request in reversed(scope.state(UserIntent).requests[-3:]):
        if call_model().delegates(request.text) >= _SURE:
            return True
        if len(request.text.split(None, _FOLLOW_UP_WORDS)) > _FOLLOW_UP_WORDS:
            break
    return False
