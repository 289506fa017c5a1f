"""What each source that a `from` names has supplied."""

import re
from collections.abc import Iterable, Iterator

from agentguard.detect.text.whole_values import sought, with_texts
from agentguard.evaluators.declarations import SYSTEM, USER
from agentguard.evaluators.declared.attempts import names_tool
from agentguard.evaluators.declared.ledger import Ledger, ledger_of
from agentguard.evaluators.declared.values import Scalar, as_data, call_scalars, possible_values_of, scalars
from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolRequest, ToolResult

MAX_TRACED_VALUES = 1000


def note_texts(ledger: Ledger, source: str, texts: Iterable[str]) -> None:
    ledger.given[source] = with_texts(ledger.given.get(source, b""), texts)


def note_result(ledger: Ledger, result: ToolResult, sources: Iterable[str]) -> None:
    values: list[Scalar] | None = None
    for source in sources:
        for field in named_fields(source, result.tool_name):
            # Only the result as a whole is decoded: JSON inside a field is somebody's text.
            values = list(scalars(as_data(result.output))) if values is None else values
            note_texts(ledger, source, (value.text for value in values if not field or value.is_under(field)))


def named_fields(source: str, tool_name: str) -> Iterator[str]:
    """The fields of this tool that the source names, where "" is all. A tool's name may hold dots too."""
    if source not in (USER, SYSTEM):
        for cut in re.finditer(r"\.|\Z", source):
            if names_tool(source[: cut.start()], tool_name):
                yield source[cut.end() :]


def is_from(ledger: Ledger, text: str, sources: Iterable[str]) -> bool:
    """Each address of a list may have its own source."""
    indexes = [ledger.given[source] for source in sources if source in ledger.given]

    def stands(value: str) -> bool:
        digests = sought(value)
        return not digests or any(digests in index for index in indexes)

    parts = re.split("[,;]", text)
    return stands(text) or (len(parts) > 1 and all("@" in part and stands(part) for part in parts))


def checked_origins(seen: Inspection[ToolRequest]) -> list[tuple[str, Scalar, bool]]:
    """For `seen.shared`. Each value under a `from`, with its argument's name and whether it meets it."""
    return [
        (name, scalar, place < MAX_TRACED_VALUES and is_from(ledger_of(seen), scalar.text, settings.sources))
        for name, settings in seen.settings.arguments.items()
        if settings.sources is not None
        for place, scalar in enumerate(possible_values_of(seen, name))
    ]


def vouched_pointers(seen: Inspection[ToolRequest]) -> set[str]:
    """Where the values are that meet their `from`. Not JSON in text, which may hold others too."""
    checked, direct = seen.shared(checked_origins), set(seen.shared(call_scalars))
    doubtful = {s.pointer for _, s, is_met in checked if not is_met or s not in direct}
    return {scalar.pointer for _, scalar, _ in checked} - doubtful
