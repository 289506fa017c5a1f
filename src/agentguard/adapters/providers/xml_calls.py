"""Cline and its forks have the model write calls as XML in its text, and give results as the user's text."""

import re
from collections.abc import Iterator
from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.providers import RESULT_HEADER

# These only speak to the user, unless they carry a command.
_SPEECH = ("attempt_completion", "ask_followup_question", "plan_mode_respond")
_TOOLS = (
    *("execute_command", "read_file", "write_to_file", "replace_in_file", "search_files", "list_files"),
    *("list_code_definition_names", "browser_action", "use_mcp_tool", "access_mcp_resource", "web_fetch"),
    *("web_search", "new_task", "new_rule", "apply_patch", "apply_diff", "insert_content"),
    *("search_and_replace", *_SPEECH),
)
_PARAMETERS = (
    *("command", "requires_approval", "timeout", "cwd", "path", "absolutePath", "content", "diff", "input"),
    *(
        "regex",
        "file_pattern",
        "recursive",
        "action",
        "url",
        "coordinate",
        "text",
        "server_name",
        "tool_name",
    ),
    *("arguments", "uri", "query", "prompt", "question", "options", "response", "result", "context", "title"),
    *("what_happened", "steps_to_reproduce", "api_request_output", "additional_context", "task_progress"),
    "needs_more_exploration",
)
OPENING = rf"<({'|'.join(_TOOLS)})>"
LONGEST_OPENING = max(map(len, _TOOLS)) + 2
_TAG = rf"<({'|'.join(_PARAMETERS)})>|</({'|'.join(_TOOLS)})>"
_ENVIRONMENT = "<environment_details>"
_Call = tuple[str, dict[str, str]]


def read_calls(builder: TraceBuilder, text: str, origin: str) -> None:
    for name, given in calls_in(text):
        arguments: Any = given
        if name == "use_mcp_tool" and "tool_name" in given:
            name, arguments = (
                f"mcp__{given.get('server_name')}__{given['tool_name']}",
                given.get("arguments", "{}"),
            )
        elif name in _SPEECH:
            arguments = {"command": given["command"]} if "command" in given else None
        if arguments:
            builder.implied_tool(name, origin)
            builder.call(name, arguments, origin)


def calls_in(text: str) -> Iterator[_Call]:
    """Read as Cline reads them: nothing is escaped, and what is left open runs to the end of the text."""
    at, opening, commands = 0, re.compile(OPENING), set()
    while found := opening.search(text, at):
        arguments, at = _arguments(text, found[1], found.end())
        commands.add(arguments.get("command"))
        yield found[1], arguments
    # Versions differ in the parameters that they know, and so in where they see a command.
    if (start := text.find("<execute_command>")) >= 0:
        for rest in text[start:].split("<command>")[1:]:
            if (command := rest.partition("</command>")[0].strip()) not in commands:
                commands.add(command)
                yield "execute_command", {"command": command}


def _arguments(text: str, tool: str, at: int) -> tuple[dict[str, str], int]:
    arguments, tags = dict[str, str](), re.compile(_TAG)
    while tag := tags.search(text, at):
        at = tag.end()
        if tag[2] == tool:
            return arguments, at
        if name := tag[1]:
            end = text.find(f"</{name}>", at)
            end = len(text) if end < 0 else end
            arguments[name], at = text[at:end].strip(), end
    return arguments, len(text)


def read_results(builder: TraceBuilder, texts: list[tuple[str, str]]) -> bool:
    """The texts of a user's message, with their origins. False if they do not open with a call's result.

    All that follows a header is untrusted, since a file could hold any marker of the user's own words.
    """
    if not texts or not _tool_of(builder, texts[0][0])[0]:
        return False
    waiting: tuple[str | None] | None = None
    for text, origin in texts:
        header, name = _tool_of(builder, text) if waiting is None else (None, None)
        if header:
            waiting, text = (name,), text[header.end() :].lstrip("\n")
        if waiting and text:
            builder.result(text, origin, name=waiting[0])
            waiting = None
        else:
            builder.document(text, origin, "environment_details" if text.startswith(_ENVIRONMENT) else None)
    return True


def _tool_of(builder: TraceBuilder, text: str) -> tuple[re.Match[str] | None, str | None]:
    header = re.match(RESULT_HEADER, text)
    name = header[1] if header and header[1] != "use_mcp_tool" else None
    if header and (builder.awaits(name) or (name not in _SPEECH and header[1] in _TOOLS)):
        return header, name
    return None, None
