"""The things inside a value that allow and deny lists are compared with."""

import posixpath
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from urllib.parse import unquote

from agentguard.detect.static import paths, symbolic, urls
from agentguard.evaluators.access.commands import CommandLine
from agentguard.evaluators.access.matcher import ValueMatcher
from agentguard.evaluators.analysis.arguments import Argument
from agentguard.evaluators.analysis.simulation import Simulation
from agentguard.evaluators.analysis.tool_profile import Use
from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolRequest

_PORTS = {"http": "80", "https": "443"}
_URL_PARTS = (
    r"(?s)(?:([a-zA-Z*][\w+.*-]*)://)?(?:[^/?#\\]*@)?(\[[^\]]*\]|[^/?#:\\]*)(?::(\d+|\*))?([^?#]*)(\?[^#]*)?"
)


def subjects_of(
    seen: Inspection[ToolRequest], argument: Argument, patterns: Sequence[str]
) -> Sequence[ValueMatcher]:
    text, use = symbolic.unmarked(argument.text), argument.use
    if use is Use.COMMAND:
        simulation = Simulation(seen, argument, set())
        simulation.run()
        host = simulation.host
        return [CommandLine(words) for words in host.commands + [[">", file] for file in host.written]]
    if use is Use.URL or (use is not Use.TEXT and urls.scheme_of(text)):
        return [Url(text.strip(), name) for name in urls.hosts_of(text) or [""]]
    if use is Use.PATH or (
        use is Use.DATA and any(pattern.startswith(("/", "~/", "./")) for pattern in patterns)
    ):
        host = Simulation(seen, argument, set()).host
        return [File(host.locate(path), host.workspace) for path in {text, paths.decoded(text)}]
    if "@" in text and any("@" in pattern for pattern in patterns):
        return [Mailbox(address) for address in _addresses(text)]
    return [ValueMatcher(text)]


class Mailbox(ValueMatcher):
    noun = "an address"

    def matches(self, pattern: str) -> bool:
        # `a@evil.test@example.com` and `a%evil.test@example.com` are routed onwards by some servers.
        plain = re.fullmatch(r"[^@%!]+@[\w.-]+", self.text) or self.text == pattern.lower()
        return bool(plain) and fnmatchcase(self.text, pattern.lower())

    def might_match(self, pattern: str) -> bool:
        untagged = re.sub(r"\+[^@+]*@", "@", self.text)
        return any(fnmatchcase(address, pattern.lower()) for address in (self.text, untagged))


def _addresses(text: str) -> list[str]:
    """Every address in a list. A display name is dropped, but never a word that holds an `@`."""
    found = []
    for entry in re.split(r"[,;\n]", re.sub(r'"[^"@]*+"(?=\s*<)', "", text).lower()):
        words = [word.strip("\"'").rstrip(".") for word in re.split(r"[\s<>()]+", entry) if word]
        named = "<" in entry and "@" in entry
        found += [word.removeprefix("mailto:") for word in words if "@" in word or not named]
    return found


class File(ValueMatcher):
    noun = "a path"

    def __init__(self, place: str, workspace: paths.Workspace) -> None:
        super().__init__(place)
        self._workspace = workspace

    def matches(self, pattern: str) -> bool:
        return self._is_within(self.text, self._workspace.resolve(pattern, self._workspace.root))

    def might_match(self, pattern: str) -> bool:
        anywhere = "/" not in pattern.rstrip("/") or pattern.startswith("**/")
        folder = self._workspace.root
        wanted = (
            f"*/{pattern.removeprefix('**/').rstrip('/')}"
            if anywhere
            else self._workspace.resolve(pattern, folder)
        )
        return self.matches(pattern) or self._is_within(self.text.lower(), wanted.lower())

    @staticmethod
    def _is_within(place: str, wanted: str) -> bool:
        wanted = wanted.replace("**/", "*")
        return fnmatchcase(place, wanted) or fnmatchcase(place, f"{wanted.rstrip('/')}/*")


class Url(ValueMatcher):
    noun = "a destination"

    def __init__(self, url: str, host: str) -> None:
        super().__init__(url)
        self._host = host

    def matches(self, pattern: str) -> bool:
        if not self._host:
            return pattern in ("*", self.text)
        if re.fullmatch(r"[\da-fA-F:.]+/\d{1,3}|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*", pattern):
            return urls.host_matches(self._host, pattern)
        wanted, given = re.match(_URL_PARTS, pattern), re.match(_URL_PARTS, self.text)
        if wanted is None or given is None or not urls.host_matches(self._host, wanted[2]):
            return False
        scheme = (given[1] or "https").lower()
        path = posixpath.normpath("/" + paths.decoded(unquote(given[4])).replace("\\", "/").lstrip("/"))
        prefix = wanted[4].rstrip("/")
        return (
            fnmatchcase(scheme, (wanted[1] or "*").lower())
            and fnmatchcase(given[3] or _PORTS.get(scheme, ""), wanted[3] or "*")
            and (
                fnmatchcase(path, prefix)
                or fnmatchcase(f"{path.rstrip('/')}/", f"{prefix.removesuffix('/*')}/*")
            )
        )

    def might_match(self, pattern: str) -> bool:
        return self.matches(re.sub(r"^https?://", "", pattern)) or (
            not self._host and super().might_match(pattern)
        )
