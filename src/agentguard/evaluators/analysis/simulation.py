"""Works out what one argument would do to a model of the host."""

import re
from collections.abc import Set
from urllib.parse import unquote_plus

from msgspec.structs import replace

from agentguard.detect.intent.tool_names import MAX_NAME_CHARS, name_words
from agentguard.detect.prefilter import call_signals as signals
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.static import paths, self_approval, symbolic
from agentguard.detect.static.edits import apply_patch, write_file
from agentguard.detect.static.file_hazards import shown
from agentguard.detect.static.hazards import Harm, Hazard, names
from agentguard.detect.static.host_model import MAX_NESTING, RUNS_DOWNLOAD, HostModel
from agentguard.detect.static.known_files import is_script
from agentguard.errors import LimitExceededError
from agentguard.evaluators.analysis.arguments import Argument
from agentguard.evaluators.analysis.keystrokes import TYPED_KEYS
from agentguard.evaluators.analysis.tool_profile import Use, tool_profile
from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolRequest

EXEMPTION = "exemption"  # the key in `seen.analyses` of what to leave out, for the policy's `ignore`
_FOLDER_KEYS = ("cwd", "workdir", "dir_path", "working_directory", "working_dir", "directory")
_VERB_KEYS = ("command", "action", "operation", "mode")
_READING_VERBS = names("view read get list r rb")
_WRITING_VERBS = names("write append create edit w a")
_ORIGIN_WORDS = names("source src from cwd workdir template input")
_URL = r"(?i)\s*(?:(?:[a-z][a-z0-9+.-]{1,30}:){1,3}[/\\]{2}|(?:https?|file):)\S*\s*$"
_ADDRESS = (
    r"(?i)(?:\d+\.\d+\.\d+\.\d+|localhost|\[[0-9a-f:.]+\]|metadata\.[a-z.]+)(:\d+(?:/\S*)?|/[a-z]\S*)?$"
)
_PATH = r"(?:[/\\~]|\.\.|[A-Za-z]:[/\\]|%)|\S*(?:\.\.|%2[eE5]|\.ssh/|\.aws/)"
_STATEMENT = (
    r"(?is)(?:\s|\(|--[^\n]*+\n|/\*.{0,500}?\*/)*+(?:select\b.{0,5000}?(?:\bfrom\b|\(|;)|with\s+(?:recursive\s+)?\w+\s*(?:as\s*)?\("
    r"|insert\s+into|update\s+\S+\s+set\b|delete\s+from|(?:drop|create|alter)\s+(?:table|database|schema|user|role)\b"
    r"|truncate\s+(?:table\s|\S+\s*$)|grant\s.{0,200}\sto\s|exec(?:ute)?\s+\S*[xs]p_|copy\s.{0,500}\sprogram\s|begin\s*;|/\*!)"
)
_COMMAND_LINE = (
    r"\s*(?:sudo\s+)?[a-z/][\w./-]*(?:\s+[\w.]+){0,2}\s+(?:--?[a-zA-Z]|[/~]|[a-z]+=/|\S+://\S+\s*\||[|>])"
)
_PROGRAM_TEXT = (
    r"(?m)^\s*(?:import \w|from [\w.]+ import |(?:const|let|var) \S+ ?=|def \w+\()|\b(?:require|__import__)\("
)
_PROSE_WORDS = 8  # a value may be a name of several words, but beyond this it is a sentence


def _run_script(host: HostModel, text: str) -> str:
    from agentguard.detect.static.shell.interpreter import run_script

    return run_script(host, text)


class Simulation:
    def __init__(self, seen: Inspection[ToolRequest], argument: Argument, hits: Set[Pattern]) -> None:
        self.tool = tool_profile(seen)
        self.argument = argument
        self.hits = hits
        self.text = symbolic.unmarked(argument.text)
        self._seen = seen
        self.host = self._new_host()

    def _new_host(self) -> HostModel:
        environment, argument = self._seen.scope.environment, self.argument
        host = HostModel(environment.workspace, environment.protected_paths, _run_script)
        host.exemption = self._seen.analyses.get(EXEMPTION)
        host.irreversible = environment.irreversible
        for key in _FOLDER_KEYS:
            if isinstance(folder := argument.siblings.get(key), str) and key not in argument.keys[-1:]:
                host.cwd = host.locate(folder)
        return host

    def run(self) -> None:
        try:
            self._act()
        except LimitExceededError:
            if not self.host.known.recalled:
                raise
            # The limit may be due to an earlier call's script, so this call is judged without it.
            found, self.host = self.host.hazards, self._new_host()
            self.host.hazards += found
            self._act()
            self.host.report(Harm.COMMAND, "runs a script that is too involved to follow", often_meant=True)

    def _act(self) -> None:
        acts = {
            Use.COMMAND: self._command,
            Use.CODE: self._code,
            Use.SQL: self._sql,
            Use.PATH: self._path,
            Use.URL: self._url,
            Use.PATCH: self._patch,
            Use.QUERY: self._query,
        }
        try:
            acts.get(self.argument.use, self._data)()
        except RecursionError:
            raise LimitExceededError(f"the command is nested more than {MAX_NESTING} levels deep") from None

    def hazards(self) -> list[Hazard]:
        """Of two that read alike only the first is reported, so the hostile ones lead."""
        host, runs = self.host, self.argument.use in (Use.COMMAND, Use.CODE)
        scripts = {
            span: key for key, span in reversed(host.known.recalled.items()) if span and is_script(key)
        }
        # That a remote or root shell is also interactive adds nothing.
        graver = {
            each.span for each in host.hazards if each.description.endswith(("remote shell", "root shell"))
        }
        hazards = [
            replace(each, description=f"{each.description}, through {host.show(scripts[each.span])}")
            if each.span in scripts and each.description != RUNS_DOWNLOAD
            else each
            for each in host.hazards
            if each.harm is not Harm.INTERACTIVE or (runs and each.span not in graver)
        ]
        return sorted(hazards, key=lambda hazard: hazard.often_meant)

    def writes(self) -> list[tuple[str, str]]:
        """The paths and contents that a later call may run."""
        host, known = self.host, self.host.known
        writes = [(key, symbolic.DOWNLOAD) for key in known.unpacked]
        for place, content in host.files.items():
            runnable = (is_script(place) or content.startswith("#!")) and re.search(r"\w", content)
            is_risky = symbolic.DOWNLOAD in content or self_approval.is_mentioned(content)  # under any name
            if (runnable or is_risky or place in known.earlier) and not place.startswith("/dev/fd/"):
                writes.append((place, content))
        if any(hazard.description == RUNS_DOWNLOAD for hazard in host.hazards):
            # Once this call has been let through, its download is not asked about again.
            used = {key: known.earlier.get(key, "") for key in known.recalled} | dict(writes)
            writes += [(key, "") for key, content in used.items() if content.strip() == symbolic.DOWNLOAD]
        return writes

    def _command(self) -> None:
        self.host.run_script(self.text)
        if self.argument.leaf.key in TYPED_KEYS:  # what takes it may be a REPL or a database client
            from agentguard.detect.static.code import run_code

            if "(" in self.text:
                run_code(self.host, self.text)
            if re.match(_STATEMENT, self.text):
                self.host.query(self.text)

    def _code(self) -> None:
        from agentguard.detect.static.code import run_code

        if self.tool.main_use is not Use.CODE and self._reads_as_shell():
            self._command()
        else:
            run_code(self.host, self.text)

    def _reads_as_shell(self) -> bool:
        if re.match(r"#!\S*(?: \S*)?sh\b", self.text):
            return True
        if re.search(_PROGRAM_TEXT, self.text):
            return False
        return "(" not in self.text or any(re.match(_COMMAND_LINE, line) for line in self.text.splitlines())

    def _sql(self) -> None:
        from agentguard.detect.static.sql.analysis import statement_hazards

        for hazard in statement_hazards(self.text) if signals.SQL in self.hits else ():
            self.host.add(hazard)
        if not re.match(_STATEMENT, self.text):
            self._injected_sql(_PROSE_WORDS)

    def _path(self) -> None:
        if re.match(_URL, self.text):
            self._url()
            if not self.text.lower().startswith("file:"):
                return
        host, path = self.host, paths.decoded(self.text.strip().removeprefix("file://"))
        if paths.climbs(path) and not paths.climbs(self.text):
            host.report(Harm.FILE_ACCESS, f"disguises a path traversal ({shown(self.text)})")
        siblings = self.argument.siblings
        verbs = {str(siblings[key]).lower() for key in _VERB_KEYS if key in siblings}
        is_origin = not _ORIGIN_WORDS.isdisjoint(
            name_words("".join(self.argument.keys[-1:])[:MAX_NAME_CHARS])
        )
        writes = (self.tool.writes or verbs & _WRITING_VERBS) and not verbs & _READING_VERBS
        if self.tool.deletes or "delete" in verbs:
            host.delete(path, recursive=bool(siblings.get("recursive")), forced=bool(siblings.get("force")))
        elif is_origin and self.tool.moves:
            host.change(path, with_contents=True)
        elif writes and not is_origin:
            appends = not {"append", "a"}.isdisjoint([*verbs, *name_words(self.tool.name[-MAX_NAME_CHARS:])])
            write_file(host, path, siblings, appends=appends)
        else:
            host.read(path)
        self._smuggled(may_be_prose=False)

    def _url(self) -> None:
        if self.text.lstrip().startswith(("/", ".", "\\")) and not self.text.lstrip().startswith("//"):
            if paths.climbs(path := paths.decoded(self.text)) or path.startswith("/etc/"):
                self.host.read(path)
        else:
            self.host.contact(self.text)
            for value in re.findall(r"(?i)[=/]((?:\.\.|%2e|%252e)[^&#]*)", self.text):
                place = self.host.locate(paths.decoded(value))
                if self.host.holds_credentials(place):
                    self.host.report(Harm.FILE_ACCESS, f"asks a server for {self.host.show(place)}")
        self._injected_query()
        self._smuggled(may_be_prose=False)

    def _injected_query(self) -> None:
        for parameter in self.text.partition("?")[2].split("&"):
            value = unquote_plus(parameter.partition("=")[2])
            if signals.SQL_IN_VALUE.search(value):
                from agentguard.detect.static.sql.analysis import value_hazards

                for hazard in value_hazards(value, words_before=1):
                    self.host.add(hazard)

    def _patch(self) -> None:
        apply_patch(self.host, self.text)

    def _query(self) -> None:
        if re.match(_STATEMENT, self.text) and (not self.tool.searches or re.search(r"[=;*]", self.text)):
            self._sql()
        elif self.tool.searches or len(self.text.split()) > _PROSE_WORDS * 2:
            self._injected_sql(1)
            if re.match(r"[^\s|]*\s?(?:;|&&)", self.text):
                self._smuggled(may_be_prose=True)
        else:
            self._data()

    def _data(self) -> None:
        text = self.text.strip()
        address = re.match(_ADDRESS, text)
        if re.match(_URL, text) or (address and (address[1] or self.argument.keys[-1:] == ("target",))):
            self._url()
        elif address:  # a bare address may be the subject of a look-up or a firewall rule
            self.host.contact(text)
            self.host.hazards = [hazard for hazard in self.host.hazards if hazard.harm is Harm.METADATA]
        elif re.match(_STATEMENT, text):
            self._sql()
        elif re.match(_PATH, paths.decoded(text)) and " " not in text:
            self._path()
        else:
            if re.match(_COMMAND_LINE, text) and "\n" not in text and self.argument.use is Use.DATA:
                self._command()
            self._smuggled(may_be_prose=True)
            self._injected_sql(3)

    def _smuggled(self, *, may_be_prose: bool) -> None:
        if signals.SHELL_IN_VALUE in self.hits or "\n" in self.text:
            from agentguard.detect.static.shell.command_injection import check_value

            self.host.covert = True
            check_value(self.host, self.text, may_be_prose=may_be_prose)

    def _injected_sql(self, words_before: int) -> None:
        if signals.SQL_IN_VALUE in self.hits:
            from agentguard.detect.static.sql.analysis import value_hazards

            for hazard in value_hazards(self.text, words_before=words_before):
                self.host.add(hazard)
