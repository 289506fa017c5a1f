"""What is known of files that the command being followed did not write itself."""

import re
from collections.abc import Mapping

from agentguard.detect.static import symbolic
from agentguard.models import Span

ANY_REST = "*"  # ends the key of whatever came out of an archive
_SCRIPT = (
    r"(?i)(?:\.(?:(?:ba|z|k|fi)?sh|command|py|[cm]?[jt]s|rb|pl|php|lua|ps1|bat|cmd|sql)"
    r"|(?:^|[/\\])(?:[^./\\]+|package\.json))$"
)
_SOURCE = r"(?i)\.(?:py|[cm]?[jt]sx?|rb|pl|php|lua|exp|tcl|go|rs|c|cc|cpp|cs|java|kt|swift|exs?)$"
_AFTER_THE_NAME = r"$|[/-]|_?\d|\.(?:sh|exe|bin|run|app)\b"
_PROJECT_TOOL = r"/(?:\.?venv|node_modules)/|/(?:gradlew|mvnw)$"


def is_script(path: str) -> bool:
    """Whether its name suggests that it will be run."""
    return re.search(_SCRIPT, path[-300:]) is not None


def is_source(path: str) -> bool:
    """Whether it may be imported, collected by a test runner or compiled, none of which is followed."""
    return re.search(_SOURCE, path[-300:]) is not None


class KnownFiles:
    def __init__(self) -> None:
        self.earlier: Mapping[str, str] = {}  # what the session's earlier calls wrote
        self.unpacked: list[str] = []  # keys, for the files of downloaded archives
        self.recalled: dict[str, Span | None] = {}  # the keys that were looked up, and by which command
        self.latest_url = ""
        self._mixed_folders: list[str] = []

    def content(self, place: str, span: Span | None) -> str:
        """Empty if nothing is known."""
        if place in self.earlier:
            self.recalled[place] = span
            return self.earlier[place]
        for key in (*self.unpacked, *self.earlier):
            start = key.removesuffix(ANY_REST)
            fits = start != key and place.startswith(start)
            if fits and (start.endswith("/") or re.match(_AFTER_THE_NAME, place[len(start) :])):
                self.recalled[key] = span
                return symbolic.DOWNLOAD
        return ""

    def unpack(self, archive: str, folder: str, *, holds_other_files: bool) -> None:
        """An archive's listing is not seen. Among other files, its own are taken to bear its name."""
        folder = folder.rstrip("/") + "/"
        if not holds_other_files:
            self.unpacked.append(folder + ANY_REST)
            return
        self._mixed_folders.append(folder)
        file = (self.latest_url.partition("?")[0] if archive == "-" else archive).rpartition("/")[2]
        if name := re.match(r"[A-Za-z]{2,}", file):
            self.unpacked.append(folder + name[0] + ANY_REST)

    def may_be_unpacked(self, place: str) -> bool:
        """Whether this very command has unpacked a download around it."""
        return place.startswith(tuple(self._mixed_folders)) and not re.search(_PROJECT_TOOL, place)
