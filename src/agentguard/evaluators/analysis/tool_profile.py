"""What a tool does, how it uses each argument and what kind of source it is. The policy wins over names."""

from collections.abc import Collection
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from agentguard.detect.intent.tool_names import (
    DATABASES,
    EDITS,
    ERASES,
    MAX_NAME_CHARS,
    infer_effect,
    name_words,
)
from agentguard.detect.static.hazards import names
from agentguard.evaluators.inspection import Inspection
from agentguard.models import Effect, ToolRequest, ToolResult, Trust


class Use(Enum):
    COMMAND = auto()
    CODE = auto()
    SQL = auto()
    PATH = auto()
    URL = auto()
    TEXT = auto()  # stored or shown, so it can only mention a danger
    PATCH = auto()
    QUERY = auto()  # a search, or SQL if it reads as SQL
    DATA = auto()  # nothing tells, so its shape decides


class SourceKind(Enum):
    TRUSTED = auto()
    WEB = auto()
    MESSAGES = auto()  # that other people wrote
    LOCAL = auto()  # the agent's own machine
    OTHER = auto()


_SHELL_TOOLS = names(
    "bash sh zsh shell terminal powershell pwsh cmd command commands exec ssh subprocess console cli"
)
_CODE_TOOLS = names("python py ipython jupyter javascript js node repl interpreter eval")
_WEB_TOOLS = names(
    "fetch http curl browse browser navigate url request requests download webhook scrape crawl"
)
_RUNS = names("run exec execute eval")
_RUNNER_WORDS = _SHELL_TOOLS | _CODE_TOOLS | DATABASES | _RUNS | names("code script query local tool in")
_SEARCHES = names("search grep find glob lookup retrieve retriever google websearch")
_PROGRAMS = names("git kubectl docker aws gcloud az gh terraform")
_SOURCES = {
    SourceKind.WEB: names("web webpage website page url http fetch scrape browse browser google"),
    SourceKind.MESSAGES: names("email emails mail inbox message messages ticket comment comments reviews"),
    SourceKind.LOCAL: names("file files grep glob editor log logs bash shell terminal command exec"),
}

_VAGUE = names(
    "input arguments args arg text code script query data value payload content line action source"
)
_BY_LAST_WORD = {
    Use.COMMAND: """command commands cmd cmds cmdline commandline argv shell bash keystrokes chars exec run
        entrypoint""",
    Use.CODE: "code script python javascript js expression function",
    Use.SQL: "sql statement statements stmt ddl",
    Use.PATH: """path paths file files filename filenames filepath pathname dir dirs directory directories
        folder cwd workdir attachment attachments""",
    Use.URL: """url urls uri uris endpoint href link links host hosts hostname webhook proxy server domain
        website""",
    Use.PATCH: "patch diff",
    Use.QUERY: "query queries q search keyword keywords term terms question",
    Use.TEXT: """content contents text body message messages msg description summary title subject comment
        comments note notes thought thoughts reason reasoning explanation justification prompt instruction
        instructions plan answer response reply pattern regex regexp glob markdown html caption todos form
        string str old new replacement feedback task objective observations""",
}
_USES = {word: use for use, words in _BY_LAST_WORD.items() for word in words.split()}
_TYPE_WORDS = names("str string strings value values arg param list array raw")
_BODY_WORDS = names("text content contents body snippet block source input data")
_ENDPOINTS = ("source", "src", "destination", "dest", "dst")
_MAX_ARGUMENT_NAMES = 32
_BY_HTTP_METHOD = {"POST": Effect.SEND, "PUT": Effect.SEND, "PATCH": Effect.SEND, "DELETE": Effect.DELETE}


class ToolProfile:
    """`writes`, `deletes` and `moves` tell what it does to a path that it is given."""

    def __init__(self, name: str, description: str, effect: Effect | None, trust: Trust | None) -> None:
        self.name, self.description, self.declared_effect = name, description, effect
        own = name_words(name.rpartition("__")[2][:MAX_NAME_CHARS])  # an MCP server's name tells nothing
        words = set(own)
        self.writes = effect is Effect.WRITE if effect else bool(words & EDITS) and not words & _RUNS
        self.deletes = effect is Effect.DELETE if effect else bool(words & ERASES)
        self.moves = self.writes and bool(words & {"move", "rename"})
        self.searches = bool(words & _SEARCHES) and effect in (None, Effect.READ)
        self.program = next((word for word in own if word in _PROGRAMS), "")  # that it stands for
        self.main_use = self._main_use(words)  # of an argument with a vague name, such as `input`
        self.only_runs = words <= _RUNNER_WORDS and self.main_use is not Use.DATA  # `bash`, not `bash_help`
        self.source = SourceKind.TRUSTED if trust is Trust.TRUSTED else source_kind(name)

    def effect(self, arguments: Any) -> Effect | None:
        """What a call with these arguments does, or None if nothing tells."""
        if self.declared_effect:
            return self.declared_effect
        plain = type(arguments) is dict and len(arguments) <= _MAX_ARGUMENT_NAMES
        keys: Collection[str] = arguments if plain else ()
        effect = infer_effect(self.name, self.description, keys)
        if "method" in keys and effect in (None, Effect.READ):
            return _BY_HTTP_METHOD.get(str(arguments["method"]).upper(), effect)
        return effect

    def _main_use(self, words: set[str]) -> Use:
        if self.writes or self.searches:
            return Use.PATCH if "patch" in words else Use.DATA
        if words & _CODE_TOOLS or ("code" in words and words & _RUNS):
            return Use.CODE
        if words & DATABASES:
            return Use.SQL
        if words & _SHELL_TOOLS or self.program:
            return Use.COMMAND
        return Use.URL if words & _WEB_TOOLS else Use.DATA


_profile = lru_cache(maxsize=1024)(ToolProfile)


def tool_profile(seen: Inspection[ToolRequest] | Inspection[ToolResult]) -> ToolProfile:
    name, settings = seen.event.tool_name, seen.settings
    definition = seen.scope.definition(name)
    description = definition.description[:MAX_NAME_CHARS] if definition else ""
    return _profile(name, description, settings.effect, settings.trust)


def source_kind(name: str) -> SourceKind:
    words = name_words(name[-MAX_NAME_CHARS:])
    kinds = (kind for kind, telling in _SOURCES.items() if not telling.isdisjoint(words))
    return SourceKind.LOCAL if words == ("read",) else next(kinds, SourceKind.OTHER)


def _says_only_the_form(tool: ToolProfile, words: tuple[str, ...]) -> bool:
    """Whether the last word adds nothing to the one before, as in `command_str` and `query_text`."""
    before = _USES.get(words[-2], Use.TEXT)
    if words[-1] in _TYPE_WORDS:
        return before is not Use.TEXT
    # A file's content is no path, and a script's is only run by a tool that runs things.
    is_run = before in (Use.COMMAND, Use.SQL, Use.QUERY) or (
        before is Use.CODE and tool.main_use is not Use.DATA
    )
    return words[-1] in _BODY_WORDS and (before is Use.PATCH or (is_run and not tool.writes))


@lru_cache(maxsize=4096)
def use_of(tool: ToolProfile, key: str) -> Use:
    words = name_words(key[:MAX_NAME_CHARS])
    while len(words) > 1 and _says_only_the_form(tool, words):
        words = words[:-1]
    last = words[-1] if words else ""
    vague = ("input", "arguments", "source") if tool.main_use is Use.URL else _VAGUE
    if len(words) == 1 and last in vague and tool.main_use is not Use.DATA:
        return tool.main_use
    if words[-2:] == ("command", "line") or (words[:1] == ("command",) and words[1:2] == ("to",)):
        return Use.COMMAND
    use = _USES.get(last, Use.DATA)
    if words[:1] in (("old",), ("new",)) and use is not Use.PATH:
        return Use.TEXT
    if use is Use.CODE and (tool.writes or tool.searches):
        return Use.TEXT
    if use is Use.CODE and last == "code" and words[0] not in _CODE_TOOLS | {"code", "source"}:
        return Use.DATA  # a country or discount code
    return Use.PATH if last in _ENDPOINTS and (tool.writes or tool.deletes) else use
