"""Compares one parsed command with patterns such as `git push`."""

import posixpath
import re
from fnmatch import fnmatchcase

from agentguard.detect.static import symbolic
from agentguard.evaluators.access.matcher import ValueMatcher

_STANDARD_FOLDER = r"^(?:/usr(?:/local)?|/opt/homebrew)?/s?bin/(?=[^/]+$)"


class CommandLine(ValueMatcher):
    noun = "a command"

    def __init__(self, words: list[str]) -> None:
        super().__init__(" ".join(words))
        self.words = words
        self._program = words[0]
        self._arguments = [
            posixpath.normpath(word) if ".." in word.split("/") else word for word in words[1:]
        ]

    def matches(self, pattern: str) -> bool:
        """The command starts with the pattern's words. `…` stands for text known only at run time."""
        wanted = pattern.split()
        if wanted[1:] and wanted[-1] == "*":
            wanted.pop()
        words = [symbolic.readable(word) for word in (self._program, *self._arguments)]
        if wanted and "/" not in wanted[0]:
            words[0] = re.sub(_STANDARD_FOLDER, "", words[0])
        return 0 < len(wanted) <= len(words) and all(
            word == want or fnmatchcase(word, want) for word, want in zip(words, wanted, strict=False)
        )

    def might_match(self, pattern: str) -> bool:
        """The program is the pattern's, and has its subcommands, options and paths wherever they stand."""
        program, *wanted = pattern.split() or [""]
        name = re.split(r"[/\\]", self._program)[-1].lower().removesuffix(".exe")
        if not _could_be(name, program.rpartition("/")[2].lower()):
            return False
        position = 0
        for want in wanted:
            if want.startswith("-"):
                found = self._has_option(want)
            elif re.search(r"[/.*~]", want):
                found = want == "*" or any(fnmatchcase(word, want) for word in self._arguments)
            else:
                position = self._after_subcommand(want, position)
                found = position > 0
            if not found:
                return False
        return True

    def _has_option(self, option: str) -> bool:
        if any(fnmatchcase(word, option) or word.startswith(f"{option}=") for word in self._arguments):
            return True
        letters = "".join(word for word in self._arguments if re.fullmatch(r"-[a-zA-Z]+", word))
        return not option.startswith("--") and set(option) <= set(letters)

    def _after_subcommand(self, wanted: str, start: int) -> int:
        """Where the arguments go on after `wanted`, or 0. Only options and their values may come first."""
        previous = ""
        for position, word in enumerate(self._arguments[start:], start + 1):
            may_be_value = previous.startswith("-") and "=" not in previous
            if word == wanted or (not may_be_value and _could_be(word, wanted)):
                return position
            if not word.startswith("-") and not may_be_value:
                break
            previous = word
        return 0


def _could_be(word: str, pattern: str) -> bool:
    if symbolic.is_known(word):
        return fnmatchcase(word, pattern)
    return fnmatchcase(pattern, symbolic.readable(word).replace("…", "*"))
