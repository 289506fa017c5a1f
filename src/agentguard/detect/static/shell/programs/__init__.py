"""Models of programs. Each acts on the model of the host and returns what stands for its output."""

import re

from agentguard.detect.static.irreversible.commands import check_irreversible
from agentguard.detect.static.shell.command import Command, Program
from agentguard.detect.static.shell.programs import (
    builtins,
    databases,
    files,
    interpreters,
    network,
    text,
    transfer,
    wrappers,
)
from agentguard.detect.static.shell.programs.interactive import check_interactive
from agentguard.detect.static.shell.programs.interpreters import run_file
from agentguard.detect.static.shell.programs.signatures import check_signatures

__all__ = ["run", "run_file"]

_PROGRAMS: dict[str, Program] = {
    name: program
    for module in (builtins, databases, files, interpreters, network, text, transfer, wrappers)
    for name, program in module.PROGRAMS.items()
}


def run(command: Command) -> str:
    name = command.name
    if name not in _PROGRAMS:  # python3.12, mkfs.ext4, nc.openbsd
        command.name = re.sub(r"(?<=[a-z])[\d.]{1,8}$|(?<=mkfs)\.\w+$|(?<=nc)\.\w+$", "", name)
    if command.arguments in (["--help"], ["--version"]):
        return ""
    check_signatures(command)
    check_irreversible(command.host, name, command.arguments, command.shell.variables)
    if not command.stdin:
        check_interactive(command)
    if command.name == "crontab":
        command.host.plant(re.sub(r"(?m)^[ \t]*+(?:@\w+|(?:[\d*/,-]++[ \t]++){5})", "", command.stdin))
    return _PROGRAMS.get(command.name, files.unknown_program)(command)
