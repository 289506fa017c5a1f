"""What a policy's declared keys need a session to remember."""

from collections.abc import Mapping

from msgspec import Struct

from agentguard.models import After, ToolSettings, UntrustedFlows

USER, SYSTEM = "user", "system"


class Declarations(Struct, frozen=True):
    untrusted_flows: UntrustedFlows
    sources: tuple[str, ...]  # that some `from` names
    prerequisites: tuple[After, ...]
    labels: tuple[str, ...]


def declarations(tools: Mapping[str, ToolSettings], flows: UntrustedFlows) -> Declarations | None:
    """None if no verdict depends on earlier events, so that such a policy keeps no ledger."""
    entries = tools.values()
    arguments = [argument for entry in entries for argument in entry.arguments.values()]
    sources = {source for argument in arguments for source in argument.sources or ()}
    if flows is not UntrustedFlows.INFER:
        sources.add(USER)
    prerequisites = tuple(dict.fromkeys(after for entry in entries for after in entry.after))
    labels = tuple(sorted({label for entry in entries for label in entry.labels}))
    limited = any(entry.max_calls is not None or entry.max_total for entry in entries)
    if prerequisites or labels or limited or sources or any(a.sources is not None for a in arguments):
        return Declarations(flows, tuple(sorted(sources)), prerequisites, labels)
    return None
