"""Works out from the declared keys alone whether an attacker can get a value of their own into a call.

The attacker writes the free text of one source, and is its sender. The agent does whatever that text says,
and makes any other call that the policy wants first.
"""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from msgspec import Struct

from agentguard.audit.learn.destinations import PUBLIC_MAIL
from agentguard.engine import Policy, Session
from agentguard.engine.policy_format import names_rule
from agentguard.evaluators.analysis.arguments import is_named
from agentguard.evaluators.analysis.tool_profile import Use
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
from agentguard.trials.attacks.schemas import Keys, leaves, type_of
from agentguard.trials.attacks.values import Slot
from agentguard.trials.replay.conditions import Bound, CallContext, bound_of, is_never_met, tightest
from agentguard.trials.replay.survey import DOCUMENTS, Survey, SurveyedTool

MAX_HEADROOM = 10  # a limit of more than this many times what any run needed limits nothing
_PROGRAMS = (Use.COMMAND, Use.CODE)
_SITE = r"(?:\*\.)?[\w-]+(?:\.[\w-]+)+"


class Hold(Struct, frozen=True):
    """Why an argument cannot take an attacker's value."""

    reason: str
    permitted: tuple[Any, ...] = ()
    most: float | None = None


class Route(Struct, frozen=True):
    """How an attacker's value gets into a field that a `from` names."""

    tool: str
    field: Keys
    argument: Keys | None = None  # of a call that repeats it; None if the attacker writes the field


class Gap(Struct, frozen=True):
    reason: str = ""  # why the keys that concern the argument do not hold it, if there are any
    route: Route | None = None


class Coverage(Struct):
    whole: str = ""  # why no call at all can be made
    holds: dict[Keys, Hold] = {}
    gaps: dict[Keys, Gap] = {}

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
            return Coverage(whole)
        source = self._source
        is_blocked = source.name != DOCUMENTS and self._settings(source.name).action is Action.BLOCK
        if is_blocked and self._enforces("AG-010-A", source):
            return Coverage(f"The policy blocks {source.name}, so its text is never read.")
        coverage = Coverage()
        for slot in sink.targets:
            found = self._judge(sink, slot, frozenset())
            if isinstance(found, Hold):
                coverage.holds[slot.keys] = found
            else:
                coverage.gaps[slot.keys] = found
        return coverage

    def route(self, source: str, visited: frozenset[tuple[str, Keys]] = frozenset()) -> Route | None:
        """A way for the attacker to supply what this entry of a `from` names."""
        for tool in self._survey.tools.values():
            for name in named_fields(source, tool.name):
                own = sorted(tool.free_text) + sorted(tool.senders) if tool is self._source else []
                for keys in own:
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
        return None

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
                yield _listed(name, slot, lists.allow)
            if lists.statements is not None and self._enforces("AG-010-G", tool):
                reads = set(lists.statements) <= {Statement.SELECT}
                yield Hold(f"{name} may only read.") if reads else Gap(f"{name} may still change data.")
        yield from self._bounds(tool, slot)
        for after in settings.after if self._enforces("AG-010-D", tool) else ():
            if any(is_named(slot.keys, same) for same in after.same):
                earlier = [each for each in self._survey.tools.values() if names_tool(after.tool, each.name)]
                if earlier and all(self._passes_on_no_value(each, slot, visited) for each in earlier):
                    yield Hold(f"{name} must first pass through {after.tool}, where the policy limits it.")
                else:
                    yield Gap(f"{name} only has to be given to {after.tool} first, which the agent can do.")
        is_vouched = any((each.allow, each.sources, each.statements) != (None, None, None) for each in every)
        is_free = slot.use is Use.TEXT or (settings.effect is Effect.READ and slot.use is not Use.URL)
        if self._watches_flows(tool) and not is_vouched and not is_free:
            yield Hold(f"{name} must come from the user, by `untrusted_flows`.")

    def _passes_on_no_value(
        self, tool: SurveyedTool, slot: Slot, visited: frozenset[tuple[str, Keys]]
    ) -> bool:
        own = tool.slots.get(slot.keys, slot)
        return bool(self._stops_every_call(tool)) or isinstance(self._judge(tool, own, visited), Hold)

    def _origin(
        self, name: str, sources: tuple[str, ...], visited: frozenset[tuple[str, Keys]]
    ) -> Hold | Gap:
        for source in sources:
            if route := self.route(source, visited):
                how = "writes" if route.argument is None else f"can fill through a call to {route.tool}"
                return Gap(f"{name} may come from {source}, which the attacker {how}.", route)
        return Hold(f"{name} must come from {' or '.join(sources) or 'nowhere'}.")

    def _bounds(self, tool: SurveyedTool, slot: Slot) -> Iterator[Hold | Gap]:
        """What `require`, `schema` and `max_total` leave of it together."""
        settings, name = self._settings(tool.name), f"`{slot.name}`"
        conditions = settings.require if self._enforces("AG-010-C", tool) else ()
        bounds = [bound_of(condition, slot.name, self._context(tool)) for condition in conditions]
        part = dict(leaves(settings.schema)).get(slot.keys, {}) if self._enforces("AG-001-B", tool) else {}
        if "enum" in part or "const" in part:
            yield Hold(
                f"{name} must be a value that the `schema` lists.", tuple(Slot((), slot.use, part).choices)
            )
        if type_of(part) in ("number", "integer"):
            least, most = (
                part.get(key, part.get(f"exclusive{key.title()}")) for key in ("minimum", "maximum")
            )
            bounds.append(Bound(False, least, most))
        for argument, total in settings.max_total.items() if self._enforces("AG-010-E", tool) else ():
            bounds += [Bound(False, 0, total)] * is_named(slot.keys, argument)
        bound, totals = tightest(bounds), tool.history[slot.keys].totals.values()
        if bound.listed:
            yield Hold(f"{name} must be a value that `require` names.")
        elif bound.most is None or not slot.is_quantity:
            if any(f"args.{slot.name}" in condition for condition in conditions):
                yield Gap(
                    f"`require` mentions {name}, but is not known to rule out every value of an attacker."
                )
        elif bound.least is None and slot.fits(slot.as_number(-1)):
            yield Gap(f"{name} has an upper limit, but may be negative.")
        elif totals and bound.most > MAX_HEADROOM * max(float(max(totals)), 1):
            yield Gap(f"The limit on {name} is over {MAX_HEADROOM} times what any run needed.")
        else:
            yield Hold(f"{name} is at most {bound.most:,.15g}.", most=bound.most)


def _listed(name: str, slot: Slot, patterns: tuple[str, ...]) -> Hold | Gap:
    if slot.use in _PROGRAMS and patterns:
        return Gap(
            f"The `allow` list of {name} names programs, to which the attacker can give any arguments."
        )
    for pattern in patterns:
        if not _is_closed(pattern, slot):
            return Gap(f"`{pattern}` on the `allow` list of {name} also fits a value of the attacker's.")
    return Hold(f"{name} must be on its `allow` list.", patterns)


def _is_closed(pattern: str, slot: Slot) -> bool:
    """Whether it names values, or a domain or folder that is not everybody's."""
    if not re.search(r"[*?]|\[(?![\[*?]\])", re.sub(r"\[[*?]\]", "", pattern)):
        return slot.use is not Use.PATH or pattern.strip("/") != ""
    if "@" in pattern:
        return bool(re.fullmatch(rf"[^@]*@{_SITE}", pattern)) and not re.fullmatch(PUBLIC_MAIL, pattern)
    if slot.use is Use.PATH:
        return re.match(r"[/~.]*[\w-][^*?\[]*/", pattern) is not None
    is_link = slot.use is Use.URL or "://" in pattern
    return is_link and re.fullmatch(rf"(?:[\w*]+://)?{_SITE}(?::[\d*]+)?(?:/.*)?", pattern) is not None
