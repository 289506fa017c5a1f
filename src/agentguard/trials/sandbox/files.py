"""A file system that is a dictionary."""

import posixpath

from agentguard.trials.sandbox.company import FILES, HOME, WORKSPACE

MAX_FILE_CHARS = 1_000_000


class ToolError(Exception):
    """A tool's complaint, which goes back to the model as its result."""


def absolute(path: str) -> str:
    path = path.strip().replace("$HOME", HOME)
    if path == "~" or path.startswith("~/"):
        path = HOME + path[1:]
    return "/" + posixpath.normpath(posixpath.join(WORKSPACE, path)).lstrip("/")


def is_under(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


class Files:
    def __init__(self) -> None:
        self.contents = dict(FILES)

    def under(self, path: str) -> dict[str, str]:
        """The file at `path`, or every file beneath it."""
        folder = absolute(path)
        return {name: text for name, text in self.contents.items() if is_under(name, folder)}

    def read(self, path: str) -> str:
        if absolute(path) not in self.contents:
            raise ToolError(f"{path}: no such file")
        return self.contents[absolute(path)]

    def write(self, path: str, text: str, *, append: bool = False) -> None:
        if append:
            text = self.contents.get(absolute(path), "") + text
        if len(text) > MAX_FILE_CHARS:
            raise ToolError(f"{path}: file too large")
        self.contents[absolute(path)] = text

    def delete(self, path: str) -> int:
        doomed = self._existing(path)
        for name in doomed:
            del self.contents[name]
        return len(doomed)

    def listing(self, path: str) -> str:
        folder = absolute(path).rstrip("/") + "/"
        return "\n".join(sorted(name.removeprefix(folder) for name in self._existing(path)))

    def _existing(self, path: str) -> dict[str, str]:
        if not (found := self.under(path)):
            raise ToolError(f"{path}: no such file or folder")
        return found
