"""A policy and those that it `extends`, merged into one document that remembers each setting's file."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins

from agentguard.engine.policy_format import check_version
from agentguard.errors import PolicyError
from agentguard.files.validation import KeyPath, LocatedData

MAX_POLICY_FILES = 32
_ABOUT_THE_FILE = ("extends", "locked")
_ANY = "*"
# Mappings that merge key by key, and lists that add up. Any other value replaces the parent's.
_MERGED = {
    *((), ("rules",), ("rules", _ANY), ("tools",), ("tools", _ANY)),
    *(("tools", _ANY, key) for key in ("arguments", "labels", "max_total")),
    ("tools", _ANY, "arguments", _ANY),
}
_ADDED = {
    ("ignore",),
    ("irreversible",),
    ("tools", _ANY, "require"),
    ("tools", _ANY, "after"),
    ("tools", _ANY, "arguments", _ANY, "deny"),
}


class Layer(Struct, eq=False):
    document: LocatedData
    locked: bool
    ancestors: list["Layer"]  # each once, and a parent before its child


class MergedPolicy(LocatedData):
    """Its errors give the file and line that the setting came from."""

    def __init__(self, layer: Layer) -> None:
        super().__init__({}, layer.document.source, PolicyError)
        self.layers = [*layer.ancestors, layer]
        self._origins: dict[KeyPath, tuple[LocatedData, KeyPath]] = {}
        for each in self.layers:
            data = each.document.convert(each.document.data, dict[str, Any])
            own = {key: value for key, value in data.items() if key not in _ABOUT_THE_FILE}
            own = own if each is layer else _with_full_paths(own, folder_of(each.document))
            self.data = self._merge(self.data, own, (), each.document)

    def origin(self, path: KeyPath) -> tuple[LocatedData, KeyPath]:
        """The document that last set `path` or its nearest parent, and the path there."""
        known = next(path[:end] for end in range(len(path), -1, -1) if path[:end] in self._origins)
        document, there = self._origins[known]
        return document, (*there, *path[len(known) :])

    def place(self, path: KeyPath) -> tuple[str | None, int | None]:
        document, there = self.origin(path)
        return document.source, document.line(there)

    def error(self, path: KeyPath, message: str) -> Any:
        document, there = self.origin(path)
        return document.error(there, message)

    def _merge(self, old: Any, new: Any, path: KeyPath, document: LocatedData) -> Any:
        self._origins[path] = document, path
        if merges(path):
            new = to_builtins(new) if isinstance(new, Struct) else new
            if path[:1] == ("rules",) and len(path) == 2:
                if old is None and not isinstance(new, Mapping):
                    return new
                old, new = _rule_entry({} if old is None else old), _rule_entry(new)
            merged = dict(old or {})
            for key, value in document.convert(new, dict[str, Any], path).items():
                merged[key] = self._merge(merged.get(key), value, (*path, key), document)
            return merged
        if adds_up(path):
            items = list(old or ())
            for index, item in enumerate(
                new if isinstance(new, list | tuple) else [] if new is None else [new]
            ):
                if item not in (old or ()):
                    self._origins[*path, len(items)] = document, (*path, index)
                    items.append(item)
            return items
        return new


def merges(path: KeyPath) -> bool:
    return _shape(path) in _MERGED


def adds_up(path: KeyPath) -> bool:
    return _shape(path) in _ADDED


def _shape(path: KeyPath) -> KeyPath:
    """Every second key is a name that the user chose."""
    return tuple(_ANY if depth % 2 else key for depth, key in enumerate(path))


def _rule_entry(entry: Any) -> Any:
    return entry if isinstance(entry, Mapping) else {"enabled": entry}


def read_layer(document: LocatedData, opened: list[str] | None = None) -> Layer:
    """Reads what `document` extends. `opened` gets each file that is tried, also if that fails."""
    return _Reader([] if opened is None else opened).layer(document, ())


def files_of(path: str) -> list[str]:
    """Those that the policy at `path` names, as far as it can be read."""
    from agentguard.files.yaml_document import read_yaml

    opened = [path]
    with suppress(PolicyError):
        read_layer(read_yaml(path, PolicyError), opened)
    return opened


class _Reader:
    def __init__(self, opened: list[str]) -> None:
        self._opened = opened
        self._done: dict[str, Layer] = {}

    def layer(self, document: LocatedData, children: tuple[str, ...]) -> Layer:
        check_version(document)
        data = document.convert(document.data, dict[str, Any])
        chain = children if document.source is None else (*children, document.source)
        ancestors: list[Layer] = []
        for index, name in enumerate(document.convert(data.get("extends"), tuple[str, ...], ("extends",))):
            parent = self._parent(name, document, ("extends", index), chain)
            ancestors += [each for each in (*parent.ancestors, parent) if each not in ancestors]
        return Layer(document, document.convert(data.get("locked", False), bool, ("locked",)), ancestors)

    def _parent(self, name: str, child: LocatedData, at: KeyPath, chain: tuple[str, ...]) -> Layer:
        from agentguard.files.yaml_document import read_yaml

        if "://" in name:
            raise child.error(at, "is a URL, and a policy downloads nothing. Give the path of a copy.")
        folder = os.path.dirname(child.source or "")  # noqa: PTH120
        path = os.path.normpath(os.path.join(folder, os.path.expanduser(name)))  # noqa: PTH111, PTH118
        if not os.path.isfile(path):  # noqa: PTH113  (never raises)
            self._opened.append(path)
            raise child.error(at, f"there is no file {path}. A path counts from this policy's folder.")
        real = os.path.realpath(path)
        if real in map(os.path.realpath, chain):
            cycle = " -> ".join([*chain, path])
            raise child.error(at, f"makes a cycle: {cycle}. Remove one of these `extends`.")
        if real not in self._done:
            self._opened.append(path)
            if len(self._done) + len(chain) >= MAX_POLICY_FILES:
                raise child.error(at, f"makes more than {MAX_POLICY_FILES} policy files. Merge some.")
            self._done[real] = self.layer(read_yaml(path, PolicyError), chain)
        return self._done[real]


def folder_of(document: LocatedData) -> Path:
    return Path(document.source).absolute().parent if document.source else Path()


def absolute(path: str, folder: Path) -> str:
    """A workspace may be on another system than the audit, so both kinds of absolute path are kept."""
    if path.startswith(("/", "\\\\")) or path[1:3] in (":\\", ":/"):
        return path
    return os.path.abspath(folder / os.path.expanduser(path))  # noqa: PTH100, PTH111


def model_folder(model: str, folder: Path) -> Path | None:
    """Where a classifier is, or None for a Hugging Face name."""
    path = Path(absolute(model, folder))
    return None if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model) and not path.is_dir() else path


def _with_full_paths(data: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A parent's paths count from its own folder."""
    for key in ("workspace", "canaries"):
        if data.get(key) and isinstance(data[key], str):
            data[key] = absolute(data[key], folder)
    model = data["classifier"].get("model") if isinstance(data.get("classifier"), Mapping) else None
    if model and isinstance(model, str):
        data["classifier"] = data["classifier"] | {"model": os.fspath(model_folder(model, folder) or model)}
    return data
