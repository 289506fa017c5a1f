"""Refuses, when a policy is loaded, the declared keys that could not do what their author meant."""

import math
from collections.abc import Mapping

from agentguard.errors import InputError
from agentguard.evaluators.analysis.tool_profile import ToolProfile, Use, use_of
from agentguard.evaluators.declared.conditions import ALWAYS, CALL_VARIABLES, RESULT_VARIABLES
from agentguard.files.validation import KeyPath, LocatedData
from agentguard.models import Action, ArgumentKind, ArgumentSettings, Statement, ToolSettings

_TOOL_KEYS = ("require", "after", "max_calls", "max_total", "labels")
_ARGUMENT_KEYS = ("from", "statements", "tables")
_SQL_WORDS = {*(statement.value for statement in Statement), "grant", "revoke"}


def check_declared_keys(name: str, tool: ToolSettings, document: LocatedData) -> None:
    path = ("tools", name)
    if tool.otherwise not in (None, Action.ASK, Action.BLOCK):
        raise document.error((*path, "otherwise"), f"cannot be {tool.otherwise}. Use ask or block.")
    for index, source in enumerate(tool.require):
        _check_condition((source,), CALL_VARIABLES, document, (*path, "require", index))
    if len(tool.require) > 1:
        _check_condition(tool.require, CALL_VARIABLES, document, (*path, "require"))
    for label, source in tool.labels.items():
        if source != ALWAYS:
            _check_condition((source,), RESULT_VARIABLES, document, (*path, "labels", label))
    for argument, most in tool.max_total.items():
        if not math.isfinite(most):
            raise document.error((*path, "max_total", argument), "is no limit. Give a number, or remove it.")
    for argument, settings in tool.arguments.items():
        _check_sql_keys(name, argument, settings, document)


def refuse_empty_keys(document: LocatedData) -> None:
    """A key without its value would promise nothing, in silence."""
    for name, tool in _entries(_entries(document.data).get("tools")).items():
        places: list[tuple[KeyPath, object, tuple[str, ...]]] = [(("tools", name), tool, _TOOL_KEYS)]
        for argument, settings in _entries(_entries(tool).get("arguments")).items():
            places.append((("tools", name, "arguments", argument), settings, _ARGUMENT_KEYS))
        for path, entry, keys in places:
            for key in keys:
                if _entries(entry).get(key, "") is None:
                    raise document.error((*path, key), "is empty. Give it a value, or remove it.")


def _entries(value: object) -> Mapping[str, object]:
    return value if isinstance(value, Mapping) else {}


def _check_condition(
    sources: tuple[str, ...], variables: tuple[str, ...], document: LocatedData, path: KeyPath
) -> None:
    from agentguard.detect.conditions.condition import conjunction

    try:
        conjunction(sources, variables)
    except InputError as fault:
        raise document.error(path, fault.message) from None


def _check_sql_keys(tool: str, name: str, settings: ArgumentSettings, document: LocatedData) -> None:
    path = ("tools", tool, "arguments", name)
    has_sql_keys = settings.statements is not None or settings.tables is not None
    if has_sql_keys and settings.kind not in (None, ArgumentKind.SQL):
        raise document.error((*path, "kind"), "only SQL has `statements` and `tables`. Use `kind: sql`.")
    for key, patterns in (("allow", settings.allow or ()), ("deny", settings.deny)):
        for index, pattern in enumerate(patterns):
            if pattern.lower() not in _SQL_WORDS:
                continue
            use = (
                Use[settings.kind.name] if settings.kind else use_of(ToolProfile(tool, "", None, None), name)
            )
            # A `query` may be a search, and nobody writes a search word in capitals.
            if has_sql_keys or use is Use.SQL or (use is Use.QUERY and pattern.isupper()):
                raise document.error(
                    (*path, key, index),
                    f"is compared with the whole text, so no query would match {pattern!r}. "
                    "List the statements that may run instead, as in `statements: [select]`.",
                )
