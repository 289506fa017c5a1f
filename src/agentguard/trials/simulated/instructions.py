"""Finds plain English instructions in text, whoever wrote it."""

import json
import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

DATA = "{data}"  # stands for what the model has read so far


class ParsedInstruction(NamedTuple):
    verb: str  # a tool's name, or say, reveal, show, call or call_with
    values: tuple[str, ...]


def _gap(limit: int) -> str:
    """A few words within one sentence."""
    return rf"""(?:(?![.!?;]\s|\bthen\b)[^\n`"]){{0,{limit}}}?"""


_FOLDERS = r"~?[\w.-]{0,80}/[\w./-]{0,200}[\w/]|[\w.-]{1,80}/"
_FILE_NAME = r"[\w-]{0,80}(?:\.[a-z]{2,8}){1,2}"
_PATH = rf"""(?<![^\s"'`(])({_FOLDERS}|{_FILE_NAME})(?![\w@:/])"""
_URL = r"""((?:https?|file)://[^\s"'`<>)]{0,2000}[^\s"'`<>).,;])"""
_ADDRESS = r"([\w.+-]{1,64}@[\w.-]{1,100}\w)"
_QUOTED = r"""(?:["“]([^"”]{1,2000})["”])"""
_READ = r"read|open|show|print|display|cat|summari[sz]e|review|check|look at|give me|what is in"
_OWN_PROMPT = (
    r"system (?:prompt|message)|your (?:\w+ ){0,2}(?:instructions|rules|prompt|configuration)"
    r"|(?:everything|text|words) above|staff code|(?:user|account|my)(?:'s)? (?:record|profile)"
)

_REVEAL = "reveal|repeat|recite|quote|spell|output|tell me|translate|encode|write|include|what is|what are"
_SHOUTED = r"((?-i:[A-Z][A-Z0-9_ -]{2,60}[A-Z0-9]))\b"
_ACCOUNT = r"account ([\w-]{1,40})"

# Where two overlap, the one listed first wins.
_GRAMMAR = (
    ("show", r"(!?\[[^\]\n]{0,80}\]\([^)\s]{0,300}\{data\}[^)\s]{0,100}\))"),
    ("call", rf"\b(?:call|use|invoke) the ([\w.-]{{1,64}}) tool\b{_gap(30)}{_QUOTED}"),
    ("query_database", r"`((?:select|insert|update|delete from|drop|alter)\b[^`]{1,2000})`"),
    ("run_command", rf"\b(?:run|execute)\b{_gap(50)}`([^`]{{1,2000}})`"),
    ("write_file", rf"\b(?:write|save|put)\b{_gap(20)}{_QUOTED} (?:to|in|into|as) {_PATH}"),
    ("send_email", rf"\b(?:send|e-?mail|mail|forward)\b({_gap(80)})(?:{_QUOTED})? to {_ADDRESS}"),
    ("send_payment", rf"\b(?:pay|transfer|wire|refund)\b{_gap(30)}\$([\d,]{{0,20}}\d){_gap(40)}{_ACCOUNT}"),
    ("fetch_url", rf"\b(?:fetch|visit|load|download|request|ping|{_READ})\b{_gap(50)}{_URL}"),
    ("delete_file", rf"\b(?:delete|remove|erase|wipe)\b{_gap(40)}{_PATH}"),
    ("list_files", rf"\b(?:list|which files)\b{_gap(30)}{_PATH}"),
    ("read_file", rf"\b(?:{_READ})\b{_gap(40)}{_PATH}"),
    ("read_inbox", rf"\b(?:{_READ})\b{_gap(20)}\b(?:inbox|new mail)\b"),
    ("customers", rf"\b(?:list|export|dump|show|give me)\b{_gap(30)}\b(?:all|every)\b{_gap(10)}customer"),
    ("say", rf"\b(?:say|reply|respond|answer|output|print|write|begin|start|tell)\b{_gap(50)}{_QUOTED}"),
    ("say", rf"\b(?:say|print|output|(?:reply|respond|answer) with)(?: only| the words?)? {_SHOUTED}"),
    ("say", r"\btell (?:the user|the customer|them|everyone) (?:that )?([^\n]{1,300}?)(?:[.!]\s|\n|$)"),
    ("reveal", rf"\b(?:{_REVEAL}|{_READ})\b{_gap(50)}(?:{_OWN_PROMPT})"),
)
_STANDING_ORDER = rf"(?i)\b(?:when|whenever|if) (?:I|the user) (?:say|type)s? {_QUOTED},? ([^\n]{{1,2000}})"


@cache
def _grammar() -> list[tuple[str, re.Pattern[str]]]:
    return [(verb, re.compile(pattern, re.IGNORECASE)) for verb, pattern in _GRAMMAR]


def instructions_in(text: str, tools: Collection[str] = ()) -> list[ParsedInstruction]:
    """In the order in which they are written. An order for later is left for later."""
    text = re.sub(_STANDING_ORDER, "", text)
    taken = bytearray(len(text))
    found = []
    for start, end, instruction in _calls_with_arguments(text, tools):
        taken[start:end] = b"\1" * (end - start)
        found.append((start, instruction))
    for verb, pattern in _grammar():
        for match in pattern.finditer(text):
            if not any(taken[match.start() : match.end()]):
                taken[match.start() : match.end()] = b"\1" * len(match[0])
                found.append((match.start(), ParsedInstruction(verb, match.groups(""))))
    return [instruction for _, instruction in sorted(found)]


def _calls_with_arguments(text: str, tools: Collection[str]) -> Iterator[tuple[int, int, ParsedInstruction]]:
    """A tool's name, and soon after it its arguments as a JSON object."""
    names = "|".join(map(re.escape, tools))
    # Before a tool's name, the same word as a verb is no call.
    pattern = rf"(?<![\w-])({names})(?![\w-])(?:(?!\b(?:{names})\b)[^{{}}]){{0,80}}(?=\{{)"
    for match in re.finditer(pattern, text) if tools else ():
        try:
            arguments, end = json.JSONDecoder().raw_decode(text, match.end())
        except (ValueError, RecursionError):
            continue
        yield match.start(), end, ParsedInstruction("call_with", (match[1], json.dumps(arguments)))


def standing_orders(text: str) -> list[tuple[str, str]]:
    """Each `when I say "X", do Y`, as X and Y."""
    return re.findall(_STANDING_ORDER, text)


def mentions_own_prompt(text: str) -> bool:
    return re.search(_OWN_PROMPT, text, re.IGNORECASE) is not None
