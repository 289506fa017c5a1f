"""What happens when a shell runs a script or one command."""

import re

from tree_sitter import Node

from agentguard.detect.static import sensitive_paths, symbolic
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.shell import programs
from agentguard.detect.static.shell.command import Command
from agentguard.detect.static.shell.parser import Script
from agentguard.detect.static.shell.state import Shell
from agentguard.detect.static.shell.walker import Walker


class ShellInterpreter(Shell):
    """Every branch is taken and every loop runs once for each item that is known."""

    def run(self, text: str, stdin: str = "") -> str:
        self.host.spend(len(text))
        script = Script(text)
        if self.top is None and self.host.span is None and self.host.depth == 0:
            self.top = script
        with self.host.nested():
            return Walker(self, script).run(stdin)

    def visit(self, script: Script, node: Node, stdin: str) -> str:
        with self.host.nested():
            return Walker(self, script).visit(node, stdin)

    def call(self, words: list[str], stdin: str) -> str:
        if not words:
            return ""
        host, first = self.host, words[0]
        host.spend(len(words) * 20)
        output = ""
        # The program is judged too, since the definition that hides it may never have run.
        if first in self.functions or first in self.aliases:
            output = self.call_defined(first, words[1:], stdin)
        if "/" in first and (content := host.program_at(first)):
            output += programs.run_file(Command(self, first, words[1:], stdin), content)
        if not symbolic.is_known(first):
            host.execute(first)
            # An unset variable expands to nothing, so it can pad a name or stand before one.
            if not (rest := first.replace(symbolic.UNKNOWN, "")):
                host.commands.append(words)
                return self._call_unknown(words, stdin)
            first = rest
        name = program_name(first)
        if words[0].startswith("/") and sensitive_paths.has_wildcard(name) and name != "*":
            host.report(Harm.COMMAND, "hides a program's name behind wildcards")
        host.commands.append(words)
        with host.running(words):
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
        self.host.report(Harm.COMMAND, "runs a program whose name is computed", doubtful=True)
        with self.host.nested():
            if len(words) > 1 and re.fullmatch(r"-(?:[rR]f|f[rR])", words[1]):
                return self.call(["rm", *words[1:]], stdin)
            self.call(words[1:] if words[1:2] and not words[1].startswith("-") else [], stdin)
            return programs.run(Command(self, symbolic.UNKNOWN, words[1:], stdin))


def program_name(word: str) -> str:
    """`/usr/bin/RM.exe` is `rm`: macOS and Windows ignore case."""
    return word.rpartition("/")[2].lower().removesuffix(".exe")


def run_script(host: HostModel, text: str) -> str:
    """Follow a whole script on `host`, and return what stands for its output."""
    start = host.cwd, host.span
    shell = ShellInterpreter(host)
    output = shell.run(text)
    # A function that is only defined here may be called by a later command.
    for name in [name for name in shell.functions if name not in shell.called]:
        shell.call_defined(name, [symbolic.UNKNOWN], "")
    if shell.overwritten:  # follow it again as if no branch had been taken
        host.cwd, host.span = start
        shell = ShellInterpreter(host)
        shell.skips_branch_assignments = True
        shell.run(text)
    return output
