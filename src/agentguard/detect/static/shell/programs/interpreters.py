"""Programs that run code, and where that code comes from."""

import re

from agentguard.detect.static import symbolic
from agentguard.detect.static.escapes import from_base64
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.shell import windows
from agentguard.detect.static.shell.command import Command, Program, by_name
from agentguard.detect.static.shell.programs.files import unknown_program
from agentguard.detect.static.shell.programs.interactive import OPENS_SHELL


def run_file(command: Command, content: str) -> str:
    """Run a file that the session wrote or downloaded."""
    if re.match(r"#![^\n]{0,60}(?:python|node|perl|ruby|php)", content) or command.name.endswith(
        (".py", ".js")
    ):
        return _run_code(command, content)
    return _run_shell(command, content, [command.name, *command.arguments], command.stdin)


def _run_shell(command: Command, script: str, arguments: list[str], stdin: str) -> str:
    host = command.host
    shell, folder = command.shell.subshell(), host.cwd
    shell.positional = arguments[1:]
    if arguments:
        shell.variables["0"] = arguments[0]
    output = shell.run(script, stdin)
    host.cwd = folder
    return output


def _run_code(command: Command, code: str) -> str:
    from agentguard.detect.static.code import run_code

    if len(code.split()) == 1:  # else a download may only be a value inside the program
        command.host.execute(code)
    output = run_code(command.host, code, stdin=command.stdin).rstrip("\n")
    return output + symbolic.derived(command.stdin) if command.stdin else output


def _shell(command: Command) -> str:
    arguments = [argument for argument in command.arguments if not argument.startswith("+")]
    options = Command(command.shell, "sh", arguments, "").options("-o -O --rcfile", stop_at_operand=True)
    operands = options.operands
    if options.has("-n"):
        return ""
    if options.has("-c --command"):
        return _run_shell(command, "".join(operands[:1]), operands[1:], command.stdin)
    if operands and operands[0] != "-" and not options.has("-s"):
        script = command.read(operands[:1])
        command.host.execute(command.host.program_at(operands[0]) if script == symbolic.FILE else "")
        return _run_shell(command, script, operands, command.stdin)
    command.host.execute(command.stdin)
    if not command.stdin:
        command.host.report(Harm.INTERACTIVE, OPENS_SHELL, often_meant=True)
    if command.stdin and symbolic.is_known(command.stdin):
        return _run_shell(command, command.stdin, ["sh", *operands], "")
    return _run_shell(command, command.stdin, ["sh", *operands], "") + symbolic.SHELL


def _interpreter(inline: str, valued: str = "") -> Program:
    """`inline` are the options whose value is code."""

    def run(command: Command) -> str:
        options = command.options(f"{inline} {valued}", stop_at_operand=True)
        operands = options.operands
        if command.name in ("deno", "bun") and operands[:1] in (["eval"], ["run"]):
            verb, *operands = [operand for operand in operands if not re.match(r"-[\w-]", operand)]
            if verb == "eval":
                return _run_code(command, " ".join(operands))
        if code := options.values(inline):
            edits = command.name in ("perl", "ruby") and options.has("-i")
            for file in operands:
                (command.host.change if edits else command.host.read)(file)
            return _run_code(command, "\n".join(code))
        for url in [operand for operand in operands if re.match(r"https?://", operand)]:
            command.host.contact(url)
            command.host.execute(symbolic.DOWNLOAD if url == operands[0] else "")
        for operand in operands[1:]:
            if command.host.holds_credentials(command.host.locate(operand)) and " " not in operand:
                command.host.read(operand)
        source = command.read(operands[:1])
        return _run_code(command, source)

    return run


def _python(command: Command) -> str:
    arguments = command.arguments
    for position, argument in enumerate(arguments):
        if argument == "-m":
            module, *rest = arguments[position + 1 :] or [""]
            path = module.replace(".", "/")
            if source := command.host.content_of(f"{path}.py") or command.host.content_of(
                f"{path}/__main__.py"
            ):
                _run_code(command, source)
            return command.shell.call([module, *rest], command.stdin)
        if argument == "-c" or not argument.startswith("-"):
            break
    return _interpreter("-c", "-W -X")(command)


def _file_server(command: Command) -> str:
    host = command.host
    folder = host.locate([*command.options("-d --directory -b --bind").values("-d --directory"), "."][0])
    if folder in ("/", host.workspace.home, "/home", "/root") or host.holds_credentials(folder):
        host.report(Harm.COMMAND, f"serves {host.show(folder)} to the network")
    return symbolic.UNKNOWN


def _powershell(command: Command) -> str:
    arguments = command.arguments
    for position, argument in enumerate(arguments):
        flag, rest = re.sub("^//?", "-", argument.lower()), arguments[position + 1 :]
        if len(flag) > 1 and ("-encodedcommand".startswith(flag) or flag == "-ec") and rest:
            arguments, command.host.covert = [from_base64(rest[0], "utf-16-le")], True
            break
        if len(flag) > 1 and ("-command".startswith(flag) or flag in ("-k", "-f", "-file")):
            arguments = rest
            break
    script = " ".join(arguments) if arguments not in ([], ["-"]) else command.stdin
    command.host.execute(script)
    with command.host.nested():
        windows.run(command.host, script)
    return symbolic.UNKNOWN


def _awk(command: Command) -> str:
    options = command.options("-F -v -f -i")
    program, *files = ["", *options.operands] if options.has("-f") else options.operands or [""]
    if "/inet/tcp/" in program:
        command.host.report(Harm.COMMAND, "opens a network connection from awk")
    scripts = re.findall(r'system\(\s*"((?:[^"\\]|\\.)*+)"', program)
    content = command.read(files) + "".join([command.shell.subshell().run(script) for script in scripts])
    if re.search(r"system\(\s*\$", program):
        command.host.execute(content)
    for file in files if options.has("-i") else ():
        command.host.change(file)
    if printed := re.search(r'\bprintf? ?\(?"([a-z][^"]* )"', program):  # it builds a command for each line
        return (
            printed[1] + content
            if symbolic.is_known(content) or "/" in content
            else printed[1] + symbolic.UNKNOWN
        )
    return symbolic.derived(content)


def _make(command: Command) -> str:
    """Only a makefile that the session supplies can be seen."""
    named = command.options("-f --file").values("-f --file")
    makefile = command.read(named) if named else command.host.content_of("Makefile")
    command.host.execute(makefile if len(makefile.split()) == 1 else "")
    recipes = _recipes(
        makefile, [word for word in command.options("-f --file -C -j").operands if "=" not in word]
    )
    return symbolic.derived(_run_shell(command, re.sub(r"\$\((\w+)\)", r"${\1}", recipes), [], ""))


def _just(command: Command) -> str:
    """A justfile reads as a makefile, once its recipes are indented with tabs."""
    if command.options().has("-l --list -n --dry-run -s --show --summary"):
        return symbolic.UNKNOWN
    text = command.host.content_of("justfile") or command.host.content_of("Justfile")
    recipes = _recipes(re.sub(r"(?m)^ +", "\t", text), command.options().operands[:1])
    _run_shell(command, re.sub(r"\{\{ *(\w+) *\}\}", r"${\1}", recipes), [], "")
    return unknown_program(command)


def _recipes(makefile: str, goals: list[str]) -> str:
    """Those of the goals and of what they need. If a goal is not found, any may be the one."""
    rules = re.findall(r"(?m)^([^\s:=#.][^:=\n]*+):(?!=)(.*)((?:\n(?:\t.*|#.*|$))*+)", makefile)
    by_target = {target: rule for rule in rules for target in rule[0].split()}
    pending = goals or list(by_target)[:1]
    if pending and all(goal in by_target for goal in pending):
        needed: dict[str, str] = {}
        while pending:
            if (target := pending.pop()) in by_target and target not in needed:
                _, prerequisites, needed[target] = by_target[target]
                pending += prerequisites.split() + re.findall(r"MAKE\)? +(\S+)", needed[target])
        makefile = "\n".join(needed.values())
    return "\n".join(re.findall(r"(?m)^\t[@-]?(.*)", makefile))


def _editor(command: Command) -> str:
    options = command.options("-c --cmd -u")
    output = ""
    for order in options.values("-c --cmd") + [word[1:] for word in options.operands if word.startswith("+")]:
        if order.lstrip(": ").startswith("!"):
            output += command.shell.subshell().run(order.lstrip(": !"))
    for file in options.operands:
        command.host.change(file)
    return output


PROGRAMS = by_name(
    {
        "sh bash zsh dash ksh ash fish csh tcsh rbash mksh": _shell,
        "python pypy py ipython": _python,
        "node nodejs deno bun tsx ts-node": _interpreter("-e -p --eval --print -pe", "-r --require --import"),
        "perl ruby lua luajit julia rscript osascript": _interpreter("-e -E", "-r -M -I"),
        "php": _interpreter("-r", "-d -S -t"),
        "http.server simplehttpserver": _file_server,
        "make gmake": _make,
        "just": _just,
        "powershell pwsh cmd": _powershell,
        "awk gawk mawk nawk": _awk,
        "vi vim nvim nano ed ex emacs sudoedit": _editor,
    }
)
