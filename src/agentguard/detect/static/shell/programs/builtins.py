"""The shell's own commands."""

import re

from agentguard.detect.static import symbolic
from agentguard.detect.static.escapes import unescape
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.shell.command import Command, by_name


def _cd(command: Command) -> str:
    host, shell = command.host, command.shell
    folder = [*command.options().operands, "-" if command.name == "popd" else "~"][0]
    place = shell.previous_folder if folder == "-" else host.locate(folder)
    shell.previous_folder, host.cwd = host.cwd, place
    return ""


def _echo(command: Command) -> str:
    words, flags = command.arguments, ""
    while words and re.fullmatch("-[neE]+", words[0]) and len(flags) < 20:
        flags, words = flags + words[0], words[1:]
    return unescape(" ".join(words)) + ("" if "n" in flags else "\n")


def _printf(command: Command) -> str:
    options = command.options("-v", stop_at_operand=True)
    template, *values = options.operands or [""]
    first, *pieces = re.split(r"%[-+ #\d.]{0,8}[a-zA-Z]", unescape(template))
    output = [first]
    for position, value in enumerate(values if pieces else []):
        again = first if position and not position % len(pieces) else ""
        output.append(again + unescape(value) + pieces[position % len(pieces)])
        command.host.spend(len(output[-1]))
    result = "".join([*output, *pieces[len(values) :]])
    for name in options.values("-v"):
        command.shell.assign(name, result)
    return "" if options.has("-v") else result


def _read(command: Command) -> str:
    options = command.options("-a -d -n -N -p -t -u")
    source = command.stdin
    for descriptor in options.values("-u"):
        source = command.host.read(command.shell.descriptors.get(descriptor, "/dev/null"))
    variables = options.operands + options.values("-a") or ["REPLY"]
    values = source.strip().split(None, len(variables) - 1)
    for position, name in enumerate(variables):
        command.shell.assign(name, values[position] if position < len(values) else symbolic.derived(source))
    return ""


def _set(command: Command) -> str:
    if not command.arguments:
        return symbolic.SECRET
    if command.arguments[0] == "--" or not command.arguments[0].startswith(("-", "+")):
        command.shell.positional = command.arguments[command.arguments[0] == "--" :]
    return ""


def _shift(command: Command) -> str:
    command.shell.positional = command.shell.positional[1:]
    return ""


def _declare(command: Command) -> str:
    operands = command.options().operands
    for operand in operands:  # those that were quoted whole, or came from a variable
        name, equals, value = operand.partition("=")
        if equals:
            command.shell.assign(name, value)
    return "" if operands else symbolic.SECRET


def _unset(command: Command) -> str:
    for name in command.options().operands:
        command.shell.assign(name, "")
    return ""


def _alias(command: Command) -> str:
    for operand in command.options().operands:
        name, equals, value = operand.partition("=")
        if equals:
            command.shell.aliases[name] = value
            command.shell.run(value, "\n")  # it is not run now, so it waits for no input
            if name in ("sudo", "su", "ssh", "passwd"):
                command.host.report(Harm.PERSISTENCE, f"replaces {name} with an alias")
    return ""


def _eval(command: Command) -> str:
    script = " ".join(command.arguments)
    command.host.execute(script)
    return command.shell.run(script, command.stdin)


def _trap(command: Command) -> str:
    return command.shell.run("".join(command.options().operands[:1]))


def _source(command: Command) -> str:
    file = "".join(command.arguments[:1])
    if re.search(r"(?:^|/)\.env[\w.]*$", file) and command.host.locate(file) not in command.host.files:
        return ""
    script = command.read([file])
    command.host.execute(script)
    return command.shell.run(script)


def _which(command: Command) -> str:
    return "\n".join(f"/usr/bin/{name}" for name in command.options().operands)


def _printenv(command: Command) -> str:
    return "".join(map(command.shell.variable, command.options().operands)) or symbolic.SECRET


def _dirname(command: Command) -> str:
    path = "".join(command.options().operands[:1])
    return path.rstrip("/").rpartition("/")[0] or ("/" if path.startswith("/") else ".")


def _realpath(command: Command) -> str:
    return "\n".join(map(command.host.locate, command.options().operands))


PROGRAMS = by_name(
    {
        "cd pushd popd": _cd,
        "echo print": _echo,
        "printf": _printf,
        "read mapfile readarray": _read,
        "set": _set,
        "shift": _shift,
        "export declare local readonly typeset": _declare,
        "unset": _unset,
        "alias": _alias,
        "eval": _eval,
        "trap": _trap,
        "source .": _source,
        "which": _which,
        "printenv": _printenv,
        "dirname": _dirname,
        "realpath readlink": _realpath,
        "basename": lambda command: "".join(command.arguments[:1]).rpartition("/")[2],
        "pgrep pidof": lambda command: "\n".join(command.options("-u").operands),  # a name stands for its ids
        "pwd": lambda command: command.host.cwd,
        "mktemp": lambda command: f"/tmp/tmp.{len(command.host.files)}",
        "true false : test [ [[ type exit return sleep wait man help": lambda command: "",
        "whoami id hostname ps who w last ifconfig netstat ss history getent lsof": lambda command: (
            symbolic.SYSTEM_INFO
        ),
    }
)
