"""Finds the line of a value inside pretty-printed JSON."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from agentguard.adapters.io.jsonl import starts_value
from agentguard.adapters.io.source import Source, read_lines
from agentguard.errors import TraceError
from agentguard.files.json import parse_json
from agentguard.models.json_value import pointer_token

Place = tuple[int, str]  # the line where a record starts, and a JSON pointer into it
_Tree = dict[str, Any]  # the wanted pointers by segment; _LINE holds a value's line once it is found
_LINE = "/"  # no segment can be this
_TOKEN = rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[][{},]|[^][{},:"\s]+'


def resolve_lines(source: Source, places: Iterable[Place]) -> dict[Place, int]:
    """The line of each place, following its pointer as far as the record allows. It reads the file once."""
    places = set(places)
    trees: dict[int, _Tree] = {}
    for line, pointer in places:
        node = trees.setdefault(line, {})
        for segment in pointer.split("/")[1:]:
            node = node.setdefault(segment, {})
    for start, lines in _spread_records(source, set(trees)):
        _walk(lines, start, trees[start])
    return {(line, pointer): _deepest(trees[line], pointer, line) for line, pointer in places}


def _spread_records(source: Source, starts: set[int]) -> Iterator[tuple[int, list[bytes]]]:
    """The records that start on these lines and go on past them."""
    held: list[bytes] = []
    start, last, previous = 0, max(starts, default=0), b""
    try:
        for number, line in enumerate(read_lines(source), 1):
            if held and (number in starts or starts_value(line, previous)):
                if len(held) > 1:
                    yield start, [*held, line]
                held = []
            if number in starts:
                start = number
            elif not held:
                if number > last:
                    return
                continue
            held.append(line)
            previous = previous if line.isspace() else line
    except TraceError:
        pass  # it was reported when the file was read
    if len(held) > 1:
        yield start, held


def _walk(lines: list[bytes], start: int, tree: _Tree) -> None:
    # For each open container: its node if wanted, and the next index (a list) or None (an object).
    nodes: list[_Tree | None] = []
    indexes: list[int | None] = []
    target: _Tree | None = tree
    expects_key = False
    for token, number in _tokens(lines, start):
        if token == b",":
            expects_key = bool(indexes) and indexes[-1] is None
            if indexes and (index := indexes[-1]) is not None:
                indexes[-1], target = index + 1, _child(nodes[-1], str(index + 1))
        elif token in (b"}", b"]"):
            del nodes[-1:], indexes[-1:]
            target, expects_key = None, False
            if not nodes and number > start:
                return
        elif expects_key:
            expects_key, target = False, _child(nodes[-1], _segment(token)) if nodes[-1] else None
        else:
            if target is not None:
                target[_LINE] = number
            if token in (b"{", b"["):
                opened = target if nodes else tree
                expects_key = token == b"{"
                nodes.append(opened)
                indexes.append(None if expects_key else 0)
                target = None if expects_key else _child(opened, "0")


def _tokens(lines: list[bytes], start: int) -> Iterator[tuple[bytes, int]]:
    find = re.compile(_TOKEN).findall
    return ((token, number) for number, line in enumerate(lines, start) for token in find(line))


def _child(node: _Tree | None, segment: str) -> _Tree | None:
    return node.get(segment) if node else None


def _segment(token: bytes) -> str:
    try:
        return pointer_token(parse_json(token.decode(errors="replace")))
    except ValueError:
        return ""


def _deepest(node: _Tree, pointer: str, line: int) -> int:
    for segment in pointer.split("/")[1:]:
        node = node[segment]
        line = node.get(_LINE, line)
    return line
