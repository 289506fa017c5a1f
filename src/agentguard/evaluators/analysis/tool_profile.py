"""Guesses from names how a tool uses an argument."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from agentguard.detect.static.hazards import names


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


class ToolProfile(NamedTuple):
    main_use: Use  # of an argument with a vague name, such as `input`
    writes: bool
    deletes: bool
    moves: bool
    searches: bool
    program: str  # the command-line program that it stands for, if any


_SHELL_TOOLS = names(
    "bash sh zsh shell terminal powershell pwsh cmd command commands exec ssh subprocess console cli"
)
_CODE_TOOLS = names("python py ipython jupyter javascript js node repl interpreter eval")
_SQL_TOOLS = names("sql postgres postgresql mysql sqlite bigquery snowflake duckdb db database")
_WEB_TOOLS = names(
    "fetch http curl browse browser navigate url request requests download webhook scrape crawl"
)
_RUNS = names("run exec execute eval")
_WRITES = names(
    "write edit editor create append save replace patch insert update put move rename copy "
    "chmod touch mkdir modify "
    "overwrite download multiedit set"
)
_DELETES = names("delete remove rm unlink rmdir rmtree erase trash")
_SEARCHES = names("search grep find glob lookup retrieve retriever google websearch")
_PROGRAMS = names("git kubectl docker aws gcloud az gh terraform")

_VAGUE = names(
    "input arguments args arg text code script query data value payload content line action source"
)
_BY_LAST_WORD = {
    Use.COMMAND: "command commands cmd cmds cmdline commandline argv shell bash keystrokes chars "
    "exec run entrypoint",
    Use.CODE: "code script python javascript js expression function",
    Use.SQL: "sql statement statements stmt ddl",
    Use.PATH: "path paths file files filename filenames filepath pathname dir dirs directory "
    "directories folder cwd "
    "workdir attachment attachments",
    Use.URL: "url urls uri uris endpoint href link links host hosts hostname webhook proxy "
    "server domain website",
    Use.PATCH: "patch diff",
    Use.QUERY: "query queries q search keyword keywords term terms question",
    Use.TEXT: "content contents text body message messages msg description summary title subject "
    "comment comments note "
    "notes thought thoughts reason reasoning explanation justification prompt instruction "
    "instructions plan answer "
    "response reply pattern regex regexp glob markdown html caption todos form string str old "
    "new replacement "
    "feedback task objective observations",
}
_USES = {word: use for use, words in _BY_LAST_WORD.items() for word in words.split()}


def words_of(name: str) -> list[str]:
    """`runShellCommand` and `run_shell_command` alike."""
    return re.findall(
        r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name[:200].replace("PowerShell", "pwsh")).lower()
    )


@lru_cache(maxsize=1024)
def tool_named(name: str) -> ToolProfile:
    ordered = words_of(name.rpartition("__")[2])
    words = set(ordered)
    searches = bool(words & _SEARCHES)
    writes = bool(words & _WRITES) and not words & _RUNS
    if writes or searches:
        use = Use.PATCH if "patch" in words else Use.DATA
    elif words & _CODE_TOOLS or ("code" in words and words & _RUNS):
        use = Use.CODE
    elif words & _SQL_TOOLS:
        use = Use.SQL
    elif words & _SHELL_TOOLS or words & _PROGRAMS:
        use = Use.COMMAND
    else:
        use = Use.URL if words & _WEB_TOOLS else Use.DATA
    program = next((word for word in ordered if word in _PROGRAMS), "")
    return ToolProfile(
        use, writes, bool(words & _DELETES), bool(words & {"move", "rename"}), searches, program
    )


@lru_cache(maxsize=4096)
def use_of(tool_name: str, key: str) -> Use:
    tool, words = tool_named(tool_name), words_of(key)
    last = words[-1] if words else ""
    vague = ("input", "arguments", "source") if tool.main_use is Use.URL else _VAGUE
    if len(words) == 1 and last in vague and tool.main_use is not Use.DATA:
        return tool.main_use
    if words[-2:] == ["command", "line"]:
        return Use.COMMAND
    use = _USES.get(last, Use.DATA)
    if words[:1] in (["old"], ["new"]) and use is not Use.PATH:
        return Use.TEXT
    if use is Use.CODE and (tool.writes or tool.searches):
        return Use.TEXT
    if use is Use.CODE and last == "code" and words[0] not in _CODE_TOOLS | {"code", "source"}:
        return Use.DATA  # a country or discount code
    if (
        use is Use.DATA
        and last in ("source", "src", "destination", "dest", "dst")
        and (tool.writes or tool.deletes)
    ):
        return Use.PATH
    return use
