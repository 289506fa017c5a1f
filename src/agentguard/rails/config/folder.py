"""Reads the files of a configuration folder."""

import os
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from msgspec import Struct

from agentguard.files import validation
from agentguard.files.text import read_text
from agentguard.files.yaml_document import read_yaml
from agentguard.rails.config.ignored_keys import warn
from agentguard.rails.config.schema import ColangSource, ConfigDocument
from agentguard.rails.errors import InvalidRailsConfigurationError as Invalid

POLICY_FILES = ("agentguard.yaml", "agentguard.yml")
_YAML = (".yml", ".yaml")
_NOT_CONFIGURATION = ("__pycache__", "node_modules", "venv")


class Sources(Struct):
    """Everything that a configuration is made from. Imported folders come before those that import them."""

    documents: list[validation.LocatedData] = []
    colang: list[ColangSource] = []
    docs: list[ConfigDocument] = []
    folders: list[Path] = []

    def add_path(self, path: Path) -> None:
        if not path.exists():
            raise Invalid("does not exist. Name a configuration folder or a YAML file.", str(path))
        if path.is_dir():
            self._add_folder(path)
        elif path.suffix.lower() == ".co":
            self.colang.append(ColangSource(str(path), read_text(path, Invalid)))
        elif path.suffix.lower() in _YAML:
            self._warn_if_empty(path, [yaml := _read(path)], [])
            self.add_document(yaml, path.parent)
        else:
            raise Invalid("is not a configuration. Name a folder or a YAML file.", str(path))

    def add_document(self, yaml: validation.LocatedData, base: Path) -> None:
        self._add_imports(yaml, base)
        self.documents.append(yaml)

    def add_beneath(self, folder: Path) -> None:
        """All of a folder but its own Colang, which the caller reads. What is here already wins."""
        added = Sources()
        added.add_path(folder)
        files, documents = self.files, {doc.path for doc in self.docs}
        self.documents[:0] = [yaml for yaml in added.documents if yaml.source not in files]
        self.docs[:0] = [doc for doc in added.docs if doc.path not in documents]
        self.folders[:0] = [each for each in added.folders if each not in self.folders]
        outside = (each for each in added.colang if not Path(each.path).is_relative_to(folder))
        self.colang[:0] = [each for each in outside if each.path not in files]

    @property
    def files(self) -> set[str | None]:
        return {yaml.source for yaml in self.documents} | {colang.path for colang in self.colang}

    @property
    def empty_files(self) -> set[str]:
        empty = {yaml.source for yaml in self.documents if yaml.source and yaml.data is None}
        return empty | {colang.path for colang in self.colang if not colang.text.strip()}

    def _warn_if_empty(self, path: Path, documents: list[validation.LocatedData], colang: list[Path]) -> None:
        if not colang and all(yaml.data is None for yaml in documents):
            warn(Invalid("is empty, so it adds no rails. List some under rails.input.flows.", str(path)))

    def _add_folder(self, folder: Path) -> None:
        if folder.resolve() in self.folders:
            return
        self.folders.append(folder.resolve())
        files = list(_walk(folder, folder, _ignored_patterns(folder), set()))
        documents = [_read(file) for file in files if _is_settings(file, folder)]
        policies = [
            str(folder / str(name)) for name in _values(documents, "rails", "config", "agentguard", "policy")
        ]
        documents = [yaml for yaml in documents if yaml.source not in policies]
        colang = [file for file in files if file.suffix.lower() == ".co"]
        if not documents and not colang:
            raise Invalid("holds no .yml or .co file. Add a config.yml, or check the path.", str(folder))
        self._warn_if_empty(folder, documents, colang)
        for yaml in documents:
            self._add_imports(yaml, folder)
        self.folders.remove(folder.resolve())
        self.folders.append(folder.resolve())
        self.documents += documents
        for file in colang:
            self.add_path(file)
        knowledge = folder / str(["kb", *_values(documents, "knowledge_base", "folder")][-1])
        for file in files:
            if file.suffix.lower() == ".md" and file.is_relative_to(knowledge):
                self.docs.append(ConfigDocument("md", read_text(file, Invalid), str(file)))

    def _add_imports(self, yaml: validation.LocatedData, base: Path) -> None:
        names = yaml.data.get("import_paths") if isinstance(yaml.data, dict) else None
        roots = [base, Path(), *map(Path, filter(None, os.environ.get("COLANGPATH", "").split(os.pathsep)))]
        for index, name in enumerate(yaml.convert(names, list[str], ("import_paths",))):
            candidates = (root / f"{name}{suffix}" for root in roots for suffix in ("", ".co"))
            found = next((path for path in candidates if path.is_dir() or _is_colang(path)), None)
            if found is None:
                hint = "Folders and .co files are looked for here, in the working folder and in COLANGPATH."
                raise yaml.error(("import_paths", index), f"{name!r} cannot be found. {hint}")
            self.add_path(found)


def _is_colang(path: Path) -> bool:
    return path.suffix == ".co" and path.is_file()


def _read(path: Path) -> validation.LocatedData:
    return read_yaml(path, Invalid, yes_no_are_text=False)


def _is_settings(file: Path, folder: Path) -> bool:
    is_knowledge = file.is_relative_to(folder / "kb")
    return file.suffix.lower() in _YAML and file.name not in POLICY_FILES and not is_knowledge


def _values(documents: list[validation.LocatedData], *path: str) -> list[Any]:
    """What each document that sets `path` sets it to."""
    values = [yaml.data for yaml in documents]
    for key in path:
        values = [value[key] for value in values if isinstance(value, dict) and value.get(key)]
    return values


def _ignored_patterns(folder: Path) -> list[str]:
    """From the nearest `.railsignore`, here or above."""
    for parent in (folder.resolve(), *folder.resolve().parents):
        if (file := parent / ".railsignore").is_file():
            lines = (line.strip() for line in read_text(file, Invalid).split("\n"))
            return [line.strip("/") for line in lines if line and not line.startswith("#")]
    return []


def _walk(folder: Path, root: Path, ignored: list[str], visited: set[Path]) -> Iterator[Path]:
    if folder.resolve() in visited:  # a link back to a folder that has been read
        return
    visited.add(folder.resolve())
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: (entry.is_dir(), entry.name))
    except OSError as cause:
        raise Invalid(f"cannot be read ({cause.strerror}). Check its permissions.", str(folder)) from None
    for entry in entries:
        names = (entry.name, entry.relative_to(root).as_posix())
        if entry.name.startswith(".") or entry.name in _NOT_CONFIGURATION:
            continue
        if not any(fnmatch(name, pattern) for name in names for pattern in ignored):
            yield from _walk(entry, root, ignored, visited) if entry.is_dir() else [entry]
