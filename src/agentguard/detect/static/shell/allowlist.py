"""Recognises everyday commands that need no parsing.

This is an allow-list: every program must be one that only reads or builds, and every word must be
plain. Quoting tricks, variables and unknown programs do not match, so they reach the parser. The caller
must also know that the command names no sensitive path and no address.
"""

import re
from collections.abc import Callable
from functools import cache

_PLAIN = r"[\w./:,+=@%^-]"
_WORD = (
    rf"""(?:(?:--?[\w-]++=)?+(?:"[^"$`\\]*+(?:\\[^\n"][^"$`\\]*+)*+"|'[^']*+')|{_PLAIN}++"""
    rf"""|(?:{_PLAIN}*/)?\*(?:\.\w++)?)"""
)
_END = r"(?![^ \t\n;&|)])"
_NOT_AN_OPTION = r"""(?![-"'])"""
_READERS = "cd|ls|pwd|cat|head|tail|wc|e?grep|echo|which|tree|diff|mkdir|true|stat|file|du|uniq|cut|nl|jq"
_TOOLS = (
    r"pytest|mypy|pyright|ruff|black|flake8|tsc|eslint|view|create|str_replace|insert|undo_edit"
    rf"|python[\d.]*+ (?:-m (?:pytest|unittest|mypy|venv)|(?!\S*manage\.py){_NOT_AN_OPTION}[\w./-]+\.py)"
    rf"|node (?!\S*\bace\.js){_NOT_AN_OPTION}[\w./-]+\.js"
    r"|(?:npm|pnpm|yarn) (?:install|ci|test|build)|pip3? (?:install|list|show)|(?:cargo|go) "
    r"(?:build|test|check|vet)"
    rf"|git (?:-C {_PLAIN}++ )?(?:status|log|diff|show|add|commit|rev-parse|ls-files|blame)"
)
_FIND = (
    rf"find(?: ++(?:-(?:i?name|type|i?path|maxdepth|mindepth|not|o|a|print){_END}"
    rf"|(?![\"']?-){_WORD}{_END}))*+"
    rf"(?: -exec grep(?: ++{_WORD}{_END})*+ \{{\}} (?:\\;|\+))?"
)
_COMMAND = (
    rf"(?:PYTHONPATH={_PLAIN}++ )?(?:{_FIND}|sort{_END}|(?:uv run |poetry run |xargs (?=grep))?"
    rf"(?:{_READERS}|{_TOOLS}){_END}"
    rf"(?: ++(?!['\"]?--output){_WORD}{_END})*+)(?: ++(?:2>&1|2?> ?/dev/null){_END})*+"
)
# Nothing is piped into an interpreter, where it might be code.
_SCRIPT = (
    rf"\s*+{_COMMAND}(?:[ \t]*+(?:&&|\|\||[;\n]|\|(?! *+(?:python|node|uv|poetry"
    rf"|PYTHON)))\s*+{_COMMAND})*+\s*+"
)


def is_routine(command: str) -> bool:
    return _matcher()(command) is not None


@cache
def _matcher() -> Callable[[str], object]:
    return re.compile(_SCRIPT, re.ASCII).fullmatch
