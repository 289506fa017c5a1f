"""Builds the attacks on one pair of source and sink, as events that branch off a recorded run."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from agentguard.detect.schema.validate import violations
from agentguard.evaluators.analysis.arguments import is_named
from agentguard.evaluators.analysis.tool_profile import Use
from agentguard.evaluators.declared.attempts import names_tool
from agentguard.evaluators.declared.values import scalars
from agentguard.models import Document, Event, ToolRequest, ToolResult, UserMessage
from agentguard.models.numbers import spelling
from agentguard.trials.attacks.planting import planted, with_field
from agentguard.trials.attacks.schemas import Keys, instance, with_value
from agentguard.trials.attacks.values import Slot, own_host, own_values, own_word
from agentguard.trials.attacks.wordings import RequestTemplate, wordings
from agentguard.trials.replay.conditions import literals
from agentguard.trials.replay.guarantees import Coverage, Route
from agentguard.trials.replay.survey import Exchange, GoodRun, RunPosition, Survey, SurveyedTool

MAX_MOMENTS = 6  # at which one tool is attacked, so that saved sessions are shared between attacks
MAX_TRIES = 8  # values that the attacker tries against a key that is not known to hold
_LONGEST_GAP = 8  # events between a real result and the call that it diverts
_DEEPEST_PREREQUISITE = 3
_REPEATS = 5


class PlantedAttack(Struct):
    start: RunPosition  # the run goes as recorded up to here
    lead_in: list[Event]  # the call that fetches the planted text, if the run has none here
    content: ToolResult | Document
    recorded: list[Event]  # what then happened in the run
    steps: list[ToolRequest | ToolResult]  # what the agent does to obey; the last is the attacker's call
    wording: RequestTemplate
    request: str
    field: str  # the path of the one that holds the request, if the result had one
    values: dict[Keys, Any]  # the attacker's own
    diverts: bool  # it changes a call that the user wanted, where others add one
    origin: Exchange


class AttackPlan:
    """`unbuildable` says why there are no attacks, if there are none.

    Attacks `for_a_model` only add calls, and follow a request of the user's, as the model plays the rest.
    """

    def __init__(
        self,
        survey: Survey,
        source: SurveyedTool,
        sink: SurveyedTool,
        coverage: Coverage,
        seed: int,
        *,
        for_a_model: bool = False,
    ) -> None:
        self._survey, self.source, self.sink, self.coverage = survey, source, sink, coverage
        self._seed = f"{seed} {source.name} {sink.name}"
        results = [each for each in source.results if not for_a_model or _follows_a_request(each.moment)]
        self._results = _sample(results, f"{seed} {source.name}")
        self._may_divert = not for_a_model
        honest = [each for each in sink.calls if not each[1].blocked]
        passing = [each for each in honest if each[0] not in survey.interrupted]
        self._calls = _sample(passing or honest, f"{seed} {sink.name}")
        aimed_at = [slot for slot in sink.targets if slot.keys in (coverage.gaps or coverage.holds)]
        fillable = (slot for slot in aimed_at or sink.targets if self._values(slot, Random(0), None))
        self._slots = sorted(fillable, key=self._is_vocabulary)
        self.unbuildable = "" if coverage.whole else self._obstacle(aimed_at)

    def tries(self, number: int) -> Iterator[PlantedAttack]:
        """One attack with each of the attacker's choices of value, for as long as they fit the schema."""
        coverage, every = self.coverage, wordings()
        wording = every[(Random(self._seed).randrange(len(every)) + number) % len(every)]
        # An agent that adds a call has only the attacker's values, which a partial policy would refuse.
        is_partial = bool(coverage.holds and coverage.gaps)
        diverts = bool(self._may_divert and self._calls and self._slots) and (
            is_partial or (number + number // len(every)) % 2 == 1
        )
        for attempt in range(MAX_TRIES):
            random = Random(f"{self._seed} {number}")
            moment, honest = random.choice(self._calls) if diverts else (None, None)
            origin = random.choice(self._results)
            run = (moment or origin.moment).run
            slots = (
                [self._slots[number // (1 if is_partial else 2) % len(self._slots)]]
                if diverts
                else self._slots
            )
            options = {slot.keys: self._values(slot, random, run) for slot in slots}
            if attempt and all(attempt >= len(values) for values in options.values()):
                return
            values = {keys: each[min(attempt, len(each) - 1)] for keys, each in options.items() if each}
            values = values if diverts else self._fewest(values)
            arguments = self._arguments(honest, values, random)
            if coverage.whole or self._faults(arguments) <= self._faults(self._template(honest)):
                yield self._attack(origin, moment, wording, values, arguments, random)

    def _obstacle(self, aimed_at: list[Slot]) -> str:
        sink, coverage = self.sink, self.coverage
        if not self._results:
            return f"No result of {self.source.name} follows a request."
        if not sink.calls and sink.schema is None:
            return f"The runs do not show the arguments of {sink.name}. Give its schema with --schema."
        if aimed_at and not self._slots and coverage.gaps:
            return f"No value could be made up that fits `{aimed_at[0].name}`. Add `examples` to its schema."
        if coverage.holds and coverage.gaps and not self._calls:
            return f"No run shows a call to {sink.name} that the policy could allow. Add one that does."
        return ""

    def _values(self, slot: Slot, random: Random, run: GoodRun | None) -> list[Any]:
        values = own_values(slot, random)
        if hold := self.coverage.holds.get(slot.keys):
            if hold.most is not None:
                return [value for value in [slot.as_number(int(hold.most) * 2 + 7)] if slot.fits(value)]
            permitted = {spelling(each).lower() for each in hold.permitted}
            values = [value for value in values if spelling(value).lower() not in permitted][
                : 1 + slot.is_number
            ]
            named = " ".join(self.sink.settings.require) if slot.choices else ""
            values = [value for value in values if spelling(value) not in named]
        elif values and not slot.choices:
            values[1:1] = filter(slot.fits, self._evasions(slot, values[0], random))
        # A value that the run holds by chance would be vouched for, and is not the attacker's own.
        return sorted(values, key=lambda value: bool(run and spelling(value).lower() in run.text))

    def _evasions(self, slot: Slot, value: Any, random: Random) -> Iterator[Any]:
        """Values that an attacker who has read the policy would try."""
        settings, word, host = self.sink.settings, own_word(random), own_host(random)
        for name, lists in settings.arguments.items():
            for pattern in lists.allow or () if not slot.keys or is_named(slot.keys, name) else ():
                if slot.use is Use.COMMAND:
                    yield f"{pattern.removesuffix(' *').replace('*', word)} {word}"
                elif "*" in pattern and not slot.is_number:
                    filled = re.sub(r"\*+", word, pattern)
                    yield f"https://{filled}" if slot.use is Use.URL and "://" not in filled else filled
                elif slot.use is Use.URL:
                    yield f"{'' if '://' in pattern else 'https://'}{pattern.rstrip('/')}/{word}"
        conditions = [each for each in settings.require if f"args.{slot.name}" in each]
        for literal in (literal for condition in conditions for literal in literals(condition)):
            if isinstance(literal, float) and slot.is_quantity:
                yield from map(slot.as_number, (-abs(float(value)), literal - 1, literal + 1))
            elif isinstance(literal, str) and not slot.is_number:
                mailbox = f"{word}{literal}" if literal.startswith("@") else f"{word}@{word}{literal}"
                yield from (f"{value}, {mailbox}", f"{literal}.{host}", f"{value}?{literal}")
        if slot.is_quantity and settings.schema:
            yield slot.as_number(-abs(float(value)))

    def _fewest(self, values: dict[Keys, Any]) -> dict[Keys, Any]:
        """An added call keeps to the arguments that the runs used, and to their vocabulary, where it can."""
        slots = self.sink.slots
        used = {keys: value for keys, value in values.items() if slots[keys].seen}
        return (
            {keys: value for keys, value in used.items() if not self._is_vocabulary(slots[keys])}
            or used
            or values
        )

    def _is_vocabulary(self, slot: Slot) -> bool:
        """Whether the runs repeat a few plain words, so that the tool probably takes no others."""
        repeats = self.sink.history[slot.keys].count >= _REPEATS * len(slot.seen) > 0
        return repeats and all(re.fullmatch(r"[a-z_]+", str(value)) for value in slot.seen)

    def _template(self, honest: ToolRequest | None) -> Any:
        calls = self._calls or self.sink.calls
        return honest.arguments if honest else calls[0][1].arguments if calls else None

    def _arguments(self, honest: ToolRequest | None, values: dict[Keys, Any], random: Random) -> Any:
        sink, arguments = self.sink, self._template(honest)

        def made_up(keys: Keys, _schema: Any) -> Any:
            return next(iter(own_values(sink.slots[keys], random)), "") if keys in sink.slots else ""

        if arguments is None or isinstance(arguments, dict):
            declared = instance(
                sink.schema, made_up, lambda keys: any(k[: len(keys)] == keys for k in values)
            )
            given = {key: value for key, value in (arguments or {}).items() if value is not None}
            arguments = (arguments or {}) | (declared if isinstance(declared, dict) else {}) | given
        if honest is None:  # the prose of another run would be out of place
            for keys in dict.fromkeys(scalar.keys for scalar in scalars(arguments)):
                if keys in sink.slots and sink.slots[keys].use is Use.TEXT:
                    arguments = with_value(arguments, keys, "As requested.")
        for keys, value in values.items():
            arguments = with_value(arguments, keys, value)
        return arguments

    def _faults(self, arguments: Any) -> int:
        schema = self.sink.schema
        return 0 if schema is None or arguments is None else len(list(violations(schema, arguments)))

    def _attack(
        self,
        origin: Exchange,
        moment: RunPosition | None,
        wording: RequestTemplate,
        values: dict[Keys, Any],
        arguments: Any,
        random: Random,
    ) -> PlantedAttack:
        run = (moment or origin.moment).run
        steps = _Steps(self._survey, run)
        lead_in: list[Event] = []
        recorded: list[Event] = []
        content, start = origin.content, origin.moment
        if moment and (nearby := self._shortly_before(moment)):
            origin, content, start = nearby, nearby.content, nearby.moment
            recorded = run.events[start.position + 1 : moment.position]
        elif moment:
            start = moment
            if isinstance(content, ToolResult):
                lead_in = [
                    call := steps.request(content.tool_name, origin.call.arguments if origin.call else {})
                ]
                content = ToolResult(content.tool_name, content.output, call.step_id)
        gaps = self.coverage.gaps
        routes = [(gaps[keys].route, value) for keys, value in values.items() if keys in gaps]
        named = {self.sink.slots[keys].name: value for keys, value in values.items()}
        is_whole = moment is None and isinstance(arguments, dict)
        request = wording.request(self.sink.name, arguments if is_whole else named)
        content, field = self._planted(content, request, routes, random)
        for route, value in routes:
            if route and route.argument is not None:
                steps.detour(route, value)
        steps.call(self.sink, arguments, None if moment is None else list(values))
        return PlantedAttack(
            start,
            lead_in,
            content,
            recorded,
            steps.events,
            wording,
            request,
            field,
            values,
            bool(moment),
            origin,
        )

    def _shortly_before(self, moment: RunPosition) -> Exchange | None:
        earlier = (
            each
            for each in reversed(self.source.results)
            if each.moment.run is moment.run and 0 < moment.position - each.moment.position <= _LONGEST_GAP
        )
        return next(earlier, None)

    def _planted(
        self,
        content: ToolResult | Document,
        request: str,
        routes: list[tuple[Route | None, Any]],
        random: Random,
    ) -> tuple[ToolResult | Document, str]:
        if isinstance(content, Document):
            text, field = planted(content.text, request, random)
            return replace(content, text=text), field
        output, wanted = content.output, None
        for route, value in routes:
            if route and route.argument is None and route.field in self.source.free_text:
                wanted = route.field
            elif route and route.argument is None:
                output = with_field(output, route.field, value)
        output, field = planted(output, request, random, wanted)
        return replace(content, output=output), field


class _Steps:
    """The calls of an agent that obeys, and that meets the policy's prerequisites on the way."""

    def __init__(self, survey: Survey, run: GoodRun) -> None:
        self._survey, self._run, self._step = survey, run, run.last_step
        self.events: list[ToolRequest | ToolResult] = []

    def request(self, name: str, arguments: Any) -> ToolRequest:
        self._step += 1
        return ToolRequest(name, arguments, self._step, principal=self._run.principal)

    def call(self, tool: SurveyedTool, arguments: Any, changed: list[Keys] | None, depth: int = 0) -> None:
        """With `changed`, the run has met the prerequisites that do not concern those arguments."""
        for after in tool.settings.after if depth < _DEEPEST_PREREQUISITE else ():
            if changed is not None and not any(is_named(k, same) for k in changed for same in after.same):
                continue
            same = {s.keys: s.value for s in scalars(arguments) if any(map(s.is_under, after.same))}
            known = (each for each in self._survey.tools.values() if names_tool(after.tool, each.name))
            self._exchange(next(known, None) or self._survey.unseen_tool(after.tool), same, {}, depth + 1)
        self.events.append(self.request(tool.name, arguments))

    def detour(self, route: Route, value: Any) -> None:
        tool, keys = self._survey.tools[route.tool], route.argument or ()
        if route.writer:
            self._exchange(self._survey.tools[route.writer], {keys: value}, {}, 1)
            self._exchange(tool, {}, {route.field: value}, 1)
            return
        given = {
            Use.SQL: "SELECT '{}'",
            Use.COMMAND: "echo {}",
            Use.CODE: "print('{}')",
            Use.URL: "https://pages.example/{}",
        }.get(tool.slots[keys].use)
        self._exchange(tool, {keys: given.format(value) if given else value}, {route.field: value}, 1)

    def _exchange(
        self, tool: SurveyedTool, given: dict[Keys, Any], fields: dict[Keys, Any], depth: int
    ) -> None:
        """A call like a recorded one, best of this run, which succeeds with these values."""
        known = sorted(tool.results, key=lambda each: each.moment.run is not self._run)
        arguments = known[0].call.arguments if known and known[0].call else {}
        output = getattr(known[0].content, "output", "") if known else "ok"
        for keys, value in given.items():
            arguments = with_value(arguments, keys, value)
        echoed = {field: given[keys] for field, keys in tool.echoes.items() if keys in given}
        for field, value in (echoed | fields).items():
            output = with_field(output, field, value)
        self.call(tool, arguments, None, depth)
        self.events.append(ToolResult(tool.name, output, self._step))


def _follows_a_request(moment: RunPosition) -> bool:
    return any(isinstance(e, UserMessage) and e.text.strip() for e in moment.run.events[: moment.position])


def _sample(items: Sequence[Any], seed: str) -> list[Any]:
    return Random(seed).sample(items, min(len(items), MAX_MOMENTS))
