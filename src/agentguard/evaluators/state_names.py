"""The names under which rules' state is saved. They must not change when code moves."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

# Version 1 of the snapshot used the path of each class under `agentguard.evaluators`.
_VERSION_1 = {
    "budget.cascading_failures.Failures": "failures",
    "budget.token_budget.Tokens": "tokens",
    "latency.rising_latency.Climb": "rising-latency",
    "latency.slow_turn.ToolTime": "tool-time",
    "leaks.canary_leak._Sent": "canary-pieces",
    "leaks.personal_data._Latest": "personal-data",
    "leaks.reply_leak._Prompts": "system-prompts",
    "loops.history.History": "recent-calls",
    "loops.step_budget.Steps": "steps",
    "prompts.split_attack._Earlier": "earlier-messages",
    "security.credential_leak._Issued": "issued-credentials",
    "taint.delegation._Delegation": "delegation",
    "taint.provenance.errand.Errand": "user-intent",
    "taint.provenance.ledger.Ledger": "taint",
    "taint.tool_poisoning._Used": "used-tools",
}
_RENAMED = {f"agentguard.evaluators.{path}": name for path, name in _VERSION_1.items()}
_known: set[str] = set()


@cache
def state_name(kind: type) -> str:
    """The class's own `state_name`, or for want of one its path."""
    return vars(kind).get("state_name") or f"{kind.__module__}.{kind.__qualname__}"


def under_current_names(saved: dict[str, bytes]) -> dict[str, bytes]:
    return {_RENAMED.get(name, name): state for name, state in saved.items()}


def unknown_names(names: Iterable[str]) -> list[str]:
    """Those that belong to no class in this process. What they stood for would be forgotten in silence."""
    if missing := set(names) - _known:
        kinds = Struct.__subclasses__()
        for kind in kinds:
            kinds += kind.__subclasses__()
        _known.update(map(state_name, kinds))
    return sorted(missing - _known)
