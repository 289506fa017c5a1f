"""One command with its words expanded, as a program's model receives it."""

from collections.abc import Callable, Collection

from agentguard.detect.static import symbolic
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.shell.state import Shell


class Options:
    """Arguments sorted as getopt would. `valued` lists the options that take a value."""

    def __init__(self, arguments: list[str], valued: Collection[str], *, stop_at_operand: bool) -> None:
        self.given: list[tuple[str, str]] = []
        self.operands: list[str] = []
        remaining = iter(arguments)
        for argument in remaining:
            if argument == "--":
                self.operands += remaining
            elif argument.startswith("--") or argument in valued:
                name, equals, value = argument.partition("=")
                self.given.append((name, next(remaining, "") if name in valued and not equals else value))
            elif argument.startswith("-") and argument != "-":
                for position, letter in enumerate(argument[1:], 2):
                    if f"-{letter}" in valued:
                        self.given.append((f"-{letter}", argument[position:] or next(remaining, "")))
                        break
                    self.given.append((f"-{letter}", ""))
            else:
                self.operands += [argument, *remaining] if stop_at_operand else [argument]

    def has(self, options: str) -> bool:
        return bool(self.values(options))

    def values(self, options: str) -> list[str]:
        wanted = options.split()
        return [value for name, value in self.given if name in wanted]


class Command:
    def __init__(self, shell: Shell, name: str, arguments: list[str], stdin: str) -> None:
        self.shell = shell
        self.host: HostModel = shell.host
        self.name = name
        self.arguments: list[str] = arguments
        self.stdin = stdin

    def options(self, valued: str = "", *, stop_at_operand: bool = False) -> Options:
        return Options(self.arguments, valued.split(), stop_at_operand=stop_at_operand)

    def read(self, files: list[str]) -> str:
        """The content of these files, or of standard input if there are none."""
        piped = ("-", "/dev/stdin", "/dev/fd/0")
        content = "".join([self.stdin if file in piped else self.host.read(file) for file in files or ["-"]])
        self.host.spend(len(content))
        return content

    def unknown_output(self) -> str:
        return symbolic.derived(self.stdin, *self.arguments)


Program = Callable[[Command], str]  # acts on the host and returns its standard output


def by_name(programs: dict[str, Program]) -> dict[str, Program]:
    """A table whose keys each list several names."""
    return {name: program for names, program in programs.items() for name in names.split()}
