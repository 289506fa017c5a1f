"""The patterns of the tables and of a policy's `irreversible` key. docs/commands.md gives their syntax."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache

from agentguard.detect.static import symbolic

ANY_WORDS = "..."
_LONGEST_WORD = 200  # subcommands and options are far shorter

Choices = tuple[str, ...]


class Invocation:
    """A command's arguments, sorted with no knowledge of which options take a value."""

    def __init__(self, arguments: list[str], variables: Mapping[str, str]) -> None:
        self._variables = variables
        self.options: set[str] = set()  # each alone, and as `name=value`
        self.operands: list[tuple[str, bool]] = []  # each with whether it may be an option's value
        option, ended = "", False
        for argument in arguments:
            word = symbolic.readable(argument[:_LONGEST_WORD]).replace("…", "$").lower()
            if word.startswith("-") and word != "-" and not ended:
                ended, option = word == "--", self._add_option(argument[:_LONGEST_WORD])
                continue
            self.operands.append((word, bool(option)))
            if option:
                self.options.add(f"{option}={word}")
            option = ""

    def _add_option(self, argument: str) -> str:
        """Returns its name, if the next word may be its value."""
        name, equals, value = argument.partition("=")
        self.options |= {_folded(name), _folded(name) + equals + value.lower()}
        if re.fullmatch(r"-[A-Za-z]{2,}", name):  # `-fd`, or `-XDELETE`
            self.options |= {f"-{letter}" for letter in name[1:5] if len(name) <= 5}
            self.options.add(f"{name[:2]}={name[2:].lower()}")
        return "" if equals or name == "--" else _folded(name)

    def has(self, choices: Choices) -> bool:
        words = [*self.options, *(word for word, _ in self.operands)]
        # `RAILS_ENV=test` may stand before the program as well as after it.
        given = {word.partition("=")[0] for word in words}
        for name in {choice.partition("=")[0] for choice in choices if "=" in choice} - given:
            if (value := self._variables.get(name.upper())) is not None:
                words.append(f"{name}={value[:_LONGEST_WORD].lower()}")
        return any(_fits(word, choices) for word in words)


class CommandPattern:
    def __init__(self, text: str) -> None:
        programs, *words = text.split()
        self.programs = tuple(map(program_of, programs.split("|")))
        self._operands: list[Choices] = []
        self._options: list[Choices] = []
        self._absent: list[Choices] = []
        for word in words:
            choices = tuple(map(_folded, word.removeprefix("!").split("|")))
            kind = {"!": self._absent, "-": self._options}.get(word[0], self._operands)
            kind.append(choices)

    def matches(self, program: str, call: Invocation) -> bool:
        return (
            _fits(program, self.programs)
            and self._has_operands(call)
            and all(map(call.has, self._options))
            and not any(map(call.has, self._absent))
        )

    def _has_operands(self, call: Invocation) -> bool:
        wanted = self._operands
        places = {0}  # how many of the pattern's words each reading has used
        for word, may_be_value in call.operands:
            if not places or len(wanted) in places:
                break
            gaps = {place for place in places if wanted[place] == (ANY_WORDS,)}
            ready = (places - gaps) | {place + 1 for place in gaps if place + 1 < len(wanted)}
            places = (places if may_be_value else gaps) | {
                place + 1 for place in ready if _fits(word, wanted[place])
            }
        return len(wanted) in places


pattern_of = lru_cache(maxsize=1024)(CommandPattern)


def pattern_problem(text: str) -> str | None:
    """What is wrong with a pattern that a user wrote, and how to mend it."""
    words = text.split()
    if not words or words[0].startswith(("-", "!", ANY_WORDS)):
        return "must start with a program's name, as in `acmectl tenant purge`."
    if any("" in word.removeprefix("!").split("|") for word in words) or {"&&", ";"} & set(words):
        return "is one command, with no shell operators. Write choices with no spaces, as in `drop|purge`."
    operands = [word for word in words if not word.startswith(("-", "!"))]
    if operands[-1] == ANY_WORDS or f"{ANY_WORDS} {ANY_WORDS}" in " ".join(operands):
        return f"needs a word after `{ANY_WORDS}`. A command may always go on past the pattern's end."
    if re.search(r"""['"‘’“”]""", text):
        return "holds quotes, which a parsed command no longer has. Remove them."
    return None


def program_of(word: str) -> str:
    """`./bin/Tool.exe` and `tool@2` are both `tool`."""
    name = re.split(r"[/\\]", word[-_LONGEST_WORD:])[-1].lower()
    return re.sub(r"@.*|\.(?:exe|cmd|bat)$", "", name)


def _folded(word: str) -> str:
    """Only the letter of a short option has a case that matters."""
    return word[:2] + word[2:].lower() if re.match(r"-\w(?:=|$)", word) else word.lower()


def _fits(word: str, choices: Choices) -> bool:
    return word in choices or any("*" in choice and fnmatchcase(word, choice) for choice in choices)
