"""Joins modules, and those that they import, into one program."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from agentguard.colang.diagnostics import ColangSyntaxError, SourcePosition
from agentguard.colang.v2.linked_program import LinkedProgram
from agentguard.colang.v2.syntax.parser import parse
from agentguard.colang.v2.syntax.program import FlowDefinition, Module
from agentguard.files.validation import nearest

LIBRARY = ("attention", "avatars", "core", "guardrails", "llm", "passthrough", "timing")
_FULL_PATH = "nemoguardrails/colang/v2_x/library/"
Importer = Callable[[str, SourcePosition], Iterable[Module]]


class _Entry(NamedTuple):
    flow: FlowDefinition
    is_imported: bool

    @property
    def rank(self) -> tuple[bool, bool, bool]:
        return not self.flow.is_library, self.flow.is_override, not self.is_imported


def link(modules: Iterable[Module], importer: Importer) -> LinkedProgram:
    """`importer` finds the modules behind an import that the standard library does not have."""
    pending = deque((module, False) for module in modules)
    imported: set[str] = set()
    chosen: dict[str, _Entry] = {}
    while pending:
        module, is_imported = pending.popleft()
        for flow in module.flows:
            _choose(chosen, _Entry(flow, is_imported))
        for path, place in module.imports.items():
            name = path.removeprefix(_FULL_PATH)
            if name not in imported:
                imported.add(name)
                found = [library_module(name)] if name in LIBRARY else importer(name, place)
                pending += ((module, True) for module in found)
    return LinkedProgram({name: entry.flow for name, entry in chosen.items()})


def undefined(name: str, program: LinkedProgram) -> str:
    """The message for a call of a flow that does not exist."""
    for module in LIBRARY:
        if any(flow.name == name for flow in library_module(module).flows):
            return f"no flow is called {name!r}. Add `import {module}`."
    match = nearest(name, program.flows)
    hint = f"Did you mean {match!r}?" if match else "Define it, or import the module that does."
    return f"no flow is called {name!r}. {hint}"


@cache
def library_module(name: str) -> Module:
    file = Path(__file__).with_name("library") / f"{name}.co"
    return as_library(parse(file.read_text(encoding="utf-8"), f"<{name}>"))


def as_library(module: Module) -> Module:
    for flow in module.flows:
        flow.is_library = True
    return module


def _choose(chosen: dict[str, _Entry], entry: _Entry) -> None:
    name = entry.flow.name
    earlier = chosen.setdefault(name, entry)
    if earlier is not entry and entry.rank == earlier.rank:
        source, line, _ = earlier.flow.place
        message = f"the flow {name!r} is also defined at {source}:{line}. Rename one, or mark one @override."
        raise ColangSyntaxError(message, entry.flow.place)
    if entry.rank > earlier.rank:
        chosen[name] = entry
