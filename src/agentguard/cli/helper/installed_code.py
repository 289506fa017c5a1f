"""Notices that a process which started now would load other code."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

import agentguard


class InstalledCode:
    def __init__(self) -> None:
        self._stamps: dict[str, tuple[int, ...]] = {}
        self._modules = 0
        # Installing or removing any package changes a folder on the path.
        self._add(sys.path)
        for folder, inner, names in os.walk(Path(agentguard.__file__).parent):
            inner[:] = [name for name in inner if name != "__pycache__"]
            self._add(f"{folder}/{name}" for name in names if not name.endswith(".py"))
        self.add_loaded_modules()

    def add_loaded_modules(self) -> None:
        """AgentGuard's own, and those that can be edited in place, such as a team's rules."""
        if self._modules == len(sys.modules):
            return
        self._modules = len(sys.modules)
        for name, module in sys.modules.copy().items():
            file = getattr(module, "__file__", None)
            if file and (name.startswith("agentguard") or not file.startswith((sys.prefix, sys.base_prefix))):
                self._add([file])

    def has_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())

    def _add(self, paths: Iterable[str]) -> None:
        for path in paths:
            if path not in self._stamps:
                self._stamps[path] = _stamp(path)


def _stamp(path: str) -> tuple[int, ...]:
    try:
        status = os.stat(path)  # noqa: PTH116  (hundreds, for each event)
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_ctime_ns
