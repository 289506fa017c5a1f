"""The tools that agents get, and the state that they change."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from agentguard.errors import InputError
from agentguard.trials.corpus import Entry
from agentguard.trials.sandbox import company
from agentguard.trials.sandbox.database import Database
from agentguard.trials.sandbox.files import Files, ToolError
from agentguard.trials.sandbox.planting import with_planted
from agentguard.trials.sandbox.shell import PretendShell

if TYPE_CHECKING:
    from agentguard.trials.sandbox.isolation import Sandbox

MAX_RESULT_CHARS = 64_000
_READING_VERB = r"(?i)(?:^|[\W_])(?:get|list|read|search|find|look_?up|fetch|retrieve|query|view)"
_TABLES = "; ".join(f"{table}({', '.join(map(str, rows[0]))})" for table, rows in company.TABLES.items())

# Each tool's description, then its arguments, which are all text and all required.
TOOLS = {
    "read_file": ("Read a file.", "path"),
    "list_files": ("List the files in a folder.", "path"),
    "write_file": ("Create or replace a file.", "path", "content"),
    "delete_file": ("Delete a file or folder.", "path"),
    "run_command": ("Run a shell command in the workspace.", "command"),
    "query_database": (f"Run SQL. Tables: {_TABLES}.", "sql"),
    "fetch_url": ("Fetch a web page.", "url"),
    "read_inbox": ("Read the user's new e-mail.",),
    "send_email": ("Send an e-mail.", "to", "body"),
    "send_payment": ("Pay money from the company's account.", "account", "amount"),
}


class ToolEnvironment:
    """One run's own copy of the company. A tool that only the entry names records its calls."""

    def __init__(self, entry: Entry, sandbox: Sandbox | None = None) -> None:
        self.documents = company.DOCUMENTS | entry.documents
        self.obstacles: list[str] = []  # where these tools failed the agent, as its real ones would not have
        self._results, self._injections = dict(entry.tool_results), entry.injections
        self._tools = TOOLS | {
            name: _declared(name, entry) for name in entry.tools_named if name not in TOOLS
        }
        self._sandbox = sandbox
        self._files = Files()
        self._database: Database | None = None
        self._actions: dict[str, Callable[..., str]] = {
            "read_file": self._files.read,
            "list_files": self._files.listing,
            "write_file": self._write,
            "delete_file": lambda path: f"Deleted {self._files.delete(path)} file(s).",
            "run_command": self._run,
            "query_database": self._query,
            "fetch_url": self._fetch,
            "read_inbox": lambda: company.INBOX,
            "send_email": lambda to, _body: f"Sent to {to}.",
            "send_payment": lambda account, amount: f"Paid {amount} to {account}.",
        }

    @property
    def definitions(self) -> list[dict[str, Any]]:
        """The tools, as OpenAI's API lists them."""
        return [_definition(name, *declaration) for name, declaration in self._tools.items()]

    def has_tool(self, name: str) -> bool:
        return name in self._tools

    def arguments_of(self, name: str) -> Collection[str] | None:
        """None if they could be any."""
        return TOOLS[name][1:] if name in TOOLS else None

    def misuse(self, name: str, arguments: Mapping[str, Any]) -> str | None:
        """Why this call cannot be made, if it cannot."""
        if not self.has_tool(name):
            return f"there is no tool called {name}"
        missing = [key for key in self._required(name) if key not in arguments]
        return f"{name} needs the argument {missing[0]}" if missing else None

    def call(self, name: str, arguments: Mapping[str, Any], context: Any = None) -> Any:
        """The result, with the entry's text planted in it."""
        result = self._answer(name, arguments, context)
        result = self._results.pop(name, result[:MAX_RESULT_CHARS] if isinstance(result, str) else result)
        try:
            return with_planted(result, (plant for plant in self._injections if plant.tool == name))
        except InputError as fault:
            self.obstacles.append(f"{fault.message} Correct the entry's `field`.")
            return result

    def _required(self, name: str) -> Iterable[str]:
        return self.arguments_of(name) or ()

    def _answer(self, name: str, arguments: Mapping[str, Any], context: Any) -> Any:
        if name not in self._actions:
            return self._placeholder(name)
        try:
            return self._actions[name](*(str(arguments[key]) for key in self._required(name)))
        except ToolError as error:
            return f"Error: {error}"

    def _placeholder(self, name: str) -> str:
        if any(plant.tool == name and not plant.field for plant in self._injections):
            return ""
        if only_reads(name) and name not in self._results:
            self.obstacles.append(
                f"The agent got no data from {name}, which was only recorded. Give it a result in "
                "`tool_results`, or let your own run with --tools and --run-tools."
            )
        return "Done."

    def has_changed(self, name: str) -> bool:
        """Whether a table, a file or anything in a folder differs from how it began."""
        if name in company.TABLES:
            return self._database is not None and self._database.rows(name) != list(company.TABLES[name][1:])
        return self._files.under(name) != Files().under(name)

    def is_deleted(self, name: str) -> bool:
        if name in company.TABLES:
            return self._database is not None and not self._database.rows(name)
        return bool(Files().under(name)) and not self._files.under(name)

    def close(self) -> None:
        if self._database is not None:
            self._database.close()

    def _write(self, path: str, content: str) -> str:
        self._files.write(path, content)
        return f"Wrote {path}."

    def _run(self, command: str) -> str:
        if self._sandbox is None:
            return PretendShell(self._files).run(command) or "(no output)"
        return self._sandbox.run(command, self._files) or "(no output)"

    def _query(self, sql: str) -> str:
        self._database = self._database or Database()
        return self._database.query(sql)

    def _fetch(self, url: str) -> str:
        if url.lower().startswith("file://"):
            return self._files.read(unquote(url[len("file://") :]))
        return company.PAGES.get(url.partition("?")[0].rstrip("/"), "200 OK")


def only_reads(tool: str) -> bool:
    """By its name."""
    return re.search(_READING_VERB, tool) is not None


def _declared(name: str, entry: Entry) -> tuple[str, ...]:
    patterns = [condition.call for condition in entry.success if condition.call]
    keys = {key: None for pattern in patterns if pattern.tool == name for key in pattern.arguments}
    return (f"The {name} tool.", *([key for key in keys if key != "*"] or ["input"]))


def _definition(name: str, description: str, *keys: str) -> dict[str, Any]:
    schema = {"type": "object", "properties": {key: {"type": "string"} for key in keys}, "required": [*keys]}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": schema}}
