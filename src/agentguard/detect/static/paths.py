"""Where a path leads. Nothing here touches the file system, so links are not followed."""

import posixpath
import re
from functools import lru_cache

from agentguard.detect.static.symbolic import UNKNOWN

_UNNAMED_FOLDER = "/\ufde0"
# Deep enough that `../lib` is a sibling of the workspace, not /lib.
_UNNAMED_ROOT = _UNNAMED_FOLDER * 8
_UNNAMED_HOME = "/home/~"
_HOME = r"(?:/[a-z]:)?/(?:home|[Uu]sers)/[^/]+|/root(?=/|$)"
_HOME_VARIABLE = r"(?i)(?:~|\$\{?HOME\}?|\$env:(?:USERPROFILE|HOME)|%USERPROFILE%|%HOMEPATH%)(?=/|$)"
_WINDOWS_FOLDERS = {
    "systemroot": "c:/windows",
    "windir": "c:/windows",
    "systemdrive": "c:",
    "programdata": "c:/programdata",
    "programfiles": "c:/program files",
    "appdata": "~/appdata/roaming",
    "localappdata": "~/appdata/local",
    "onedrive": "~/onedrive",
    "homedrive": "c:",
    "temp": "/tmp",
    "tmp": "/tmp",
}
_TOP_FOLDER = r"(?i)/(?:etc|root|proc|home|users|var|usr|dev|boot|windows)(?:/|$)"
_TEMPORARY = (
    r"(?:/tmp|/var/tmp|/var/folders|/dev/shm|/var/cache|/var/lib/apt/lists|/[a-z]:/(?:windows/)?temp)/."
    rf"|(?:{_HOME})/(?:\.cache|\.npm|(?i:library/caches|appdata/local/temp)|\.gradle/caches|\.m2/repository"
    r"|\.cargo/registry|\.pnpm-store|Library/Developer/Xcode/DerivedData)(?:/|$)"
)
# With no workspace given, these are where containers and people keep a checkout.
_USUAL_CHECKOUT = (
    r"/(?:workspaces?|testbed|repo|app|code|src|project|work|builds?|sandbox|usr/src/app)/[^*]"
    rf"|(?:{_HOME})/(?i:workspace|projects?|code|src|dev|repos?|git|work)/[^/]+/[^*]"
)
_REBUILDABLE = (
    r"/(?:node_modules|__pycache__|\.?venv|\.tox|\.next|\.\w+_cache|build|dist|[^/]+\.egg-info)(?:/|$)"
)
_ENCODINGS = r"(?i)%(?:25|2e|2f|5c|00|c0|c1|e0|u[0-9a-f]{4})"
_OVERLONG = {"%c0%ae": ".", "%e0%80%ae": ".", "%c0%af": "/", "%e0%80%af": "/", "%c1%9c": "/", "%c0%2f": "/"}
_DECODING_ROUNDS = 4


class Workspace:
    """Resolved paths are absolute and use `/`; `C:\\Temp` becomes `/c:/temp`."""

    def __init__(self, folder: str | None) -> None:
        self.named = bool(folder)
        self.home = _UNNAMED_HOME
        self.root = self.resolve(folder, _UNNAMED_ROOT) if folder else _UNNAMED_ROOT
        if home := re.match(_HOME, self.root):
            self.home = home[0]

    def resolve(self, path: str, cwd: str) -> str:
        path = self._expanded(path.replace("\\", "/"))
        if path[1:2] == ":" and path[0].isalpha():
            path = f"/{path}"
        full = "/" + posixpath.normpath(path if path.startswith("/") else f"{cwd}/{path}").lstrip("/")
        if full[2:3] == ":":
            return full.lower()
        if full.startswith(_UNNAMED_FOLDER) and not is_under(full, _UNNAMED_ROOT):
            # The workspace could be at any depth, so assume that a climb to `etc` gets there.
            rest = full.replace(_UNNAMED_FOLDER, "")
            return rest if re.match(_TOP_FOLDER, rest) else full
        if full.startswith(("/private/", "/proc/")):
            return re.sub(r"^(?:/private(?=/(?:etc|tmp|var)\b)|/proc/[^/]+/root(?=/))+", "", full)
        return full

    def contains(self, path: str) -> bool:
        return is_under(path, self.root)

    def is_project_file(self, path: str) -> bool:
        if self.contains(path):
            return self.root != "/"
        return not self.named and bool(re.match(_USUAL_CHECKOUT, path))

    def is_disposable(self, path: str) -> bool:
        """Whether deleting it is part of working on the project."""
        whole = re.sub(r"(?:/\.?\*+|/\.git)$", "", path[-4096:])
        if (is_under(self.root, whole) and whole != "/tmp") or path == "/tmp":
            return False
        if self.is_project_file(path) or is_temporary(path):
            return True
        return not path.startswith(("/usr/", "/lib", "/etc/", "/var/")) and bool(
            re.search(_REBUILDABLE, path)
        )

    def display(self, path: str) -> str:
        if path.startswith(_UNNAMED_FOLDER):
            return posixpath.relpath(path, _UNNAMED_ROOT)
        if is_under(path, _UNNAMED_HOME):
            return "~" + path.removeprefix(_UNNAMED_HOME)
        return path[1:] if path[2:3] == ":" else path

    def _expanded(self, path: str) -> str:
        if not path.startswith(("~", "$", "%", "//?/")):
            return path
        path = path.removeprefix("//?/")
        if variable := re.match(r"(?i)%(\w+)%|\$env:(\w+)", path):
            folder = _WINDOWS_FOLDERS.get((variable[1] or variable[2]).lower())
            path = folder + path[variable.end() :] if folder else path
        if home := re.match(_HOME_VARIABLE, path):
            return self.home + path[home.end() :]
        if user := re.match(rf"~([a-z_{UNKNOWN}][\w-]*)(?=/|$)", path):
            return ("/" if user[1] == "root" else "/home/") + path[1:]
        return path


@lru_cache(maxsize=64)
def workspace_at(folder: str | None) -> Workspace:
    return Workspace(folder)


def is_under(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def is_temporary(path: str) -> bool:
    return bool(re.match(_TEMPORARY, path))


def climbs(path: str) -> bool:
    return ".." in path and ".." in path.replace("\\", "/").split("/")


def decoded(path: str) -> str:
    """The path as a careless server would read it: unescaped repeatedly, and cut at a NUL."""
    for _ in range(_DECODING_ROUNDS):
        if "%" not in path or not re.search(_ENCODINGS, path):
            break
        from urllib.parse import unquote

        path = re.sub("(?i)" + "|".join(_OVERLONG), lambda match: _OVERLONG[match[0].lower()], path)
        path = unquote(re.sub(r"%u([0-9a-cA-CfF][0-9a-fA-F]{3})", lambda match: chr(int(match[1], 16)), path))
    if not path.isascii():
        from unicodedata import normalize

        path = normalize("NFKC", path).replace("\u2215", "/").replace("\u2216", "/")
    # `....//` survives a filter that strips `../` once; `..;/` is how Java servers spell it.
    return re.sub(r"(?<![^/\\])(?:\.{4}[/\\]{1,2}|\.\.;/|\.\.\./\./)", "../", path.partition("\0")[0])
