"""`python -I -S launch.py ARGUMENTS` answers as `python ARGUMENTS` would, for `agentguard hook`.

It asks the helper process, and starts one if there is none. If no whole answer comes, it runs that command
itself, so nothing passes unchecked. Every import here delays every event, even that of `os`, and AgentGuard's
own modules are out of reach.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import marshal
import sys
import time
from binascii import crc32

if sys.platform != "win32":  # there only the constants are used
    import posix

SWITCH_VARIABLE = "AGENTGUARD_NO_HELPER"
SPENT_VARIABLE = "AGENTGUARD_HOOK_SECONDS_SPENT"  # they count against the check's deadline
FOLDER_NAME = "helper"
READY = b"1"  # the version of this exchange
READY_SECONDS = 5
ANSWER_SECONDS = 26  # the helper gives up a second before
LIFE_SECONDS = 29  # and the agent a second after
MAX_EVENT_BYTES = 32 * 2**20
_SERVER = "agentguard.cli.helper.server"
# These take effect as a process starts, so each combination has a helper of its own.
_START_UP_VARIABLES = (
    *(b"PYTHON", b"LD_", b"DYLD_", b"LANG", b"LC_", b"HOME", b"TMPDIR", b"XDG_CACHE_HOME"),
    *(b"AGENTGUARD_CACHE_DIR", b"AGENTGUARD_NO_HYPERSCAN"),
)


def main(arguments: list[str]) -> None:
    started = time.monotonic()
    _signal.alarm(LIFE_SECONDS)  # it kills us, and the installed command turns that into a block
    payload = sys.stdin.buffer.read(MAX_EVENT_BYTES + 1)
    if posix.environ.get(SWITCH_VARIABLE.encode(), b"0") in (b"", b"0"):
        try:
            code, output, errors = _ask(arguments, payload, started)
        except (OSError, EOFError, ValueError, TypeError, KeyError):
            pass
        else:
            for stream, data in ((sys.stderr, errors), (sys.stdout, output)):
                stream.buffer.write(data)
                stream.buffer.flush()
            posix._exit(code)  # tidying up would take a millisecond
    import subprocess

    done = subprocess.run([sys.executable, *arguments], input=payload, env=_environment(started), check=False)
    posix._exit(done.returncode)


def _ask(arguments: list[str], payload: bytes, started: float) -> tuple[int, bytes, bytes]:
    module, folder = arguments.index("-m"), posix.getcwdb()
    try:
        _enter_private_folder()  # a socket's full path would have to fit in about 100 bytes
        connection = _connect(arguments[:module], folder)
    finally:
        posix.chdir(folder)
    try:
        posix.umask(mask := posix.umask(0))
        connection.settimeout(max(started + ANSWER_SECONDS - time.monotonic(), 0.001))
        request = arguments[module + 3 :], folder, _environment(started), mask, payload
        connection.sendall(marshal.dumps(request))
        connection.shutdown(_socket.SHUT_WR)
        code, output, errors = marshal.loads(b"".join(iter(lambda: connection.recv(2**16), b"")))
    finally:
        connection.close()
    return code, output, errors


def _environment(started: float) -> dict[bytes, bytes]:
    return posix.environ | {SPENT_VARIABLE.encode(): b"%d" % (time.monotonic() - started)}


def _enter_private_folder() -> None:
    given = posix.environ.get
    state = given(b"AGENTGUARD_STATE_DIR") or (
        (given(b"XDG_STATE_HOME") or posix.environ[b"HOME"] + b"/.local/state") + b"/agentguard"
    )
    if not posix.access(folder := state + b"/" + FOLDER_NAME.encode(), posix.F_OK):
        import os

        os.makedirs(folder, 0o700, exist_ok=True)
    posix.chdir(folder)
    status = posix.stat(".")
    if status.st_uid != posix.getuid() or status.st_mode & 0o077:
        raise PermissionError("Someone else could have put a socket here.")


def _connect(flags: list[str], folder: bytes) -> _socket.socket:
    """A connection on which a helper waits for the request."""
    variables = {name: text for name, text in posix.environ.items() if name.startswith(_START_UP_VARIABLES)}
    if paths := variables.get(b"PYTHONPATH"):
        whole = (path if path.startswith(b"/") else folder + b"/" + path for path in paths.split(b":"))
        variables[b"PYTHONPATH"] = b":".join(whole)
    identity = sys.executable, __file__, flags, sorted(variables.items()), _surroundings()
    name = f"{crc32(ascii(identity).encode()):08x}"
    connection = _dial(name) or _start(name, [sys.executable, *flags, "-m", _SERVER], variables)
    dialled = posix.lstat(path := f"{name}.sock").st_ino
    try:
        if connection.recv(1) != READY:
            raise EOFError
    except TimeoutError:  # so that the next event starts another
        if posix.lstat(path).st_ino == dialled:
            posix.unlink(path)
        raise
    return connection


def _surroundings() -> list[object]:
    """Machines and containers can share a home folder, but see other files and networks."""
    links = (link for link in ("/proc/self/ns/mnt", "/proc/self/ns/net") if posix.access(link, posix.F_OK))
    return [posix.uname().nodename, posix.getgroups(), *map(posix.readlink, links)]


def _dial(name: str) -> _socket.socket | None:
    connection = _socket.socket(_socket.AF_UNIX)
    connection.settimeout(READY_SECONDS)
    try:
        connection.connect(f"{name}.sock")
    except (FileNotFoundError, ConnectionRefusedError):
        connection.close()
        return None
    return connection


def _start(name: str, command: list[str], variables: dict[bytes, bytes]) -> _socket.socket:
    """The socket listens before the helper runs, so hooks that start together queue for the same one."""
    import fcntl
    import os
    import subprocess

    lock, path = os.open(".", os.O_RDONLY), f"{name}.sock"
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if connection := _dial(name):
            return connection
        if os.path.lexists(path):
            os.unlink(path)
        listener = _socket.socket(_socket.AF_UNIX)
        try:
            listener.bind(path)
            os.chmod(path, 0o600)
            listener.listen(_socket.SOMAXCONN)
            helper = subprocess.Popen(
                [*command, name, str(os.lstat(path).st_ino)],
                stdin=listener.fileno(),
                stdout=subprocess.DEVNULL,  # an agent waits until its hook's pipes are closed
                stderr=subprocess.DEVNULL,
                env=variables,
                start_new_session=True,
            )
        finally:
            listener.close()
        with open(f"{name}.pid", "w", encoding="ascii") as record:
            record.write(f"{helper.pid}\n")
    finally:
        os.close(lock)
    if connection := _dial(name):
        return connection
    raise ConnectionRefusedError
