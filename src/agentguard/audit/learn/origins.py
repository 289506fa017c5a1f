"""The `from` list that covers where one argument's values came from."""

from collections import Counter, defaultdict

from agentguard.detect.intent.tool_names import name_words
from agentguard.evaluators.declarations import USER
from agentguard.evaluators.declared.controlling import PROSE_NAMES
from agentguard.evaluators.declared.ledger import Ledger
from agentguard.evaluators.declared.sources import is_from, note_texts
from agentguard.evaluators.declared.values import as_data, scalars
from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolResult

_MOST_SOURCES = 6  # past this, a list says nothing about where a value belongs
_MOST_FIELDS = 500  # in one run
_MOST_FIELD_WORDS = 6


class Supplies:
    """What the user, the system prompt and each field of each tool have supplied in the current run.

    A tool's whole result is never drafted, nor a field of prose: an injected value would stand there too.
    """

    def __init__(self) -> None:
        self.prose: set[str] = set()  # over all runs
        self._ledger = Ledger()

    def start_run(self) -> None:
        self._ledger = Ledger()

    def add_text(self, source: str, text: str) -> None:
        note_texts(self._ledger, source, [text])

    def add_result(self, seen: Inspection[ToolResult]) -> None:
        tool = seen.event.tool_name
        echoes = {scalar.text for scalar in scalars(seen.call.arguments)} if seen.call else set()
        fields: defaultdict[str, list[str]] = defaultdict(list)
        for scalar in scalars(as_data(seen.event.output)) if tool.replace("-", "_").isidentifier() else ():
            if scalar.keys and (key := scalar.keys[-1]).isidentifier() and scalar.text not in echoes:
                fields[f"{tool}.{key}"].append(scalar.text)
                if len(scalar.text.split()) > _MOST_FIELD_WORDS or PROSE_NAMES.intersection(
                    name_words(key)[-1:]
                ):
                    self.prose.add(f"{tool}.{key}")
        for source, texts in fields.items():
            if source not in self.prose and len(self._ledger.given) < _MOST_FIELDS:
                note_texts(self._ledger, source, texts)

    def sources_of(self, text: str) -> frozenset[str]:
        return frozenset(source for source in self._ledger.given if is_from(self._ledger, text, [source]))


def covering_sources(options: set[frozenset[str]], prose: set[str]) -> list[str] | None:
    """Few sources, such that each value had one of them. The user is always one."""
    chosen, uncovered = [USER], [sources - prose for sources in options if USER not in sources]
    while uncovered:
        if not all(uncovered) or len(chosen) == _MOST_SOURCES:
            return None
        counts = Counter(source for sources in uncovered for source in sorted(sources))
        chosen.append(best := min(counts, key=lambda source: (-counts[source], source)))
        uncovered = [sources for sources in uncovered if best not in sources]
    return chosen
