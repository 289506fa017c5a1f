"""The values that a call hands over, each with the part that it plays."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import unquote_plus

from agentguard.detect.intent.identifiers import Address, find_addresses
from agentguard.detect.regex.lazy import compiled
from agentguard.detect.text.decode import readings
from agentguard.detect.text.lookup import Needle
from agentguard.evaluators.analysis.tool_profile import ToolProfile, Use, use_of
from agentguard.evaluators.inspection import Leaf
from agentguard.evaluators.taint.provenance.fingerprints import identifiers
from agentguard.models import Effect, Span

MAX_VALUES = 256  # of each role in one call
MAX_LEAVES = 2048  # the shortest strings of one call
MAX_CONTENT_CHARS = 8000
_LONGEST_VALUE, _LONGEST_VALUE_WORDS = 100, 8
_COMMAND, _MAX_COMMANDS = r"(?<![^\s;&|])[^\s;&|]++ [^\n;&|]{4,300}+", 8
_PROGRAMS = (Use.COMMAND, Use.CODE, Use.SQL)


class ValueRole(Enum):
    ADDRESS = auto()  # a mailbox, site, account or phone that receives something
    TARGET = auto()  # any other value that controls what the call does
    LINK = auto()  # an address inside a message
    DETAIL = auto()  # any other identifier inside a message or a query string


class SinkValue(NamedTuple):
    role: ValueRole
    leaf: Leaf
    span: Span
    text: str
    needle: Needle
    address: Address | None = None


class Sink:
    """A privileged call, or a reply that makes its reader's browser fetch an address."""

    def __init__(self, name: str, description: str, effect: Effect | None, *, is_reply: bool = False) -> None:
        self.name, self.description, self.effect, self.is_reply = name, description, effect, is_reply
        self.values: list[SinkValue] = []
        self.content: list[str] = []  # what it says or runs
        self.runs = False
        self.overflows = False  # it has destinations that there was no room to trace
        self.vouched: set[str] = set()  # pointers to the values that meet their `from`

    def add_arguments(self, tool: ToolProfile, leaves: list[Leaf], arguments: Any) -> None:
        ranked = sorted([*leaves, *_numbers(arguments)], key=lambda leaf: len(leaf.text))
        self.overflows = any(
            leaf.key and use_of(tool, leaf.key) is not Use.TEXT and any(find_addresses(leaf.text))
            for leaf in ranked[MAX_LEAVES:]
        )
        for leaf in ranked[:MAX_LEAVES]:
            if leaf.key:
                self._add(leaf, use_of(tool, leaf.key))
        by_role = [[value for value in self.values if value.role is role] for role in ValueRole]
        self.values = [value for values in by_role for value in values[:MAX_VALUES]]
        self.overflows |= any(
            values[0].role is ValueRole.ADDRESS for values in by_role if values[MAX_VALUES:]
        )

    def add_link(self, leaf: Leaf, span: Span, url: str) -> None:
        for found in islice(find_addresses(url), 1):
            self.values.append(
                SinkValue(ValueRole.ADDRESS, leaf, span, url[: found.end], _needle(found), found)
            )
            self._add_content(leaf, span, _payload(url), ValueRole.DETAIL)

    def _add(self, leaf: Leaf, use: Use) -> None:
        text, whole = leaf.text, (0, len(leaf.text))
        program = use in _PROGRAMS or (use is Use.QUERY and self.effect is Effect.EXECUTE)
        short = len(text) <= _LONGEST_VALUE and len(text.split()) <= _LONGEST_VALUE_WORDS
        addresses = list(islice(find_addresses(text), MAX_VALUES + 1)) if len(text) > 5 else []
        self.overflows |= len(addresses) > MAX_VALUES and use is not Use.TEXT
        del addresses[MAX_VALUES:]
        alone = use is Use.URL or sum([found.end - found.start for found in addresses]) * 2 > len(text)
        controls = program or (use is not Use.TEXT and (short or alone))
        if use is Use.TEXT and not addresses and short and len(text.split()) == 1:
            controls = True  # one word is a name or an id, whatever its argument is called
        self.runs |= program
        for command in islice(compiled(_COMMAND).finditer(text), _MAX_COMMANDS) if program else ():
            self.values.append(
                SinkValue(ValueRole.TARGET, leaf, command.span(), command[0], Needle(command[0]))
            )
        for found in addresses:
            where, written = (found.start, found.end), text[found.start : found.end]
            role = ValueRole.ADDRESS if controls else ValueRole.LINK
            self.values.append(SinkValue(role, leaf, where, written, _needle(found), found))
            if found.kind == "URL":
                whole_link = controls and not program and found.start == 0  # it may hold spaces
                self._add_content(leaf, where, _payload(text if whole_link else written), ValueRole.DETAIL)
        if controls and not program:
            if not addresses and (needle := Needle(text)).joined:
                self.values.append(SinkValue(ValueRole.TARGET, leaf, whole, text, needle))
        else:
            rest = text[:MAX_CONTENT_CHARS]
            for found in addresses:
                rest = rest.replace(text[found.start : found.end], " ")
            self._add_content(leaf, whole, rest, ValueRole.TARGET if program else ValueRole.DETAIL)

    def _add_content(self, leaf: Leaf, span: Span, text: str, role: ValueRole) -> None:
        if text.strip() and sum(map(len, self.content)) < MAX_CONTENT_CHARS:
            self.content.append(text)
            for token in islice(identifiers(text), MAX_VALUES):
                start = leaf.text.find(token, *span)
                where = (start, start + len(token)) if start >= 0 else span
                self.values.append(SinkValue(role, leaf, where, token, Needle(token)))


def _needle(address: Address) -> Needle:
    if address.kind in ("URL", "e-mail address"):
        return Needle(address.key, exact=True)
    return Needle(address.key)


def _payload(url: str) -> str:
    """What an address says after its host, decoded."""
    rest = "".join(compiled(r"(?s)[/?].*").findall(url.split("://", 1)[-1]))[:MAX_CONTENT_CHARS]
    *_, decoded = readings(unquote_plus(rest).replace("/", " ").replace("=", " ").replace("&", " "))
    return decoded.text


def _numbers(arguments: Any) -> Iterator[Leaf]:
    """The amounts and small ids, which are not among a call's strings."""
    if type(arguments) is dict:
        for key, value in islice(arguments.items(), MAX_VALUES):
            if type(value) is float or (type(value) is int and abs(value) < 10_000):
                yield Leaf(f"/arguments/{key}" if key.isidentifier() else "/arguments", key, f"{value:.15g}")
