"""Which kinds of statement an SQL text holds, and which tables it touches, in any database."""

import logging
import re
from typing import NamedTuple

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from agentguard.detect.static.hazards import names
from agentguard.models import Statement

MAX_PARSED_SQL_CHARS = 100_000
_DIALECTS = ("postgres", "mysql", "sqlite", "tsql", "snowflake", "bigquery")
_KINDS: dict[type, Statement] = {
    exp.Insert: Statement.INSERT,
    exp.Update: Statement.UPDATE,
    exp.Delete: Statement.DELETE,
    exp.Merge: Statement.MERGE,
    exp.Create: Statement.CREATE,
    exp.Into: Statement.CREATE,
    exp.Alter: Statement.ALTER,
    exp.Drop: Statement.DROP,
    exp.TruncateTable: Statement.TRUNCATE,
}
# SQL Server needs no semicolon, so what parses as an alias may start another statement.
_VERBS = names(
    "DELETE UPDATE INSERT MERGE DROP TRUNCATE ALTER CREATE GRANT REVOKE DENY EXEC EXECUTE SHUTDOWN KILL USE "
    "BACKUP RESTORE DBCC WAITFOR RECONFIGURE CHECKPOINT COMMIT ROLLBACK REVERT SETUSER TABLE"
)
# Standard functions without effects, which the parser has no node for.
_PURE = names(
    "AGE DATE DATETIME TIME JULIANDAY STRFTIME UNIXEPOCH NOW MAKE_DATE TOTAL PRINTF WEEKDAY YEARWEEK "
    "JSON_BUILD_OBJECT JSONB_BUILD_OBJECT ROW_TO_JSON TO_JSON TO_JSONB JSONB_AGG CARDINALITY BTRIM"
)
_WITH_EFFECTS = (exp.NextValueFor, exp.ReadCSV, exp.ReadParquet, exp.Command)
# The strings, names and comments that end at the same place in every database, and then anything else.
_LEXEME = re.compile(
    r"""(?<![qQ])(?!''')'(?:[^'\\]|''|\\(?!'))*+'|(?!\"\"\")"(?:[^"\\]|"")*+"|`[\w .-]*+`"""
    r"""|--(?:[ \t][^\x00-\x08\n-\x1f\x85\u2028\u2029]*+)?+(?=\r?\n|\Z)|/\*(?![!+]|M!)(?:(?!/\*|\*/).)*+\*/"""
    r"""|(?P<disputed>['"`#\\{\x00]|--|/[*/]|\$(?!\d))|(?P<bracket>[][])""",
    re.DOTALL,
)
# It counts as the statement that it explains, which with ANALYZE is run.
_EXPLAIN = re.compile(r"(?i)\A\s*+EXPLAIN\b(?:\s++(?:ANALYZE|VERBOSE|QUERY\s++PLAN)\b)*+")
logging.getLogger("sqlglot").addHandler(logging.NullHandler())  # its warnings quote the SQL


class SqlAccess(NamedTuple):
    statements: frozenset[Statement] = frozenset()
    tables: frozenset[str] = frozenset()  # in lower case, and as qualified as they were written
    doubt: str = ""  # why the two above may not be all


def sql_access(sql: str) -> SqlAccess:
    if len(sql) > MAX_PARSED_SQL_CHARS:
        return SqlAccess(doubt="is too long to parse")
    if _is_disputed(sql):
        return SqlAccess(doubt="has quoting or a comment that databases read differently")
    sql, readings = _EXPLAIN.sub("", sql), []
    for dialect in _DIALECTS:
        try:
            trees = [
                tree for tree in sqlglot.parse(sql, dialect) if not isinstance(tree, exp.Semicolon | None)
            ]
        except (SqlglotError, RecursionError):
            continue
        readings.append(_access(trees))
        if not readings[-1].doubt:
            return readings[-1]
    return readings[0] if readings else SqlAccess(doubt="cannot be parsed")


def _is_disputed(sql: str) -> bool:
    open_brackets = 0
    for lexeme in _LEXEME.finditer(sql):
        if lexeme["bracket"]:
            open_brackets = max(open_brackets + (1 if lexeme[0] == "[" else -1), 0)
        elif lexeme["disputed"] or (open_brackets and "]" in lexeme[0]):  # to some, [...] is a name
            return True
    code = _LEXEME.sub(lambda lexeme: lexeme["bracket"] or " ", sql)
    return re.search(r"(?i)\bIN\s*+\[", code) is not None  # a list to the parser, and a table to SQLite


def _access(trees: list[exp.Expr]) -> SqlAccess:
    statements, tables = set[Statement](), set[str]()
    for tree in trees:
        if isinstance(tree, exp.Query):
            statements.add(Statement.SELECT)
        elif type(tree) not in _KINDS:
            return SqlAccess(doubt="holds another kind of statement")
        for node in tree.walk():
            if doubt := _doubt(node):
                return SqlAccess(doubt=doubt)
            if type(node) in _KINDS:
                statements.add(_KINDS[type(node)])
            if _overwrites(node):
                statements.add(Statement.UPDATE)
            if isinstance(node, exp.Table) and not _names_a_subquery(node):
                link = (
                    "@" if (alias := node.args.get("alias")) and "@" in alias.sql() else ""
                )  # another database
                tables.add(".".join(part.name for part in node.parts).lower() + link)
            elif isinstance(node, exp.In) and (table := node.args.get("field")):  # SQLite's `x IN table`
                tables.add(table.sql().lower())
    return SqlAccess(frozenset(statements), frozenset(tables))


def _doubt(node: exp.Expr) -> str:
    unknown = isinstance(node, exp.Anonymous | exp.AnonymousAggFunc) and node.name.upper() not in _PURE
    qualified = isinstance(node, exp.Func) and isinstance(node.parent, exp.Dot)
    if unknown or qualified or isinstance(node, _WITH_EFFECTS):
        return "calls a function whose effects are not known"
    if isinstance(node, exp.Identifier) and not node.quoted and node.name.upper() in _VERBS:
        return "holds another kind of statement"
    return ""


def _overwrites(node: exp.Expr) -> bool:
    if isinstance(node, exp.OnConflict):
        return bool(node.expressions)
    return isinstance(node, exp.Insert) and bool(node.args.get("alternative") or node.args.get("overwrite"))


def _names_a_subquery(table: exp.Table) -> bool:
    """Whether a WITH clause that is in scope defines the name. The target of a write is always a table."""
    if isinstance(table.this, exp.GenerateSeries):
        return True
    if table.db or not isinstance(table.parent, exp.From | exp.Join):
        return False
    inner: exp.Expr = table
    while (outer := inner.parent) is not None:
        visible = []
        if isinstance(outer, exp.With):
            visible = outer.expressions[: (inner.index or 0) + outer.recursive]
        elif (clause := outer.args.get("with_")) and clause is not inner:
            visible = clause.expressions
        for name in (definition.args["alias"].this for definition in visible):
            if (name.name, name.quoted) == (table.name, table.this.args.get("quoted", False)):
                return True
        inner = outer
    return False
