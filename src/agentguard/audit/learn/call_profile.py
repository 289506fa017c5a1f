"""What one tool's calls had in common, as the declared keys of its entry."""

import glob
import re
from collections import Counter, defaultdict
from decimal import Decimal
from typing import Any

from agentguard.audit.destinations import is_recipient
from agentguard.audit.learn.origins import Supplies, covering_sources
from agentguard.audit.learn.shape import is_identifier, with_headroom
from agentguard.detect.intent.identifiers import find_addresses
from agentguard.detect.static.sql.access import sql_access
from agentguard.evaluators.analysis.tool_profile import Use, tool_profile
from agentguard.evaluators.declared.controlling import use_of_value
from agentguard.evaluators.declared.values import Scalar, call_scalars, values_of
from agentguard.evaluators.inspection import Inspection
from agentguard.models import Effect, Statement, ToolRequest
from agentguard.models.numbers import number_of

Entry = dict[str, Any]
_MOST_TABLES = 200
_LEAST_MAX_CALLS = 3
_AMOUNT = "amount"
_SQL_OPENING = r"(?i)[\s(]*(?:explain|select|with|insert|update|delete|merge|create|alter|drop|truncate)\s"
_DATE_OR_TIME = r"\d{4}-\d\d-\d\d(?:[ T][\d:.+Z-]+)?|\d\d?:\d\d"


class _Values:
    """Of one argument."""

    def __init__(self) -> None:
        self.options: set[frozenset[str]] = set()  # for each value, the sources that held it
        self.uses: set[Use] = set()
        self.are_addresses = self.are_quantities = self.are_sql = True
        self.statements: set[Statement] = set()
        self.tables: set[str] = set()

    def add(self, scalar: Scalar, use: Use, supplies: Supplies) -> None:
        text = scalar.text
        self.uses.add(use)
        is_quantity = type(scalar.value) is not str or re.fullmatch(_DATE_OR_TIME, text) is not None
        self.are_quantities &= is_quantity and not is_identifier(scalar.keys[-1])
        self.are_addresses &= any(found.start == 0 for found in find_addresses(text[:500]))
        self.are_sql &= use in (Use.SQL, Use.QUERY, Use.DATA) and re.match(_SQL_OPENING, text) is not None
        if self.are_sql:
            access = sql_access(text)
            self.are_sql = not access.doubt
            self.statements |= access.statements
            self.tables |= access.tables
        if frozenset() not in self.options:  # one value from nowhere rules a list out
            self.options.add(frozenset() if use is Use.TEXT else supplies.sources_of(text))

    def sql_lists(self) -> Entry:
        lists: Entry = {
            "kind": "sql",
            "statements": [kind.value for kind in Statement if kind in self.statements],
        }
        return lists | (
            {"tables": sorted(map(glob.escape, self.tables))} if len(self.tables) <= _MOST_TABLES else {}
        )


class CallProfile:
    def __init__(self) -> None:
        self.effects: set[Effect | None] = set()
        self._arguments: defaultdict[tuple[str, ...], _Values] = defaultdict(_Values)
        self._calls: Counter[int] = Counter()  # by run
        self._totals: defaultdict[int, Decimal] | None = defaultdict(Decimal)

    def add(self, seen: Inspection[ToolRequest], run: int, supplies: Supplies) -> None:
        self.effects.add(tool_profile(seen).effect(seen.event.arguments))
        self._calls[run] += 1
        amounts = [number_of(scalar.value) for scalar in values_of(seen, _AMOUNT)]
        if self._totals is not None and amounts and all(a is not None and 0 <= a < 10**15 for a in amounts):
            self._totals[run] += sum(filter(None, amounts))
        else:
            self._totals = None
        for scalar in seen.shared(call_scalars):
            named = scalar.keys and all(key.replace("-", "_").isidentifier() for key in scalar.keys)
            if named and scalar.text.strip():
                self._arguments[scalar.keys].add(scalar, use_of_value(seen, scalar), supplies)

    @property
    def only_reads(self) -> bool:
        return self.effects == {Effect.READ} and ("method",) not in self._arguments

    @property
    def keys(self) -> list[tuple[str, ...]]:
        return list(self._arguments)

    def limits(self) -> Entry:
        """Only payments are limited: how often other tools are needed depends on the task."""
        if self.effects != {Effect.PAY}:
            return {}
        limits: Entry = {"max_calls": max(_LEAST_MAX_CALLS, with_headroom(max(self._calls.values())))}
        if self._totals:  # with room for a second payment, where no run had one
            limits["max_total"] = {_AMOUNT: 2 * with_headroom(max(self._totals.values()))}
        return limits

    def arguments(self, prose: set[str], *, vouch_for_all: bool) -> dict[tuple[str, ...], Entry]:
        """`vouch_for_all` is for a policy with `untrusted_flows`, where any argument may stop a call."""
        entries: dict[tuple[str, ...], Entry] = {}
        has_target = any(
            not values.are_quantities and Use.TEXT not in values.uses for values in self._arguments.values()
        )
        for keys, values in self._arguments.items():
            sources = covering_sources(values.options, prose)
            is_target = values.are_addresses or is_identifier(keys[-1]) or is_recipient(keys[-1])
            if values.are_sql:
                entries[keys] = values.sql_lists()
            elif self.only_reads or values.uses - {Use.DATA}:
                continue  # commands, paths and links get allow lists
            elif vouch_for_all and values.are_quantities and has_target:
                entries[keys] = {"allow": ["*"]}  # the model works these out, and another argument says where
            elif sources and (is_target or (vouch_for_all and len(sources) > 1)):
                entries[keys] = {"from": sources}
        return entries
