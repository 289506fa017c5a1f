"""The allow or deny list that covers what one argument held."""

import glob
import posixpath
import re

from agentguard.audit.destinations import is_recipient
from agentguard.audit.learn.shape import is_identifier
from agentguard.detect.secrets.redaction import redact
from agentguard.detect.static import symbolic, urls
from agentguard.evaluators.access.commands import CommandLine
from agentguard.evaluators.access.matching import Mailbox, subjects_of
from agentguard.evaluators.analysis.arguments import Argument
from agentguard.evaluators.analysis.tool_profile import Use, tool_profile
from agentguard.evaluators.inspection import Inspection
from agentguard.models import Effect, ToolRequest

_MOST_PATTERNS = 200  # past this, a list is neither reviewable nor likely to be complete
_HAS_SUBCOMMANDS = {
    "git",
    "docker",
    "kubectl",
    "npm",
    "pnpm",
    "yarn",
    "pip",
    "uv",
    "cargo",
    "go",
    "gh",
    "aws",
}
# Anyone can open a mailbox at these, so the domain says nothing about the recipient.
PUBLIC_MAIL = (
    r".*@(?:gmail|googlemail|outlook|hotmail|live|yahoo|icloud|aol|proton|protonmail|gmx|qq|163)\.\w+"
)
_NO_ADDRESSES = ["*@*.*", "*://*"]


class Destinations:
    def __init__(self, recipients: set[str]) -> None:
        """`recipients` is shared by the arguments of one name: an account that one tool pays, another may."""
        self._recipients = recipients
        self._patterns: set[str] = set()
        self._names_recipients = False
        self._open = False  # it held something that no list describes
        self._only_words = True  # it never held prose or an address

    def add(self, seen: Inspection[ToolRequest], argument: Argument) -> None:
        text, key = argument.text, argument.keys[-1]
        is_number = argument.leaf.key == ""
        if is_number or argument.use not in (Use.DATA, Use.TEXT) or re.search(r"[\s@]|://", text):
            self._only_words = False
        patterns = None if self._open else _fitting_patterns(seen, argument)
        if patterns is None and is_recipient(key) and redact(text, key) == text:
            if len(self._recipients) <= _MOST_PATTERNS:
                self._recipients.add(glob.escape(text))
            # Looking something up sends nothing there.
            if tool_profile(seen).effect(seen.event.arguments) is not Effect.READ:
                self._names_recipients, patterns = True, []
        if patterns is None or any(redact(pattern, key) != pattern for pattern in patterns):
            self._open = True
        else:
            self._patterns.update(patterns)
            self._open = len(self._patterns) > _MOST_PATTERNS

    def lists(self, key: str) -> dict[str, list[str]]:
        allowed = self._patterns | self._recipients if self._names_recipients else self._patterns
        if 0 < len(allowed) <= _MOST_PATTERNS and not self._open:
            return {"allow": sorted(allowed)}
        return {"deny": list(_NO_ADDRESSES)} if self._only_words and is_identifier(key) else {}


def _fitting_patterns(seen: Inspection[ToolRequest], argument: Argument) -> list[str] | None:
    """None unless enforcing the patterns would allow the value that they come from."""
    patterns = _patterns(seen, argument)
    if patterns is None:
        return None
    fit = all(any(map(subject.matches, patterns)) for subject in subjects_of(seen, argument, patterns))
    return patterns if fit else None


def _patterns(seen: Inspection[ToolRequest], argument: Argument) -> list[str] | None:
    text, use = argument.text.strip(), argument.use
    if use is Use.COMMAND:
        return [
            _command(line.words) for line in subjects_of(seen, argument, []) if isinstance(line, CommandLine)
        ]
    if use is Use.URL or (use in (Use.DATA, Use.PATH) and urls.scheme_of(text)):
        return urls.hosts_of(text) or None
    if use is Use.PATH:
        return [_folder(text, seen.scope.environment.workspace)]
    if "@" in text and (is_recipient(argument.keys[-1]) or re.fullmatch(r"[^\s@]+@[\w.-]+", text)):
        boxes = [box.text for box in subjects_of(seen, argument, ["*@*"]) if isinstance(box, Mailbox)]
        return [_mailbox(box) for box in boxes]
    return None


def _mailbox(address: str) -> str:
    if "@" not in address or re.fullmatch(PUBLIC_MAIL, address):
        return glob.escape(address)
    return "*@" + glob.escape(address.rpartition("@")[2])


def _command(words: list[str]) -> str:
    program, *rest = words
    if program == ">" and rest:
        return f"> {_written(rest[0])}"
    if program in _HAS_SUBCOMMANDS and rest and re.fullmatch(r"[a-z][\w-]*", rest[0]):
        return f"{program} {rest[0]}"
    return _word(program)


def _written(file: str) -> str:
    """Any file in the same folder, unless that is the root, a home folder or outside the working one."""
    file = posixpath.normpath(file) if ".." in file.split("/") else file
    folder = posixpath.dirname(file)
    if folder.strip("/~.") or folder == ".":
        return f"{_word(folder)}/*"
    return "[A-Za-z0-9_]*" if re.match(r"\w", file, re.ASCII) else _word(file)


def _word(text: str) -> str:
    """A pattern's words are split at spaces."""
    return re.sub(r"\s", "?", glob.escape(symbolic.readable(text)))


def _folder(path: str, workspace: str | None) -> str:
    """The workspace as a whole, or the folder of a path outside it."""
    path = posixpath.normpath(path.replace("\\", "/"))
    inside = workspace and f"{path}/".startswith(workspace.replace("\\", "/").rstrip("/") + "/")
    if inside or not re.match(r"/|~|\.\.(?:/|$)|[A-Za-z]:", path):
        return "."
    folder = posixpath.dirname(path)
    return glob.escape(folder if folder.strip("/~.") else path)
