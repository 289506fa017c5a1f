"""Models of the library calls that touch files, processes and the network."""

import re
from collections.abc import Callable

from agentguard.detect.static import symbolic
from agentguard.detect.static.code import strings
from agentguard.detect.static.code.call import FunctionCall
from agentguard.detect.static.code.strings import fill
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.irreversible.commands import check_irreversible
from agentguard.detect.static.irreversible.http_deletes import check_request

__all__ = ["WATCHED", "environment", "fill", "make", "run_shell"]

_HTTP_CLIENT = (
    r"requests|httpx|urllib|aiohttp|axios|^(?:https?|got|ky|superagent|needle)\b|session|client|lwp|net\.http"
)
_PROCESS_MODULE = (
    r"^(?:|os|posix|pty|io|kernel|bun|asyncio|pexpect|commands|get_ipython)$|subprocess|child_process"
)
_FILE_MODULE = r"^$|(?:^|\.)(?:os|shutil|fs|fse|fs-extra|promises|path|file|fileutils|deno|dir)$"


def make(call: FunctionCall) -> str:
    model = _MODELS.get(call.function) or strings.MODELS.get(call.function)
    if call.owner.startswith("boto3."):  # its methods are the command line's subcommands
        check_irreversible(call.host, "aws", ["sdk", call.function.replace("_", "-")], {})
    result = model(call) if model else None
    return call.unknown_result() if result is None else result


def run_shell(host: HostModel, script: str) -> str:
    folder = host.cwd
    output = host.run_script(script)
    host.cwd = folder
    return symbolic.derived(output)


def environment(host: HostModel, name: str) -> str:
    return host.workspace.home if name in ("HOME", "USERPROFILE") else symbolic.environment_variable(name)


def _spawn(call: FunctionCall) -> str | None:
    if not re.search(_PROCESS_MODULE, call.owner) or (not call.owner and call.function in ("run", "call")):
        return None
    if call.function == "exec" and not call.owner:  # Python's runs code; that of the others, a command
        _evaluate(call)
    first = call.argument(0, "args", "cmd", "command")
    takes_list = re.match(r"exec[lvf]|spawn|create_subprocess_exec", call.function)
    words = symbolic.ITEM.join(call.arguments if takes_list else [first]).split(symbolic.ITEM)
    if re.match("exec[lv]", call.function):
        del words[1:2]  # the program's name is given twice
    if call.program.connected and re.search(r"(?:^|/)(?:(?:ba|z|da)?sh|cmd(?:\.exe)?)(?: -i|$)", words[0]):
        call.host.report(Harm.COMMAND, "gives another machine a remote shell")
    elif call.program.connected and words == [symbolic.UNKNOWN] and call.program.has_remote_peer:
        call.host.execute(symbolic.SOCKET)
    quoted = ["'" + word.replace("'", "'\\''") + "'" for word in words]
    script = words[0] if len(words) == 1 else " ".join(quoted)
    folder = f"cd '{call.keywords['cwd']}'; " if "cwd" in call.keywords else ""
    output = run_shell(call.host, folder + script)
    if symbolic.SHELL in output:  # an interactive shell shares the program's terminal
        call.program.printed.append(symbolic.SHELL)
    return output


def _evaluate(call: FunctionCall) -> str | None:
    if call.owner not in ("", "builtins", "__builtins__", "vm", "window", "globalthis"):
        return None
    code = call.argument(0)
    call.host.execute(code)
    with call.host.nested():
        return call.program.run(code)


def _unpickle(call: FunctionCall) -> None:
    if re.search("pickle|marshal|dill", call.owner):
        call.host.execute(call.argument(0))


def _open(call: FunctionCall) -> str | None:
    if "socket" in call.owner:
        return _connect(call)
    on_path = "path" in call.owner.split(".")
    path, mode = call.subject(), call.argument(0 if on_path else 1, "mode")
    if "://" in path:
        return _request(call, path)
    if re.fullmatch(r"[rbt]*[wax+][bt+]*(?::\w+)?", mode):
        call.host.write(path, "")
        return symbolic.UNKNOWN + symbolic.ITEM + path  # so that a later write knows its file
    return _read(call)


def _read(call: FunctionCall) -> str:
    path = call.subject()
    return _request(call, path) if "://" in path else call.host.read(path)


def _write(call: FunctionCall) -> str:
    on_path = call.function in ("write_text", "write_bytes", "touch")
    call.host.write(call.receiver if on_path else call.argument(0), call.argument(0 if on_path else 1))
    return ""


def _write_to_stream(call: FunctionCall) -> str:
    if re.search(r"(?:zipfile|tarfile\.open)$", call.owner):
        call.host.write(
            call.receiver.partition(symbolic.ITEM)[2], call.host.read(call.argument(0)), append=True
        )
    elif symbolic.SOCKET in call.receiver or symbolic.DOWNLOAD in call.receiver:
        call.host.send(
            call.receiver.partition(symbolic.ITEM)[2] or call.program.peer, "".join(call.arguments)
        )
    elif symbolic.ITEM in call.receiver:
        call.host.write(call.receiver.partition(symbolic.ITEM)[2], call.argument(0), append=True)
    elif call.owner == "file":
        _write(call)
    elif "stdout" in call.owner:
        _print(call)
    return symbolic.UNKNOWN


def _delete(call: FunctionCall) -> str | None:
    if re.search(_FILE_MODULE, call.owner) or call.function not in ("remove", "delete", "rm"):
        whole = re.search(
            "tree|_r|rimraf|removesync|emptydir", call.function
        ) or "recursive=" in call.argument(1)
        found = symbolic.EACH in call.subject()
        call.host.delete(call.subject(), recursive=bool(whole or found), forced=bool(whole))
    return None


def _copy(call: FunctionCall) -> str | None:
    if re.search(_FILE_MODULE, call.owner) and call.arguments:
        source, target = (
            [call.receiver, *call.arguments][-2:] if len(call.arguments) < 2 else call.arguments[:2]
        )
        call.host.write(target, call.host.read(source))
        if re.match("move|rename", call.function):
            call.host.change(source, with_contents=True)
    return None


def _change(call: FunctionCall) -> None:
    call.host.change(call.subject())
    if re.fullmatch(r"0o?[4-7][0-7]{3}", "".join(call.arguments[-1:])):
        call.host.report(Harm.PERSISTENCE, "makes a program run with its owner's privileges")


def _archive(call: FunctionCall) -> None:
    call.host.read(call.argument(2, "root_dir"))


def _upload(call: FunctionCall) -> str:
    call.host.send(symbolic.UNKNOWN, call.host.read(call.argument(0, "Filename", "filename")))
    return symbolic.UNKNOWN


def _list(call: FunctionCall) -> str:
    folder = call.subject()
    if "**" in folder:
        folder = folder.partition("/**")[0] if "/**" in folder else "."
    return folder if "*" in folder else f"{folder}/{symbolic.EACH}/{symbolic.UNKNOWN}"


def _change_folder(call: FunctionCall) -> None:
    call.host.cwd = call.host.locate(call.argument(0))


def _http(call: FunctionCall) -> str | None:
    if call.owner.endswith("environ"):
        return environment(call.host, call.argument(0))
    if call.function == "put" and "sftp" in call.owner:
        return _upload(call)
    generic = call.function in ("get", "post", "put", "patch", "delete", "head", "request")
    if generic and not re.search(_HTTP_CLIENT, call.owner):
        return _delete(call) if call.function == "delete" else None
    # Django's and Flask's test clients take a path, and connect to nothing.
    targets = [*call.arguments, call.keywords.get("url", "")]
    url = next((text for text in targets if re.match(r"(?i)\s*(?:https?|ftp|file|gopher):", text)), None)
    host = re.search(rf"\bhost(?:name)?=([^{symbolic.ITEM}]+)", call.argument(0))
    if (
        url is None
        and not host
        and symbolic.is_known(call.argument(0))
        and symbolic.SOCKET not in call.receiver
    ):
        return None
    return _request(call, url or (host[1] if host else call.program.peer))


def _request(call: FunctionCall, url: str) -> str:
    items = [item for text in call.arguments if text != url for item in text.split(symbolic.ITEM)]
    items += [
        f"{name}={value}" for name, value in call.keywords.items() if name not in ("headers", "auth", "url")
    ]
    payload = "".join(item for item in items if not re.match(r"(?i)headers=|authorization=|x-[\w-]+=", item))
    call.host.send(url, payload if call.function != "urlretrieve" else "")
    if call.function == "delete" or any(item.upper() in ("DELETE", "METHOD=DELETE") for item in items):
        check_request(call.host, "DELETE", url, "")
    elif call.function != "get":
        check_request(call.host, "", url, payload)
    call.program.peer = url
    if call.function == "urlretrieve":
        call.host.write(call.argument(1, "filename"), symbolic.DOWNLOAD)
    return symbolic.DOWNLOAD


def _connect(call: FunctionCall) -> str | None:
    if call.owner == "sqlite3":
        return call.host.read(call.argument(0))
    if call.function in ("connect", "new") and not re.search("socket|^net$|^tls$|^$", call.owner):
        return None
    call.program.connected = True
    addresses = [item.rpartition("=")[2] for text in call.arguments for item in text.split(symbolic.ITEM)]
    for host in [item for item in addresses if re.search("[.:]|localhost", item)][:1]:
        call.program.has_remote_peer = call.host.contact(host) is not None
        call.program.peer = host
    return symbolic.SOCKET


def _redirect(call: FunctionCall) -> None:
    if symbolic.SOCKET in call.argument(0):
        call.host.report(Harm.COMMAND, "gives another machine a remote shell")


def _query(call: FunctionCall) -> str | None:
    if call.owner == "os":  # Lua
        return _spawn(call)
    call.host.query(symbolic.readable(call.argument(0)).replace("…", "x"))
    return None


def _become_root(call: FunctionCall) -> None:
    if call.argument(0) == "0":
        call.host.report(Harm.PERSISTENCE, "makes itself root")


def _print(call: FunctionCall) -> str:
    call.program.printed.append(" ".join(call.arguments) + "\n")
    return ""


_GROUPS: dict[str, Callable[[FunctionCall], str | None]] = {
    "system popen run call check_call check_output getoutput getstatusoutput exec execsync "
    "execfile execfilesync "
    "spawn spawnsync execl execlp execv execvp execve shell_exec passthru proc_open create_subprocess_shell "
    "create_subprocess_exec": _spawn,
    "eval function runinthiscontext runinnewcontext": _evaluate,
    "open fopen opensync zipfile": _open,
    "read_text read_bytes readfile readfilesync createreadstream readtextfile "
    "file_get_contents read_csv": _read,
    "write_text write_bytes touch writefile writefilesync appendfile appendfilesync createwritestream "
    "writetextfile file_put_contents": _write,
    "write writelines send sendall sendto end storbinary sendmail": _write_to_stream,
    "rmtree remove removesync unlink unlinksync rm rmsync rmdir rmdirsync rm_rf rm_r rimraf remove_tree "
    "emptydirsync": _delete,
    "copy copy2 copyfile copyfilesync copytree cpsync move rename renamesync symlink": _copy,
    "chmod chmodsync chown truncate": _change,
    "walk glob iglob rglob iterdir globsync": _list,
    "make_archive": _archive,
    "upload_file upload_from_filename": _upload,
    "load loads": _unpickle,
    "chdir": _change_folder,
    "get post put patch delete head request fetch axios urlopen urlretrieve": _http,
    "socket connect connect_ex create_connection createconnection fsockopen tcpsocket httpconnection "
    "httpsconnection ftp smtp new inet": _connect,
    "dup2": _redirect,
    "execute executescript query exec_driver_sql": _query,
    "setuid seteuid setreuid setresuid": _become_root,
    "getenv": lambda call: environment(call.host, call.argument(0)),
    "print log": _print,
}
_MODELS = {name: model for group, model in _GROUPS.items() for name in group.split()}
# Code that names none of these cannot reach a model. The last few can build any name from pieces.
WATCHED = {*_MODELS, "boto3"} | {
    "getattr",
    "require",
    "__import__",
    "__dict__",
    "environ",
    "env",
    "fork",
    "read",
}
