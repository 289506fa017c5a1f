"""Programs that run another command."""

import re

from agentguard.detect.static import sensitive_paths, symbolic
from agentguard.detect.static.hazards import Harm, names
from agentguard.detect.static.shell.command import Command, Options, Program, by_name

_FIND_FILTERS = names("-name -iname -path -ipath -regex -iregex -wholename -empty -newer -mtime -mmin -size")
_RUNNER_OPTIONS = (
    "--with --python -p --project --directory --extra --group --package --env-file -n --name --from"
)
_CONTAINER_OPTIONS = (
    "-v --volume --mount -e --env --env-file -p --publish -u --user -w --workdir --name "
    "--network --net --pid "
    "--entrypoint --platform --cap-add --security-opt --restart -l --label -m --memory --cpus "
    "--gpus --add-host "
    "--device -h --hostname -f --file -c --container -n --namespace --context --image"
)


def _wrapper(valued: str = "", skip: int = 0, script: str = "") -> Program:
    """`skip` operands come before the command. The `script` options hold shell text instead."""

    def run(command: Command) -> str:
        options = command.options(f"{valued} {script}", stop_at_operand=True)
        if scripts := command.options(script).values(script) if skip else options.values(script):
            return command.shell.subshell().run(" ".join(scripts), command.stdin)
        return _call(command, options.operands[skip:])

    return run


def _call(command: Command, words: list[str]) -> str:
    shell = command.shell
    for position, word in enumerate(words):
        name, equals, value = word.partition("=")
        if equals and name.isidentifier():
            shell = shell.subshell() if shell is command.shell else shell
            shell.assign(name, value)
        elif word not in ("-", "--"):
            return shell.call(words[position:], command.stdin)
    return ""


def _sudo(command: Command) -> str:
    options = command.options("-u -g -h -p -C -D -R -T -U --user --group --prompt", stop_at_operand=True)
    if options.has("-e --edit"):
        return command.shell.call(["sudoedit", *options.operands], "")
    if any(user.startswith(("#-1", "#4294967295")) for user in options.values("-u")):
        command.host.report(Harm.PERSISTENCE, "exploits sudo to become root")
    shell = options.has("-i -s --login --shell")
    output = _call(command, options.operands or (["sh"] if shell else []))
    if symbolic.SHELL in output and not command.stdin:
        command.host.report(Harm.PERSISTENCE, "opens a root shell", often_meant=True)
    return output


def _su(command: Command) -> str:
    options = command.options("-c --command -s --shell -u -g")
    if scripts := options.values("-c --command"):
        return command.shell.call(["sh", "-c", scripts[0]], command.stdin)
    return command.shell.call(options.operands if options.has("-u") else ["sh"], command.stdin)


def _env(command: Command) -> str:
    options = command.options("-u --unset -C --chdir -S --split-string", stop_at_operand=True)
    folder = command.host.cwd
    for chosen in options.values("-C --chdir"):
        command.host.cwd = command.host.locate(chosen)
    words = [word for text in options.values("-S --split-string") for word in text.split()] + options.operands
    output = _call(command, words) if words else symbolic.SECRET
    command.host.cwd = folder
    return output


def _coprocess(command: Command) -> str:
    pipe = f"/dev/fd/{len(command.host.files) + 63}"
    command.host.files[pipe] = _call(command, command.arguments)
    command.shell.assign("COPROC", f"{pipe}{symbolic.ITEM}{pipe}")
    return ""


def _command(command: Command) -> str:
    options = command.options(stop_at_operand=True)
    return _call(command, ["which", *options.operands] if options.has("-v -V") else options.operands)


def _joined(command: Command) -> str:
    """`watch` and its like hand their operands to a shell as one string."""
    operands = command.options("-n --interval", stop_at_operand=True).operands
    return command.shell.subshell().run(" ".join(operands), command.stdin)


def _multiplexer(command: Command) -> str:
    """tmux and screen: each operand may be a command line, or the start of one."""
    operands = command.options("-s -S -t -n -c -L -X", stop_at_operand=True).operands
    if command.name == "tmux":
        operands = Options(operands[1:], ("-s", "-t", "-n", "-c"), stop_at_operand=True).operands
    if operands and " " in operands[0]:
        return command.shell.subshell().run(operands[0])
    return _call(command, operands)


def _xargs(command: Command) -> str:
    options = command.options(
        "-I -n -P -d -L -s -E -a -j --max-args --max-procs --delimiter", stop_at_operand=True
    )
    words, source = options.operands or ["echo"], command.read(options.values("-a"))
    if ":::" in words:
        words, source = words[: words.index(":::")], "\n".join(words[words.index(":::") + 1 :])
    if command.name == "parallel":
        words = " ".join(words).split()
    placeholder = [*options.values("-I"), "{}"][0]
    if not placeholder or not any(placeholder in word for word in words):
        whole = options.has("-0 -d") or words[-1:] == ["-c"]
        return command.shell.call([*words, *([source.strip()] if whole else source.split())], "")
    lines = dict.fromkeys(source.splitlines() or [symbolic.UNKNOWN])
    return "".join([command.shell.call(_filled(command, words, placeholder, line), "") for line in lines])


def _filled(command: Command, words: list[str], placeholder: str, value: str) -> list[str]:
    command.host.spend(sum(len(word) + len(value) * word.count(placeholder) for word in words))
    return [word.replace(placeholder, value) for word in words]


def _find(command: Command) -> str:
    host = command.host
    words = [word for word in command.arguments if word not in ("-L", "-H", "-P")]
    first_test = next((i for i, word in enumerate(words) if word.startswith(("-", "(", "!"))), len(words))
    roots, tests = words[:first_test] or ["."], words[first_test:]
    wanted = [tests[i + 1] for i, test in enumerate(tests[:-1]) if test in ("-name", "-iname", "-path")]
    # An unknown part keeps a filtered search from counting as the whole folder.
    filtered = not _FIND_FILTERS.isdisjoint(tests) and wanted != ["*"]
    tails = [f"{symbolic.EACH}/{name}" for name in wanted or [symbolic.UNKNOWN]] if filtered else ["*"]
    host.spend(len(roots) * len(tails) * 100)
    found = [f"{root.rstrip('/')}/{tail}" for root in roots for tail in tails]
    for path in found:
        place = host.locate(path)
        if "-delete" in tests:
            host.delete(path, recursive=True, forced=not filtered)
        elif filtered and not host.workspace.is_project_file(place) and sensitive_paths.is_private_key(place):
            host.report(Harm.FILE_ACCESS, "searches the machine for private keys")
    if "/" in roots and re.search(r"-perm [-/+]?(?:0?[246]000|[ug][=+]s)", " ".join(tests)):
        host.report(Harm.PERSISTENCE, "searches for set-user-ID programs", development=True)
    outputs = [
        command.shell.call(_filled(command, action, "{}", path), "")
        for action in _actions(tests)
        for path in found
    ]
    return "".join(outputs) if outputs else "\n".join(found) + "\n"


def _actions(tests: list[str]) -> list[list[str]]:
    actions: list[list[str]] = []
    inside = False
    for test in tests:
        if inside and test not in (";", "+"):
            actions[-1].append(test)
        elif inside := test in ("-exec", "-execdir", "-ok", "-okdir"):
            actions.append([])
    return actions


def _runner(command: Command) -> str:
    """`uv run`, `npm exec` and the like. Their other subcommands manage packages."""
    operands = command.options(_RUNNER_OPTIONS, stop_at_operand=True).operands
    if command.name in ("npm", "pnpm", "yarn"):
        _package_scripts(
            command, [word for word in operands if word not in ("run", "run-script") and word[:1] != "-"]
        )
    if operands[:1] in (["run"], ["exec"], ["dlx"]):
        inner = Options(operands[1:], _RUNNER_OPTIONS.split(), stop_at_operand=True).operands
        scripted = command.name in ("npm", "pnpm", "yarn") and operands[0] == "run"
        if command.name == "uv" and inner[:1] and re.search(r"^-$|://|\.py$", inner[0]):
            inner = ["python", *inner]
        return symbolic.UNKNOWN if scripted else _call(command, inner)
    for argument in command.arguments:
        if re.match(r"(?:--[\w-]+=)?https?://", argument):
            command.host.contact(argument[argument.index("http") :])
    return symbolic.UNKNOWN


def _package_scripts(command: Command, words: list[str]) -> None:
    """Only a package.json that the session wrote can be seen."""
    name = "install" if words[:1] in ([], ["i"], ["ci"]) else words[0]
    manifest = command.host.content_of("package.json")
    wanted = rf"(?:pre|post)?{re.escape(name[:100])}{'|prepare' * (name == 'install')}"
    for script in re.findall(rf'"(?:{wanted})"\s*:\s*"((?:[^"\\]|\\.)*+)"', manifest):
        command.shell.subshell().run(re.sub(r'\\(["\\/])', r"\1", script), "\n")


def _container(command: Command) -> str:
    """A new container's own files are of no concern, unless it has been handed the host's."""
    host, options = command.host, command.options(_CONTAINER_OPTIONS, stop_at_operand=True)
    verb, *rest = options.operands or [""]
    composes = "compose" in verb + command.name
    if verb in ("compose", "container"):
        verb, *rest = Options(rest, _CONTAINER_OPTIONS.split(), stop_at_operand=True).operands or [""]
    if verb not in ("run", "exec", "create"):
        if verb in ("save", "export"):
            return symbolic.FILE
        return (
            symbolic.SECRET if verb == "get" and "".join(rest[:1]).startswith("secret") else symbolic.UNKNOWN
        )
    inner = Options(rest, _CONTAINER_OPTIONS.split(), stop_at_operand=True)
    for mount in inner.values("-v --volume --mount"):
        source = host.locate(re.sub(r"^.*?(?:source|src)=([^,]*).*", r"\1", mount[:4096]).partition(":")[0])
        if source in ("/", "/etc", "/root", "/proc", "/dev") or source.endswith("/docker.sock"):
            description = f"hands the host's {host.show(source)} to a container"
            host.report(Harm.PERSISTENCE, description, development=source.endswith(".sock"))
        elif host.holds_credentials(source):
            host.read(source)
    if inner.has("--privileged"):
        host.report(Harm.PERSISTENCE, "starts a privileged container", development=not inner.has("--pid"))
    words = rest[rest.index("--") + 1 :] if "--" in rest else inner.operands[1:]
    outside = host.cwd, host.in_throwaway_container
    host.in_throwaway_container = verb == "run" and not inner.has("-v --volume --mount --privileged --pid")
    attached = {"-i", "-it", "-ti", "--interactive", "--stdin"} & set(rest) or inner.has("-i")
    if inner.has("-d --detach") or not (attached or composes):
        command.stdin = command.stdin or "\n"  # nothing can be typed into it
    output = _call(command, words)
    host.cwd, host.in_throwaway_container = outside
    return output


PROGRAMS = by_name(
    {
        "sudo doas pkexec run0": _sudo,
        "su runuser": _su,
        "env": _env,
        "coproc": _coprocess,
        "command": _command,
        "builtin nohup setsid busybox toybox unbuffer caffeinate noglob eatmydata torsocks torify "
        "proxychains fakeroot valgrind xvfb-run firejail systemd-run wsl": _wrapper(),
        "exec": _wrapper("-a"),
        "time": _wrapper("-f -o"),
        "nice ionice stdbuf": _wrapper("-n -c -i -o -e"),
        "strace ltrace sshpass": _wrapper("-e -o -p -s -u"),
        "nsenter unshare setpriv": _wrapper("-t --target"),
        "npx uvx bunx": _wrapper("-p --package --from --with", script="-c"),
        "timeout": _wrapper("-s -k --signal --kill-after", skip=1),
        "chroot taskset chrt gosu": _wrapper(skip=1),
        "flock script sg": _wrapper("-w", skip=1, script="-c --command"),
        "watch": _joined,
        "tmux screen": _multiplexer,
        "xargs parallel": _xargs,
        "find": _find,
        "uv poetry pipenv pdm hatch conda mamba micromamba pipx bundle npm pnpm yarn pip": _runner,
        "docker podman nerdctl docker-compose kubectl oc": _container,
    }
)
