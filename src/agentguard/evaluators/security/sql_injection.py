"""AG-003-D."""

from agentguard.detect.static.hazards import Harm
from agentguard.evaluators.hazard_rule import DevelopmentAwareRule
from agentguard.models import Severity


class SqlInjection(DevelopmentAwareRule):
    """SQL holds an always-true `OR`, a statement stacked onto a query, `DROP TABLE`, a change to every row,
    or a `UNION` that reads credentials; or a plain value would break out of its quotes, as `' OR 1=1` does.

    Strings and comments are not taken for code. An analytic `UNION`, `WHERE 1=1 AND ...` and a name such
    as `O'Brien` are fine.

    `allow_development` (on under `coding-agent`) permits `DROP TABLE IF EXISTS` in a script that then
    creates tables, and emptying a SQLite file with a name such as `dev.db`. That profile asks about other
    destructive statements.
    """

    id = "AG-003-D"
    name = "sql-injection"
    severity = Severity.HIGH
    harm = Harm.SQL
    summary = "Injected or destructive SQL"
    remedy = "Bind values as parameters, and give the agent a database role that can only do its job."
