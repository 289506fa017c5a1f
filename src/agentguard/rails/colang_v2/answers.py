"""Reads what a model answered to the 2.x tasks."""

import ast
import json
import re
import textwrap
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from agentguard.colang.expressions import MAX_EXPRESSION_CHARS
from agentguard.models.json_value import to_plain

_MAX_NAME_CHARS = 200
_STATEMENT = r'bot |\$\w+ ?=|(if|when|while) .*[$"]|(send|match|start|await) [A-Z]\w*\('


def intent(answer: str, party: str) -> str:
    """The name after `user intent:` or `bot intent:`, or else on the first line."""
    text = _unfenced(answer)
    labelled = re.search(rf"(?im)^[ \t]*{party} intent:(.*)", text)
    words = re.findall(
        r"\w+", (labelled[1] if labelled else text.strip().partition("\n")[0])[:_MAX_NAME_CHARS]
    )
    return " ".join(words)


def value(answer: str) -> Any:
    """A Python or JSON literal, on the first line if not throughout. Any other answer is text."""
    text = re.sub(r"\A\$?\w+ = ", "", _unfenced(answer).strip()).removesuffix(";")
    for literal in (text, text.partition("\n")[0]) if len(text) <= MAX_EXPRESSION_CHARS else ():
        for read in (ast.literal_eval, json.loads):
            with (
                suppress(MemoryError, RecursionError, SyntaxError, TypeError, ValueError),
                warnings.catch_warnings(action="ignore"),
            ):
                return to_plain(read(literal))
    return text


def steps(answer: str, is_flow: Callable[[str], bool]) -> str:
    """The body of a flow. An answer in prose becomes one `bot say`."""
    text = _unfenced(answer)
    if action := re.search(r"(?ims)^[ \t]*bot action:[ \t]*(.*?)(?=^user (?:action|intent):|\Z)", text):
        text = re.sub(r"(?im)^bot intent:.*\n?|^bot action:[ \t]*", "", action[1])
    else:
        text = re.sub(r"(?m)\A\s*flow .*\n|^(?:user|bot) intent:.*\n?", "", text)
    lines = textwrap.dedent(text).strip().split("\n")
    if len(lines) > 1 and not lines[0].startswith(
        ("if ", "when ", "while ")
    ):  # the first may have lost its indent
        lines[1:] = textwrap.dedent("\n".join(lines[1:])).split("\n")
    first = re.match(r"(?:(?:await|start) )?([\w ]*)", lines[0])
    name = first[1].strip() if first else ""
    if not (re.match(_STATEMENT, lines[0]) or is_flow(name)):
        lines = [f"bot say {_quoted(text.strip().strip(chr(34)))}"]
    return textwrap.indent("\n".join(map(_repaired, lines)), "  ") + "\n"


def _repaired(line: str) -> str:
    """Models forget to escape the quotes inside what the bot says."""
    said = re.fullmatch(r'(\s*(?:and |or )?bot \w+ )"(.*)"\s*', line)
    if not said or re.search(r'" (?:and|or) \w|\{\$', said[2]):
        return line
    return said[1] + '"' + re.sub(r'\\.|"', lambda part: r"\"" if part[0] == '"' else part[0], said[2]) + '"'


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("{", "{{").replace("}", "}}")


def _unfenced(answer: str) -> str:
    return re.sub(r"(?m)^[ \t]*```.*\n?", "", answer)
