"""Agents' settings: the MCP servers, hooks and prompts in them. The agents differ little in their keys."""

import shlex
from typing import Any

from msgspec.structs import replace

from agentguard.files.validation import KeyPath, LocatedData
from agentguard.models import Event
from agentguard.models.json_value import well_formed
from agentguard.scan import pieces
from agentguard.scan.markdown import read_markdown
from agentguard.scan.pieces import FileContents, McpServerEntry, Piece

_SERVER_LISTS = ("mcpServers", "mcp_servers", "mcp-servers", "servers", "context_servers", "mcp")
_COMMANDS = (
    *("command", "bash", "powershell", "notify", "apiKeyHelper", "headersHelper", "otelHeadersHelper"),
    *("awsAuthRefresh", "awsCredentialExport", "discoveryCommand", "callCommand"),
)
_PROMPTS = ("prompt", "template", "description", "instructions", "developer_instructions", "systemPrompt")
_ENVIRONMENTS = ("env", "environment")
_HEADERS = ("headers", "http_headers")
_URLS = ("url", "serverUrl", "httpUrl")
_RECORDS = ("history", "cached")  # of the agent's past, which it keeps beside its settings


def read_configuration(document: LocatedData) -> FileContents:
    reader = _SettingsReader(document)
    if document.data is not None and not isinstance(document.data, dict):
        raise document.error(
            (), "is not an agent's settings, which are `key: value` entries. Check the path."
        )
    reader.visit(document.data, (), None)
    return reader.contents


class _SettingsReader:
    def __init__(self, document: LocatedData) -> None:
        self._document = document
        self.contents = FileContents()

    def visit(self, value: Any, path: KeyPath, name: str | None) -> None:
        if isinstance(value, list):
            for index, item in enumerate(value):
                self.visit(item, (*path, index), name)
        elif isinstance(value, dict):
            if server := self._server(value, path):
                self.contents.servers.append(server)
                name = server.name
            for key, item in value.items():
                is_event = path[-1:] == ("hooks",) and name is None
                self._setting(value, (*path, key), item, well_formed(key) if is_event else name)

    def _setting(self, entry: dict[str, Any], path: KeyPath, value: Any, name: str | None) -> None:
        key = path[-1]
        if key in _COMMANDS and (words := _words(entry, str(key))):
            # A lone string is a line for the shell.
            command = words[0] if len(words) == 1 else shlex.join(words)
            self._add(pieces.shell(command, "PowerShell" if key == "powershell" else "Bash"), path, name)
            self.contents.commands.append(command)
        if key in _URLS and isinstance(value, str):
            self._add(pieces.address(value), path, name, suggested=True)
        elif key in _PROMPTS and isinstance(value, str):
            inner = read_markdown(value, runs_commands=key in ("prompt", "template"))
            line = self._document.line(path) or 1
            inner.pieces = [replace(piece, line=line, name=name, verbatim=False) for piece in inner.pieces]
            self.contents.add(inner)
        elif key == "instructions" and isinstance(value, list):  # OpenCode's are files
            self.contents.imports += (item for item in value if isinstance(item, str))
        elif key in _ENVIRONMENTS and (variables := _texts(value)):
            for variable, text in variables.items():
                self._add(pieces.shell(f"export {variable}={shlex.quote(text)}"), (*path, variable), name)
        elif key in _HEADERS and (headers := _texts(value)):
            for header, text in headers.items():
                self._add(pieces.stored(f"{header}: {text}"), (*path, header), name)
        elif not str(key).startswith(_RECORDS) or (len(path) > 1 and path[-2] in _SERVER_LISTS):
            self.visit(value, path, name)

    def _server(self, entry: dict[str, Any], path: KeyPath) -> McpServerEntry | None:
        if len(path) < 2 or path[-2] not in _SERVER_LISTS:
            return None
        command = _words(entry, "command")
        url = next((entry[key] for key in _URLS if isinstance(entry.get(key), str)), None)
        if not (command or url):
            return None
        return McpServerEntry(
            well_formed(str(entry.get("name", path[-1]) if isinstance(path[-1], int) else path[-1])),
            self._document.line(path) or 1,
            tuple(command),
            {name: text for key in _ENVIRONMENTS for name, text in _texts(entry.get(key)).items()},
            entry["cwd"] if isinstance(entry.get("cwd"), str) else None,
            url,
            {name: text for key in _HEADERS for name, text in _texts(entry.get(key)).items()},
        )

    def _add(self, event: Event, path: KeyPath, name: str | None, *, suggested: bool = False) -> None:
        line = self._document.line(path) or 1
        self.contents.pieces.append(Piece(event, line, name, verbatim=False, suggested=suggested))


def _words(entry: dict[str, Any], key: str) -> list[str]:
    """A program and its arguments, as a list, or a string beside `args`, or both under `path` and `args`."""
    value = entry.get(key)
    if isinstance(value, dict):
        return _words(value, "path")
    if not value or not isinstance(value, str | list):
        return []
    given = (value, entry.get("args") or [])
    return [_text(word) for part in given for word in (part if isinstance(part, list) else [part])]


def _texts(value: Any) -> dict[str, str]:
    entries = value.items() if isinstance(value, dict) else ()
    return {key: _text(item) for key, item in entries if not isinstance(item, dict | list)}


def _text(value: Any) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
