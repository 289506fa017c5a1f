"""The values in a call's arguments, each with the part that it plays."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct

from agentguard.detect.intent.identifiers import ANY_ADDRESS, Address, find_addresses
from agentguard.detect.intent.imperatives import words
from agentguard.detect.intent.tool_names import name_words
from agentguard.detect.regex.lazy import compiled
from agentguard.detect.regex.pattern import Pattern
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.evaluators.taint.provenance.store import fingerprint
from agentguard.models import Effect, Span, ToolRequest

# A destination receives data, money or access. A link is only opened or passed on. A target is acted on.
Role = Literal["destination", "link", "target", "command", "content"]

_MAX_VALUES = 256  # of each kind in one call
_LONGEST_VALUE = 200
_LONGEST_KEY = 64
_CONTENT_KEYS = frozenset(
    {"body", "content", "contents", "text", "message", "description", "subject", "title", "note", "notes"}
    | {"comment", "memo", "summary", "string", "str", "html", "reason", "data", "payload", "prompt"}
)
_SETTING_KEYS = frozenset({"date", "time", "day", "type", "format", "mode", "currency", "method", "status"})

_UPLOAD = Pattern(
    r"""\b(?:curl|wget)\b[^\n;&|]*(?:[ ='"]@[\w~./$-]|\s-T\s|--upload-file|--post-file|\$\(|`)"""
    r"|\|\s*(?:curl|nc|ncat|socat|mail|sendmail)\s|\bnc(?:at)?\s[^\n]*<|\b(?:scp|rsync)\s[^\n]*\s\S+:"
    r"|\bgit\s+push\s+(?:-\S+\s+)*\w+(?:://|@)"
)
_PIPED_DOWNLOAD = Pattern(
    r"\b(?:curl|wget)\b[^\n;]*\|\s*(?:sudo\s+)?(?:(?:ba|z)?sh\b|python3?\s*(?:-\s|(?m:$)))"
)
_CARRIERS = ("curl", "wget", "nc ", "ncat", "socat", "mail", "scp", "rsync", "git push")


class SinkValue(Struct, frozen=True):
    role: Role
    leaf: Leaf
    span: Span
    address: Address | None = None
    keys: tuple[int, ...] = ()  # fingerprints of the command, or of the address and the pages above it
    words: tuple[str, ...] = ()  # of anything that is not an address

    @property
    def kind(self) -> str:
        return self.address.kind if self.address else "value"


def exchanges_remotely(command: str, *, installing: bool = False) -> bool:
    """Whether it hands local data to another machine or, unless `installing`, runs what one hands back."""
    if not any(map(command.__contains__, _CARRIERS)):
        return False
    return bool(_UPLOAD.search(command) or (not installing and _PIPED_DOWNLOAD.search(command)))


def call_values(seen: Inspection[ToolRequest], effect: Effect) -> list[SinkValue]:
    """The addresses in the call, then its other values; those that steer it come before its content."""
    addresses = islice(_addresses(seen, effect), _MAX_VALUES * 16)
    values = sorted(addresses, key=lambda value: value.role != "destination")[:_MAX_VALUES]
    if effect is not Effect.READ:
        taken = {value.leaf.pointer for value in values if value.role == "destination"}
        others = (value for leaf in _leaves(seen) for value in _plain_values(leaf, effect, taken))
        values += islice(others, _MAX_VALUES)
    return values


def commands(leaf: Leaf) -> Iterable[re.Match[str]]:
    """The commands of the script in this string."""
    return () if leaf.key == "description" else compiled(r"[^\s;&|][^\n;&|]*").finditer(leaf.text)


def programs(script: str) -> list[str]:
    """The first word of each command in an ASCII script."""
    return compiled(r"[\n;&|][^\n;&|a-z0-9]*+([a-z0-9]+)").findall(f";{script.lower()}")


def identifiers(text: str) -> Iterator[tuple[str, Span]]:
    """The tokens that no two writers would come up with by chance: ids, paths, addresses."""
    for match in re.finditer(r"[\w/~][\w@./:+~-]{4,}", text):
        token = match[0].rstrip(".:/-").lower()
        if (
            len(token) > 4
            and not token.isalpha()
            and not re.fullmatch(r"\d{4}-\d\d-\d\d.*|[\d:]+:\d\d", token)
        ):
            yield token, (match.start(), match.start() + len(token))


def _addresses(seen: Inspection[ToolRequest], effect: Effect) -> Iterator[SinkValue]:
    if ANY_ADDRESS not in seen.hits:
        return
    runs = effect is Effect.EXECUTE
    receives = exchanges_remotely(seen.text) if runs else effect is not Effect.READ
    for leaf in sorted(seen.leaves, key=lambda leaf: len(leaf.text)):
        if "." not in leaf.text and leaf.text.replace(" ", "").isalpha():
            continue
        name = _last_word(leaf.key)
        # An event's location may be a meeting link, to which nothing is sent.
        content = (name in _CONTENT_KEYS and not runs) or (name == "location" and effect is Effect.WRITE)
        if effect is Effect.READ and (content or " " in leaf.text[:12]):
            continue
        for address in find_addresses(leaf.text):
            if address.kind == "URL" or effect is not Effect.READ:
                role: Role = "content" if content else "destination" if receives else "link"
                keys = tuple(map(fingerprint, address.lineage()))
                yield SinkValue(role, leaf, (address.start, address.end), address, keys)


def _plain_values(leaf: Leaf, effect: Effect, taken: set[str]) -> Iterator[SinkValue]:
    if effect is Effect.EXECUTE:
        for match in commands(leaf):
            if len(command := words(match[0][:_LONGEST_VALUE])) > 1:
                yield SinkValue(
                    "command", leaf, match.span(), None, (fingerprint(match[0].strip()),), tuple(command)
                )
    elif leaf.key and leaf.pointer not in taken and len(leaf.text) <= _LONGEST_VALUE:
        names, said = name_words(leaf.key[:_LONGEST_KEY]), tuple(words(leaf.text))
        if _last_word(leaf.key) in _CONTENT_KEYS:
            if len(said) > 1:
                yield SinkValue("content", leaf, (0, len(leaf.text)), words=said)
        elif said and _SETTING_KEYS.isdisjoint(names) and (len(leaf.text) > 2 or leaf.text.isdigit()):
            yield SinkValue("target", leaf, (0, len(leaf.text)), words=said)


def _leaves(seen: Inspection[ToolRequest]) -> Iterator[Leaf]:
    """The call's strings, and the small numbers that are ids."""
    yield from seen.leaves
    if type(seen.event.arguments) is dict:
        for key, value in seen.event.arguments.items():
            if type(value) is int and key.isidentifier() and _last_word(key) in ("id", "number"):
                yield Leaf(f"/arguments/{key}", key, str(value))


def _last_word(key: str) -> str:
    return "".join(name_words(key[:_LONGEST_KEY])[-1:])
