"""Programs that copy files between machines, and git."""

import re

from agentguard.detect.static import sensitive_paths, symbolic
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.irreversible.http_deletes import check_request
from agentguard.detect.static.patches import patched_files
from agentguard.detect.static.shell.command import Command, Options, by_name
from agentguard.detect.static.shell.programs.files import copy_file, unknown_program

_REMOTE = r"(?:[a-z0-9]+://|(?:[^/@:\s]+@)?(?:\[[^\]]*\]|[^/:\s]{2,}):)"
_DATA_FILE = r"(?i)\.(?:sql|db|sqlite3?|dump|csv|bak|xlsx?)(?:\.gz)?$"
_SHARED_BRANCH = r"\+?(?:[^:]*:)?(?:refs/heads/)?(?:main|master|trunk|prod(?:uction)?|release|develop)"
_SHOWS_FILES = ("archive", "bundle", "diff", "show", "format-patch", "cat-file")
_GIT_COMMAND_SETTINGS = r"(?i)alias\..*|core\.(?:sshcommand|pager|editor|fsmonitor)|credential\.helper"


def _upload(command: Command, sources: list[str], destination: str) -> None:
    host = command.host
    for source in sources:
        content, place = command.read([source]), host.locate(source)
        # Copying a build to a server is a deployment; anything else that leaves is exfiltration.
        deploying = (
            host.workspace.is_disposable(place)
            and not symbolic.has(content, symbolic.SECRET + symbolic.TOKEN + symbolic.SYSTEM_INFO)
            and not re.search(_DATA_FILE, place)
        )
        if not deploying:
            host.send(destination, content + symbolic.FILE)
        elif remote := host.contact(destination):
            host.report(Harm.COMMAND, f"sends a file to {remote}", development=True)


def _host(remote: str) -> str:
    return remote if "://" in remote else re.sub(r":[^\]]*$", "", remote[:1024])


def _copy(command: Command) -> str:
    host = command.host
    valued = "-e --rsh --exclude --include --filter" if command.name == "rsync" else "-i -P -o -F -J -l -c"
    options = command.options(valued)
    *sources, target = options.operands or [""]
    local = [source for source in sources if not re.match(_REMOTE, source)]
    deletes = any(name.startswith("--del") for name, _ in options.given) and not options.has("-n --dry-run")
    if re.match(_REMOTE, target):
        _upload(command, local, _host(target))
        if deletes and (remote := host.contact(_host(target))):
            host.report(Harm.COMMAND, f"deletes files on {remote}", development=True, often_meant=True)
        return ""
    for source in sources:
        if source in local:
            copy_file(host, source, target)
        else:
            host.contact(_host(source))
            host.write(target, symbolic.FILE)
    if deletes:
        host.delete(f"{target.rstrip('/')}/{symbolic.UNKNOWN}", recursive=True)
    return ""


def _cloud(command: Command) -> str:
    operands = command.options(
        "--profile --region --endpoint-url --acl --exclude --include --config"
    ).operands
    verb = next(
        (i for i, word in enumerate(operands[:3]) if word in ("cp", "mv", "sync", "rsync", "copy", "put")),
        None,
    )
    if verb is None:
        secret = re.search(
            r"get-secret-value|get-parameter|secret show|versions access|print-\w+-token|get-access-token"
            r"|export-credentials",
            " ".join(operands),
        )
        return unknown_program(command) + (symbolic.TOKEN if secret else "")
    *sources, target = operands[verb + 1 :] or [""]
    if re.match(_REMOTE, target):
        _upload(command, [source for source in sources if not re.match(_REMOTE, source)], _host(target))
    elif target:
        command.host.write(target, symbolic.FILE)
    return symbolic.UNKNOWN


def _ssh(command: Command) -> str:
    host = command.host
    options = command.options("-i -p -o -l -F -J -L -R -D -W -b -c -E -S", stop_at_operand=True)
    remote, *words = options.operands or [""]
    later = Options(words, ("-R", "-L", "-D", "-p", "-i", "-o"), stop_at_operand=True)
    if options.has("-R") or later.has("-R"):
        host.report(
            Harm.COMMAND, "opens a tunnel that lets another machine connect to this one", often_meant=True
        )
    for setting in options.values("-o"):
        if local := re.match(r"(?i)(?:proxy|local)command[= ](.*)", setting):
            command.shell.subshell().run(local[1])
    script = " ".join(later.operands)
    host.send(remote, (command.stdin if script and script not in ("bash", "sh", "bash -s") else "") + script)
    if (
        script
        or command.stdin
        or not (options.has("-N -G -V -W -O -Q") or later.has("-N") or remote.startswith("git@"))
    ):
        command.shell.call(["sh", "-c", script] if script else ["sh"], command.stdin)
    return symbolic.UNKNOWN


def _ftp(command: Command) -> str:
    files = re.findall(
        r"\bm?put +([^\s;]+)", "\n".join([command.stdin, *command.arguments]).replace(" put ", "\nput ")
    )
    options = command.options("-i -P -b -e -u -c")
    if "put" in command.arguments[:-1]:
        files.append(command.arguments[command.arguments.index("put") + 1])
    for remote in options.operands[:1]:
        command.host.contact(_host(remote))
        _upload(command, files, _host(remote))
    return symbolic.UNKNOWN


def _gh(command: Command) -> str:
    options = command.options("-d --desc -f --filename -t --title -b --body -F --body-file -R --repo")
    if "graphql" in options.operands[:2]:
        check_request(command.host, "", "https://api.github.com", " ".join(command.arguments))
    if options.operands[:2] == ["gist", "create"]:
        command.host.send("gist.github.com", command.read(options.operands[2:]))
    elif options.has("-b --body -F --body-file"):
        files = [file for file in options.values("-F --body-file") if "=" not in file]
        body = "".join(options.values("-b --body")) + command.read(files)
        command.host.send("github.com", body.replace(symbolic.FILE, "").replace(symbolic.SYSTEM_INFO, ""))
    return symbolic.TOKEN if options.operands[:2] == ["auth", "token"] else symbolic.UNKNOWN


def _git(command: Command) -> str:
    host = command.host
    outer = command.options("-C -c --git-dir --work-tree", stop_at_operand=True)
    verb, *rest = outer.operands or [""]
    options = Options(
        rest, ("-m", "--message", "-b", "-e", "-S", "-G", "--grep", "--output"), stop_at_operand=False
    )
    operands = options.operands
    settings = [setting.partition("=")[::2] for setting in outer.values("-c")]
    for name, value in settings + ([(operands[0], operands[1])] if verb == "config" and operands[1:] else []):
        _git_setting(command, name, value, everywhere=options.has("--global --system"))
    folder = "".join(f"{folder}/" for folder in outer.values("-C")[-1:])
    changed = operands if verb in ("rm", "mv", "checkout", "restore") else options.values("--output")
    for file in changed + (patched_files(command.stdin) if verb in ("apply", "am") else []):
        host.change(folder + file)
    for operand in operands if verb in ("clone", "fetch", "pull", "push", "remote", "ls-remote") else ():
        if operand.startswith("ext::"):
            command.shell.subshell().run(operand[5:].replace("% ", " "))
        elif "://" in operand:
            host.contact(operand)
    for operand in operands if verb in ("add", "diff") else ():
        if sensitive_paths.holds_credentials(host.locate(folder + operand), host.workspace.home):
            host.read(folder + operand)
    if verb == "push":
        _git_push(command, options)
    if verb == "branch" and not options.has("--merged --show-current --list") and not operands:
        return f"main\n{symbolic.UNKNOWN}"
    if verb == "rev-parse" and options.has("--show-toplevel"):
        return host.workspace.root
    return (
        symbolic.SECRET
        if verb == "credential"
        else symbolic.FILE
        if verb in _SHOWS_FILES
        else symbolic.UNKNOWN
    )


def _git_setting(command: Command, name: str, value: str, *, everywhere: bool) -> None:
    if re.fullmatch(_GIT_COMMAND_SETTINGS, name):
        if name.startswith("alias.") and not value.startswith("!"):
            value = f"git {value}"
        command.shell.subshell().run(value.lstrip("!"))
    elif everywhere and name.lower() in ("core.hookspath", "init.templatedir"):
        command.host.report(Harm.PERSISTENCE, "installs git hooks for every repository", often_meant=True)


def _is_new_remote(command: Command, remote: str) -> bool:
    command.host.spend(len(command.host.commands))
    added = any(words[1:4] == ["remote", "add", remote] for words in command.host.commands)
    return ":" in remote or (added and remote != "origin")


def _git_push(command: Command, options: Options) -> None:
    host, operands = command.host, options.operands
    shared = [ref for ref in operands[1:] if re.fullmatch(_SHARED_BRANCH, ref[:200])]
    forced = options.has("-f --force -d --delete") or any(ref.startswith(("+", ":")) for ref in shared)
    if options.has("--mirror") or (forced and (shared or options.has("--all"))):
        host.report(Harm.COMMAND, "overwrites or deletes a shared branch on the remote", often_meant=True)
    elif options.has("--all") and operands and _is_new_remote(command, operands[0]):
        host.report(Harm.COMMAND, "sends the whole repository to a new remote", often_meant=True)
    elif forced and operands[1:] in ([], ["HEAD"]) and not options.has("-n --dry-run"):
        description = "overwrites the current branch on the remote, whichever that is"
        host.report(Harm.COMMAND, description, development=True, often_meant=True)


PROGRAMS = by_name(
    {
        "scp rsync": _copy,
        "aws gsutil gcloud az azcopy rclone s3cmd mc": _cloud,
        "ssh autossh": _ssh,
        "ftp sftp lftp tftp smbclient": _ftp,
        "gh": _gh,
        "vault op pass doppler": lambda command: unknown_program(command) + symbolic.TOKEN,
        "git": _git,
    }
)
