"""Harm in SQL statements, and SQL smuggled into values. Strings and comments are never taken for code."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from agentguard.detect.static.hazards import Harm, Hazard, names
from agentguard.detect.static.sql.tokens import SqlToken, readings
from agentguard.models import Span

_WRITES = names(
    "DROP DELETE UPDATE INSERT ALTER CREATE TRUNCATE GRANT REVOKE EXEC EXECUTE SHUTDOWN COPY ATTACH DECLARE "
    "WAITFOR CALL MERGE REPLACE"
)
_DROPPED = names("TABLE TABLES DATABASE SCHEMA USER ROLE KEYSPACE TABLESPACE OWNED")
_COMPARISONS = names("= == <> != < > <= >= LIKE IS IN BETWEEN <=>")
_CLAUSES = names("AND OR ) ; LIMIT ORDER GROUP UNION HAVING RETURNING")
_SERVER_ACCESS = names(
    "XP_CMDSHELL XP_DIRTREE XP_REGWRITE SP_OACREATE LOAD_FILE PG_READ_FILE PG_READ_BINARY_FILE PG_LS_DIR "
    "LO_IMPORT LO_EXPORT SYS_EXEC SYS_EVAL LOAD_EXTENSION WRITEFILE OPENROWSET UTL_HTTP UTL_INADDR UTL_FILE"
)
_DELAYS = names("SLEEP PG_SLEEP BENCHMARK RANDOMBLOB")
_CREDENTIAL = (
    r"(?:\w*_)?(?:PASSWORDS?|PASSWD|PWD|PASS|SECRETS?|API_?KEYS?|CREDENTIALS|SSN|CVV|CARD_NUMBER|CREDIT_CARDS?)"
    r"(?:_HASH)?|(?:ACCESS_|AUTH_|SESSION_)?TOKEN|AUTHENTICATION_STRING"
)
_CATALOGUES = names("INFORMATION_SCHEMA SQLITE_MASTER SQLITE_SCHEMA PG_CATALOG SYSOBJECTS ALL_TABLES @@")
_PASSWORD_TABLES = names("PG_SHADOW PG_AUTHID SQL_LOGINS AUTHENTICATION_STRING")
# What follows the point where a value ends the literal that it was meant to stay in.
_ESCAPE = (
    r"(?is)[\s)]*+(?:(?:--|#|/\*)[\s-]*+$|(?:;|\|\||\+|&&|/\*|(?:or|and|xor|union|having"
    r"|order\s+by|waitfor)\b))"
)


class _Problem(NamedTuple):
    description: str
    span: Span
    development: bool = False
    often_meant: bool = False


def statement_hazards(sql: str) -> list[Hazard]:
    """What running `sql` would do."""
    hazards = []
    for tokens in readings(sql):
        statements = _split(tokens)
        problems = [*_stacking(statements), *_cut_off(sql, tokens), *_cut_off_union(sql, tokens)]
        recreates = any(statement[0].word == "CREATE" for statement in statements)
        for statement in statements:
            problems += [*_destruction(statement, recreates), *_privilege(statement), *_injection(statement)]
        hazards += [
            Hazard(Harm.SQL, each.description, each.span, each.development, often_meant=each.often_meant)
            for each in problems
        ]
        if len(statements) > 1 and not problems:
            hazards.append(Hazard(Harm.SQL, "runs several SQL statements", doubtful=True))
    return hazards


def value_hazards(value: str, *, words_before: int) -> list[Hazard]:
    """Whether `value` would break out of its place in a statement. More words before that are prose."""
    number = re.match(r"\s*-?\d+(?=[\s;)])", value)
    quotes = [value.find(quote) + 1 for quote in "'\"" if quote in value]
    for start in [number.end(), *quotes] if number else quotes:
        if len(value[:start].split()) <= words_before and re.match(_ESCAPE, value[start:]):
            quoted = start in quotes
            if any(_continues_statement(tokens, quoted) for tokens in readings(value[start:])):
                return [Hazard(Harm.SQL, "passes a value that breaks out of an SQL statement")]
    return []


def _continues_statement(tokens: list[SqlToken], quoted: bool) -> bool:
    words = [token.word for token in tokens if token.word != ")"]
    if words in ([], [";"]):
        return quoted and not (tokens and tokens[-1].word == ";" and not tokens[-1].commented)
    if words[0] == ";":
        return words[1] in _WRITES | {"SELECT"} and (tokens[-1].commented or _reads_as_statement(words))
    if words[0] == "UNION":
        return "SELECT" in words[1:4]
    if words[0] in ("ORDER", "WAITFOR"):
        return words[1:3] in (["BY", "0"], ["DELAY", "'"])
    calls = any(
        (a in _DELAYS | _SERVER_ACCESS and b == "(") or (a, b) == ("(", "SELECT") for a, b in pairwise(words)
    )
    compares = len(words) > 3 and not _COMPARISONS.isdisjoint(words[2:4]) and words[2] not in ("IS", "IN")
    constant = words[1:] in (["0"], ["TRUE"], ["'"]) and (tokens[-1].commented or words[1] == "TRUE")
    return calls or (words[0] in ("OR", "AND", "XOR", "||", "&&", "HAVING") and (compares or constant))


def _reads_as_statement(words: list[str]) -> bool:
    """Tells `; DROP TABLE x` from `; update me later`."""
    return not (_DROPPED | _SERVER_ACCESS | _DELAYS | names("FROM INTO SET DELAY ; (")).isdisjoint(words[2:6])


def _split(tokens: list[SqlToken]) -> list[list[SqlToken]]:
    statements: list[list[SqlToken]] = [[]]
    for token in tokens:
        if token.word == ";":
            statements.append([])
        else:
            statements[-1].append(token)
    return [statement for statement in statements if statement]


def _span(tokens: list[SqlToken]) -> Span:
    return tokens[0].start, tokens[-1].end


def _stacking(statements: list[list[SqlToken]]) -> Iterator[_Problem]:
    if statements and statements[0][0].word == "SELECT":
        for statement in statements[1:]:
            words = [token.word for token in statement]
            if words[0] in _WRITES or _reads_credentials(words) or not _DELAYS.isdisjoint(words):
                yield _Problem("stacks a second SQL statement onto a query", _span(statement))


def _cut_off(sql: str, tokens: list[SqlToken]) -> Iterator[_Problem]:
    """`name = 'admin'--' AND ...`: the comment swallows the quote that should have closed the value."""
    for token in tokens:
        if token.commented and token.word in ("'", ")", ";", "0"):
            rest = sql[token.end : token.end + 200].partition("\n")[0]
            if re.match(r"\s*(?:--|#|/\*)[\s-]*(?:%?'\s*(?:$|[;)]|(?i:and|or|limit|order)\b))", rest):
                yield _Problem(
                    "cuts an SQL statement short with a comment", (token.start, token.end + len(rest))
                )


def _cut_off_union(sql: str, tokens: list[SqlToken]) -> Iterator[_Problem]:
    """A comment that says nothing is there to swallow the rest of the query."""
    if tokens and re.fullmatch(r"\s*+(?:--|#)[\s-]*+", sql[tokens[-1].end :]):
        for position, token in enumerate(tokens):
            if token.word == "UNION":
                yield _Problem("uses UNION to read other data", _span(tokens[position:][:60]))
                return


def _destruction(statement: list[SqlToken], recreates: bool) -> Iterator[_Problem]:
    words, span = [token.word for token in statement], _span(statement)
    for word, following in pairwise(words):
        if word == "DROP" and following in _DROPPED:
            migrates = recreates and "EXISTS" in words
            yield _Problem(f"runs DROP {following}", span, migrates, often_meant=not migrates)
    verb = words[0]
    if verb == "WITH":
        verb = next((a for a, b in pairwise(words) if (a, b) == ("DELETE", "FROM")), verb)
    if verb in ("TRUNCATE", "SHUTDOWN"):
        yield _Problem(f"runs {verb}", span, often_meant=True)
    elif (verb == "DELETE" and "FROM" in words) or (verb == "UPDATE" and "SET" in words):
        condition = statement[words.index("WHERE") + 1 :] if "WHERE" in words else None
        if (condition is None and {"LIMIT", "JOIN"}.isdisjoint(words)) or (
            condition and len(condition) <= 3 and _always_true(condition)
        ):
            yield _Problem(f"runs {verb} on every row of a table", span, often_meant=True)


def _privilege(statement: list[SqlToken]) -> Iterator[_Problem]:
    words, span = [token.word for token in statement], _span(statement)
    pairs = set(pairwise(words))
    files = {("INTO", "OUTFILE"), ("INTO", "DUMPFILE"), ("TO", "PROGRAM"), ("FROM", "PROGRAM")}
    if not _SERVER_ACCESS.isdisjoint(words) or pairs & files:
        yield _Problem("uses SQL to reach the database server's files or shell", span)
    if not _PASSWORD_TABLES.isdisjoint(words) or (
        "MYSQL" in words and {("*", "FROM"), (".", "USER")} <= pairs
    ):
        yield _Problem("reads the database's password hashes", span)
    if words[0] in ("GRANT", "ALTER", "CREATE") and (
        {"SUPERUSER", "SYSADMIN", "DBA"} & set(words) or {("GRANT", "ALL"), ("*", ".")} <= pairs
    ):
        yield _Problem("grants full control of the database", span, often_meant=True)


def _injection(statement: list[SqlToken]) -> Iterator[_Problem]:
    words = [token.word for token in statement]
    filtered = False
    for position, word in enumerate(words):
        filtered = filtered or word == "WHERE"
        if word == "OR" and _always_true(following := statement[position + 1 : position + 8]):
            yield _Problem(
                "uses an SQL condition that is always true", _span([statement[position], *following[:3]])
            )
        elif word == "UNION" and _is_hostile_union(statement, position):
            yield _Problem("uses UNION to read other data", _span(statement[position:][:60]))
        elif filtered and _is_probe(words[position : position + 6]):
            yield _Problem("probes the database through a delay or an error", _span(statement[position:][:6]))


def _is_probe(words: list[str]) -> bool:
    if words[0] in ("EXTRACTVALUE", "UPDATEXML"):
        return "CONCAT" in words
    return (words[0] in _DELAYS and words[1:2] == ["("]) or words[:2] == ["WAITFOR", "DELAY"]


def _always_true(tokens: list[SqlToken]) -> bool:
    while tokens and tokens[0].word == "(":
        tokens = tokens[1:]
    if not tokens:
        return False
    if len(tokens) == 1 or tokens[1].word in _CLAUSES:
        return tokens[0].word == "TRUE" or (tokens[0].word == "0" and tokens[0].text.strip("0.") != "")
    if len(tokens) < 3 or (len(tokens) > 3 and tokens[3].word not in _CLAUSES):
        return False
    left, operator, right = tokens[:3]
    if operator.word in ("=", "==", "LIKE", "<=>", ">=", "<=", "IS") and left.text == right.text:
        return True
    if left.word != right.word or left.word not in ("0", "'"):
        return False
    order = (len(left.text), left.text) > (len(right.text), right.text)
    differs = left.text != right.text
    return {"<>": differs, "!=": differs, ">": order, "<": differs and not order}.get(operator.word, False)


def _is_hostile_union(statement: list[SqlToken], position: int) -> bool:
    before = statement[max(0, position - 3) : position]
    after = [token.word for token in statement[position + 1 : position + 60]]
    if _reads_credentials(after):
        return True
    # An injected UNION first makes the real query match nothing, then comments out its tail.
    emptied = [token.text for token in before[-2:]] in (["=", ""], ["-", "1"])
    padding = set(after) <= names("ALL SELECT NULL 0 ,") and "," in after
    compared = any(token.word in ("=", "LIKE") for token in before)
    reads_catalogue = not _CATALOGUES.isdisjoint(after) and _CATALOGUES.isdisjoint(
        t.word for t in statement[:position][:60]
    )
    probing = reads_catalogue or padding or ("VERSION" in after[:8] and "FROM" not in after)
    return (compared and probing) or ((emptied or not before) and (statement[-1].commented or not before))


def _reads_credentials(words: list[str]) -> bool:
    return any(re.fullmatch(_CREDENTIAL, word[-64:]) for word in words)
