"""This machine's decision log."""

import os
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from agentguard.files.append import AppendedFile
from agentguard.runtime.decisions.record import LoggedDecision
from agentguard.runtime.stores.base import default_folder, make_private

MAX_FILE_BYTES = 5 * 2**20
MAX_ROTATED_BYTES = 50 * 2**20


class DecisionLog:
    def __init__(self, state: Path | None = None) -> None:
        self.folder = (state or default_folder()) / "decisions"
        self.path = self.folder / "decisions.jsonl"

    def write(self, decision: LoggedDecision) -> None:
        make_private(self.folder)
        if AppendedFile(self.path).append(msgspec.json.encode(decision) + b"\n") >= MAX_FILE_BYTES:
            with suppress(OSError):  # another hook was first; or, on Windows, has it open
                self._rotate()

    def files(self) -> list[Path]:
        """Oldest first."""
        return [*self._rotated(), *([self.path] if self.path.exists() else [])]

    def _rotated(self) -> list[Path]:
        return sorted(self.folder.glob("decisions-*.jsonl"))

    def _rotate(self) -> None:
        """It needs no lock: no name is used twice, so a second rotation at once only leaves a small file."""
        self.path.rename(self.folder / f"decisions-{time.time_ns()}-{os.urandom(4).hex()}.jsonl")
        room = MAX_ROTATED_BYTES
        for path in reversed(self._rotated()):
            with suppress(FileNotFoundError):
                room -= path.stat().st_size
                if room < 0:
                    path.unlink()
