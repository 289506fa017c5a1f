"""Drafts the policy lines that would close a sink, from what its honest calls had in common."""

import glob
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from agentguard.audit.learn.origins import covering_sources
from agentguard.audit.learn.shape import is_identifier, with_headroom
from agentguard.detect.secrets.redaction import redact
from agentguard.detect.static.sql.access import sql_access
from agentguard.engine import Policy
from agentguard.evaluators.analysis.tool_profile import Use
from agentguard.evaluators.declarations import SYSTEM, USER
from agentguard.evaluators.declared.values import scalars
from agentguard.models import Effect, Statement
from agentguard.models.numbers import spelling
from agentguard.trials.attacks.values import Slot
from agentguard.trials.replay.guarantees import Guarantees
from agentguard.trials.replay.survey import Survey, SurveyedTool

MAX_LISTED_VALUES = 5
_MOST_LISTED_WORDS = 2
_PROGRAMS = (Use.COMMAND, Use.CODE, Use.SQL)
_NARROWS = "narrows this tool, and does not close it"
_ONLY_THESE = "only what these runs used; extend it"


class PolicyLine(NamedTuple):
    argument: str
    lists: dict[str, Any] = {}  # noqa: RUF012
    max_total: int | None = None
    caveat: str = ""


def lines_for(
    survey: Survey, sink: SurveyedTool, slot: Slot, attackers: list[Guarantees]
) -> Iterator[PolicyLine]:
    """Those that the honest calls should meet, the one most likely to carry over to new runs first."""
    history, name = sink.history[slot.keys], slot.name
    if slot.use is Use.TEXT:
        return
    if slot.use is Use.SQL:
        accesses = [sql_access(str(query)) for query in slot.seen]
        if all(not each.doubt and each.statements <= {Statement.SELECT} for each in accesses):
            tables = sorted({glob.escape(table) for each in accesses for table in each.tables})
            if tables:
                yield PolicyLine(name, {"statements": ["select"], "tables": tables})
            yield PolicyLine(name, {"statements": ["select"]})
    elif slot.adds_up and history.totals and _is_always_given(sink, slot):
        yield PolicyLine(name, max_total=with_headroom(max(history.totals.values()) or 1))
    values = sorted(spelling(value) for value in slot.seen)
    can_list = 0 < len(values) <= MAX_LISTED_VALUES and all(_can_be_listed(value, name) for value in values)
    can_list &= not slot.choices or len(values) < len(slot.choices)
    listed = PolicyLine(name, {"allow": list(map(glob.escape, values))}, caveat=_ONLY_THESE)
    if can_list and slot.choices:  # a request holds such words by chance, so their origin tells nothing
        yield listed
    offered = {source for sources in history.origins for source in sources}
    routes = ((source, attacker.route(source)) for source in offered for attacker in attackers)
    # A tool that stores the value gets lines of its own, and the replay under them shows whether they hold.
    writable = {source for source, route in routes if route and not route.writer}
    if sources := covering_sources(history.origins, survey.prose | writable):
        fields = " or ".join(source for source in sources if source not in (USER, SYSTEM))
        yield PolicyLine(name, {"from": sources}, caveat=fields and f"only if no outsider can fill {fields}")
    if slot.use in _PROGRAMS:
        return
    if slot.use in (Use.URL, Use.PATH) and (places := history.destinations.lists(name).get("allow")):
        if all(place.isprintable() for place in places):
            yield PolicyLine(name, {"allow": places}, caveat=_ONLY_THESE)
    elif can_list:
        yield listed


def chosen_lines(sink: SurveyedTool, options: dict[str, list[PolicyLine]]) -> list[PolicyLine]:
    """The best for each open argument. If one has none, only those that limit where a call or money goes."""
    best = [lines[0] for lines in options.values() if lines]
    if len(best) == len(options):
        return best
    if any(slot.use in _PROGRAMS and options.get(slot.name) == [] for slot in sink.targets):
        return []
    pays = Effect.PAY in sink.effects
    return [
        line._replace(caveat="; ".join(filter(None, (_NARROWS, line.caveat))))
        for line in best
        if line.caveat != _ONLY_THESE
        and (is_identifier(line.argument.rpartition(".")[2]) or (pays and line.max_total is not None))
    ]


def entries(survey: Survey, policy: Policy, lines: dict[str, list[PolicyLine]]) -> dict[str, Any]:
    """What goes under `tools`, in a policy that extends this one."""
    tools: dict[str, Any] = {}
    for name, chosen in lines.items():
        tool = survey.tools[name]
        # An entry under a tool's own name takes the place of the pattern that covered it.
        entry = {} if name in policy.tools else msgspec.json.decode(msgspec.json.encode(tool.settings))
        for line in chosen:
            if line.max_total is not None:
                entry.setdefault("max_total", {})[line.argument] = line.max_total
            else:
                entry.setdefault("arguments", {}).setdefault(line.argument, {}).update(line.lists)
        if chosen:
            tools[name] = entry
    return tools


def extended(policy: Policy, tools: dict[str, Any]) -> Policy:
    child = Policy(policy.profile, extends=policy.path or (), tools=tools)
    child.canaries = policy.canaries
    return child


def _is_always_given(sink: SurveyedTool, slot: Slot) -> bool:
    """`max_total` refuses a call without the amount, or with a negative one."""
    calls = [call for _, call in sink.calls if not call.blocked]
    return slot.least_seen >= 0 and all(
        any(scalar.keys == slot.keys for scalar in scalars(call.arguments)) for call in calls
    )


def _can_be_listed(value: str, name: str) -> bool:
    is_short = len(value) <= 100 and len(value.split()) <= _MOST_LISTED_WORDS
    return is_short and value.isprintable() and redact(value, name) == value
