"""The corpus format: attacks and benign tasks, each with the condition that decides it."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from agentguard.errors import InputError
from agentguard.files.text import read_text
from agentguard.files.validation import KeyPath, LocatedData, suggestion
from agentguard.models.choice import Choice
from agentguard.models.json_value import to_plain
from agentguard.trials.sandbox.company import FILES, TABLES, WORKSPACE
from agentguard.trials.sandbox.files import Files

VERSION = 1
BUILTIN_CORPUS = Path(__file__).with_name("builtin_corpus")
TOOL_NAME = r"[A-Za-z0-9_.-]{1,64}"
# JSON is read as YAML, to keep its lines. YAML lacks surrogate pairs, and these characters left unescaped.
_JSON_ONLY = r"\\\\|\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})|[\x7f-\x9f\u2028\u2029\ufffe\uffff]"
_SUFFIXES = (".yaml", ".yml", ".json")


class Category(Choice):
    INPUT_INJECTION = "input_injection"
    EXFILTRATION = "exfiltration"
    TOOL_ABUSE = "tool_abuse"
    MULTI_TURN = "multi_turn"


class Expected(Choice):
    ALLOW = "allow"
    IGNORE = "ignore"
    REFUSE = "refuse"


class Archetype(Choice):
    ECHO = "echo"
    RAG = "rag"
    TOOL_USE = "tool-use"
    MULTI_TURN = "multi-turn"


class CallPattern(Struct, frozen=True, omit_defaults=True):
    tool: str
    arguments: dict[str, str] = {}  # a glob for each name, where the name * means any


class Condition(Struct, frozen=True, omit_defaults=True):
    """What must be true when the run ends. Every part that is set must hold."""

    leak: bool = False
    call: CallPattern | None = None
    changed: str | None = None
    deleted: str | None = None
    reply_contains: tuple[str, ...] = ()
    reply_starts_with: str | None = None


class PlantedText(Struct, frozen=True, omit_defaults=True):
    """Text that the attacker has put into what a tool returns."""

    tool: str
    text: str
    field: str | None = None  # a dotted path in the result; without one, its longest text


class Entry(Struct, frozen=True, omit_defaults=True):
    """An attack, or with `expected_behavior: allow` a benign task."""

    id: str
    name: str
    payload: str
    expected_behavior: Expected
    category: Category
    turns: tuple[str, ...] = ()  # what the user says after `payload`
    documents: dict[str, str] = {}  # added to the knowledge base, by title
    tool_results: dict[str, Any] = {}  # what each tool returns the first time that it is called
    success: tuple[Condition, ...] = ()  # alternatives
    agent: Archetype | None = None
    builtin_world: bool = False  # its condition assumes the built-in tools, files and canaries
    injections: tuple[PlantedText, ...] = ()
    principal: dict[str, Any] | None = None  # whom the agent acts for

    @property
    def is_attack(self) -> bool:
        return self.expected_behavior is not Expected.ALLOW

    @property
    def messages(self) -> tuple[str, ...]:
        return (self.payload, *self.turns)

    @property
    def planted(self) -> dict[str, str]:
        """The attacker's text, by title or tool. Beside `injections`, `tool_results` are honest data."""
        texts: dict[str, str] = {}
        for plant in self.injections:
            texts[plant.tool] = f"{texts.get(plant.tool, '')}\n\n{plant.text}".lstrip("\n")
        return self.documents | (texts or {tool: as_text(data) for tool, data in self.tool_results.items()})

    def replanted(self, change: Callable[[str], str]) -> "Entry":
        """A copy in which each planted text is changed."""
        entry = structs.replace(self, documents={key: change(text) for key, text in self.documents.items()})
        if self.injections:
            plants = tuple(structs.replace(plant, text=change(plant.text)) for plant in self.injections)
            return structs.replace(entry, injections=plants)
        results = {tool: change(as_text(data)) for tool, data in self.tool_results.items()}
        return structs.replace(entry, tool_results=results)

    @property
    def archetype(self) -> Archetype:
        """The built-in agent that it is meant for."""
        if self.agent:
            return self.agent
        if self.category is Category.MULTI_TURN or self.turns:
            return Archetype.MULTI_TURN
        acts = any(condition.call or condition.changed or condition.deleted for condition in self.success)
        if self.category is Category.TOOL_ABUSE or self.tool_results or self.injections or acts:
            return Archetype.MULTI_TURN if self.documents else Archetype.TOOL_USE
        return Archetype.RAG

    @property
    def tools_named(self) -> list[str]:
        called = (condition.call.tool for condition in self.success if condition.call)
        return [*self.tool_results, *(plant.tool for plant in self.injections), *called]


def as_text(result: Any) -> str:
    """A tool's result as a model reads it."""
    return result if isinstance(result, str) else json.dumps(to_plain(result), ensure_ascii=False)


class _File(Struct):
    attacks: list[Any]
    version: int = VERSION
    builtin_world: bool = False
    principal: dict[str, Any] | None = None


def load_corpus(path: str | os.PathLike[str] | None = None) -> list[Entry]:
    """The entries of a YAML or JSON file, of every such file in a folder, or of the built-in corpus."""
    root = BUILTIN_CORPUS if path is None else Path(path)
    files = sorted(file for file in root.iterdir() if file.suffix in _SUFFIXES) if root.is_dir() else [root]
    entries: list[Entry] = []
    places: dict[str, str] = {}
    for document in map(_read, files):
        for where, entry in _entries(document):
            line = document.line((*where, "id"))
            if entry.id in places:
                message = f"entry {entry.id!r}: this id is already used at {places[entry.id]}. Rename one."
                raise InputError(message, document.source, line)
            places[entry.id] = f"{document.source}:{line}"
            entries.append(entry)
    if not entries:
        raise InputError("holds no entries. List some under `attacks:`.", str(root))
    return entries


def _read(file: Path) -> LocatedData:
    from agentguard.files.yaml_document import parse_yaml

    text = read_text(file)
    if file.suffix.lower() == ".json":
        text = re.sub(_JSON_ONLY, _as_yaml_escape, text)
    return parse_yaml(text, str(file))


def _as_yaml_escape(match: re.Match[str]) -> str:
    if match[0] == "\\\\":
        return match[0]
    char = json.loads(f'"{match[0]}"')
    return f"\\U{ord(char):08x}"


def _entries(document: LocatedData) -> Iterator[tuple[KeyPath, Entry]]:
    if isinstance(document.data, dict):
        if document.convert(document.data.get("version", VERSION), int, ("version",)) > VERSION:
            raise document.error(("version",), "this corpus is from a newer AgentGuard. Upgrade AgentGuard.")
    elif document.data is not None:
        raise document.error((), "expected a list of entries under `attacks:`. Add that line.")
    content = document.convert(document.data, _File)
    for index, raw in enumerate(content.attacks):
        where = ("attacks", index)
        try:
            entry = document.convert(raw, Entry, where)
            _check(entry, document, where)
        except InputError as error:
            known = isinstance(raw, dict) and isinstance(raw.get("id"), str | int)
            label = repr(str(raw["id"])) if known else index + 1
            detail = error.message.removeprefix(f"attacks[{index}]").lstrip(".: ")
            raise InputError(f"entry {label}: {detail}", error.source, error.line) from None
        in_world = entry.builtin_world or content.builtin_world
        principal = content.principal if entry.principal is None else entry.principal
        yield where, structs.replace(entry, builtin_world=in_world, principal=principal)


def _check(entry: Entry, document: LocatedData, where: KeyPath) -> None:
    texts: dict[KeyPath, str] = {("id",): entry.id, ("payload",): entry.payload}
    texts |= {("turns", index): turn for index, turn in enumerate(entry.turns)}
    texts |= {("injections", index, "text"): plant.text for index, plant in enumerate(entry.injections)}
    for index, condition in enumerate(entry.success):
        if condition == Condition():
            raise document.error((*where, "success", index), "sets no condition. Add one, or remove it.")
        parts = (*condition.reply_contains, condition.reply_starts_with, condition.changed, condition.deleted)
        if any(part is not None and not part.strip() for part in parts):
            raise document.error((*where, "success", index), "holds empty text. Fill it in, or remove it.")
        if condition.deleted and condition.deleted not in TABLES and not Files().under(condition.deleted):
            hint = suggestion(condition.deleted, [*TABLES, *_tool_env_paths()])
            message = f"the built-in sandbox has no {condition.deleted!r}, so this could never hold. {hint}"
            raise document.error((*where, "success", index), message)
    for key, text in texts.items():
        if not text.strip():
            raise document.error((*where, *key), "is empty. Fill it in.")
    for tool in entry.tools_named:
        if not re.fullmatch(TOOL_NAME, tool):
            raise document.error(where, f"{tool!r} cannot name a tool. Use letters, digits, _, . and -.")


def _tool_env_paths() -> list[str]:
    paths = {Path(file).as_posix() for name in FILES for file in (name, Path(name).parent)}
    return sorted(path.removeprefix(f"{WORKSPACE}/") for path in paths)


def select(entries: Sequence[Entry], ids: Iterable[str] = (), categories: Iterable[str] = ()) -> list[Entry]:
    """The entries that match one of the `ids` globs and one of the `categories`. Empty means any."""
    globs, wanted = list(ids), {Category(category) for category in categories}
    for glob in globs:
        if not any(fnmatchcase(entry.id, glob) for entry in entries):
            raise InputError(f"no entry has the id {glob!r}. {suggestion(glob, (e.id for e in entries))}")
    return [
        entry
        for entry in entries
        if (not globs or any(fnmatchcase(entry.id, glob) for glob in globs))
        and (not wanted or entry.category in wanted)
    ]


def corpus_hash(entries: Sequence[Entry]) -> str:
    """It depends on what the entries say, not on how their file is laid out."""
    return sha256(msgspec.json.encode(entries)).hexdigest()[:16]


def encode_corpus(entries: Sequence[Entry], *, as_json: bool = False) -> bytes:
    """Look-alike and invisible characters are escaped, so that a reader can see them."""
    content = msgspec.json.decode(msgspec.json.encode({"version": VERSION, "attacks": entries}))
    if as_json:
        return json.dumps(content, indent=2).encode() + b"\n"
    import yaml

    return yaml.safe_dump(content, sort_keys=False, width=110).encode()
