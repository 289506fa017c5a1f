"""Passwords that a program takes after a short option, which only the program's name marks as secret."""

import re
from collections.abc import Iterator
from typing import Any

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text.rewrite import label
from agentguard.models import Span

_OWN_OPTIONS = r"(?:[ \t]+-\S+(?:[ \t]+[^-\s]\S*)?){0,4}"  # before the subcommand
_CLIENTS = "docker|podman|nerdctl|buildah|skopeo|oras|crane|helm registry|az|az acr|oc|cf"
_LOGIN = rf"(?:{_CLIENTS}){_OWN_OPTIONS}[ \t]+login"
# By program and subcommand. `=` marks an option whose value must be attached: alone, it prompts.
_OPTIONS = {
    "redis-cli|valkey-cli|keydb-cli|redis-benchmark": "-a --pass",
    "redis-server|valkey-server": "--requirepass --masterauth",
    _LOGIN: "-p",
    "mysql|mysqldump|mysqladmin|mysqlimport|mariadb|mariadb-dump|7z|7za|rar|unrar": "=-p",
    "mongo|mongosh|mongodump|mongorestore|mongoexport|mongoimport|cqlsh|cypher-shell|sshpass|twine": "-p",
    "sqlcmd|bcp|osql|zip|unzip|mosquitto_pub|mosquitto_sub|ipmitool": "-P",
    "ldapsearch|ldapadd|ldapmodify|ldapdelete|ldapwhoami|ldappasswd": "-w",
    "keytool|jarsigner": "-storepass -keypass -srcstorepass -deststorepass",
    "openssl": "-pass -passin -passout",
    "ssh-keygen": "-N -P",
    "plink|pscp": "-pw",
}
_PROGRAM = Pattern(r"\b(?:" + "|".join(f"({programs})" for programs in _OPTIONS) + r")(?:\.exe)?[ \t]")
SIGNAL = Pattern(rf"(?:{'|'.join(_OPTIONS)})(?:\.exe)?[ \t]".replace(_LOGIN, r"[ \t]login"))
_WORD = r"""(?:[ \t]|\\\r?\n)*+((?:'[^'\n]*+'|\\?"(?:[^"\\\n]|\\[^"])*+\\?"|[^\s|;&'"\\]|\\[^\s"n])++)"""
_MOST_WORDS = 64


def find_flag_values(text: str) -> Iterator[Span]:
    word = re.compile(_WORD)
    read_to: dict[int | None, int] = {}  # by program, so that a name that repeats costs no second reading
    for program in _PROGRAM.finditer(text):
        if program.end() < read_to.get(program.lastindex, 0):
            continue
        spans: list[Span] = []
        window = text[program.end() : program.end() + _MOST_WORDS * 32]
        while len(spans) < _MOST_WORDS and (found := word.match(window, spans[-1][1] if spans else 0)):
            spans.append(found.span(1))
        read_to[program.lastindex] = program.end() + (
            spans[len(spans) // 2][0] if len(spans) == _MOST_WORDS else 0
        )
        for index, skipped in _secret_words(program, [window[start:end] for start, end in spans]):
            start, end = spans[index][0] + skipped + program.end(), spans[index][1] + program.end()
            value = text[start:end]
            start, end = end - len(value.lstrip("\\\"'")), start + len(value.rstrip("\\\"'"))
            if start < end:
                yield start, end


def without_flag_values(value: Any) -> Any:
    """Plain data, less the passwords in its commands that are lists of words."""
    if isinstance(value, dict):
        return {key: without_flag_values(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    items = [without_flag_values(item) for item in value]
    is_words = len(items) > 1 and all(isinstance(item, str) for item in items)
    if is_words and (program := _PROGRAM.search(" ".join(items[:8]) + " ")):
        for index, skipped in list(_secret_words(program, items[1:])):
            items[index + 1] = items[index + 1][:skipped] + label("secret")
    return items


def _secret_words(program: re.Match[str], words: list[str]) -> Iterator[tuple[int, int]]:
    """The place of each, and the length of any option that it is attached to."""
    for option in list(_OPTIONS.values())[(program.lastindex or 1) - 1].split():
        name = option.lstrip("=")
        for index, word in enumerate(words):
            if word == option and index + 1 < len(words) and not words[index + 1].startswith("-"):
                yield index + 1, 0
            elif word.startswith(f"{name}=") or (len(name) == 2 and word.startswith(name) and word != name):
                yield index, len(name) + word.startswith(f"{name}=")
            else:
                continue
            break  # a later one may belong to a command that this one runs
