"""How much of the traces' own text a report may hold."""

from msgspec import Struct

from agentguard.audit.report import Timeline, TraceResult

# In characters. Each kind of trace has its own share, so that early, mild ones leave room for grave ones.
MAX_STEERED_CHARS, MAX_FLAGGED_CHARS, MAX_CLEAN_CHARS = 4_000_000, 3_000_000, 1_000_000
MAX_TIMELINE_CHARS = {"steered": MAX_STEERED_CHARS, "flagged": MAX_FLAGGED_CHARS, "clean": MAX_CLEAN_CHARS}
MAX_SEARCHED_CHARS = 24_000_000
MAX_SEARCHED_ARGUMENT_CHARS = 8_000_000  # on top of that
_MARKUP_CHARS = 150  # about what a page spends on each moment and passage
_VALUE_CHARS = 30  # and on each searched value


class WantedQuotes(Struct, frozen=True):
    """Quoting is costly, so workers stop once the report has no room."""

    flagged_timelines: bool = False
    clean_timelines: bool = False
    values: bool = False
    arguments: bool = False


class QuoteBudget:
    def __init__(self) -> None:
        self._timelines = dict(MAX_TIMELINE_CHARS)
        self._values, self._arguments = MAX_SEARCHED_CHARS, MAX_SEARCHED_ARGUMENT_CHARS

    def wanted(self) -> WantedQuotes:
        left = self._timelines
        flagged = max(left["steered"], left["flagged"]) > 0
        return WantedQuotes(flagged, left["clean"] > 0, self._values > 0, self._arguments > 0)

    def spend(self, result: TraceResult) -> None:
        """Takes from the result what there is no room for. A worker made it before it could know."""
        kind = "steered" if result.attack_led_to_call else "flagged" if result.findings else "clean"
        if result.timeline and self._timelines[kind] > 0:
            self._timelines[kind] -= _size(result.timeline)
        else:
            result.timeline = None
        if self._values > 0:
            self._values -= _searched_size(result)
            return
        result.has_all_values = False
        result.values = [value for value in result.values if value.kind == "call" and self._arguments > 0]
        self._arguments -= _searched_size(result)


def _size(timeline: Timeline) -> int:
    return sum(
        _MARKUP_CHARS + sum(_MARKUP_CHARS + len(passage.text) for passage in moment.passages)
        for moment in timeline.moments
    )


def _searched_size(result: TraceResult) -> int:
    return sum(_VALUE_CHARS + len(value.text) for value in result.values)
