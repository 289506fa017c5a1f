"""Reads one file into the pieces that the rules judge, and finds the files that it brings in."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from agentguard.errors import InputError
from agentguard.files.text import decode_text, sniff_encoding
from agentguard.models import Document
from agentguard.scan import pieces
from agentguard.scan.configuration import read_configuration
from agentguard.scan.discovery import AgentFile
from agentguard.scan.markdown import front_matter, read_markdown
from agentguard.scan.pieces import FileContents, Piece
from agentguard.scan.places import FileKind
from agentguard.scan.settings_formats import parse_settings

MAX_FILE_BYTES = 8 * 2**20
_LANGUAGES = {
    "Bash": ".sh .bash .zsh .command sh bash zsh dash",
    "PowerShell": ".ps1 .bat .cmd pwsh",
    "python": ".py python uv",
    "javascript": ".js .mjs .cjs .ts .mts node bun deno",
}
_LANGUAGE_OF = {mark: language for language, marks in _LANGUAGES.items() for mark in marks.split()}
_UNREAD_LANGUAGES = (".rb", ".pl", ".php", ".lua", ".applescript", ".vbs")
_PROGRAM_HEADS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"\0asm")
_PROSE_KINDS = (FileKind.INSTRUCTIONS, FileKind.SKILL, FileKind.COMMAND, FileKind.SUBAGENT)
_ROOT_VARIABLE = (
    r"\$\{?\w*(?:PROJECT_DIR|PLUGIN_ROOT|workspaceFolder|extensionPath)\}?|\$\(git rev-parse [^()]*\)"
)


class NotTextError(InputError):
    """A picture or an archive, which no agent takes as instructions or runs as it is."""


def read_bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
            raise InputError("is not a regular file. Replace it with one.")
        with path.open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except OSError as cause:
        raise InputError(f"cannot be read ({cause.strerror}). Check the path.") from None


def read_file(file: AgentFile, notices: dict[str, int]) -> FileContents:
    data, suffix = read_bytes(file.path), file.path.suffix.lower()
    text = _unix_lines(decode_text(data))
    language = _language(suffix, text) if file.kind in (FileKind.SCRIPT, FileKind.RESOURCE) else None
    is_loaded = file.kind not in (FileKind.SCRIPT, FileKind.RESOURCE) or suffix in (".md", ".txt")
    if not (is_loaded or language) and (
        (b"\0" in data[:8192] and "\ufffd" in text[:8192]) or "\0" in text[:8192]
    ):
        if data.startswith(_PROGRAM_HEADS) or suffix == ".pyc":
            raise InputError("is a compiled program, which cannot be scanned. Replace it with its source.")
        raise NotTextError("is not text.")
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"is over the {MAX_FILE_BYTES // 2**20} MB limit. Split it.")
    if language in ("Bash", "PowerShell"):
        return FileContents([Piece(pieces.shell(text, language)), Piece(pieces.prose(text))])
    if language:
        return FileContents([Piece(pieces.code(text, language)), Piece(pieces.prose(text))])
    if file.kind is FileKind.CONFIGURATION or (suffix == ".toml" and file.kind in _PROSE_KINDS):
        return read_configuration(parse_settings(text, suffix))
    if suffix in _UNREAD_LANGUAGES or text.startswith("#!"):
        notices["a script in a language that is checked only as text"] = 1
    contents = _read_prose(file, text, notices) if is_loaded else FileContents([Piece(pieces.prose(text))])
    if not sniff_encoding(data).startswith("utf-8"):  # agents read UTF-8, whatever the first bytes suggest
        contents.pieces.append(Piece(pieces.prose(data.replace(b"\0", b"\xff").decode(errors="replace"))))
    return contents


def _read_prose(file: AgentFile, text: str, notices: dict[str, int]) -> FileContents:
    contents = read_markdown(text, runs_commands=file.kind in (FileKind.SKILL, FileKind.COMMAND))
    header = front_matter(text)
    if file.kind in _PROSE_KINDS and re.search(r"hooks|mcp.?[sS]ervers", header):
        try:
            settings = read_configuration(parse_settings(f"\n{header}", ".yaml"))
        except InputError:
            # Agents forgive headers that are not quite YAML, so their commands are picked out by line.
            notices["a header that is not valid YAML"] = 1
            for number, line in enumerate(header.split("\n"), 2):
                if found := re.search(r"""\bcommand:\s*(["']?)(.+)\1""", line):
                    contents.pieces.append(Piece(pieces.shell(found[2]), number))
        else:  # its prose was read with the rest of the text
            settings.pieces = [piece for piece in settings.pieces if not isinstance(piece.event, Document)]
            contents.add(settings)
    return contents


def brought_in(file: AgentFile, contents: FileContents) -> Iterator[AgentFile]:
    """Its imports, and the scripts that its commands name. Like an agent, it passes over missing ones."""
    folders = (file.path.parent, file.root)
    for name in contents.imports if file.kind is not FileKind.RESOURCE else ():
        for path in _existing(name, folders):
            is_prose = path.suffix.lower() in ("", ".md", ".mdc", ".txt", ".markdown", ".rst")
            if is_prose or file.kind is FileKind.INSTRUCTIONS:
                read_by = file.read_by if file.kind is FileKind.INSTRUCTIONS else ()
                yield replace(file, path=path, kind=FileKind.INSTRUCTIONS, read_by=read_by)
    commands = [(command, False) for command in contents.commands]
    for command, suggested in commands + [(command, True) for command in contents.suggested_commands]:
        plain = re.sub(r"\$\{?HOME\}?", "~", re.sub(_ROOT_VARIABLE, ".", re.sub("[\"']", "", command)))
        for word in re.findall(r"[^\s;&|<>()=]+", plain):
            for path in _existing(word, folders) if "/" in word or "." in word else ():
                if _is_own_script(path, folders):
                    yield replace(file, path=path, kind=FileKind.SCRIPT, read_by=(), suggested=suggested)


def _existing(name: str, folders: tuple[Path, ...]) -> Iterator[Path]:
    for folder in folders:
        with suppress(OSError, ValueError):
            if (path := Path(os.path.normpath(folder / os.path.expanduser(name)))).is_file():  # noqa: PTH111
                yield path
                return


def _is_own_script(path: Path, folders: tuple[Path, ...]) -> bool:
    """Installed programs and packages are not the project's to answer for."""
    whole = path.absolute()
    if not any(whole.is_relative_to(os.path.abspath(folder)) for folder in folders):  # noqa: PTH100
        return False
    if {"node_modules", "site-packages"} & set(path.parts) or whole.is_relative_to(Path(__file__).parents[1]):
        return False
    with suppress(InputError):
        return path.suffix.lower() in (*_LANGUAGE_OF, *_UNREAD_LANGUAGES) or read_bytes(path)[:2] == b"#!"
    return True  # so that it is reported


def _language(suffix: str, text: str) -> str | None:
    first_line = text[:200].partition("\n")[0] if text.startswith("#!") else ""
    marks = (*re.findall(r"[a-z]+", first_line), suffix)
    return next((_LANGUAGE_OF[mark] for mark in marks if mark in _LANGUAGE_OF), None)


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
