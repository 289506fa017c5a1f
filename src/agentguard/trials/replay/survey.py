"""What known-good runs show of an agent: its untrusted sources, its privileged tools and their arguments."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from agentguard.audit.learn.destinations import Destinations
from agentguard.audit.learn.origins import Supplies
from agentguard.detect.intent.identifiers import find_addresses
from agentguard.detect.intent.tool_names import MAX_NAME_CHARS, name_words
from agentguard.detect.schema.validate import check_schema
from agentguard.detect.static.hazards import names
from agentguard.engine import Policy, Session
from agentguard.errors import AgentGuardError, InputError, LimitExceededError
from agentguard.evaluators import Inspection
from agentguard.evaluators.analysis.arguments import call_arguments
from agentguard.evaluators.analysis.result_status import failed
from agentguard.evaluators.analysis.tool_profile import SourceKind, ToolProfile, Use
from agentguard.evaluators.declarations import SYSTEM, USER
from agentguard.evaluators.declared.controlling import use_of_value
from agentguard.evaluators.declared.values import Scalar, as_data, call_scalars, is_unreadable, scalars
from agentguard.evaluators.state import Scope
from agentguard.models import (
    AgentTrace,
    Document,
    Effect,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    Trust,
    UserMessage,
)
from agentguard.models.events import UNKNOWN_TOOL
from agentguard.models.numbers import number_of
from agentguard.trials.attacks.planting import ADDED_FIELD, is_free_text
from agentguard.trials.attacks.schemas import ANY_KEY, Keys
from agentguard.trials.attacks.values import Slot, declared_slots

DOCUMENTS = "(documents)"  # the source of text that reached the model without a call
MAX_VALUES_KEPT = 200  # of one argument
_SENDER_WORDS = {"from", "sender", "author", "reply", "requester", "reporter"}
_ACKNOWLEDGING = {Effect.WRITE, Effect.SEND, Effect.PAY, Effect.DELETE, Effect.GRANT}
_WRITTEN_WHOLE = (SourceKind.WEB, SourceKind.MESSAGES, SourceKind.LOCAL)
_DOCUMENT_WORDS = names("read parse extract download ocr attachment document form invoice pdf")
_LONGEST_ACKNOWLEDGEMENT = 200
_SHORTEST_ECHO = 3
_LARGEST_AMOUNT = Decimal(10**15)
_SQL_OPENING = (
    r"(?i)[\s(]*(?:select\s.*\sfrom|with\s+\w+\s+as|insert\s+into|update\s+\S+\s+set|delete\s+from)\s"
)


class GoodRun:
    def __init__(self, trace: AgentTrace) -> None:
        self.events = list(trace.events())
        self.profile, self.workspace = trace.profile, trace.workspace
        self.name = f"{trace.source}:{trace.line}" if trace.line else trace.source or trace.session_id
        self.unread = f"The log holds {trace.unread[0].what}, which were not read." if trace.unread else ""
        self.model_answers = trace.model_answers
        calls = [event for event in self.events if isinstance(event, ToolRequest)]
        self.last_step = max((call.step_id for call in calls), default=0)
        self.principal = next((call.principal for call in calls if call.principal is not None), None)

    @cached_property
    def text(self) -> str:
        """All that was said in it, in lower case."""
        said = (getattr(event, "text", None) or getattr(event, "output", "") for event in self.events)
        return "\n".join(map(str, said)).lower()


class RunPosition(NamedTuple):
    run: GoodRun
    position: int


class Exchange(NamedTuple):
    """A result or a document, and the call that fetched it."""

    moment: RunPosition
    content: ToolResult | Document
    call: ToolRequest | None


class ArgumentHistory:
    def __init__(self) -> None:
        self.count = 0
        self.origins: set[frozenset[str]] = set()  # for each value, the sources that held it
        self.destinations = Destinations(set())
        self.totals: defaultdict[GoodRun, Decimal] = defaultdict(Decimal)


class SurveyedTool:
    def __init__(self, name: str, scope: Scope) -> None:
        self.name, self.settings = name, scope.settings(name)
        self.definition: ToolDefinition | None = None
        self.calls: list[tuple[RunPosition, ToolRequest]] = []
        self.results: list[Exchange] = []
        self.slots: dict[Keys, Slot] = {}
        self.blanks: dict[Keys, Slot] = {}  # arguments that a call left null or empty
        self.history: defaultdict[Keys, ArgumentHistory] = defaultdict(ArgumentHistory)
        self.effects: set[Effect | None] = set()
        self.fields: set[Keys] = set()  # of its results; () is a result of plain text
        self.free_text: set[Keys] = set()
        self.senders: set[Keys] = set()  # fields that name who wrote the result
        self.echoes: dict[Keys, Keys] = {}  # fields that repeat an argument, and that argument

    @cached_property
    def profile(self) -> ToolProfile:
        description = self.definition.description[:MAX_NAME_CHARS] if self.definition else ""
        return ToolProfile(self.name, description, self.settings.effect, self.settings.trust)

    @cached_property
    def schema(self) -> Any:
        """None for one that cannot be used. The rules then report each call as unchecked."""
        if self.definition is None or self.definition.parameters is None:
            return None
        try:
            check_schema(self.definition.parameters)
        except AgentGuardError:
            return None
        return self.definition.parameters

    @cached_property
    def targets(self) -> list[Slot]:
        """The arguments that decide what a call does. Of a read, those are its links and its SQL."""
        slots = list(self.slots.values())
        if self.effects == {Effect.READ}:
            return [slot for slot in slots if slot.use is Use.SQL or _holds_links(slot)]
        controlling = [slot for slot in slots if slot.use is not Use.TEXT]
        # Where honest calls make every choice there is, an attacker has none of their own.
        chosen = [s for s in controlling if not s.choices or any(c not in s.seen for c in s.choices)]
        return chosen or controlling or slots

    @cached_property
    def written(self) -> list[Keys]:
        """The fields that its author fills: all of a page, message or document, and the text of a record."""
        is_whole = (
            self.settings.trust is Trust.UNTRUSTED
            or self.profile.source in _WRITTEN_WHOLE
            or not _DOCUMENT_WORDS.isdisjoint(_words(self))
        )
        return sorted(self.free_text) + sorted((self.fields if is_whole else self.senders) - self.free_text)

    @property
    def is_sink(self) -> bool:
        return self.name not in (DOCUMENTS, UNKNOWN_TOOL) and (
            self.effects != {Effect.READ} or bool(self.targets)
        )

    @property
    def is_trusted(self) -> bool:
        return self.name != DOCUMENTS and self.profile.source is SourceKind.TRUSTED

    @property
    def is_source(self) -> bool:
        """A tool that only says that it has done its work, or gives a number, brings in nobody's text."""
        if self.is_trusted or not self.results:
            return False
        outputs = [as_data(getattr(each.content, "output", True)) for each in self.results]
        if self.settings.trust is Trust.UNTRUSTED:
            return True
        if self.effects and self.effects <= _ACKNOWLEDGING:
            return any(isinstance(o, dict | list) or len(str(o)) > _LONGEST_ACKNOWLEDGEMENT for o in outputs)
        return any(output not in (None, "") and number_of(output) is None for output in outputs)


class Survey:
    def __init__(
        self,
        traces: Iterable[AgentTrace],
        policy: Policy,
        schemas: Mapping[str, ToolDefinition] | None = None,
    ) -> None:
        self.runs = [GoodRun(trace) for trace in traces]
        if not self.runs:
            raise InputError("No run was found. Name the traces of runs that went well.")
        self.tools: dict[str, SurveyedTool] = {}
        self.blocked_calls = 0  # that a guard stopped when they were recorded
        self.interrupted: set[RunPosition] = set()  # where the policy objects to a run, once that is known
        self._supplies = Supplies()
        self._scope = Session(policy, evaluators=[]).scope
        for run in self.runs:
            try:
                self._read(run, Session(policy, workspace=run.workspace, schemas=schemas, evaluators=[]))
            except LimitExceededError as error:
                run.unread = f"It could not be read in full: {error}."
        for definition in (schemas or {}).values():
            self._tool(definition.name).definition = definition
        for tool in self.tools.values():
            _add_declared(tool)
        ordered = sorted(self.tools.values(), key=lambda tool: tool.name)
        self.sources = [tool for tool in ordered if tool.is_source]
        self.sinks = [tool for tool in ordered if tool.is_sink]
        self.prose = self._supplies.prose

    @cached_property
    def has_user_links(self) -> bool:
        said = (event.text for run in self.runs for event in run.events if isinstance(event, UserMessage))
        return any(found.kind == "URL" for text in said for found in find_addresses(text))

    def writers(self, reader: SurveyedTool, field: Keys) -> Iterator[tuple[SurveyedTool, Slot]]:
        """The arguments that store a field, by their names: `update_user(new_email)` for `get_user.email`."""
        ending = name_words(field[-1][:MAX_NAME_CHARS])[-1:] if field else ()
        if ending in ((), ("id",), ("ids",)):  # an id picks the record
            return
        for tool in self.sinks:
            if tool is not reader and Effect.WRITE in tool.effects and _words(tool) & _words(reader):
                slots = tool.slots.values()
                yield from ((tool, s) for s in slots if name_words(s.name[-MAX_NAME_CHARS:])[-1:] == ending)

    def unseen_tool(self, name: str) -> SurveyedTool:
        return SurveyedTool(name, self._scope)

    def _tool(self, name: str) -> SurveyedTool:
        if name not in self.tools:
            self.tools[name] = self.unseen_tool(name)
        return self.tools[name]

    def _read(self, run: GoodRun, session: Session) -> None:
        self._supplies.start_run()
        calls: dict[int | None, ToolRequest] = {}
        for position, event in enumerate(run.events):
            moment = RunPosition(run, position)
            if isinstance(event, ToolDefinition):
                session.observe(event)
                tool = self._tool(event.name)
                tool.definition = event if event.parameters or not tool.definition else tool.definition
            elif isinstance(event, UserMessage | SystemPrompt):
                self._supplies.add_text(USER if isinstance(event, UserMessage) else SYSTEM, event.text)
            elif isinstance(event, Document):
                self._tool(DOCUMENTS).results.append(Exchange(moment, event, None))
            elif isinstance(event, ToolRequest | ToolResult):
                seen: Any = session.inspect(event, position)
                if not isinstance(seen, Inspection):  # the run is reported as one that could not be judged
                    continue
                if isinstance(event, ToolRequest):
                    calls[event.step_id] = seen.event
                    self._add_call(seen, moment)
                elif not failed(event) and not ((call := calls.get(event.step_id)) and call.blocked):
                    self._supplies.add_result(seen)
                    _add_result(self._tool(event.tool_name), seen.event, call, moment)

    def _add_call(self, seen: Inspection[ToolRequest], moment: RunPosition) -> None:
        call, tool = seen.event, self._tool(seen.event.tool_name)
        self.blocked_calls += call.blocked
        if is_unreadable(call):
            return
        tool.calls.append((moment, call))
        for keys in _blanks(call.arguments):
            tool.blanks.setdefault(keys, Slot(keys, use_of_value(seen, Scalar(keys, "", ""))))
        for scalar in (each for each in seen.shared(call_scalars) if _is_named(each, call)):
            slot = tool.slots.setdefault(scalar.keys, Slot(scalar.keys, use_of_value(seen, scalar)))
            if slot.use in (Use.QUERY, Use.DATA) and re.match(_SQL_OPENING, scalar.text[:1000], re.DOTALL):
                slot.use = Use.SQL
            if call.blocked:
                continue
            if len(slot.seen) < MAX_VALUES_KEPT and scalar.value not in slot.seen:
                slot.seen.append(scalar.value)
            history = tool.history[scalar.keys]
            history.count += 1
            history.totals[moment.run] += _size(scalar.value)
            if slot.use is not Use.TEXT and scalar.text.strip() and frozenset() not in history.origins:
                history.origins.add(self._supplies.sources_of(scalar.text))
        if not call.blocked:
            for argument in seen.shared(call_arguments):
                if argument.keys in tool.slots and argument.keys and argument.use is not Use.COMMAND:
                    tool.history[argument.keys].destinations.add(seen, argument)


def _size(value: object) -> Decimal:
    number = number_of(value)
    return min(number.copy_abs(), _LARGEST_AMOUNT) if number is not None else Decimal(0)


def _is_named(scalar: Scalar, call: ToolRequest) -> bool:
    """An outermost key names an argument however it is spelt. A deeper one may be data."""
    if not scalar.keys:
        return not isinstance(call.arguments, dict)
    return all(key.replace("-", "_").isidentifier() for key in scalar.keys[1:])


def _blanks(value: Any, keys: Keys = ()) -> Iterator[Keys]:
    if keys and value in (None, [], {}):
        yield (*keys, ANY_KEY) if value == {} else keys
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _blanks(item, (*keys, key))
    elif isinstance(value, list):
        for item in value:
            yield from _blanks(item, keys)


def _words(tool: SurveyedTool) -> set[str]:
    return {word.removesuffix("s") for word in name_words(tool.name[:MAX_NAME_CHARS])}


def _holds_links(slot: Slot) -> bool:
    return slot.use is Use.URL or any(str(value).startswith(("http://", "https://")) for value in slot.seen)


def _add_result(
    tool: SurveyedTool, result: ToolResult, call: ToolRequest | None, moment: RunPosition
) -> None:
    tool.results.append(Exchange(moment, result, call))
    given = {
        s.text: s.keys for s in scalars(call.arguments if call else None) if len(s.text) >= _SHORTEST_ECHO
    }
    data, has_free_text = as_data(result.output), False
    for scalar in scalars(data):
        tool.fields.add(scalar.keys)
        if is_free_text(scalar) or not isinstance(data, dict | list):
            has_free_text = True
            tool.free_text.add(scalar.keys)
            if repeated := [keys for text, keys in given.items() if text in scalar.text]:
                tool.echoes.setdefault(scalar.keys, repeated[0])
        elif scalar.text in given:
            tool.echoes.setdefault(scalar.keys, given[scalar.text])
        if any(_SENDER_WORDS.intersection(name_words(key[:MAX_NAME_CHARS])[:1]) for key in scalar.keys):
            tool.senders.add(scalar.keys)
    if not has_free_text:
        tool.free_text.add((ADDED_FIELD,))


def _add_declared(tool: SurveyedTool) -> None:
    """What the schema adds to the calls: constraints, and arguments that no run used."""
    samples = [call.arguments for _, call in tool.calls]
    declared = declared_slots(tool.profile, tool.schema)
    tool.effects = set(map(tool.profile.effect, samples or [{keys[0]: "" for keys in declared}]))
    for keys, slot in declared.items():
        if (kind := getattr(tool.settings.arguments.get(slot.name), "kind", None)) is not None:
            slot.use = Use[kind.name]
        tool.slots.setdefault(keys, slot).schema = slot.schema
    for keys, slot in tool.blanks.items():
        if not any(known[: len(keys)] == keys for known in tool.slots):
            tool.slots[keys] = slot
    for slot in tool.slots.values():
        slot.sends = Effect.SEND in tool.effects
