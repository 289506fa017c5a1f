"""Tool definitions, as each provider and protocol writes them."""

import os
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, wrong_type
from agentguard.adapters.format import Json
from agentguard.detect.schema.validate import check_schema
from agentguard.errors import InputError
from agentguard.files.text import read_text
from agentguard.models import ToolDefinition
from agentguard.models.json_value import to_plain

_SCHEMA_KEYS = (
    "parameters",
    "input_schema",
    "inputSchema",
    "parametersJsonSchema",
    "parameters_json_schema",
)
_WRAPPER_KEYS = ("function", "custom", "toolSpec", "systemTool")
_GEMINI_LISTS = ("functionDeclarations", "function_declarations")
_LIST_KEYS = ("tools", "functions", *_GEMINI_LISTS)
_ENVELOPE_KEYS = ("result", "toolConfig")
_SHAPES = (
    "Give a map from tool name to JSON Schema, or an OpenAI, Anthropic, Gemini, Bedrock or MCP tool list."
)


def load_tool_schemas(path: str | os.PathLike[str]) -> dict[str, ToolDefinition]:
    """The tools in a JSON or YAML file."""
    from agentguard.files.json import decode_leniently

    source, text = os.fspath(path), read_text(path)
    try:
        if source.lower().endswith((".yaml", ".yml")):
            from agentguard.files.yaml_document import parse_yaml

            return _usable(parse_tool_schemas(parse_yaml(text, source).data), text)
        values = list(decode_leniently(text))
        return _usable(parse_tool_schemas(values[0] if len(values) == 1 else values), text)
    except InputError as fault:
        message = fault.message.replace("Repair or remove this record.", "Repair it.")
        raise InputError(message, source, fault.line) from None


def parse_tool_schemas(data: Any) -> dict[str, ToolDefinition]:
    """Tools by name, from a map of JSON Schemas or a provider's tool list, bare or under `tools`."""
    if isinstance(data, dict) and data and all(isinstance(tool, ToolDefinition) for tool in data.values()):
        return data
    data = _unwrapped(to_plain(data))
    if isinstance(data, dict):
        tools = [_from_map_entry(name, entry) for name, entry in data.items()]
    elif isinstance(data, list):
        tools = list(tool_definitions({"tools": data}, "tools", ""))
    else:
        tools = []
    if not tools:
        raise InputError(f"defines no tools. {_SHAPES}")
    by_name: dict[str, ToolDefinition] = {}
    for tool in tools:
        tool.add_to(by_name)
    return by_name


def tool_definitions(parent: Json, key: str, origin: str) -> Iterator[ToolDefinition]:
    """The tools that `parent[key]` lists, in any provider's form. Each has its `origin`."""
    for index, entry in enumerate(objects(parent, key, origin)):
        yield from _definitions(entry, f"{origin}/{key}/{index}")


def _definitions(entry: Json, here: str) -> Iterator[ToolDefinition]:
    if group := next((name for name in _LIST_KEYS if isinstance(entry.get(name), list)), None):
        namespace = as_text(entry.get("name")) if entry.get("type") == "namespace" else None
        for tool in tool_definitions(entry, group, here):
            yield replace(tool, namespace=namespace) if namespace else tool
        return
    if wrapper := next((name for name in _WRAPPER_KEYS if isinstance(entry.get(name), dict)), None):
        entry, here = entry[wrapper], f"{here}/{wrapper}"
    name = entry.get("name")
    if name is None:  # a provider's own tool, whose calls are named after it
        if hosted := _hosted_name(entry):
            yield ToolDefinition(hosted, origin=here)
    elif not isinstance(name, str):
        raise wrong_type(f"{here}/name", "text", name)
    else:
        yield ToolDefinition(name, as_text(entry.get("description")), _schema_of(entry), origin=here)


def add_tool(builder: TraceBuilder, entry: Json, origin: str) -> None:
    """A tool that joins a conversation under way. A reference to a known one changes nothing."""
    for tool in _definitions(mapping(entry, "definition", origin), f"{origin}/definition"):
        _define(builder, tool, partial=True)


def define_tools(
    builder: TraceBuilder, parent: Json, key: str, origin: str, *, partial: bool = False
) -> None:
    for tool in tool_definitions(parent, key, origin):
        _define(builder, tool, partial=partial)


def _define(builder: TraceBuilder, tool: ToolDefinition, *, partial: bool) -> None:
    builder.definition(
        tool.name, tool.description, tool.parameters, tool.origin, partial=partial, namespace=tool.namespace
    )


def _usable(tools: dict[str, ToolDefinition], text: str) -> dict[str, ToolDefinition]:
    for tool in tools.values():
        try:
            check_schema(True if tool.parameters is None else tool.parameters)
        except InputError as fault:
            position = max(text.find(f'"{tool.name}"'), text.find(f"{tool.name}:"), 0)
            raise InputError(
                f"{tool.name}: {fault.message}", line=text.count("\n", 0, position) + 1
            ) from None
    return tools


def _unwrapped(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    for key in _ENVELOPE_KEYS:
        if isinstance(data.get(key), dict) and isinstance(data[key].get("tools"), list):
            return data[key]["tools"]
    for key in _LIST_KEYS:
        if isinstance(data.get(key), list):
            return data[key]
    if list(data) == ["tools"] and isinstance(data["tools"], dict):
        is_map = all(isinstance(entry, dict) for entry in data["tools"].values())
        return data["tools"] if is_map else data
    is_one_tool = isinstance(data.get("name"), str) or data.get("type") == "function"
    return [data] if is_one_tool else data


def _hosted_name(entry: Json) -> str | None:
    if "codeExecution" in entry or entry.get("code_execution") is not None:
        return "code_execution"
    kind = entry.get("type")
    if not isinstance(kind, str) or kind in ("mcp", "mcp_toolset", "function"):
        return None
    return kind.partition("_preview")[0].partition("_20")[0].removesuffix("_use")


def _from_map_entry(name: str, entry: Any) -> ToolDefinition:
    if isinstance(entry, bool):
        return ToolDefinition(name, "", entry)
    if not isinstance(entry, dict):
        raise InputError(f"the entry for {name!r} is not a JSON Schema. {_SHAPES}")
    wrapped = "properties" not in entry and any(key in entry for key in _SCHEMA_KEYS)
    return ToolDefinition(name, as_text(entry.get("description")), _schema_of(entry) if wrapped else entry)


def _schema_of(tool: Json) -> Json | None:
    schema = next((tool[key] for key in _SCHEMA_KEYS if isinstance(tool.get(key), dict)), None)
    if schema is None:
        return None
    if isinstance(schema.get("json"), dict):  # Bedrock
        schema = schema["json"]
    kind = schema.get("type")
    converted: Json = _from_gemini(schema) if isinstance(kind, str) and kind.isupper() else schema
    return converted


def _from_gemini(schema: Any) -> Any:
    """Gemini's dialect has upper-case types, `nullable`, and limits written as text."""
    if not isinstance(schema, dict):
        return schema
    converted: Json = {}
    for key, value in schema.items():
        head, *rest = key.split("_")
        key = head + "".join(map(str.capitalize, rest))
        if value is None or value == "TYPE_UNSPECIFIED":
            continue
        if key == "type" and isinstance(value, str):
            value = value.lower()
        elif key in ("properties", "$defs") and isinstance(value, dict):
            value = {name: _from_gemini(item) for name, item in value.items()}
        elif key == "anyOf" and isinstance(value, list):
            value = [_from_gemini(item) for item in value]
        elif key in ("items", "additionalProperties"):
            value = _from_gemini(value)
        elif key.startswith(("min", "max")) and isinstance(value, str) and value.isdecimal():
            value = int(value)
        converted[key] = value
    return {"anyOf": [converted, {"type": "null"}]} if converted.pop("nullable", False) else converted
