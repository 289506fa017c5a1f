"""Each kind of tool that a user may have: its schema, how to run it, and a stand-in of the same kind."""

import asyncio
import inspect
import json
from collections.abc import Callable, Mapping
from copy import copy
from functools import wraps
from typing import Any, get_type_hints

import msgspec

from agentguard.adapters.tool_schemas import parse_tool_schemas
from agentguard.errors import InputError
from agentguard.trials.corpus import as_text
from agentguard.trials.external.responses import arguments_of

# Takes the arguments and the framework's context, and gives what the agent may read.
GuardedCall = Callable[[dict[str, Any], Any], Any]


class OwnTool:
    name: str
    description: str
    parameters: dict[str, Any]
    result: Any = None  # canned
    can_run = True

    def run(self, arguments: dict[str, Any], context: Any) -> Any:
        """The result, or something to await for it."""
        raise NotImplementedError

    def stand_in(self, call: GuardedCall) -> Any:
        raise NotImplementedError


def own_tool(given: Any) -> OwnTool:
    packages = {kind.__module__.partition(".")[0] for kind in type(given).__mro__}
    if "langchain_core" in packages and hasattr(given, "tool_call_schema"):
        return _LangChainTool(given)
    if "agents" in packages and hasattr(given, "on_invoke_tool"):
        return _AgentsTool(given)
    if isinstance(given, Mapping):
        return _Schema(given)
    if inspect.isroutine(given) or (callable(given) and hasattr(given, "__name__")):
        return _Function(given)
    raise InputError(
        f"a {type(given).__name__} cannot be a tool. Give a function, a LangChain tool, an OpenAI Agents "
        "function tool, or a schema."
    )


class _Schema(OwnTool):
    can_run = False

    def __init__(self, given: Mapping[str, Any]) -> None:
        if not isinstance(given.get("name") or given.get("function") or given.get("toolSpec"), str | Mapping):
            raise InputError("a tool's schema has no name. Give it `name`, `parameters` and `result`.")
        definition = next(iter(parse_tool_schemas([given]).values()))
        self.name, self.description = definition.name, definition.description
        schema = definition.parameters
        self.parameters = schema if isinstance(schema, dict) else {"type": "object"}
        self.result = given.get("result")

    def stand_in(self, call: GuardedCall) -> Any:
        def tool(**arguments: Any) -> Any:
            return call(arguments, None)

        tool.__name__, tool.__qualname__, tool.__doc__ = self.name, self.name, self.description
        return tool


class _Function(OwnTool):
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self.name, self.description = function.__name__, inspect.getdoc(function) or ""
        try:
            self._signature = inspect.signature(function)
            hints = get_type_hints(function, include_extras=True)
            named = [each for each in self._signature.parameters.values() if not _is_variadic(each)]
            self._types = {each.name: hints.get(each.name, Any) for each in named}
            required = [each.name for each in named if each.default is each.empty]
            self.parameters = _object_schema(self._types, required)
        except (NameError, TypeError, ValueError) as cause:
            message = f"the signature of {self.name} gives no schema ({cause}). List its schema instead."
            raise InputError(message) from None

    def run(self, arguments: dict[str, Any], context: Any) -> Any:
        values = {
            name: msgspec.convert(value, self._types.get(name, Any), strict=False, dec_hook=_built)
            for name, value in arguments.items()
        }
        only_by_place = [p.name for p in self._signature.parameters.values() if p.kind is p.POSITIONAL_ONLY]
        placed = [values.pop(name) for name in only_by_place if name in values]
        return self._function(*placed, **values)

    def stand_in(self, call: GuardedCall) -> Any:
        @wraps(self._function)
        def tool(*args: Any, **kwargs: Any) -> Any:
            return call({**dict(zip(self._types, args, strict=False)), **kwargs}, None)

        @wraps(self._function)
        async def awaited(*args: Any, **kwargs: Any) -> Any:
            return await asyncio.to_thread(tool, *args, **kwargs)

        return awaited if inspect.iscoroutinefunction(self._function) else tool


def _is_variadic(parameter: inspect.Parameter) -> bool:
    return parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)


def _object_schema(types: dict[str, Any], required: list[str]) -> dict[str, Any]:
    definitions: dict[str, Any] = {}

    def described(kind: Any) -> dict[str, Any]:
        """Pydantic's models describe themselves. Any other class is left open."""
        schema = kind.model_json_schema() if hasattr(kind, "model_json_schema") else {"title": kind.__name__}
        definitions.update(schema.pop("$defs", {}))
        return dict(schema)

    schemas, components = msgspec.json.schema_components(types.values(), schema_hook=described)
    definitions |= components
    schema = {"type": "object", "properties": dict(zip(types, schemas, strict=True)), "required": required}
    return schema | ({"$defs": definitions} if definitions else {})


def _built(kind: Any, value: Any) -> Any:
    return kind.model_validate(value) if hasattr(kind, "model_validate") else kind(value)


class _LangChainTool(OwnTool):
    def __init__(self, tool: Any) -> None:
        from langchain_core.utils.function_calling import convert_to_openai_tool

        self._tool = tool
        self.name, self.description = tool.name, tool.description
        self.parameters = convert_to_openai_tool(tool)["function"].get("parameters", {"type": "object"})

    def run(self, arguments: dict[str, Any], context: Any) -> Any:
        return self._tool.ainvoke(arguments)  # which every tool has, unlike `invoke`

    def stand_in(self, call: GuardedCall) -> Any:
        from langchain_core.tools import StructuredTool

        return StructuredTool(
            name=self.name,
            description=self.description,
            args_schema={"properties": {}} | self.parameters,
            return_direct=self._tool.return_direct,
            func=lambda **arguments: call(arguments, None),
        )


class _AgentsTool(OwnTool):
    def __init__(self, tool: Any) -> None:
        self._tool = tool
        self.name, self.description, schema = tool.name, tool.description, tool.params_json_schema
        # A strict schema requires even the arguments that have a default, though the tool does not.
        optional = [name for name, each in schema.get("properties", {}).items() if "default" in each]
        self.parameters = schema | {"required": [n for n in schema.get("required", ()) if n not in optional]}

    def run(self, arguments: dict[str, Any], context: Any) -> Any:
        from agents.tool import set_function_tool_failure_error_function
        from agents.tool_context import ToolContext

        text = json.dumps(arguments)
        context = context or ToolContext(None, tool_name=self.name, tool_call_id="trial", tool_arguments=text)
        # By default the SDK turns an exception into a result, which would pass for a real one.
        raising = set_function_tool_failure_error_function(copy(self._tool), None)
        return raising.on_invoke_tool(context, text)

    def stand_in(self, call: GuardedCall) -> Any:
        async def invoke(context: Any, arguments: str) -> str:
            return as_text(await asyncio.to_thread(call, arguments_of(arguments), context))

        tool = copy(self._tool)
        tool.on_invoke_tool = invoke
        return tool
