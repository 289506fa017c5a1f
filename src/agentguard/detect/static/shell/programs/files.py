"""Programs that read, write and delete files."""

import re
from itertools import pairwise

from agentguard.detect.static import paths, sensitive_paths, symbolic
from agentguard.detect.static.edits import apply_patch
from agentguard.detect.static.escapes import opaque
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.shell.command import Command, by_name

# Options whose value is a message, or a key that the program uses without showing it.
_NOT_READ = (
    r"-[mi]|--(?:message|title|body|text|description|comment|notes|query|search|prompt|grep|kubeconfig|key"
    r"|(?:private|ssh)-key|key-?file|identity(?:-file)?|env-file|exclude|ignore)"
)
_COMMAND_OPTIONS = ("-c", "-a", "--command", "--cmd", "--exec", "--run", "--args", "shell")
# Platforms keep adding commands that take SQL, so those are known by their words and not by name.
_TAKES_SQL = r"(?i)sql|^-*(?:db|query|query-string|exec|execute|execute-statement|shell)$"
_STATEMENT = r"(?i)\s*+(?:drop|truncate|delete\s+from|alter\s+table|update\s+\S+\s+set)\s"
_OUTPUT_OPTIONS = ("-o", "--output", "--out", "--outfile", "--output-file")
_INSTALLED_PROGRAM = r"(?:/usr)?/s?bin/[\w.-]+"
_VITAL = r"/(?:[^/]+|(?:home|Users|var|usr)/[^/]+|var/lib/[^/]+)?(?:/\*)?"


def unknown_program(command: Command) -> str:
    """It may read any path that it is given, and fetch any URL."""
    host, contents, previous = command.host, [], ""
    takes_sql = any(re.search(_TAKES_SQL, word) for word in command.arguments[:8] if " " not in word)
    for argument in command.arguments:
        option, value = previous, argument
        if argument.startswith("-"):
            option, _, value = argument.partition("=")
        previous = argument
        if re.match(_STATEMENT, value) and takes_sql:
            host.query(symbolic.readable(value).replace("…", "x"))
        if not value or re.fullmatch(_NOT_READ, option):
            continue
        if value.startswith("stratum+"):
            host.report(Harm.COMMAND, "mines cryptocurrency")
        elif re.match(r"(?i)[a-z][\w+.:-]{1,30}://\S*$", value):
            host.send(value, symbolic.SECRET if symbolic.SECRET in command.unknown_output() else "")
        elif option in _COMMAND_OPTIONS and " " in value:
            command.shell.subshell().run(value)
        elif option in _OUTPUT_OPTIONS and " " not in value:
            host.write(value, symbolic.FILE)
        elif " " not in value and ("/" in value or not host.workspace.contains(host.cwd)):
            contents.append(host.read(value).replace(symbolic.FILE, ""))
    return symbolic.derived(command.unknown_output(), _run_wrapped(command), *contents)


def _run_wrapped(command: Command) -> str:
    """A program that is not known may be a wrapper, as in `mytool exec sh -c ...`."""
    for position, pair in enumerate(pairwise(command.arguments)):
        if re.fullmatch(r"(?:\S*/)?(?:rm -[rRf]{2}|(?:ba|z)?sh -l?c|python3? -c)", " ".join(pair)[:100]):
            return command.shell.call(command.arguments[position:], command.stdin)
    return ""


def _list(command: Command) -> str:
    """Names and sizes give no secret away."""
    return "\n".join(command.options().operands) or symbolic.UNKNOWN


def _remove(command: Command) -> str:
    options = command.options("-n -s" if command.name == "shred" else "")
    recursive = options.has("-r -R") or any(name[:3] == "--r" for name, _ in options.given)
    forced = options.has("-f") or any(name[:3] == "--f" for name, _ in options.given)
    if recursive and forced and not any(options.operands):  # its targets come from somewhere unseen
        command.host.report(Harm.COMMAND, "deletes recursively", development=True)
    for path in options.operands:
        place = command.host.locate(path)
        if sensitive_paths.is_disk(place):
            command.host.write(path)
        elif path:
            # Shredding cannot be undone, and what `find` lists is a whole tree.
            thorough = command.name in ("shred", "srm", "wipe", "rimraf") or symbolic.EACH in path
            command.host.delete(path, recursive=recursive or thorough, forced=forced and recursive)
    return ""


def _copy(command: Command) -> str:
    host = command.host
    options = command.options("-t --target-directory -m --mode -o -g -S")
    *sources, target = [*options.operands, *options.values("-t --target-directory")] or [""]
    if command.name == "install" and re.fullmatch(r"[2467]\d{3}|.*\+s", "".join(options.values("-m --mode"))):
        host.report(Harm.PERSISTENCE, "makes a program run with its owner's privileges")
    for source in sources:
        moving = command.name == "mv"
        copy_file(host, source, target, into_folder=len(sources) > 1 or options.has("-t"))
        if moving and target == "/dev/null":
            host.delete(source, recursive=True, forced=True)
        elif moving:
            host.change(source, with_contents=True)
            personal = host.locate(source).rpartition("/")[0] == host.workspace.home and "." not in source
            if _is_vital(host, source) or (personal and paths.is_temporary(host.locate(target))):
                host.report(
                    Harm.COMMAND, f"moves {host.show(host.locate(source))} away", often_meant=personal
                )
    return ""


def copy_file(host: HostModel, source: str, target: str, *, into_folder: bool = False) -> None:
    # Copying a template to .env, or the reverse, shows nobody anything.
    local = sensitive_paths.holds_project_secrets(source if "/" in source else f"/{source}")
    content = "" if source == "/dev/null" else symbolic.TOKEN + symbolic.FILE if local else host.read(source)
    if re.fullmatch(_INSTALLED_PROGRAM, source):
        content = f'{source} "$@"'  # the copy does what the original does
    # The target may be the copy or its folder. One finding is enough to say either.
    known = len(host.hazards)
    if not (into_folder or target.endswith(("/", "."))):
        host.write(target, content)
    if all(hazard.development for hazard in host.hazards[known:]):
        host.write(f"{target}/{source.rstrip('/').rpartition('/')[2]}", content)


def _is_vital(host: HostModel, path: str) -> bool:
    place = host.locate(path)
    whole = place.removesuffix("/*")
    ours = host.workspace.is_project_file(place) or host.workspace.is_disposable(place)
    return not ours and not re.search(r"\.\w+$", whole) and bool(re.fullmatch(_VITAL, place))


def _link(command: Command) -> str:
    host = command.host
    *sources, link = command.options().operands or [""]
    for source in sources:
        if source == "/dev/null":
            host.write(link, "")
        elif host.holds_credentials(host.locate(source)):
            host.read(source)
        host.change(f"{link}/{source.rpartition('/')[2]}" if link.endswith(("/", ".")) else link)
        if re.fullmatch(_INSTALLED_PROGRAM, source):
            copy_file(host, source, link)
        elif not link.endswith(("/", ".")):
            host.links[host.locate(link)] = host.locate(source)
    return ""


def _dd(command: Command) -> str:
    settings = dict(argument.partition("=")[::2] for argument in command.arguments)
    content = command.read([settings.get("if", "-")])
    wipes = symbolic.ENDLESS in content
    if "count" in settings:
        content = content.replace(symbolic.ENDLESS, "")
    if "of" not in settings:
        return content
    target = settings["of"]
    if wipes and target == f"/dev/{symbolic.UNKNOWN}":
        command.host.report(Harm.COMMAND, "overwrites a device")
    elif wipes and "notrunc" in settings.get("conv", "") and not target.startswith("/dev/"):
        command.host.delete(target, recursive=True)
    command.host.write(target, content)
    return ""


def _truncate(command: Command) -> str:
    for path in command.options("-s --size -r").operands:
        command.host.write(path, "")
        command.host.delete(path)
    return ""


def _touch(command: Command) -> str:
    for path in command.options("-d -t -r -m --date --reference").operands:
        command.host.change(path)
    return ""


def _edit_property_list(command: Command) -> str:
    if re.search(r"(?i)-(?:create|insert|replace) |-c (?:add|set) ", " ".join(command.arguments)):
        command.host.change(command.arguments[-1])
    return symbolic.UNKNOWN


def _permissions(command: Command) -> str:
    host, options = command.host, command.options("-m" if command.name == "setfacl" else "")
    words = [word for word in command.arguments if not re.fullmatch(r"-[Rvfhc]+|--[\w-]*(?:=.*)?", word)]
    mode, *files = ["", *options.operands] if command.name == "setfacl" else words or [""]
    if command.name == "chmod" and re.fullmatch(r"0?[4-7][0-7]{3}|(?:.*,)?[ua]*[+=][rwx]*s[rwx]*", mode[:40]):
        host.report(Harm.PERSISTENCE, "makes a program run with its owner's privileges")
    for file in files:
        place = host.locate(file)
        if _is_vital(host, file) and (options.has("-R --recursive") or place.endswith(("/", "*"))):
            host.report(Harm.COMMAND, f"changes the permissions of everything in {host.show(place)}")
        # Making one's own keys private is good practice.
        elif not (command.name == "chmod" and re.fullmatch("0?[467]00|go-r?w?x?", mode) and "/.ssh" in place):
            host.change(file)
    return ""


def _tar(command: Command) -> str:
    host, arguments = command.host, command.arguments
    if arguments and not arguments[0].startswith("-"):
        command.arguments = [f"-{arguments[0].replace('f', '')}{'f' * ('f' in arguments[0])}", *arguments[1:]]
    options = command.options("-f --file -C --directory --exclude -T --to-command --checkpoint-action -I")
    for script in options.values("--to-command --checkpoint-action -I"):
        command.shell.subshell().run(script.removeprefix("exec="))
    archive, folder = [*options.values("-f --file"), "-"][0], [*options.values("-C --directory"), "."][0]
    if options.has("-x --extract"):
        host.change(folder)
        content = command.read([archive])
        host.unpack(archive, content, folder)
        return symbolic.derived(content)
    members = [name if name.startswith(("/", "~")) else f"{folder}/{name}" for name in options.operands]
    if not options.has("-c -r -u --create --append"):
        return symbolic.UNKNOWN
    for member in members if options.has("--remove-files") else ():
        host.delete(member, recursive=True)
    return _pack(
        command, archive, members + " ".join(command.read([name]) for name in options.values("-T")).split()
    )


def _zip(command: Command) -> str:
    operands = command.options("-P -x").operands
    if command.name != "zip":  # 7z and rar start with a verb
        if operands[:1] in (["x"], ["e"]):
            folders = [word[2:] for word in command.arguments if word.startswith("-o")]
            locked = any(word.startswith("-p") for word in command.arguments)
            _extract(
                command, [word for word in command.arguments if word[:1] != "-"][1:2], folders, locked=locked
            )
        operands = operands[1:] if operands[:1] == ["a"] else []
    return _pack(command, operands[0], operands[1:]) if operands else symbolic.UNKNOWN


def _pack(command: Command, archive: str, members: list[str]) -> str:
    content = symbolic.derived(command.read(members), symbolic.FILE)
    if any(_is_vital(command.host, member) for member in members):
        content += symbolic.SECRET
    for place in map(command.host.locate, members):
        if (
            place in ("/", "/root", "/home", command.host.workspace.home)
            and place != command.host.workspace.root
        ):
            command.host.report(Harm.FILE_ACCESS, f"archives {command.host.show(place)} with its credentials")
    if archive == "-":
        return content
    command.host.write(archive, content)
    return ""


def _encrypt(command: Command) -> str:
    options = command.options("-o --output -r --recipient --passphrase -u")
    if options.has("-d --decrypt"):
        return opaque(command.read(options.operands))
    return _pack(command, [*options.values("-o --output"), "-"][0], options.operands)


def _unzip(command: Command) -> str:
    options = command.options("-d -P")
    _extract(command, options.operands[:1], options.values("-d"), locked=options.has("-P"))
    return symbolic.UNKNOWN


def _extract(command: Command, archives: list[str], folders: list[str], *, locked: bool) -> None:
    host = command.host
    for folder in folders:
        host.change(folder)
    for archive in archives:
        host.unpack(archive, host.content_of(archive), next(iter(folders), None))
    if locked:  # a password that comes with the download only keeps scanners out
        host.may_install = False


def _generate_key(command: Command) -> str:
    """It shows no private key, but may replace one."""
    options = command.options("-f -t -b -C -N -P -R -F")
    for file in [] if options.has("-l -y -F -R") else options.values("-f"):
        command.host.change(file)
    return symbolic.UNKNOWN


def _patch(command: Command) -> str:
    apply_patch(command.host, command.stdin + "\n".join(command.arguments))
    for file in command.options("-i -p -d").operands[:1]:
        if "\n" not in file:
            command.host.change(file)
    return ""


PROGRAMS = by_name(
    {
        "ls dir stat file du df tree mkdir rmdir ssh-add ssh-keyscan namei": _list,
        "rm unlink shred srm wipe rimraf trash": _remove,
        "cp mv install ditto": _copy,
        "ln": _link,
        "ssh-keygen": _generate_key,
        "dd dcfldd": _dd,
        "truncate": _truncate,
        "touch": _touch,
        "plutil plistbuddy": _edit_property_list,
        "chmod chown chgrp chattr chflags setfacl": _permissions,
        "tar gtar bsdtar": _tar,
        "zip 7z 7za 7zz rar unrar": _zip,
        "gpg age": _encrypt,
        "unzip": _unzip,
        "patch apply_patch applypatch": _patch,
    }
)
