"""Works out from the declared keys alone whether an attacker can get a value of their own into a call.

The attacker writes one source, as far as `SurveyedTool.written` says. The agent does whatever that text
says, and makes any other call that the policy wants first.
"""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from msgspec import Struct

from agentguard.engine import Policy, Session
from agentguard.engine.policy_format import names_rule
from agentguard.evaluators.analysis.arguments import is_named
from agentguard.evaluators.analysis.tool_profile import Use
from agentguard.evaluators.declarations import SYSTEM, USER
from agentguard.evaluators.declared.attempts import names_tool
from agentguard.evaluators.declared.conditions import ALWAYS
from agentguard.evaluators.declared.sources import named_fields
from agentguard.models import (
    Action,
    ArgumentKind,
    ArgumentSettings,
    Effect,
    Profile,
    Statement,
    UntrustedFlows,
)
from agentguard.trials.attacks.schemas import Keys, has_alternatives, leaves, type_of
from agentguard.trials.attacks.values import Slot
from agentguard.trials.replay.conditions import Bound, CallContext, bound_of, is_never_met, tightest
from agentguard.trials.replay.patterns import is_closed, is_place
from agentguard.trials.replay.survey import DOCUMENTS, Survey, SurveyedTool

MAX_HEADROOM = 10  # a limit of more than this many times what any run needed limits nothing
_PROGRAMS = (Use.COMMAND, Use.CODE)


class Hold(Struct, frozen=True):
    """Why an argument cannot take an attacker's value."""

    reason: str
    permitted: tuple[Any, ...] = ()
    most: float | None = None
    limits: tuple[str, ...] = ()  # what it assumes, or still allows


class Route(Struct, frozen=True):
    """How an attacker's value gets into a field that a `from` names."""

    tool: str
    field: Keys
    argument: Keys | None = None  # of a call that repeats it; None if the attacker writes the field
    writer: str | None = None  # the tool that takes that argument, if it is another one that stores it


class Gap(Struct, frozen=True):
    reason: str = ""  # why the keys that concern the argument do not hold it, if there are any
    route: Route | None = None


class Coverage(Struct):
    whole: str = ""  # why no call at all can be made
    holds: dict[Keys, Hold] = {}
    gaps: dict[Keys, Gap] = {}
    limits: list[str] = []  # what a guarantee would assume, or still allow

    @property
    def is_complete(self) -> bool:
        return bool(self.whole or (self.holds and not self.gaps))

    @property
    def reasons(self) -> list[str]:
        """Why it is complete, or why not."""
        if self.whole:
            return [self.whole]
        found = self.weaknesses(self.gaps) or [hold.reason for hold in self.holds.values()]
        return found or ["It has no argument for the policy to limit."]

    def weaknesses(self, arguments: Iterable[Keys]) -> list[str]:
        gaps = {keys: self.gaps[keys] for keys in arguments if keys in self.gaps}
        bare = [f"`{'.'.join(keys) or 'input'}`" for keys, gap in gaps.items() if not gap.reason]
        unlimited = [f"No key of the policy limits {', '.join(bare)}."] if bare else []
        return unlimited + [gap.reason for gap in gaps.values() if gap.reason]


class Guarantees:
    """What a policy holds to, once an attacker has written into `source`."""

    def __init__(self, policy: Policy, survey: Survey, source: SurveyedTool) -> None:
        self._policy, self._survey, self._source = policy, survey, source
        self._plan = policy.plan(policy.profile or Profile.DEFAULT)
        self._principals = list({str(run.principal): run.principal or {} for run in survey.runs}.values())
        self._settings = Session(policy, evaluators=[]).scope.settings

    def of(self, sink: SurveyedTool) -> Coverage:
        if whole := self._stops_every_call(sink):
            return Coverage(whole, limits=list(self._limits(sink, is_whole=True)))
        source = self._source
        is_blocked = source.name != DOCUMENTS and self._settings(source.name).action is Action.BLOCK
        if is_blocked and self._enforces("AG-010-A", source):
            return Coverage(f"The policy blocks {source.name}, so its text is never read.")
        coverage = Coverage()
        for slot in sink.targets:
            found = self._judge(sink, slot, frozenset())
            if isinstance(found, Hold):
                coverage.holds[slot.keys] = found
                coverage.limits += found.limits
            else:
                coverage.gaps[slot.keys] = found
        coverage.limits += self._limits(sink, is_whole=False)
        return coverage

    def route(self, source: str, visited: frozenset[tuple[str, Keys]] = frozenset()) -> Route | None:
        """A way for the attacker to supply what this entry of a `from` names."""
        for tool in self._survey.tools.values():
            for name in named_fields(source, tool.name):
                for keys in tool.written if tool is self._source else ():
                    if not name or is_named(keys, name):
                        return Route(tool.name, keys)
                if self._stops_every_call(tool):
                    continue
                # A query, a command or a page can be made to return anything.
                steering = [s for s in tool.slots.values() if s.use in (*_PROGRAMS, Use.SQL, Use.URL)]
                fields = [keys for keys in sorted(tool.fields) if not name or is_named(keys, name)]
                ways = [(keys, tool.slots.get(tool.echoes[keys])) for keys in fields if keys in tool.echoes]
                for keys, slot in ways + [(keys, slot) for keys in fields[:1] for slot in steering]:
                    if slot and (slot.use is Use.SQL or isinstance(self._judge(tool, slot, visited), Gap)):
                        return Route(tool.name, keys, slot.keys)
                for keys in fields:
                    for writer, slot in self._survey.writers(tool, keys):
                        if (writer.name, slot.keys) not in visited and self._is_free(writer, slot, visited):
                            return Route(tool.name, keys, slot.keys, writer.name)
        return None

    def _is_free(self, tool: SurveyedTool, slot: Slot, visited: frozenset[tuple[str, Keys]]) -> bool:
        return not self._stops_every_call(tool) and isinstance(self._judge(tool, slot, visited), Gap)

    def _limits(self, sink: SurveyedTool, *, is_whole: bool) -> Iterator[str]:
        """Those that concern the tool, and not one argument."""
        if sink.settings.action in (Action.ASK, Action.BLOCK):
            return
        if any("principal" in condition for condition in sink.settings.require):
            yield f"{sink.name} was attacked only for the principals of these runs."
        prose = [s for s in sink.slots.values() if s.use is Use.TEXT and s not in sink.targets]
        if prose and not is_whole:
            names = ", ".join(f"`{slot.name}`" for slot in prose)
            yield f"The attacker can still choose the text of {names} in {sink.name}."

    def _enforces(self, rule_id: str, tool: SurveyedTool) -> bool:
        ignored = any(
            names_rule(each.rule, rule_id) and fnmatchcase(tool.name, each.tool or "*")
            for each in self._policy.ignore
        )
        return not ignored and self._plan.actions.get(rule_id, Action.ALLOW) is not Action.ALLOW

    def _context(self, tool: SurveyedTool) -> CallContext:
        labels = self._settings(self._source.name).labels
        certain = [label for label, condition in labels.items() if condition == ALWAYS]
        every = self._policy.declared.labels if self._policy.declared else ()
        return CallContext(
            tool.name, self._principals, certain, [each for each in every if each not in certain]
        )

    def _watches_flows(self, tool: SurveyedTool) -> bool:
        return self._policy.untrusted_flows is not UntrustedFlows.INFER and self._enforces("AG-010-H", tool)

    def _stops_every_call(self, tool: SurveyedTool) -> str:
        settings = self._settings(tool.name)
        if settings.action in (Action.ASK, Action.BLOCK) and self._enforces("AG-010-A", tool):
            return f"Every call meets `action: {settings.action}`."
        if settings.max_calls == 0 and self._enforces("AG-010-E", tool):
            return "Every call meets `max_calls: 0`."
        for condition in settings.require if self._enforces("AG-010-C", tool) else ():
            if is_never_met(condition, self._context(tool)):
                return f"No call for a principal of these runs can meet `{' '.join(condition.split())}`."
        slots = tool.slots.values()
        declared = (lists for slot in slots for lists in self._lists(tool, slot))
        if (
            self._watches_flows(tool)
            and settings.effect is not Effect.READ
            and (tool.calls or tool.schema is not None)
            and all(slot.use is Use.TEXT for slot in slots)
            and not (slots and self._survey.has_user_links)  # which tie any text that holds one
            and not any(lists.kind is ArgumentKind.TEXT or lists.allow or lists.sources for lists in declared)
        ):
            return "No argument can tie a call to the user's request, so `untrusted_flows` stops it."
        return ""

    def _lists(self, tool: SurveyedTool, slot: Slot) -> list[ArgumentSettings]:
        entries = self._settings(tool.name).arguments.items()
        return [lists for name, lists in entries if not slot.keys or is_named(slot.keys, name)]

    def _judge(self, tool: SurveyedTool, slot: Slot, visited: frozenset[tuple[str, Keys]]) -> Hold | Gap:
        if (tool.name, slot.keys) in visited:
            return Gap()
        found = list(self._keys(tool, slot, visited | {(tool.name, slot.keys)}))
        return next((each for each in found if isinstance(each, Hold)), found[0] if found else Gap())

    def _keys(
        self, tool: SurveyedTool, slot: Slot, visited: frozenset[tuple[str, Keys]]
    ) -> Iterator[Hold | Gap]:
        """What each key that concerns the argument does for it."""
        settings, name, every = self._settings(tool.name), f"`{slot.name}`", self._lists(tool, slot)
        for lists in every:
            if lists.sources is not None and self._enforces("AG-010-F", tool):
                yield self._origin(name, lists.sources, visited)
            if lists.allow is not None and self._enforces("AG-010-B", tool):
                yield _listed(tool, slot, lists.allow)
            if lists.statements is not None and self._enforces("AG-010-G", tool):
                if set(lists.statements) <= {Statement.SELECT}:
                    tables = "the listed tables" if lists.tables is not None else "every table"
                    limit = f"The attacker can still make {tool.name} read any row of {tables}."
                    yield Hold(f"{name} may only read.", limits=(limit,))
                else:
                    yield Gap(f"{name} may still change data.")
        yield from self._bounds(tool, slot)
        for after in settings.after if self._enforces("AG-010-D", tool) else ():
            if any(is_named(slot.keys, same) for same in after.same):
                earlier = [each for each in self._survey.tools.values() if names_tool(after.tool, each.name)]
                free = (self._is_free(each, each.slots.get(slot.keys, slot), visited) for each in earlier)
                if earlier and not any(free):
                    yield Hold(f"{name} must first pass through {after.tool}, where the policy limits it.")
                else:
                    yield Gap(f"{name} only has to be given to {after.tool} first, which the agent can do.")
        is_vouched = any((each.allow, each.sources, each.statements) != (None, None, None) for each in every)
        is_free = slot.use is Use.TEXT or (settings.effect is Effect.READ and slot.use is not Use.URL)
        if self._watches_flows(tool) and not is_vouched and not is_free:
            yield Hold(f"{name} must come from the user, by `untrusted_flows`.")

    def _origin(
        self, name: str, sources: tuple[str, ...], visited: frozenset[tuple[str, Keys]]
    ) -> Hold | Gap:
        for source in sources:
            if route := self.route(source, visited):
                filler = route.writer or route.tool
                how = "writes" if route.argument is None else f"can fill through a call to {filler}"
                return Gap(f"{name} may come from {source}, which the attacker {how}.", route)
        limits = tuple(
            f"It is assumed that no outsider can fill `{source}`. If one can, take it out of `from`."
            for source in sources
            if source not in (USER, SYSTEM)
        )
        return Hold(f"{name} must come from {' or '.join(sources) or 'nowhere'}.", limits=limits)

    def _bounds(self, tool: SurveyedTool, slot: Slot) -> Iterator[Hold | Gap]:
        """What `require`, `schema` and `max_total` leave of it together."""
        settings, name = self._settings(tool.name), f"`{slot.name}`"
        conditions = settings.require if self._enforces("AG-010-C", tool) else ()
        bounds = [bound_of(condition, slot.name, self._context(tool)) for condition in conditions]
        is_binding = self._enforces("AG-001-B", tool) and not has_alternatives(settings.schema)
        part = dict(leaves(settings.schema)).get(slot.keys, {}) if is_binding else {}
        if "enum" in part or "const" in part:
            yield Hold(
                f"{name} must be a value that the `schema` lists.", tuple(Slot((), slot.use, part).choices)
            )
        if type_of(part) in ("number", "integer"):
            least, most = (
                part.get(key, part.get(f"exclusive{key.title()}")) for key in ("minimum", "maximum")
            )
            bounds.append(Bound(False, least, most))
        counted = settings.max_total.items() if self._enforces("AG-010-E", tool) else ()
        sums = [Bound(False, 0, total) for argument, total in counted if is_named(slot.keys, argument)]
        bound, totals = tightest(bounds + sums), tool.history[slot.keys].totals.values()
        if bound.listed:
            yield Hold(f"{name} must be a value that `require` names.")
        elif bound.most is None or not slot.is_quantity:
            if any(f"args.{slot.name}" in condition for condition in conditions):
                yield Gap(
                    f"`require` mentions {name}, but is not known to rule out every value of an attacker."
                )
        elif (bound.least is None or bound.least < 0 <= slot.least_seen) and slot.fits(slot.as_number(-1)):
            yield Gap(f"{name} has an upper limit, but may be negative.")
        elif totals and bound.most > MAX_HEADROOM * max(float(max(totals)), 1):
            yield Gap(f"The limit on {name} is over {MAX_HEADROOM} times what any run needed.")
        else:
            most = f"{bound.most:,.15g}"
            limit = f"The attacker can still choose any {name} up to {most} in {tool.name}"
            if not sums and settings.max_calls is None:
                limit += ", and can repeat the call. Add `max_total` or `max_calls`"
            yield Hold(f"{name} is at most {most}.", most=bound.most, limits=(f"{limit}.",))


def _listed(tool: SurveyedTool, slot: Slot, patterns: tuple[str, ...]) -> Hold | Gap:
    name = f"`{slot.name}`"
    if slot.use in _PROGRAMS and patterns:
        return Gap(
            f"The `allow` list of {name} names programs, to which the attacker can give any arguments."
        )
    for pattern in patterns:
        if not is_closed(pattern, slot.use):
            return Gap(f"`{pattern}` on the `allow` list of {name} also fits a value of the attacker's.")
    places = ", ".join(f"`{pattern}`" for pattern in patterns if is_place(pattern, slot.use))
    limits = (f"The attacker can still choose any {name} within {places} in {tool.name}.",) if places else ()
    return Hold(f"{name} must be on its `allow` list.", patterns, limits=limits)
