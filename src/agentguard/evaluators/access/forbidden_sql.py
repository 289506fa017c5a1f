"""AG-010-G."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from agentguard.evaluators.access.entry_rule import EntryRule
from agentguard.evaluators.declared.values import is_unreadable, possible_values_of
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.evaluators.preconditions import has_restrictions, only_if
from agentguard.evaluators.rule import Findings
from agentguard.models import ArgumentSettings, ToolRequest


class ForbiddenSql(EntryRule):
    """SQL holds a kind of statement that is not under `statements`, or a table that is not under `tables`.

    Every statement is parsed, with its subqueries and WITH clauses. SQL fails too if it cannot be parsed, if
    databases would disagree on where its strings or comments end, or if it calls an unknown function.
    """

    id = "AG-010-G"
    name = "forbidden-sql"
    summary = "An SQL statement or table that the policy does not allow"
    remedy = "If the query is legitimate, add to the argument's `statements` or `tables`."

    @only_if(has_restrictions)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        breaches = seen.shared(sql_breaches) if seen.settings.arguments else ()
        return [self.breach(seen, message, leaf) for _, message, leaf in breaches]


def sql_breaches(seen: Inspection[ToolRequest]) -> list[tuple[str, str, Leaf | None]]:
    """For `seen.shared`. Each has the argument's name, a message and a place."""
    breaches: list[tuple[str, str, Leaf | None]] = []
    for name, lists in seen.settings.arguments.items():
        if lists.statements is None and lists.tables is None:
            continue
        if is_unreadable(seen.event):
            breaches.append((name, f"The arguments cannot be read, so {name} cannot be checked", None))
            continue
        for scalar in possible_values_of(seen, name):
            breaches += [
                (name, f"{name} {problem}", scalar.leaf) for problem in _problems(scalar.text, lists)
            ]
    return breaches


def _problems(sql: str, lists: ArgumentSettings) -> Iterator[str]:
    from agentguard.detect.static.sql.access import sql_access

    access = sql_access(sql)
    if access.doubt:
        yield access.doubt
    if lists.statements is not None and not access.statements.issubset(lists.statements):
        yield f"may hold only these statements: {', '.join(lists.statements).upper() or 'none'}"
    if lists.tables is not None and not all(
        any(fnmatchcase(table, pattern.lower()) for pattern in lists.tables) for table in access.tables
    ):
        yield f"may use only these tables: {', '.join(lists.tables) or 'none'}"
