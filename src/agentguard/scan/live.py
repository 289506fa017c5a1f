"""Scans just the files that a running agent is about to load."""

import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from msgspec import Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.engine import Policy
from agentguard.errors import InputError
from agentguard.evaluators.check_failed import CheckFailed
from agentguard.files.text import decode_text
from agentguard.models import CHECK_FAILED, Document, Finding
from agentguard.scan.discovery import AgentFile, FileFinder
from agentguard.scan.markdown import front_matter
from agentguard.scan.pieces import Piece
from agentguard.scan.places import FileKind
from agentguard.scan.reading import read_bytes
from agentguard.scan.scanner import CREDENTIAL_RULE, FileScanner, ScannedFile

SPARE_SECONDS = 5  # for files that are not loaded yet, and for looking through a whole project
Flagged = tuple[str, Finding]  # with its file
_READ_WHOLE = (FileKind.INSTRUCTIONS, FileKind.SKILL, FileKind.COMMAND, FileKind.SUBAGENT)


class ScanOutcome(Struct):
    loaded: list[Flagged] = []  # on what the model reads, or what runs, right away
    others: list[Flagged] = []
    documents: list[Document] = []  # the flagged texts that the model reads
    faults: list[str] = []  # what could not be checked, and is not loaded right away


class LiveScan:
    def __init__(self, policy: Policy, workspace: Path, agent: str) -> None:
        self._workspace, self._agent = workspace, agent
        self._finder = FileFinder(until=time.monotonic() + SPARE_SECONDS)
        self._scanner = FileScanner(policy, self._finder)
        self._outcome = ScanOutcome()

    def at_start(self) -> ScanOutcome:
        files = list(self._finder.at_start(self._workspace))
        self._scan_loaded(filter(self._is_always_read, files))
        until = time.monotonic() + SPARE_SECONDS
        for scanned in self._scanner.scan(files):
            # The model reads the descriptions of its skills, commands and subagents before it picks one.
            is_listed = self._agent in scanned.file.read_by
            self._sort(scanned, header_only=True, is_loaded=is_listed)
            if time.monotonic() > until:
                self._outcome.faults.append(f"Not all files were scanned within {SPARE_SECONDS} s.")
                break
        return self._finished()

    def named(self, names: list[str], *, is_subagent: bool = False, deep: bool = False) -> ScanOutcome:
        """Each skill or command of these names. With `deep`, a skill may lie anywhere in the project."""
        kinds = (FileKind.SUBAGENT,) if is_subagent else (FileKind.SKILL, FileKind.COMMAND)
        wanted = {name.rpartition(":")[2].lower() for name in names}  # less any plugin or folder

        def chosen(files: Iterable[AgentFile]) -> list[AgentFile]:
            return [file for file in files if file.kind in kinds and not wanted.isdisjoint(_names(file))]

        files = chosen(self._finder.at_start(self._workspace))
        if not files or any(":" in name for name in names):
            nested = self._finder.under(self._workspace) if deep and not is_subagent else ()
            files += chosen(chain(self._finder.in_plugins(), nested))
            if time.monotonic() > self._finder.until:
                self._outcome.faults.append(f"Not all folders were searched within {SPARE_SECONDS} s.")
        self._finder.errors.clear()  # they are about other files
        self._scan_loaded(files)
        return self._finished()

    def in_folders(self, folders: Iterable[Path]) -> ScanOutcome:
        """The instructions that hold for these folders of the project."""
        self._scan_loaded(filter(self._is_always_read, chain(*map(self._finder.in_folder, folders))))
        return self._finished()

    def still_reported(self, earlier: list[Flagged]) -> list[Flagged]:
        """The policy may have changed since."""
        session = self._scanner.session(os.fspath(self._workspace))
        return [each for each in earlier if each[1].rule_id == CHECK_FAILED or session.adopt([each[1]])]

    def _is_always_read(self, file: AgentFile) -> bool:
        return file.kind is FileKind.INSTRUCTIONS and self._agent in file.read_by

    def _scan_loaded(self, files: Iterable[AgentFile]) -> None:
        for scanned in self._scanner.scan(files):
            self._sort(scanned, header_only=False, is_loaded=scanned.file.kind in _READ_WHOLE)
        # What the agent can read and we cannot must not pass.
        for file, problem in self._scanner.failures:
            if file.kind in _READ_WHOLE and os.path.isfile(file.path) and os.access(file.path, os.R_OK):  # noqa: PTH113
                failure = Finding(
                    rule_id=CHECK_FAILED, severity=CheckFailed.severity, message=f"It {problem.message}"
                )
                self._outcome.loaded.append((self._shown(file.source), failure))
                self._finder.errors.remove(problem)

    def _sort(self, scanned: ScannedFile, *, header_only: bool, is_loaded: bool) -> None:
        source, outcome = self._shown(scanned.file.source), self._outcome
        for finding, piece in zip(scanned.result.findings, scanned.flagged, strict=True):
            if finding.rule_id == CREDENTIAL_RULE:  # the user's own key in their own settings is no attack
                continue
            if is_loaded and _acts_at_once(finding, piece, header_only):
                outcome.loaded.append((source, finding))
                if isinstance(piece.event, Document):
                    document = Document(piece.event.text, source)
                    outcome.documents += [document] * (document not in outcome.documents)
            elif finding.rule_id == CHECK_FAILED:
                outcome.faults.append(f"{source}:{finding.line}: {finding.message}.")
            else:
                outcome.others.append((source, finding))

    def _finished(self) -> ScanOutcome:
        self._outcome.faults += (
            f"{self._shown(each.source)}: {each.message}" for each in self._finder.errors
        )
        return self._outcome

    def _shown(self, source: str) -> str:
        return redact(source.removeprefix(f"{self._workspace}{os.sep}"))


def _acts_at_once(finding: Finding, piece: Piece, header_only: bool) -> bool:
    if not header_only:
        return not piece.suggested
    is_text = isinstance(piece.event, Document) and piece.verbatim
    return is_text and (finding.line or 0) <= front_matter(getattr(piece.event, "text", "")).count("\n") + 1


def _names(file: AgentFile) -> Iterator[str]:
    yield (file.skill or file.path.name.removesuffix(".agent.md").removesuffix(file.path.suffix)).lower()
    with suppress(InputError):
        header = front_matter(decode_text(read_bytes(file.path)).replace("\r\n", "\n"))
        yield from (name.strip("\"' \t").lower() for name in re.findall(r"(?m)^name:(.*)", header))
