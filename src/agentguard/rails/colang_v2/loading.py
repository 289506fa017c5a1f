"""Finds the modules that a configuration's Colang imports, and links them."""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from agentguard.colang.diagnostics import ColangSyntaxError, SourcePosition
from agentguard.colang.v2.linked_program import LinkedProgram
from agentguard.colang.v2.linking import LIBRARY, link, undefined
from agentguard.colang.v2.syntax.parser import parse
from agentguard.colang.v2.syntax.program import CONTROL, Kind, Module
from agentguard.files.text import read_text
from agentguard.files.validation import nearest, suggestion
from agentguard.rails.colang_v2 import rail_flows
from agentguard.rails.config.folder import Sources
from agentguard.rails.config.ignored_keys import warn
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.config.schema import ColangSource
from agentguard.rails.errors import InvalidRailsConfigurationError
from agentguard.rails.pipeline.stage import Stage

RAIL_HOOKS = {Stage.INPUT: "input rails", Stage.OUTPUT: "output rails"}
# A configuration is loaded once to be checked and again for each engine.
_parsed = lru_cache(maxsize=256)(parse)


def load_program(config: LoadedConfig) -> LinkedProgram:
    program = _Importer(config.colang, config.sources.folders).link()
    flows = program.flows
    if not any(flow.name == "main" or (flow.is_active and not flow.is_library) for flow in flows.values()):
        raise config.error(
            ("colang_version",), "Colang 2.x starts at `flow main`, and there is none. Add it."
        )
    for name in RAIL_HOOKS.values():
        if name in flows and f"run {name}" not in flows:
            source, line, _ = flows[name].place
            warn(
                InvalidRailsConfigurationError(
                    f"`flow {name}` does not run. Add `import guardrails`.", source, line
                )
            )
    rail_flows.verify(config, program)
    return program


def add_imported_folders(sources: Sources) -> None:
    """A folder that Colang imports brings its settings, documents and Python, as with `import_paths`."""
    importer = _Importer(sources.colang, sources.folders)
    importer.link()
    for folder in importer.imported_folders:
        if folder.resolve() not in sources.folders:
            sources.add_beneath(folder)


def undefined_flows(program: LinkedProgram) -> Iterator[ColangSyntaxError]:
    """With `import llm`, a flow named after the bot or the user may be left to the model on purpose."""
    left_open = ("bot ", "user ") if "llm continuation" in program.flows else ()
    for term in program.own_terms():
        if term.kind is Kind.FLOW and term.name not in program.flows and not term.name.startswith(left_open):
            yield ColangSyntaxError(undefined(term.name, program), term.place)


def unknown_parameters(program: LinkedProgram) -> Iterator[ColangSyntaxError]:
    """A flow ignores an argument that it does not declare."""
    for term in program.own_terms():
        if term.kind is Kind.FLOW and not term.member and (called := program.flows.get(term.name)):
            for name in term.arguments:
                if not (name.isdigit() or name in called.parameters or name in CONTROL):
                    hint = suggestion(name, called.parameters)
                    yield ColangSyntaxError(f"{term.name!r} has no parameter ${name}. {hint}", term.place)


class _Importer:
    def __init__(self, colang: list[ColangSource], folders: list[Path]) -> None:
        self.imported_folders: list[Path] = []
        self._sources = [source for source in colang if _is_version_2(source.path)]
        self._folders = folders
        self._read = {Path(source.path).resolve() for source in self._sources}

    def link(self) -> LinkedProgram:
        return link([_parsed(source.text, source.path) for source in self._sources], self.find)

    def find(self, name: str, place: SourcePosition) -> list[Module]:
        if name.startswith(rail_flows.PACKAGES):
            return [rail_flows.module(name, place)]
        search_path = filter(None, os.environ.get("COLANGPATH", "").split(os.pathsep))
        roots = [Path(place.source or "").parent, *self._folders, Path(), *map(Path, search_path)]
        for root in roots:
            if files := _files(root / name):
                if files != [Path(f"{root / name}.co")]:
                    self.imported_folders.append(root / name)
                unread = [file for file in files if file.resolve() not in self._read]
                self._read.update(file.resolve() for file in unread)
                return [
                    _parsed(read_text(file, InvalidRailsConfigurationError), str(file)) for file in unread
                ]
        match = nearest(name, LIBRARY)
        hint = (
            f"Did you mean {match!r}?"
            if match
            else "Put it in this folder, the working folder or COLANGPATH."
        )
        raise ColangSyntaxError(f"the module {name.replace('/', '.')!r} cannot be found. {hint}", place)


def _files(path: Path) -> list[Path]:
    if (module := Path(f"{path}.co")).is_file():
        return [module]
    return sorted(file for file in path.rglob("*.co") if _is_version_2(file.name)) if path.is_dir() else []


def _is_version_2(name: str) -> bool:
    """A package may keep its 1.0 flows beside the others."""
    return not name.endswith(".v1.co")
