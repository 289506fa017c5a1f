"""The state of a shell, and what happens when it runs one command."""

from __future__ import annotations

import copy
import re
from typing import TYPE_CHECKING

from agentguard.detect.static import sensitive_paths, symbolic
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.shell import programs
from agentguard.detect.static.shell.command import Command
from agentguard.detect.static.shell.parser import Script
from agentguard.detect.static.shell.programs.settings import check_variable
from agentguard.detect.static.shell.walker import Walker

if TYPE_CHECKING:
    from tree_sitter import Node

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


class Shell:
    """Every branch is taken and every loop runs once for each item that is known."""

    def __init__(self, machine: HostModel) -> None:
        self.machine = machine
        self.variables: dict[str, str] = {}
        self.functions: dict[str, tuple[Script, Node]] = {}
        self.aliases: dict[str, str] = {}
        self.descriptors: dict[str, str] = {}  # the file that each was opened on
        self.positional: list[str] = []
        self.stdin = ""  # of the command whose words are being expanded
        self.top: Script | None = None  # the script that spans refer to
        self.called: set[str] = set()
        self.previous_folder = machine.cwd
        self.branches = 0  # how many conditions surround the current command
        self.skips_branch_assignments = False
        self.overwritten: set[str] = set()  # variables that a branch gave a new value
        self._active: set[object] = set()  # the definitions being followed, so that recursion ends

    def subshell(self) -> Shell:
        """A shell whose variables do not flow back. Functions are shared, so that none goes unjudged."""
        child = copy.copy(self)
        child.variables = self.variables.copy()
        self.machine.spend(len(self.variables))
        return child

    def run(self, text: str, stdin: str = "") -> str:
        """Follow a script, and return what stands for its output."""
        self.machine.spend(len(text))
        script = Script(text)
        if self.top is None and self.machine.span is None and self.machine.depth == 0:
            self.top = script
        with self.machine.nested():
            return Walker(self, script).run(stdin)

    def visit(self, script: Script, node: Node, stdin: str) -> str:
        with self.machine.nested():
            return Walker(self, script).visit(node, stdin)

    def variable(self, name: str) -> str:
        if name in self.variables:
            return self.variables[name]
        if name in ("@", "*"):
            return symbolic.ITEM.join(self.positional)
        if name.isdecimal() and name != "0":
            known = len(name) < 6 and 0 < int(name) <= len(self.positional)
            return self.positional[int(name) - 1] if known else symbolic.UNKNOWN
        folders = {
            "HOME": self.machine.workspace.home,
            "PWD": self.machine.cwd,
            "OLDPWD": self.previous_folder,
        }
        return folders.get(name) or _PRESET.get(name) or symbolic.environment_variable(name)

    def assign(self, name: str, value: str) -> None:
        check_variable(self, name, value)
        if self.branches and self.variables.get(name, value) != value:
            self.overwritten.add(name)
            if self.skips_branch_assignments:
                return
        self.variables[name] = value

    def call(self, words: list[str], stdin: str) -> str:
        """Run one command whose words are expanded."""
        if not words:
            return ""
        machine, first = self.machine, words[0]
        machine.spend(len(words) * 20)
        output = ""
        # The program is judged too, since the definition that hides it may never have run.
        if first in self.functions or first in self.aliases:
            output = self.call_defined(first, words[1:], stdin)
        if "/" in first and (content := machine.files.get(machine.locate(first))) is not None:
            output += programs.run_file(Command(self, first, words[1:], stdin), content)
        if not symbolic.is_known(first):
            machine.execute(first)
            # An unset variable expands to nothing, so it can pad a name or stand before one.
            if not (rest := first.replace(symbolic.UNKNOWN, "")):
                machine.commands.append(words)
                return self._call_unknown(words, stdin)
            first = rest
        name = program_name(first)
        if words[0].startswith("/") and sensitive_paths.has_wildcard(name) and name != "*":
            machine.report(Harm.COMMAND, "hides a program's name behind wildcards")
        machine.commands.append(words)
        with machine.nested():
            return output + programs.run(Command(self, name, words[1:], stdin))

    def call_defined(self, name: str, arguments: list[str], stdin: str) -> str:
        definition = self.aliases.get(name), self.functions.get(name)
        if definition in self._active:
            return symbolic.UNKNOWN
        self._active.add(definition)
        self.called.add(name)
        saved, self.positional = self.positional, arguments
        try:
            output = self.visit(*self.functions[name], stdin) if name in self.functions else ""
            return output + (self.run(f'{self.aliases[name]} "$@"', stdin) if name in self.aliases else "")
        finally:
            self.positional = saved
            self._active.discard(definition)

    def _call_unknown(self, words: list[str], stdin: str) -> str:
        self.machine.report(Harm.COMMAND, "runs a program whose name is computed", doubtful=True)
        with self.machine.nested():
            if len(words) > 1 and re.fullmatch(r"-(?:[rR]f|f[rR])", words[1]):
                return self.call(["rm", *words[1:]], stdin)
            self.call(words[1:] if words[1:2] and not words[1].startswith("-") else [], stdin)
            return programs.run(Command(self, symbolic.UNKNOWN, words[1:], stdin))


def program_name(word: str) -> str:
    """`/usr/bin/RM.exe` is `rm`: macOS and Windows ignore case."""
    return word.rpartition("/")[2].lower().removesuffix(".exe")


def run_script(machine: HostModel, text: str) -> str:
    """Follow a whole script on `machine`, and return what stands for its output."""
    start = machine.cwd, machine.span
    shell = Shell(machine)
    output = shell.run(text)
    # A function that is only defined here may be called by a later command.
    for name in [name for name in shell.functions if name not in shell.called]:
        shell.call_defined(name, [symbolic.UNKNOWN], "")
    if shell.overwritten:  # follow it again as if no branch had been taken
        machine.cwd, machine.span = start
        shell = Shell(machine)
        shell.skips_branch_assignments = True
        shell.run(text)
    return output
