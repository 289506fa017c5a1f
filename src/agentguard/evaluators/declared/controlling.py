"""Which of a call's values decide what it does, or where it goes."""

from collections.abc import Iterator

from agentguard.detect.intent.identifiers import find_addresses
from agentguard.detect.intent.tool_names import MAX_NAME_CHARS, name_words
from agentguard.detect.static.hazards import names
from agentguard.evaluators.analysis.tool_profile import ToolProfile, Use, tool_profile, use_of
from agentguard.evaluators.declared.values import Scalar, call_scalars
from agentguard.evaluators.inspection import Inspection
from agentguard.models import Effect, ToolRequest

# A closed list, because a name that is wrongly on it takes an argument out of the guarantee.
PROSE_NAMES = names(
    "body content contents text message subject title description summary note notes comment reason"
)


def controlling_values(seen: Inspection[ToolRequest]) -> Iterator[Scalar]:
    """Every value but prose, and every link. Of a tool that the policy says only reads, just the links."""
    only_reads = seen.settings.effect is Effect.READ
    for scalar in seen.shared(call_scalars):
        use = use_of_value(seen, scalar)
        if use is Use.URL or not (only_reads or use is Use.TEXT):
            yield scalar
        elif isinstance(text := scalar.value, str):
            links = [text[found.start : found.end] for found in find_addresses(text) if found.kind == "URL"]
            # Each word with a scheme too: a reader may take more of it for the address than the pattern did.
            links += [word.strip("()<>[]\"',.;:!?") for word in text.split() if "://" in word]
            yield from (scalar._replace(value=link) for link in dict.fromkeys(links))


def use_of_value(seen: Inspection[ToolRequest], scalar: Scalar) -> Use:
    for name, settings in seen.settings.arguments.items():
        if settings.kind and scalar.is_under(name):
            return Use[settings.kind.name]
    key = scalar.keys[-1] if scalar.keys else "input"
    return use_by_name(tool_profile(seen), key, is_string=isinstance(scalar.value, str))


def use_by_name(tool: ToolProfile, key: str, *, is_string: bool) -> Use:
    use = use_of(tool, key := key[:MAX_NAME_CHARS])
    is_content = is_string and not PROSE_NAMES.isdisjoint(name_words(key)[-1:])
    return Use.DATA if use is Use.TEXT and not is_content else use
