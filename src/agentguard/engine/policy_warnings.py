"""Entries of a valid policy that cannot do what their author meant."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from agentguard.engine.policy import Policy
from agentguard.engine.policy_lock import can_fail
from agentguard.errors import InputError
from agentguard.evaluators.declarations import SYSTEM, USER
from agentguard.evaluators.state import Scope, SessionContext
from agentguard.files.validation import KeyPath, suggestion
from agentguard.models import Action, ToolDefinition, ToolSettings

Warnings = Iterator[tuple[KeyPath, str]]
_STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_LABEL_TEST = r"""['"]([^'"]*)['"]\s+in\s+labels\b"""


def policy_warnings(policy: Policy, schemas: Mapping[str, ToolDefinition] | None) -> list[InputError]:
    """Each names its file and line. `schemas` are all of the agent's tools."""
    checker = _Checker(policy.tools, schemas)
    expired = [
        policy.document.error(
            ("ignore", index, "expires"),
            f"expired on {entry.expires}, so {entry.rule} is reported again. Remove the entry, or renew it.",
        )
        for index, entry in enumerate(policy.ignore)
        if entry.has_expired()
    ]
    return expired + [
        policy.document.error(("tools", name, *path), message)
        for name, tool in policy.tools.items()
        for path, message in checker.warnings(name, tool)
    ]


class _Checker:
    def __init__(
        self, tools: Mapping[str, ToolSettings], schemas: Mapping[str, ToolDefinition] | None
    ) -> None:
        self._tools, self._schemas = tools, schemas
        self._scope = Scope(SessionContext(tools=tools))

    def warnings(self, name: str, tool: ToolSettings) -> Warnings:
        yield from self._escapes(name, tool)
        yield from self._labels(tool)
        if tool.otherwise and not can_fail(tool):
            yield (
                ("otherwise",),
                "nothing in this entry can fail. To ask about every call, use `action: ask`.",
            )
        served = [each for each in (self._schemas or {}).values() if self._scope.entry(each.name) == name]
        # A block may be meant for a tool that is not there yet.
        if self._schemas and not served and tool.action is not Action.BLOCK and name != "*":
            yield (), f"applies to no tool in the schemas. {suggestion(name, self._schemas)}"
        yield from self._other_tools(tool)
        parameters = [each.parameters for each in served]
        if tool.schema and tool.schema.get("additionalProperties") is False and not served:
            parameters = [tool.schema]
        yield from _arguments(_named_arguments(tool), parameters, "the tool")

    def _escapes(self, name: str, tool: ToolSettings) -> Warnings:
        others = {key: entry for key, entry in self._tools.items() if key != name}
        pattern = Scope(SessionContext(tools=others)).entry(name)
        if pattern and others[pattern].action is Action.ASK and tool.action is None:
            advice = "Add `action: ask`, or `action: allow` if that is meant."
            yield (), f'escapes "{pattern}": {{action: ask}}, because entries do not merge. {advice}'

    def _labels(self, tool: ToolSettings) -> Warnings:
        known = sorted({label for entry in self._tools.values() for label in entry.labels})
        for index, condition in enumerate(tool.require):
            for label in dict.fromkeys(re.findall(_LABEL_TEST, condition)):
                if label not in known:
                    advice = suggestion(label, known) if known else "Set it under some tool's `labels`."
                    yield ("require", index), f"the label {label!r} is never set. {advice}"
        conditions = " ".join(condition for entry in self._tools.values() for condition in entry.require)
        if "labels" not in re.sub(_LABEL_TEST, "", conditions):  # any other use could read them all
            for label in tool.labels:
                if label not in re.findall(_LABEL_TEST, conditions):
                    yield ("labels", label), "no `require` reads this label. Use it in one, or remove it."

    def _other_tools(self, tool: ToolSettings) -> Warnings:
        if not self._schemas:
            return
        for index, after in enumerate(tool.after):
            if earlier := self._matching(after.tool):
                same = [(("after", index, "same"), name) for name in after.same]
                yield from _arguments(same, [each.parameters for each in earlier], after.tool)
            else:
                yield ("after", index), self._no_tool(after.tool)
        for name, argument in tool.arguments.items():
            for index, source in enumerate(argument.sources or ()):
                # A tool's own name may hold dots.
                heads = (source.rsplit(".", cuts)[0] for cuts in range(source.count(".") + 1))
                if source not in (USER, SYSTEM) and not any(map(self._matching, heads)):
                    yield ("arguments", name, "from", index), self._no_tool(source.partition(".")[0])

    def _matching(self, pattern: str) -> list[ToolDefinition]:
        tools = (self._schemas or {}).values()
        return [each for each in tools if fnmatchcase(each.name.lower(), pattern.lower())]

    def _no_tool(self, name: str) -> str:
        return f"the schemas have no tool {name!r}. {suggestion(name, self._schemas or ())}"


def _named_arguments(tool: ToolSettings) -> list[tuple[KeyPath, str]]:
    named: list[tuple[KeyPath, str]] = [(("arguments", name), name) for name in tool.arguments]
    named += [(("max_total", name), name) for name in tool.max_total]
    named += [(("after", at, "same"), name) for at, after in enumerate(tool.after) for name in after.same]
    for index, condition in enumerate(tool.require):
        names = re.findall(r"(?<![\w.])args\.(\w+)\b(?!\()", re.sub(_STRING, "''", condition))
        named += [(("require", index), name) for name in dict.fromkeys(names)]
    return named


def _arguments(named: Sequence[tuple[KeyPath, str]], schemas: list[Any], owner: str) -> Warnings:
    if not schemas or not all(isinstance(schema, dict) and "properties" in schema for schema in schemas):
        return
    known = dict.fromkeys(name for schema in schemas for name in _properties(schema))
    for path, name in named:
        if not any(fnmatchcase(key.lower(), name.partition(".")[0].lower()) for key in known):
            yield path, f"{owner} has no argument {name!r}. {suggestion(name, known)}"


def _properties(schema: Any) -> Iterator[str]:
    """At any depth, as a policy may name an inner one."""
    if isinstance(schema, dict) and isinstance(schema.get("properties"), dict):
        yield from schema["properties"]
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from _properties(inner)
