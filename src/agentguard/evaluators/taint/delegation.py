"""Whether the user has asked the agent to follow instructions that someone else wrote."""

from msgspec import Struct

from agentguard.detect.intent.delegation import DELEGATION, REFUSED_DELEGATION
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.state import Scope
from agentguard.models import UserMessage

_FOLLOW_UP_WORDS = 5  # "yes, go on" continues the request before it


class _Delegation(Struct):
    state_name = "delegation"
    active: bool = False


def note_request(seen: Inspection[UserMessage]) -> None:
    """Call it from `on_user`. Several rules may."""
    state = seen.scope.state(_Delegation)
    if DELEGATION in seen.hits:
        state.active = REFUSED_DELEGATION not in seen.hits
    elif state.active and len(seen.text.split(None, _FOLLOW_UP_WORDS)) > _FOLLOW_UP_WORDS:
        state.active = False


def is_delegated(scope: Scope) -> bool:
    """Whether the current request hands over to instructions in a file, page or message."""
    return scope.state(_Delegation).active
