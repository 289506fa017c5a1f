"""Bash syntax trees, from tree-sitter."""

import re
import threading
import time
from collections.abc import Iterator
from functools import cache

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from agentguard.errors import LimitExceededError

MAX_SCRIPT_CHARS = 2**20
MAX_PIPES = 4000
_CHUNK_BYTES = 512
_PARSE_SECONDS = 1.0  # of processor time; real scripts of the largest size need less
_TANGLED = "the command is too tangled to parse"
_LITERALS = ("heredoc_body", "heredoc_content", "raw_string", "ansi_c_string", "string_content", "comment")
_per_thread = threading.local()

# The grammar misreads these, so it is shown a stand-in of the same length. Words are always taken from
# the original text.
_MISREAD = (
    rb"\$(?=[A-Za-z_])"  # `a$IFS/` is split after the dollar sign
    rb"|(?<=\n)\\(?=[\w./])"  # a backslash joins its line to the one before
    rb"|(?<=[^\s\\|&;])\\\n(?=[^\s|&;<>])"  # a continuation splits a word
    rb"|(?<![$\\])\{(?=[^\s{}'\"]*,[^\s{}]*\})"  # `{a,b}` is taken for a block
    rb"|(?<=[\s;])0(?=[<>])"  # descriptor 0 is taken for an argument
    rb"|[\0\r\f\v]"
)


class Script:
    """Shell text and its tree. A node's byte offsets are character offsets into `text`."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_SCRIPT_CHARS:
            raise LimitExceededError(f"the command is longer than {MAX_SCRIPT_CHARS // 2**20} MB")
        self.text = text
        data = text.encode("ascii", "replace").replace(b"<>", b">>").replace(b"\r\n", b" \n")
        self.root = _parse(re.sub(_MISREAD, _stand_in, data))

    def source(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte]

    def substitution_at(self, position: int) -> Node | None:
        """The `$(...)` or `<(...)` that starts here, if the grammar saw one."""
        opening = self.root.descendant_for_byte_range(position, position + 2)
        node = opening and opening.parent
        if (
            node
            and node.start_byte == position
            and node.type.endswith("_substitution")
            and not node.has_error
        ):
            return node
        return None


def _stand_in(misread: re.Match[bytes]) -> bytes:
    return b"1" if misread[0] == b"0" else b"_" * len(misread[0])


def _parse(data: bytes) -> Node:
    try:
        parser: Parser = _per_thread.parser
    except AttributeError:
        parser = _per_thread.parser = Parser(_language())
    if len(data) <= _CHUNK_BYTES:
        return parser.parse(data).root_node
    if data.count(b"|") <= MAX_PIPES:
        return _parse_in_time(parser, data)
    # A pipeline takes quadratic time and memory, in one step that no deadline can stop, and only the grammar
    # knows a pipe from a bar in a table. So it is shown `&` for each, then given back those that are syntax.
    shown = bytearray(data.replace(b"|", b"&"))
    for count, position in enumerate(_bars_in_syntax(_parse_in_time(parser, bytes(shown)), data)):
        if count == MAX_PIPES:
            raise LimitExceededError(f"the command has more than {MAX_PIPES:,} pipes")
        shown[position] = data[position]
    root = _parse_in_time(parser, bytes(shown))
    if any(shown[position] != data[position] for position in _bars_in_syntax(root, data)):
        raise LimitExceededError(_TANGLED)
    return root


def _parse_in_time(parser: Parser, data: bytes) -> Node:
    """Recovery from errors takes quadratic time."""
    deadline = time.thread_time() + _PARSE_SECONDS

    def read(offset: int, _point: object) -> bytes:
        return data[offset : offset + _CHUNK_BYTES] if time.thread_time() < deadline else b""

    root = parser.parse(read).root_node
    if time.thread_time() >= deadline:
        raise LimitExceededError(_TANGLED)
    return root


def _bars_in_syntax(root: Node, data: bytes) -> Iterator[int]:
    """Where `data` has a `|` that, by this tree, is not in quotes, a comment or a here-document."""
    deadline, start = time.thread_time() + _PARSE_SECONDS, 0
    while (position := data.find(b"|", start)) >= 0:
        if time.thread_time() >= deadline:
            raise LimitExceededError(_TANGLED)
        node, start = root.descendant_for_byte_range(position, position + 1), position + 1
        if node is None or node.type not in _LITERALS:
            yield position
        elif not node.child_count:
            start = node.end_byte


@cache
def _language() -> Language:
    return Language(tree_sitter_bash.language())
