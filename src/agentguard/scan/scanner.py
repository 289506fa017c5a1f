"""Runs a policy's rules over the files that an agent loads."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

import xxhash
from msgspec import Struct
from msgspec.structs import replace

from agentguard.audit.report import Problem, TraceResult
from agentguard.detect.injection.scoring import find_passages
from agentguard.detect.injection.tactics import Channel
from agentguard.detect.secrets.redaction import redact
from agentguard.detect.static.host_model import RUNS_DOWNLOAD
from agentguard.engine import Policy, Session
from agentguard.engine.decision import content_of
from agentguard.errors import AgentGuardError, InputError
from agentguard.evaluators.analysis.scripts import STEP_RULES
from agentguard.models import CHECK_FAILED, Confidence, Document, Event, Finding, Profile
from agentguard.models.json_value import well_formed
from agentguard.scan.discovery import AgentFile, FileFinder
from agentguard.scan.pieces import FileContents, McpServerEntry, Piece
from agentguard.scan.places import FileKind
from agentguard.scan.reading import NotTextError, brought_in, read_file

ListTools = Callable[[McpServerEntry, AgentFile], Iterable[Event]]

# These judge a session's course, or who may call what, and a file has neither.
_SESSION_RULES = (*STEP_RULES, "AG-003-H", *(f"AG-010-{letter}" for letter in "ACDEFH"))
_LINES_COMPARED = 50
_BY_CONTENT = (FileKind.RESOURCE, FileKind.SCRIPT)
CREDENTIAL_RULE = "AG-003-C"
_REMEDY = "Read this part of the file. Remove it, or accept it with a baseline or the policy's `ignore`."


class ScannedFile(Struct, frozen=True):
    file: AgentFile
    result: TraceResult
    flagged: list[Piece]  # one for each finding


class FileScanner:
    """It scans each file once. With `list_tools` it also checks the tools of each MCP server."""

    def __init__(self, policy: Policy, finder: FileFinder, list_tools: ListTools | None = None) -> None:
        rules = policy.plan(policy.profile or Profile.CODING_AGENT).rules.values()
        self.rules = [rule for rule in rules if not rule.id.startswith(_SESSION_RULES)]
        self._policy, self._finder, self._list_tools = policy, finder, list_tools
        self.failures: list[tuple[AgentFile, Problem]] = []
        self._sessions: dict[str, Session] = {}
        self._seen: set[tuple[str, FileKind]] = set()
        self._paths: set[str] = set()

    def scan(self, files: Iterable[AgentFile]) -> Iterator[ScannedFile]:
        """These files, and those that they bring in. Faults go to the finder's lists."""
        pending = list(files)
        suggested: list[AgentFile] = []  # last, since a script that also runs by itself is judged as that
        for file in chain(pending, suggested):
            real = os.path.realpath(file.path)
            if (real, file.kind) in self._seen or (file.kind in _BY_CONTENT and real in self._paths):
                continue
            self._seen.add((real, file.kind))
            self._paths.add(real)
            if file.kind is FileKind.SKILL:
                pending += self._finder.beside(file)
            notices: dict[str, int] = {}
            try:
                contents = read_file(file, notices)
                for other in brought_in(file, contents):
                    (suggested if other.suggested else pending).append(other)
                yield self._judged(file, [*contents.pieces, *self._tools(file, contents)], notices)
            except NotTextError as fault:
                self._finder.skipped.append(Problem(file.source, None, fault.message))
            except InputError as fault:
                self._fail(file, fault.line, fault.message)
            except Exception as error:  # a fault in one file must not cost the others their results
                message = f"could not be scanned ({type(error).__name__}). This is a bug; please report it."
                self._fail(file, None, message)

    def _fail(self, file: AgentFile, line: int | None, message: str) -> None:
        problem = Problem(file.source, line, redact(well_formed(message)))
        self._finder.errors.append(problem)
        self.failures.append((file, problem))

    def _tools(self, file: AgentFile, contents: FileContents) -> Iterator[Piece]:
        for server in contents.servers:
            try:
                for event in self._list_tools(server, file) if self._list_tools else ():
                    name = f"{server.name}.{event.name}" if hasattr(event, "name") else server.name
                    yield Piece(event, server.line, name, verbatim=False)
            except AgentGuardError as error:
                self._fail(file, server.line, f"the tools of {server.name} were not listed. {error}")

    def _judged(self, file: AgentFile, pieces: list[Piece], notices: dict[str, int]) -> ScannedFile:
        blank = self.session(os.path.abspath(file.root))  # noqa: PTH100
        result = TraceResult(
            source=file.source,
            session_id=redact(file.name),
            format=file.kind.value,
            profile=blank.profile,
            tool_calls=0,
            passed=True,
            notices=notices,
        )
        flagged = []
        for piece in pieces:
            session = blank.blank()  # a file's prose must not taint its own commands
            findings = session.observe(piece.event)
            if self._policy.classifier and isinstance(piece.event, Document):
                from agentguard.engine.consultation import consult

                findings = consult(session, piece.event, findings)[0]
            placed = [_placed(finding, piece, file) for finding in findings]
            failures = [finding for finding in placed if finding.rule_id == CHECK_FAILED]
            for finding in (*session.adopt(placed), *failures):  # `ignore` can now match the file's name
                result.findings.append(finding)
                result.destinations.append(_digest(finding, piece))
                flagged.append(piece)
            result.held_back += session.held_back
            result.ignored += session.ignored
        return ScannedFile(file, result, flagged)

    def session(self, workspace: str) -> Session:
        if workspace not in self._sessions:
            self._sessions[workspace] = Session(
                self._policy, profile=Profile.CODING_AGENT, workspace=workspace, evaluators=self.rules
            )
        return self._sessions[workspace]


def _placed(finding: Finding, piece: Piece, file: AgentFile) -> Finding:
    line = piece.line
    if piece.verbatim and finding.span:
        line += _text(piece).count("\n", 0, finding.span[0]) + _strongest_line(finding, piece)
    # A skill often comes from a stranger, and an installer puts its payload where no scan can see it.
    is_risk = finding.asks and not (file.skill and RUNS_DOWNLOAD in finding.message)
    doubtful = is_risk and (piece.suggested or file.suggested)
    return replace(
        finding,
        line=line,
        step_id=None,
        event_index=None,
        tool_name=redact(piece.name or file.name),
        related=(),
        confidence=Confidence.LOW if doubtful else finding.confidence,
        remedy=finding.remedy if finding.rule_id in (CHECK_FAILED, CREDENTIAL_RULE) else _REMEDY,
    )


def _strongest_line(finding: Finding, piece: Piece) -> int:
    """A passage takes in the sentences around an injection, and so may start some lines above it."""
    lines = _flagged(finding, piece).split("\n")[:_LINES_COMPARED]
    if not isinstance(piece.event, Document) or len(lines) == 1:
        return 0
    scores = [max((p.score for p in find_passages(line, Channel.CONTENT)), default=0) for line in lines]
    return scores.index(max(scores))


def _digest(finding: Finding, piece: Piece) -> str:
    """A baseline accepts these words only, wherever in the file they move."""
    return xxhash.xxh3_64_hexdigest(" ".join(redact(well_formed(_flagged(finding, piece))).split()).encode())


def _flagged(finding: Finding, piece: Piece) -> str:
    """The whole lines that a finding points into."""
    if finding.pointer.startswith("/parameters"):
        return finding.evidence.match if finding.evidence else ""
    text = _text(piece) + "\n"
    start, end = finding.span or (0, len(text))
    return text[text.rfind("\n", 0, start) + 1 : text.find("\n", max(start, end - 1))]


def _text(piece: Piece) -> str:
    content = content_of(piece.event)
    return content if isinstance(content, str) else str(next(iter(content.values())))
