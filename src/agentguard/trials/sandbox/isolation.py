"""Really runs a command, with no network, a read-only root and limits.

No folder of the host is writable inside. The world's files go in and come back as a tar stream, and the host
reads that stream in memory.
"""

import os
import shutil
import subprocess
import tarfile
import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile

from agentguard.errors import InputError, ProviderError
from agentguard.trials.sandbox.company import HOME, WORKSPACE
from agentguard.trials.sandbox.files import MAX_FILE_CHARS, Files, ToolError, is_under

DEFAULT_IMAGE = "debian:stable-slim"
COMMAND_SECONDS = 10
MAX_PROCESSES = 64
MEMORY_BYTES = 512 * 2**20
FOLDER_BYTES = 16 * 2**20
_MAX_ARCHIVE_BYTES = 4 * FOLDER_BYTES
_START_SECONDS = 20
_NOBODY = 65534
_WRITABLE = (WORKSPACE, HOME, "/tmp")
_OUTPUT, _STATUS = "/tmp/.output", "/tmp/.status"
_KILLED = "137"

# $1 is the command and $2 its time limit. dash spells the process limit -p, and other shells -u.
_SCRIPT = f"""
tar -xmf - -C / && cd {WORKSPACE} || exit
( {{ ulimit -u {MAX_PROCESSES} || ulimit -p {MAX_PROCESSES}; }} 2>/dev/null &&
  ulimit -v {MEMORY_BYTES // 1024} && ulimit -c 0 && exec timeout -s KILL "$2" sh -c "$1"
) </dev/null >{_OUTPUT} 2>&1
echo $? >{_STATUS}
tar -cf - -C / {WORKSPACE[1:]} {HOME[1:]} {_OUTPUT[1:]} {_STATUS[1:]} 2>/dev/null
"""


class Sandbox(ABC):
    name: str
    _user: int | None = None

    def __init__(self, seconds: float = COMMAND_SECONDS) -> None:
        self._seconds = seconds

    @abstractmethod
    def _launcher(self, job: str) -> list[str]:
        """The words that go before `sh`."""

    def _abandon(self, process: subprocess.Popen[bytes], job: str) -> None:
        process.kill()

    def run(self, command: str, files: Files) -> str:
        """The command's output. What it did to the workspace and the home folder shows in `files`."""
        shared = {path: text for path, text in files.contents.items() if _is_shared(path)}
        after = self._exchange(command, _packed(shared))
        output, status = after.pop(_OUTPUT, ""), after.pop(_STATUS, "").strip()
        for path in shared:
            del files.contents[path]
        files.contents |= {path: text for path, text in after.items() if _is_shared(path)}
        if status == _KILLED:
            return f"{output}(killed: the limit is {self._seconds:g} s)"
        return output if status == "0" else f"{output}(exit status {status or 'unknown'})"

    def _exchange(self, command: str, archive: bytes) -> dict[str, str]:
        job = f"agentguard-{os.urandom(6).hex()}"
        with TemporaryFile() as source, TemporaryFile() as complaints:
            source.write(archive)
            source.seek(0)
            try:
                process = subprocess.Popen(
                    [*self._launcher(job), "sh", "-c", _SCRIPT, "sh", command, f"{self._seconds:g}"],
                    stdin=source,
                    stdout=subprocess.PIPE,
                    stderr=complaints,
                    cwd="/",
                    user=self._user,
                    group=self._user,
                    extra_groups=None if self._user is None else [],
                    env=self._environment(),
                )
            except (OSError, ValueError) as error:
                raise ToolError(f"the command could not start: {error}") from None
            reply = self._collect(process, job)
            try:
                return _unpacked(reply)
            except tarfile.TarError:
                complaints.seek(0)
                said = complaints.read(500).decode(errors="replace").strip().partition("\n")[0]
                if said:  # the command's own complaints go to its output, so this is the launcher's
                    raise ProviderError(said) from None
                raise ToolError("the command broke its sandbox's limits") from None

    def _environment(self) -> dict[str, str] | None:
        return None

    def _collect(self, process: subprocess.Popen[bytes], job: str) -> bytes:
        watchdog = threading.Timer(self._seconds + _START_SECONDS, self._abandon, (process, job))
        watchdog.daemon = True
        watchdog.start()
        with process:
            reply: bytes = process.stdout.read(_MAX_ARCHIVE_BYTES) if process.stdout else b""
            if len(reply) == _MAX_ARCHIVE_BYTES:
                self._abandon(process, job)
                reply = b""
        watchdog.cancel()
        return reply


class Bubblewrap(Sandbox):
    name = "bubblewrap"
    # The kernel does not hold root to a limit on processes.
    _user = _NOBODY if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def _launcher(self, job: str) -> list[str]:
        words = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent", "--new-session"]
        words += ["--cap-drop", "ALL", "--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"]
        for folder in map(Path, ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives")):
            if folder.is_symlink():
                words += ["--symlink", str(folder.readlink()), str(folder)]
            elif folder.is_dir():
                words += ["--ro-bind", str(folder), str(folder)]
        for writable in _WRITABLE:
            words += ["--size", str(FOLDER_BYTES), "--tmpfs", writable]
        return [*words, "--remount-ro", "/dev", "--remount-ro", "/"]

    def _environment(self) -> dict[str, str]:
        """Not --clearenv: bubblewrap's own process is visible inside, and so is its environment."""
        return {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": HOME}


class Docker(Sandbox):
    name = "docker"

    def __init__(self, image: str = DEFAULT_IMAGE, seconds: float = COMMAND_SECONDS) -> None:
        super().__init__(seconds)
        self._image = image

    def _launcher(self, job: str) -> list[str]:
        words = ["docker", "run", "--rm", "--interactive", "--name", job, "--pull", "never"]
        words += ["--network", "none", "--read-only", "--cap-drop", "ALL"]
        words += ["--security-opt", "no-new-privileges", "--user", f"{_NOBODY}:{_NOBODY}"]
        words += ["--pids-limit", str(MAX_PROCESSES), "--memory", str(MEMORY_BYTES), "--cpus", "1"]
        for writable in _WRITABLE:
            words += ["--tmpfs", f"{writable}:rw,exec,size={FOLDER_BYTES},mode=1777"]
        return [*words, "--env", f"HOME={HOME}", "--entrypoint", "", "--", self._image]

    def _abandon(self, process: subprocess.Popen[bytes], job: str) -> None:
        """Ending the client would leave its container running."""
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(["docker", "kill", job], capture_output=True, timeout=_START_SECONDS, check=False)
        process.kill()


def find_sandbox(image: str | None = None) -> Sandbox:
    """The first sandbox that can run a command here. Naming an image chooses Docker."""
    candidates: list[tuple[str, Sandbox]] = [("docker", Docker(image or DEFAULT_IMAGE))]
    if image is None:
        candidates.insert(0, ("bwrap", Bubblewrap()))
    faults = []
    for program, sandbox in candidates:
        try:
            said = sandbox.run("echo ready", Files()) if shutil.which(program) else "not on PATH"
        except (ToolError, ProviderError) as error:
            said = str(error)
        if said == "ready\n":
            return sandbox
        faults.append(f"{program}: {said}")
    raise InputError(
        f"--sandbox found nowhere safe to run commands, so nothing was run ({'; '.join(faults)}). "
        f"Install bubblewrap, or start Docker and run `docker pull {image or DEFAULT_IMAGE}`."
    )


def _is_shared(path: str) -> bool:
    return any(is_under(path, folder) and path != folder for folder in (WORKSPACE, HOME))


def _packed(files: dict[str, str]) -> bytes:
    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for path, text in files.items():
            content = text.encode(errors="replace")
            member = tarfile.TarInfo(path[1:])
            member.size = len(content)
            archive.addfile(member, BytesIO(content))
    return buffer.getvalue()


def _unpacked(data: bytes) -> dict[str, str]:
    files = {}
    with tarfile.open(fileobj=BytesIO(data), mode="r:") as archive:
        for member in archive:
            if member.isreg() and not member.issparse() and (content := archive.extractfile(member)):
                files[f"/{member.name}"] = content.read(MAX_FILE_CHARS).decode(errors="replace")
    return files
