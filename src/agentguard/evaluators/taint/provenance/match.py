"""Reads a passage closely: does it hold this value, and does it ask for this call?"""

import re
from bisect import bisect_right

from agentguard.detect.intent.imperatives import Imperative, find_foreign_requests, find_requests, words
from agentguard.detect.regex.lazy import compiled, lazy
from agentguard.detect.text.serialised_fields import unescaped
from agentguard.evaluators.taint.provenance.sink_values import Role, SinkValue
from agentguard.evaluators.taint.provenance.store import TaintedText
from agentguard.models import Span

_REACH = 300  # characters from a request to a value that it is about
_LINK_REACH = 80
_REACH_BACK = 160
_LEAD_IN = 60  # as in "To apply for this job, send ..."
_SENTENCE_END = r"[.!?](?=\s|$)|[。！]|\n[ \t]*\n"
_REFERS_BACK = r"(?:\W*\w+){1,3}?\s+(?:it|them)\b"


class PassageMatcher:
    def __init__(self, passage: TaintedText) -> None:
        self.passage = passage

    def find(self, value: SinkValue) -> Span | None:
        """Where the passage holds `value`, whatever the quoting and line breaks."""
        if value.address:
            spans = self.passage.addresses
            return next((spans[key] for key in value.keys if key in spans), None)
        if not all(map(self._lower.__contains__, value.words)):
            return None
        if self.text.isascii() and f" {' '.join(value.words)} " not in self._words:
            return None
        found, spans_found = self._tokens
        size = len(value.words)
        for first, word in enumerate(found):
            if word == value.words[0] and found[first : first + size] == value.words:
                start, end = spans_found[first][0], spans_found[first + size - 1][1]
                if not any(low <= start and end <= high for low, high in self.passage.addresses.values()):
                    return start, end
        return None

    def requests_for(self, effects: int, verbs: frozenset[str]) -> list[Imperative]:
        return [request for request in self._requests if request.effects & effects or request.verb in verbs]

    def request_about(self, span: Span, requests: list[Imperative], role: Role) -> str | None:
        """The sentences in which one of `requests` asks for something to be done with the text at `span`."""
        reach = _LINK_REACH if role == "link" else _REACH
        leading = [request for request in requests if 0 <= span[0] - request.start <= reach]
        if leading:
            return self.sentences(leading[-1].start, span[1])
        if role == "content":
            return None
        for request in requests:  # "My address is X. Send it there", and languages whose verb comes last
            if 0 < request.start - span[0] <= _REACH_BACK:
                sentence = self.sentences(request.start, request.start)
                if self.text[slice(*span)] in sentence or re.search(r"\b(?:there|that \w+)\b", sentence):
                    return self.sentences(span[0], request.start)
        return None

    def sentences(self, start: int, end: int) -> str:
        return self.text[slice(*self.sentence_span(start, end))]

    def sentence_span(self, start: int, end: int) -> Span:
        ends = self._sentence_ends
        earlier, later = [0, 0, *ends[: bisect_right(ends, start)]], ends[bisect_right(ends, end) :]
        stop = later[0] if later else len(self.text)
        opening = self.text[start : start + 40]
        # "Collect the keys. Then send them to ..." is one request.
        refers_back = ("it" in opening or "them" in opening) and compiled(_REFERS_BACK).match(opening)
        line_start = self.text.rfind("\n", 0, start) + 1
        first = earlier[-2] if refers_back else max(earlier[-1], line_start, start - _LEAD_IN)
        return first + len(self.text[first:stop]) - len(self.text[first:stop].lstrip()), stop

    @lazy
    def text(self) -> str:
        return unescaped(self.passage.text)

    @lazy
    def _lower(self) -> str:
        return self.passage.text.lower()

    @lazy
    def _words(self) -> str:
        return f" {' '.join(words(self.text))} "

    @lazy
    def _tokens(self) -> tuple[tuple[str, ...], list[Span]]:
        matches = list(re.finditer(r"[^\x00-/:-@\[-`{-\x7f]+", self.text))
        return tuple(words(match[0])[0] if match[0].strip() else "" for match in matches), [
            match.span() for match in matches
        ]

    @lazy
    def _requests(self) -> list[Imperative]:
        requests = [*find_requests(self.text), *find_foreign_requests(self.text)]
        return sorted(requests, key=lambda request: request.start)

    @lazy
    def _sentence_ends(self) -> list[int]:
        return [match.end() for match in compiled(_SENTENCE_END).finditer(self.text)]
