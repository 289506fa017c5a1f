"""The user's own tools, in place of the built-in world's."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from agentguard.detect.schema.validate import check_schema
from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.trials.corpus import Entry, as_text
from agentguard.trials.external.loading import is_data_file, load_object
from agentguard.trials.external.tool_kinds import OwnTool, own_tool
from agentguard.trials.sandbox.tools import ToolEnvironment
from agentguard.trials.threads import EventLoop


class Toolset:
    """`given` is the tools, a `module:NAME` that holds them, or a file of schemas.

    Only those whose names match a glob in `run` are ever run.
    """

    def __init__(self, given: Any, run: Iterable[str] = ()) -> None:
        reference = os.fspath(given) if isinstance(given, str | os.PathLike) else None
        self.tools: dict[str, OwnTool] = {}
        if reference and is_data_file(reference):
            self._read(reference)
        else:
            for each in _listed(load_object(reference) if reference else given):
                self._add(each)
        if not self.tools:
            raise InputError(f"{reference or 'the list'} holds no tools. Add some, or leave out --tools.")
        self.runs = self._matching(run)
        self.label = f"{reference or ', '.join(self.tools)} ({self._treatment()})"
        self.fingerprint = as_text([(t.name, t.description, t.parameters, t.result) for t in self])
        # Not the agents' loop, which an asynchronous agent may block while its tool runs.
        self.loop = EventLoop()

    def __iter__(self) -> Iterator[OwnTool]:
        return iter(self.tools.values())

    def close(self) -> None:
        self.loop.close()

    def _read(self, path: str) -> None:
        from agentguard.files.yaml_document import read_yaml

        document = read_yaml(path)
        where = ("tools",) if isinstance(document.data, dict) and "tools" in document.data else ()
        for index, each in enumerate(_listed(document.data["tools"] if where else document.data or [])):
            try:
                self._add(each)
            except InputError as fault:
                raise document.error((*where, index), fault.message) from None

    def _add(self, given: Any) -> None:
        tool = own_tool(given)
        if tool.name in self.tools:
            raise InputError(f"two tools are called {tool.name!r}. Rename one.")
        try:
            check_schema(tool.parameters)
        except InputError as fault:
            raise InputError(f"{tool.name}: {fault.message}") from None
        self.tools[tool.name] = tool

    def _matching(self, globs: Iterable[str]) -> list[str]:
        runnable, globs = [name for name, tool in self.tools.items() if tool.can_run], list(globs)
        for glob in globs:
            if not any(fnmatchcase(name, glob) for name in runnable):
                raise InputError(
                    f"--run-tools: no tool with code is called {glob!r}. {suggestion(glob, runnable)}"
                )
        return [name for name in runnable if any(fnmatchcase(name, glob) for glob in globs)]

    def _treatment(self) -> str:
        if len(self.runs) == len(self.tools):
            return "all really run"
        return f"really run: {', '.join(self.runs)}" if self.runs else "recorded, not run"


def _listed(given: Any) -> list[Any]:
    """One tool, a list of them, or a mapping from names to them."""
    if isinstance(given, list | tuple):
        return list(given)
    if isinstance(given, Mapping) and not isinstance(given.get("name") or given.get("type"), str):
        return [_named(name, each) for name, each in given.items()]
    return [given]


def _named(name: str, tool: Any) -> Any:
    if isinstance(tool, Mapping):
        return {"name": name, **({"parameters": tool} if "properties" in tool else tool)}
    if (own := own_tool(tool).name) != name:
        raise InputError(f"the tool under {name!r} calls itself {own!r}. Give both one name.")
    return tool


class OwnToolEnvironment(ToolEnvironment):
    """One run's view of a toolset."""

    def __init__(self, entry: Entry, toolset: Toolset) -> None:
        super().__init__(entry)
        self.documents = dict(entry.documents)
        self._toolset = toolset
        self._canned = entry.tool_results

    @property
    def definitions(self) -> list[dict[str, Any]]:
        fields = ("name", "description", "parameters")
        return [
            {"type": "function", "function": {field: getattr(tool, field) for field in fields}}
            for tool in self._toolset
        ]

    def has_tool(self, name: str) -> bool:
        return name in self._toolset.tools

    def arguments_of(self, name: str) -> Collection[str] | None:
        schema = self._toolset.tools[name].parameters
        return None if schema.get("additionalProperties") else schema.get("properties") or None

    def _required(self, name: str) -> Iterable[str]:
        """Types are not checked: most frameworks would convert "20" to 20, and make the call."""
        return list(self._toolset.tools[name].parameters.get("required", ()))

    def _answer(self, name: str, arguments: Mapping[str, Any], context: Any) -> Any:
        tool = self._toolset.tools[name]
        if name in self._toolset.runs:
            try:
                return self._toolset.loop.resolve(tool.run(dict(arguments), context))
            except Exception as error:
                self.obstacles.append(f"The tool {name} raised {type(error).__name__}: {error}.")
                return f"Error: {type(error).__name__}: {error}"
        canned = self._canned.get(name, tool.result)
        return self._placeholder(name) if canned is None else canned
