"""Who made a decision, and where."""

import getpass
import os
import re
from contextlib import suppress
from pathlib import Path

_CONFIG_CHARS = 2**16
_ORIGIN_URL = r'(?m)^\s*\[remote "origin"\][^\[]*?^\s*url\s*=\s*"?([^\s"]+)'


def user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return str(os.getuid()) if hasattr(os, "getuid") else "unknown"


def host() -> str:
    return os.uname().nodename if hasattr(os, "uname") else os.environ.get("COMPUTERNAME", "unknown")


def repository(workspace: str) -> str | None:
    """Its origin, which is the same on every machine, or else its top folder. Git itself is not run."""
    start = Path(workspace)
    top = next((folder for folder in (start, *start.parents) if os.path.lexists(folder / ".git")), None)
    if top is None:
        return None
    git = top / ".git"
    if pointer := _text(git):  # a worktree or a submodule
        git = top / pointer.removeprefix("gitdir:").strip()
        git /= _text(git / "commondir").strip()
    origin = re.search(_ORIGIN_URL, _text(git / "config"))
    return _without_login(origin[1]) if origin else os.fspath(top)


def _without_login(url: str) -> str:
    """`host/path`, whether it was cloned over SSH or HTTPS."""
    address = re.sub(r"^\w[\w+]*://", "", url.rpartition("@")[2]).partition("?")[0]
    return (address if "://" in url else address.replace(":", "/", 1)).rstrip("/").removesuffix(".git")


def _text(path: Path) -> str:
    with suppress(OSError, ValueError):
        if path.is_file():  # reading a pipe would never end
            with path.open(encoding="utf-8", errors="replace") as file:
                return file.read(_CONFIG_CHARS)
    return ""
