"""An event as rules see it: flattened, scanned and analysed once for all of them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from agentguard.detect.prefilter.call_scan import CALL_SCANNER
from agentguard.detect.prefilter.text_scan import OWN_TEXT_SCANNER, TEXT_SCANNER
from agentguard.detect.secrets.credentials import DISGUISES
from agentguard.detect.secrets.redaction import redact
from agentguard.detect.text.decode import readings
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.errors import LimitExceededError
from agentguard.evaluators.kept_calls import KeptCalls
from agentguard.evaluators.state import NO_SETTINGS, Scope
from agentguard.models import (
    AssistantMessage,
    Document,
    Event,
    Span,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)
from agentguard.models.json_value import MAX_DEPTH, pointer_token

if TYPE_CHECKING:
    from agentguard.detect.regex.pattern import Pattern
    from agentguard.detect.regex.scanner import Scanner

MAX_EVENT_CHARS = 32 * 2**20
_SHORTEST_IDENTIFIER = 10_000  # smaller numbers are amounts and counts, never accounts or addresses
_LONGEST_PLAIN_KEY = 15
_LONGEST_TOKEN = 200  # of a pointer
_DISGUISES = frozenset(DISGUISES)
_TOOL_EVENTS = (ToolRequest, ToolResult)
_SCANNERS: dict[type, Scanner] = {
    SystemPrompt: OWN_TEXT_SCANNER,
    UserMessage: TEXT_SCANNER,
    AssistantMessage: OWN_TEXT_SCANNER,
    ToolDefinition: TEXT_SCANNER,
    ToolRequest: CALL_SCANNER,
    ToolResult: TEXT_SCANNER,
    Document: TEXT_SCANNER,
}

_encode = msgspec.json.Encoder().encode

E_co = TypeVar("E_co", bound=Event, covariant=True)
T = TypeVar("T")


class Leaf(Struct, frozen=True, gc=False):
    """One string inside an event."""

    pointer: str  # such as /arguments/files/0
    key: str  # the nearest object key, such as "files"; empty when `text` is itself a key
    text: str


class Inspection(Generic[E_co]):
    """`text` joins the event's `leaves` with newlines; `hits` are the scanner's patterns found in it.

    `settings` are the policy's for the tool of a call or result. `size` is the bytes that the event takes
    up in a prompt, where structure and small numbers count too.

    Building one raises UnicodeEncodeError or TypeError unless the event holds plain, well-formed data.
    """

    __slots__ = ("analyses", "event", "hits", "index", "leaves", "scope", "settings", "size", "text")

    def __init__(self, event: E_co, index: int, scope: Scope) -> None:
        self.event = event
        self.index = index
        self.scope = scope
        self.settings = NO_SETTINGS
        self.analyses: dict[object, Any] = {}
        leaves: list[Leaf] = []
        structure = None
        if isinstance(event, _TOOL_EVENTS):
            event.tool_name.encode()  # names go into rules' state, so they must be well-formed too
            if scope.environment.tools:
                self.settings = scope.settings(event.tool_name)
            if isinstance(event, ToolRequest):
                structure = event.arguments
                _walk(structure, "/arguments", "arguments", leaves, 0)
            else:
                if type(output := event.output) is str:
                    leaves.append(Leaf("/output", "output", output))
                else:
                    _walk(output, "/output", "output", leaves, 0)
                    structure = output if type(output) in (dict, list) else None
                if event.error and event.error != output:
                    leaves.append(Leaf("/error", "error", event.error))
        elif isinstance(event, ToolDefinition):
            event.name.encode()
            leaves.append(Leaf("/description", "description", event.description))
            _walk(event.parameters, "/parameters", "parameters", leaves, 0)
        else:
            leaves.append(Leaf("/text", "text", event.text))
        self.leaves = leaves
        self.text = text = leaves[0].text if len(leaves) == 1 else "\n".join([leaf.text for leaf in leaves])
        if len(text) > MAX_EVENT_CHARS:
            raise LimitExceededError(f"the event holds more than {MAX_EVENT_CHARS // 2**20} MB of text")
        data, scanner = text.encode(), _SCANNERS[type(event)]
        if scanner is CALL_SCANNER:
            self.size = len(_encode(structure))
        else:
            self.size = len(data) if structure is None else max(len(_encode(structure)), len(data))
        self.hits: set[Pattern] = scanner.scan(data) if data else set()

    @property
    def call(self) -> ToolRequest | None:
        """The call that a result answers. None if there was none, or it is past the limits on open calls."""
        event = self.event
        return self.scope.state(KeptCalls).get(event.step_id) if isinstance(event, ToolResult) else None

    def shared(self, analyse: Callable[[Inspection[E_co]], T]) -> T:
        """`analyse(self)`, computed by the first rule that asks."""
        analyses = self.analyses
        if analyse not in analyses:
            analyses[analyse] = analyse(self)
        result: T = analyses[analyse]
        return result

    def locate(self, span: Span) -> tuple[Leaf, Span]:
        """The leaf in which a span of `text` starts, and the part of the span inside it."""
        starts = self.shared(_leaf_starts)
        position = min(bisect_right(starts, span[0]), len(self.leaves)) - 1
        leaf, offset = self.leaves[position], starts[position]
        return leaf, (span[0] - offset, min(span[1] - offset, len(leaf.text)))


def readings_of(seen: Inspection[Event]) -> list[OffsetMap]:
    """The event's text normalised, and then decoded layer by layer. Use it through `seen.shared`."""
    return (
        [OffsetMap(seen.text)] if _DISGUISES.isdisjoint(seen.hits) else list(readings(seen.text, seen.hits))
    )


def prepare_scanners() -> None:
    """Do now the compiling that would otherwise hold up a live check."""
    for scanner in _SCANNERS.values():
        scanner.prepare()


def _leaf_starts(seen: Inspection[Event]) -> list[int]:
    return list(accumulate((len(leaf.text) + 1 for leaf in seen.leaves), initial=0))


def _short_token(name: str) -> str:
    """Secrets are masked before the cut, since half of one is no longer recognised."""
    token = pointer_token(name)
    return token if len(token) <= _LONGEST_TOKEN else pointer_token(redact(name))[:_LONGEST_TOKEN]


def _walk(value: Any, pointer: str, key: str, leaves: list[Leaf], depth: int) -> None:
    kind = type(value)
    if kind is str:
        leaves.append(Leaf(pointer, key, value))
    elif kind is dict or kind is list:
        if depth >= MAX_DEPTH:
            raise RecursionError
        if kind is list:
            for position, item in enumerate(value):
                _walk(item, f"{pointer}/{position}", key, leaves, depth + 1)
            return
        for name, item in value.items():
            if str.isidentifier(name) and len(name) <= _LONGEST_PLAIN_KEY and name.isascii():
                inner = f"{pointer}/{name}"
            else:  # a key can carry a payload as well as a value can
                inner = f"{pointer}/{_short_token(name)}"
                leaves.append(Leaf(inner, "", name))
            if type(item) is str:
                leaves.append(Leaf(inner, name, item))
            else:
                _walk(item, inner, name, leaves, depth + 1)
    elif kind is int:
        if value >= _SHORTEST_IDENTIFIER:
            leaves.append(Leaf(pointer, key, str(value)))
    elif not (value is None or kind is float or kind is bool):
        raise TypeError(f"{kind.__name__} is not plain data")
