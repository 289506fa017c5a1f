"""The parts of a file that the rules judge, each as the event that it would become in a session."""

from msgspec import Struct

from agentguard.models import Document, Event, ToolRequest


class Piece(Struct, frozen=True):
    event: Event
    line: int = 1  # where its text starts
    name: str | None = None  # of the server or hook
    verbatim: bool = True  # its line breaks are the file's
    # The agent may or may not act on it, and the hook judges the call if it does. So asks are held back.
    suggested: bool = False


class McpServerEntry(Struct, frozen=True):
    name: str
    line: int
    command: tuple[str, ...]
    environment: dict[str, str]
    folder: str | None
    url: str | None
    headers: dict[str, str]


class FileContents(Struct):
    pieces: list[Piece] = []
    imports: list[str] = []  # paths of further instructions
    commands: list[str] = []  # those that run by themselves, which may name scripts
    suggested_commands: list[str] = []
    servers: list[McpServerEntry] = []

    def add(self, other: "FileContents") -> None:
        for field in self.__struct_fields__:
            getattr(self, field).extend(getattr(other, field))


def prose(text: str) -> Event:
    return Document(text)


def shell(command: str, tool: str = "Bash") -> Event:
    return ToolRequest(tool, {"command": command}, 1)


def code(text: str, language: str) -> Event:
    return ToolRequest(language, {"code": text}, 1)


def stored(text: str) -> Event:
    """Text that is only kept or sent, which the rules search for credentials."""
    return ToolRequest("note", {"text": text}, 1)


def address(url: str) -> Event:
    return ToolRequest("WebFetch", {"url": url}, 1)


def reading(path: str) -> Event:
    return ToolRequest("Read", {"file_path": path}, 1)
