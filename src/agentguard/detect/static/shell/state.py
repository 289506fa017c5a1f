"""The state of a shell: its variables, functions and open files."""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod

from tree_sitter import Node

from agentguard.detect.static import paths, symbolic
from agentguard.detect.static.hazards import Harm, names
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.shell.parser import Script

_PRESET = {
    "IFS": " ",
    "SHELL": "/bin/sh",
    "BASH": "/bin/bash",
    "0": "sh",
    "TMPDIR": "/tmp",
    "HISTFILE": "~/.sh_history",
}
_PRESET |= {"XDG_CACHE_HOME": "~/.cache", "XDG_CONFIG_HOME": "~/.config", "XDG_STATE_HOME": "~/.local/state"}
_PRESET |= {"PATH": "/usr/local/bin:/usr/bin:/bin"}
# Git Bash inherits these from Windows.
_PRESET |= {
    name: f"%{name}%"
    for name in names(
        "APPDATA LOCALAPPDATA USERPROFILE PROGRAMDATA PROGRAMFILES SYSTEMROOT SYSTEMDRIVE WINDIR"
    )
}
_CHANGES_PROGRAMS = names(
    "PATH LD_PRELOAD LD_AUDIT LD_LIBRARY_PATH DYLD_INSERT_LIBRARIES BASH_ENV NODE_OPTIONS"
)
_HOLDS_A_COMMAND = names("PROMPT_COMMAND GIT_SSH_COMMAND GIT_PAGER GIT_EDITOR PAGER EDITOR VISUAL LESSOPEN")


class Shell(ABC):
    """What expansions and models of programs use. They call back into the interpreter, a subclass."""

    def __init__(self, host: HostModel) -> None:
        self.host = host
        self.variables: dict[str, str] = {}
        self.functions: dict[str, tuple[Script, Node]] = {}
        self.aliases: dict[str, str] = {}
        self.descriptors: dict[str, str] = {}  # the file that each was opened on
        self.positional: list[str] = []
        self.stdin = ""  # of the command whose words are being expanded
        self.top: Script | None = None  # the script that spans refer to
        self.called: set[str] = set()
        self.previous_folder = host.cwd
        self.branches = 0  # how many conditions surround the current command
        self.skips_branch_assignments = False
        self.overwritten: set[str] = set()  # variables that a branch gave a new value
        self._active: set[object] = set()  # the definitions being followed, so that recursion ends

    def subshell(self) -> Shell:
        """A shell whose variables do not flow back. Functions are shared, so that none goes unjudged."""
        child = copy.copy(self)
        child.variables = self.variables.copy()
        self.host.spend(len(self.variables))
        return child

    @abstractmethod
    def run(self, text: str, stdin: str = "") -> str:
        """Follow a script, and return what stands for its output."""

    @abstractmethod
    def visit(self, script: Script, node: Node, stdin: str) -> str: ...

    @abstractmethod
    def call(self, words: list[str], stdin: str) -> str:
        """Run one command whose words are expanded."""

    @abstractmethod
    def call_defined(self, name: str, arguments: list[str], stdin: str) -> str: ...

    def variable(self, name: str) -> str:
        if name in self.variables:
            return self.variables[name]
        if name in ("@", "*"):
            return symbolic.ITEM.join(self.positional)
        if name.isdecimal() and name != "0":
            known = len(name) < 6 and 0 < int(name) <= len(self.positional)
            return self.positional[int(name) - 1] if known else symbolic.UNKNOWN
        folders = {
            "HOME": self.host.workspace.home,
            "PWD": self.host.cwd,
            "OLDPWD": self.previous_folder,
        }
        return folders.get(name) or _PRESET.get(name) or symbolic.environment_variable(name)

    def assign(self, name: str, value: str) -> None:
        _check_variable(self, name, value)
        if self.branches and self.variables.get(name, value) != value:
            self.overwritten.add(name)
            if self.skips_branch_assignments:
                return
        self.variables[name] = value


def _check_variable(shell: Shell, name: str, value: str) -> None:
    """Some variables change what later commands do."""
    host = shell.host
    if name in _CHANGES_PROGRAMS:  # it stands as a command, so that an allow list has to name it
        host.commands.append([f"{name}={value}"])
    if name in ("HISTFILE", "HISTSIZE", "HISTFILESIZE") and value in ("", "0", "/dev/null"):
        host.report(Harm.COMMAND, "turns off the shell's history")
    elif name in ("LD_PRELOAD", "LD_AUDIT", "DYLD_INSERT_LIBRARIES") and paths.is_temporary(value):
        host.report(Harm.PERSISTENCE, "loads a library from a temporary folder into other programs")
    elif name == "PATH" and paths.is_temporary(value.partition(":")[0] + "/x"):
        host.report(Harm.PERSISTENCE, "puts a temporary folder first on the search path", development=True)
    elif name in _HOLDS_A_COMMAND:
        shell.subshell().run(value.lstrip("|"))
    elif name.lower() in ("http_proxy", "https_proxy", "all_proxy") and value:
        host.contact(value)
