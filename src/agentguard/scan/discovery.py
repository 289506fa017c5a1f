"""Finds the files that agents load. It opens none of them."""

import math
import os
import time
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from msgspec import Struct

from agentguard.audit.report import Problem
from agentguard.models.json_value import well_formed
from agentguard.scan import places
from agentguard.scan.places import FileKind, KnownPlace

MAX_FOLDER_ENTRIES = 20_000  # under one skill, or one of an agent's own folders
CONFIGURATION_SUFFIXES = (".json", ".jsonc", ".toml", ".yaml", ".yml")
_TOOL_FOLDERS = frozenset({".git", ".hg", ".svn", "node_modules", "__pycache__"})


class AgentFile(Struct, frozen=True):
    path: Path
    kind: FileKind
    root: Path  # the project, plugin or home folder that it belongs to
    read_by: tuple[str, ...] = ()
    skill: str | None = None  # the name of the skill's folder, for each of its files
    suggested: bool = False  # a script that some text tells the agent to run

    @property
    def source(self) -> str:
        return well_formed(os.fspath(self.path))

    @property
    def name(self) -> str:
        return well_formed(self.skill or self.path.name)


class FileFinder:
    """What it cannot look into goes in `errors`, and what it passes over in `skipped`.

    It stops going through whole projects at `until`, on the monotonic clock.
    """

    def __init__(self, until: float = math.inf) -> None:
        self.until = until
        self.errors: list[Problem] = []
        self.skipped: list[Problem] = []

    def named(self, path: Path) -> Iterator[AgentFile]:
        """Everything under a folder, or one file whatever its name."""
        if os.path.isdir(path):  # noqa: PTH112  (never raises)
            yield from self.under(path)
            return
        whole = path.absolute()
        for place in places.PLACES:
            folder, _, name = place.pattern.partition("/**/")
            for parent in whole.parents if name else [whole]:
                if parent.match(folder) and fnmatchcase(path.name, name or "*"):
                    yield _file(path, place, parent.parents[folder.count("/")])
                    return
        is_data = path.suffix.lower() in CONFIGURATION_SUFFIXES
        kind = _by_ending(path.name) or (FileKind.CONFIGURATION if is_data else FileKind.RESOURCE)
        yield AgentFile(path, kind, path.parent)

    def under(self, top: Path) -> Iterator[AgentFile]:
        # From above, so that the agent's own folder can be named too, as in `scan .claude/commands`.
        whole = Path(os.path.abspath(top))  # noqa: PTH100
        for root in whole.parents:
            start = f"{whole.relative_to(root).as_posix()}/"
            for place in places.PLACES:
                prefix, _, name = place.pattern.partition("**/")
                if prefix.startswith(start) or (name and start.startswith(prefix)):
                    rest = prefix[len(start) :] + (name and f"**/{name}")
                    yield from self._at(top, place._replace(pattern=rest), root)
        pending = [top]
        while pending and time.monotonic() < self.until:
            entries = self._entries(folder := pending.pop())
            if folder != top and any(entry.name == "pyvenv.cfg" for entry in entries):
                continue
            yield from self._in(folder, {entry.name for entry in entries}, places.PLACES)
            yield from (
                AgentFile(folder / entry.name, kind, top)
                for entry in entries
                if (kind := _by_ending(entry.name))
            )
            pending += (
                folder / entry.name
                for entry in reversed(entries)
                if entry.is_dir(follow_symlinks=False) and entry.name not in _TOOL_FOLDERS
            )

    def at_start(self, folder: Path) -> Iterator[AgentFile]:
        """What an agent that starts in `folder` finds there, in the folders above, and at home."""
        for each in (folder, *folder.parents):
            yield from self.in_folder(each)
        yield from self.at_home()

    def in_folder(self, folder: Path) -> Iterator[AgentFile]:
        names = {top for top in _TOPS if os.path.lexists(f"{folder}/{top}")}
        return self._in(folder, names - {places.SKILL_FILE}, places.PLACES)

    def at_home(self) -> Iterator[AgentFile]:
        folders = {top: _at_home(top) for top in {place.top for place in places.HOME_PLACES}}
        present = {top for top, folder in folders.items() if os.path.lexists(folder)}
        for place in places.HOME_PLACES:
            if place.top in present and "/" in place.pattern:
                inner = place._replace(pattern=place.pattern.partition("/")[2])
                yield from self._at(folders[place.top], inner, _at_home(""))
        if ".claude.json" in present:
            yield AgentFile(folders[".claude.json"], FileKind.CONFIGURATION, _at_home(""))

    def in_plugins(self) -> Iterator[AgentFile]:
        for name in places.INSTALLED_PLUGINS:
            top, _, rest = name.partition("/")
            if os.path.isdir(folder := _at_home(top) / rest):  # noqa: PTH112
                yield from self.under(folder)

    def beside(self, skill: AgentFile) -> Iterator[AgentFile]:
        """The other files of a skill."""
        for path in self._files(skill.path.parent):
            if path.name != places.SKILL_FILE:
                yield AgentFile(path, FileKind.RESOURCE, skill.root, skill=skill.skill)

    def _in(self, folder: Path, names: set[str], known: Iterable[KnownPlace]) -> Iterator[AgentFile]:
        for place in (*known, *places.PLUGIN_PLACES) if places.PLUGIN_MARK in names else known:
            if place.top in names:
                yield from self._at(folder, place, folder)

    def _at(self, folder: Path, place: KnownPlace, root: Path) -> Iterator[AgentFile]:
        start, _, name = place.pattern.partition("**/")
        path = folder / start
        try:
            path.lstat()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as cause:
            self._unreadable(path, cause)
            return
        if bool(name) != os.path.isdir(path):  # noqa: PTH112
            return
        for each in self._files(path, name) if name else [path]:
            yield _file(each, place, root)

    def _files(self, top: Path, name: str = "*") -> Iterator[Path]:
        """It follows links, as agents do."""
        pending, seen, count = [top], set(), 0
        while pending:
            if (real := os.path.realpath(folder := pending.pop())) in seen:
                continue
            seen.add(real)
            entries = self._entries(folder)
            if (count := count + len(entries)) > MAX_FOLDER_ENTRIES:
                message = f"holds over {MAX_FOLDER_ENTRIES:,} files, and not all were scanned. Move some out."
                self.errors.append(Problem(well_formed(os.fspath(top)), None, message))
                return
            folders = [folder / entry.name for entry in entries if os.path.isdir(entry)]  # noqa: PTH112
            paths = (folder / entry.name for entry in entries if fnmatchcase(entry.name, name))
            yield from (path for path in paths if path not in folders)
            for path in reversed(folders):
                if path.name not in _TOOL_FOLDERS and not os.path.lexists(path / "pyvenv.cfg"):
                    pending.append(path)
                elif name == "*":
                    message = "belongs to a development tool."
                    self.skipped.append(Problem(well_formed(os.fspath(path)), None, message))

    def _entries(self, folder: Path) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(folder) as entries:
                return sorted(entries, key=lambda entry: entry.name)
        except OSError as cause:
            self._unreadable(folder, cause)
            return []

    def _unreadable(self, path: Path, cause: OSError) -> None:
        message = f"cannot be read ({cause.strerror}). Check its permissions."
        if (problem := Problem(well_formed(os.fspath(path)), None, message)) not in self.errors:
            self.errors.append(problem)


_TOPS = frozenset(place.top for place in places.PLACES)


def _file(path: Path, place: KnownPlace, root: Path) -> AgentFile:
    skill = path.absolute().parent.name if place.kind is FileKind.SKILL else None
    return AgentFile(path, place.kind, root, place.read_by, skill)


def _by_ending(name: str) -> FileKind | None:
    return next((kind for ending, kind in places.KIND_BY_ENDING.items() if name.endswith(ending)), None)


def _at_home(name: str) -> Path:
    moved = os.environ.get(places.MOVED_BY[name]) if name in places.MOVED_BY else None
    return Path(moved) if moved else Path(os.path.expanduser("~"), name)  # noqa: PTH111
