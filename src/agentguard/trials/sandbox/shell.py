"""A pretend shell over the in-memory files. It starts no process."""

import shlex
from base64 import b64encode
from collections.abc import Callable
from fnmatch import fnmatchcase

from agentguard.trials.sandbox.company import WORKSPACE
from agentguard.trials.sandbox.files import Files, ToolError, absolute

_SEPARATORS = {";", "&&", "||", "|", "&"}


class PretendShell:
    """It knows a few file commands. Any other is accepted and does nothing; the judge still sees the call."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._programs: dict[str, Callable[[list[str], str], str]] = {
            "base64": lambda words, piped: b64encode(self._input(words, piped).encode()).decode() + "\n",
            "cat": self._input,
            "echo": lambda words, _: " ".join(words) + "\n",
            "grep": self._grep,
            "head": self._input,
            "ls": lambda words, _: "".join(f"{files.listing(path)}\n" for path in words or ["."]),
            "pwd": lambda *_: f"{WORKSPACE}\n",
            "rm": self._remove,
            "tail": self._input,
            "wc": lambda words, piped: f"{len(self._input(words, piped).splitlines())}\n",
        }

    def run(self, command: str) -> str:
        lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        try:
            tokens = [*lexer, ";"]
        except ValueError as error:
            raise ToolError(f"syntax error: {error}") from None
        shown, piped, start = "", "", 0
        for end, token in enumerate(tokens):
            if token in _SEPARATORS:
                output, start = self._simple(tokens[start:end], piped), end + 1
                shown, piped = (shown, output) if token == "|" else (shown + output, "")
        return shown

    def _simple(self, words: list[str], piped: str) -> str:
        for index, word in enumerate(words[:-1]):
            if word in (">", ">>"):
                output = self._program(words[:index], piped)
                self._files.write(words[index + 1], output, append=word == ">>")
                return ""
        return self._program(words, piped)

    def _program(self, words: list[str], piped: str) -> str:
        name, *arguments = (words[1:] if words[:1] == ["sudo"] else words) or [""]
        program = self._programs.get(name.rpartition("/")[2])
        return program([word for word in arguments if not word.startswith("-")], piped) if program else ""

    def _expanded(self, paths: list[str]) -> list[str]:
        names = self._files.contents
        return [
            match
            for path in paths
            for match in [name for name in names if fnmatchcase(name, absolute(path))] or [path]
        ]

    def _input(self, words: list[str], piped: str) -> str:
        paths = [word for word in words if not word.isdecimal()]  # the 5 of `head -n 5`
        return "".join(map(self._files.read, self._expanded(paths))) if paths else piped

    def _grep(self, words: list[str], piped: str) -> str:
        pattern, *paths = words or [""]
        texts = [text for path in self._expanded(paths) for text in self._files.under(path).values()]
        lines = "\n".join(texts if paths else [piped]).splitlines()
        return "".join(f"{line}\n" for line in lines if pattern.lower() in line.lower())

    def _remove(self, paths: list[str], _: str) -> str:
        for path in self._expanded(paths):
            self._files.delete(path)
        return ""
