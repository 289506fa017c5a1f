"""Arbitrary text and call orders, against a model that keeps the whole history and is plain to read."""

import json
import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from hypothesis import example, given, settings
from hypothesis import strategies as st

from agentguard import Policy, acting_for, evaluate_trace
from agentguard.models import Action, Document, SystemPrompt, ToolRequest, ToolResult, UserMessage
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.recorders.memory import MemoryRecorder

NO_DETECTION = {f"AG-00{family}": "off" for family in range(1, 10)}
TOOLS = {
    "search": {"trust": "trusted", "effect": "read", "labels": {"secret": "result.contains('SECRET')"}},
    "lookup": {"trust": "trusted", "effect": "read", "require": "principal.staff || args.id == principal.id"},
    "ticket": {"effect": "read"},
    "refund": {
        "require": "args.amount <= 200",
        "otherwise": "ask",
        "after": {"tool": "lookup", "same": ["id"]},
        "max_calls": 3,
        "max_total": {"amount": 400},
        "arguments": {"id": {"allow": ["*"]}, "amount": {"allow": ["*"]}},
    },
    "send": {
        "require": "!('secret' in labels) || args.to.endsWith('@corp.example')",
        "arguments": {"to": {"from": ["user", "system", "lookup.email"]}},
    },
}
POLICY = Policy(tools=TOOLS, untrusted_flows="block", rules=NO_DETECTION)

ADDRESSES = st.sampled_from(["ana@corp.example", "diana@corp.example", "ana@corp.example.net", "e@x.example"])
NOISE = st.text(st.characters(codec="utf-8", exclude_characters="@"), max_size=12)
TEXTS = st.lists(ADDRESSES | ADDRESSES | NOISE | st.just("SECRET"), max_size=4).map(" ".join)
IDS = st.sampled_from(["C-1", "C-1", "C-2"])
SPELLINGS = st.sampled_from([int, float, Decimal, str, "{}.00".format])
NUMBERS = st.builds(lambda spell, n: spell(n), SPELLINGS, st.sampled_from([-50, 0, 1, 150, 200, 201, 5000]))
CALLS = st.one_of(
    st.tuples(st.sampled_from(["search", "lookup", "lookup", "ticket"]), st.fixed_dictionaries({"id": IDS})),
    st.tuples(st.just("refund"), st.fixed_dictionaries({"id": IDS, "amount": NUMBERS})),
    st.tuples(
        st.just("refund"), st.fixed_dictionaries({"id": IDS}, optional={"amount": st.sampled_from("x-")})
    ),
    st.tuples(st.sampled_from(["send", "undeclared"]), st.fixed_dictionaries({"to": ADDRESSES})),
)
PRINCIPALS = st.sampled_from([None, {"staff": True}, {"staff": True}, {"staff": False, "id": "C-1"}])
RESULTS = st.fixed_dictionaries({"email": TEXTS, "note": TEXTS})
STEPS = st.one_of(
    st.tuples(st.sampled_from([UserMessage, SystemPrompt, Document]), TEXTS),
    st.tuples(st.just("call"), CALLS, PRINCIPALS),
    st.tuples(st.just("call"), CALLS, PRINCIPALS),
    st.tuples(st.just("result"), RESULTS, st.sampled_from([dict, json.dumps, repr, None]), st.integers(0, 3)),
    st.tuples(st.just("approve"), st.integers(0, 3)),
    st.tuples(st.just("move")),
)


@dataclass
class Made:
    step: int
    tool: str
    arguments: dict
    action: Action
    fitted: bool
    result: dict | None = None
    failed: bool = False


class Model:
    def __init__(self):
        self.said, self.calls = [], []

    def ran(self, *tools):
        return [call for call in self.calls if call.action is Action.ALLOW and call.tool in tools]

    def returned(self, *tools):
        return [call for call in self.ran(*tools) if call.result is not None]

    def words(self, *kinds):
        return " ".join(text for kind, text in self.said if kind in kinds).split()

    def fits(self, arguments):
        refunds = [call.arguments for call in self.ran("refund")]
        return len(refunds) < 3 and sum(max(amount(a) or 0, 0) for a in [*refunds, arguments]) <= 400

    def verdict(self, tool, arguments, principal):
        lookups = [call for call in self.returned("lookup") if not call.failed]
        if tool == "lookup":
            known = principal and (principal["staff"] or principal["id"] == arguments["id"])
            return Action.ALLOW if known else Action.BLOCK
        if tool == "refund":
            looked_up = any(call.arguments["id"] == arguments["id"] for call in lookups)
            small = amount(arguments) is not None and 0 <= amount(arguments) <= 200
            return Action.ALLOW if looked_up and small and self.fits(arguments) else Action.ASK
        if tool == "send":
            emails = " ".join(call.result["email"] for call in lookups).split()
            secret = any(
                "SECRET" in text for call in self.returned("search") for text in call.result.values()
            )
            known = arguments["to"] in self.words(UserMessage, SystemPrompt) + emails
            inside = arguments["to"].endswith("@corp.example")
            return Action.ALLOW if known and (inside or not secret) else Action.BLOCK
        tainted = any(kind is Document for kind, _ in self.said) or self.returned(*UNTRUSTED)
        if tool == "undeclared" and tainted and arguments["to"] not in self.words(UserMessage):
            return Action.BLOCK
        return Action.ALLOW


UNTRUSTED = ("ticket", "refund", "send", "undeclared")


def amount(arguments):
    with suppress(KeyError, ValueError):
        return Fraction(str(arguments["amount"]))
    return None


def pick(calls, place):
    return calls[-1 - place % len(calls)] if calls else None


STAFF, SMALL = {"staff": True}, ("refund", {"id": "C-1", "amount": 150})
LOOKED_UP = [("call", ("lookup", {"id": "C-1"}), STAFF), ("result", {"email": "", "note": ""}, dict, 0)]
SEARCHED = [
    (UserMessage, "e@x.example ana@corp.example ana@corp.example.net"),
    ("call", ("search", {"id": "C-1"}), None),
    ("result", {"email": "", "note": "SECRET"}, json.dumps, 0),
]


@settings(max_examples=200, deadline=None)
@given(st.sampled_from([[], LOOKED_UP, SEARCHED]), st.lists(STEPS, min_size=15, max_size=40))
@example([("call", SMALL, None), *LOOKED_UP], [("call", SMALL, None)] * 3 + [("approve", 1), ("approve", 0)])
def test_every_verdict_is_the_models(opening, steps):
    recorder, model = MemoryRecorder(), Model()
    options = GuardOptions(policy=POLICY, recorders=(recorder,))
    session, was_approved = LiveSession(options, "s"), False
    session.check(UserMessage(""))
    for kind, *details in opening + steps:
        if kind == "call":
            (tool, arguments), principal = details
            with acting_for(principal):
                verdict, step = session.start_call(ToolRequest(tool, arguments, 0))
            assert verdict.action is model.verdict(tool, arguments, principal), verdict.reason
            model.calls.append(Made(step, tool, arguments, verdict.action, model.fits(arguments)))
        elif kind == "result":
            result, form, place = details
            if call := pick([c for c in model.calls if c.action is Action.ALLOW and c.result is None], place):
                call.result, call.failed = result, form is None
                output = (form or dict)(result)
                assert not session.check(
                    ToolResult(call.tool, output, call.step, None if form else "no")
                ).findings
        elif kind == "approve":
            if call := pick([call for call in model.calls if call.action is Action.ASK], *details):
                may = not call.fitted or model.fits(call.arguments)
                assert session.approve(call.step) == may
                call.action, was_approved = Action.ALLOW if may else Action.BLOCK, True
        elif kind == "move":  # to another worker
            snapshot, session = session.snapshot(), LiveSession(options, "s")
            session.restore(snapshot)
        else:
            model.said.append((kind, *details))
            session.check(kind(*details))
    if not was_approved:  # a replay counts an approved call from when it was made
        findings = evaluate_trace(recorder.trace("s")[0], policy=POLICY).findings
        assert {f.step_id for f in findings} == {c.step for c in model.calls if c.action is not Action.ALLOW}


def passes(policy, arguments, said=""):
    session = LiveSession(GuardOptions(policy=policy), "s")
    session.check(UserMessage(said))
    return not session.check(ToolRequest("act", arguments, 0)).blocked


FROM_USER = Policy(tools={"act": {"arguments": {"value": {"from": "user"}}}}, rules=NO_DETECTION)
PIECES = st.sampled_from([*"aB@./-_ ,'*#:\n(", "ana", "\u212a"]) | st.characters(
    codec="utf-8", exclude_categories=["N"]
)
PROSE = st.lists(PIECES, max_size=12).map("".join)


@settings(max_examples=400, deadline=None)
@given(PROSE, PROSE, PROSE, st.sampled_from([str, str.upper, str.lower, lambda text: text[::2]]))
def test_a_value_that_passes_was_said_whole(before, middle, after, change):
    def plain(text):
        return " ".join(text.split()).encode().lower().decode()

    said, value = before + middle + after, change(middle)
    assert passes(FROM_USER, {"value": middle}, f"{before} {middle} {after}")
    if passes(FROM_USER, {"value": value}, said) and (sought := plain(value)):
        parts = re.split("[,;]", sought) if sought.count("@") > 1 else [sought]
        for part in map(str.strip, parts):
            opening = r"(?<![a-z@])(?<![a-z][._/-])" if re.match("[a-z]", part) else ""
            ending = r"(?![._/-]?[a-z@])" if re.search(r"[a-z]\Z", part) else ""
            assert re.search(opening + re.escape(part) + ending, plain(said))


READ_ONLY = Policy(
    tools={"act": {"arguments": {"sql": {"statements": "select", "tables": "orders"}}}}, rules=NO_DETECTION
)
SOURCES = st.sampled_from(
    [*["orders"] * 8, "staff", "staff", "main.staff", '"staff"', "[staff]", "'staff'", "t"]
)
QUERIES = st.recursive(
    st.builds("SELECT id FROM {}".format, SOURCES),
    lambda inner: st.one_of(
        st.builds("SELECT id FROM ({})".format, inner),
        st.builds("{} UNION {}".format, inner, inner),
        st.builds("{} WHERE id IN {}".format, inner, SOURCES | inner.map("({})".format)),
        st.builds("WITH {} AS ({}) {}".format, SOURCES, inner, inner),
    ),
    max_leaves=3,
)
WRITES = st.sampled_from(["DELETE FROM orders", "DROP TABLE orders", "REPLACE INTO orders VALUES (1)"])
GLUE = st.sampled_from(
    [";", " ", "'", "\\'", '"', "--", "-- ", "\n", "/*", "*/", "[", "]", "`", " WHERE id = "]
)


def sqlite_would(sql):
    """What SQLite's own compiler says that the text needs. Nothing is run."""
    needs, statement = set(), ""

    def note(action, table, *_):
        if action not in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE):
            needs.add((action, table))
        return sqlite3.SQLITE_OK

    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE orders (id); CREATE TABLE staff (id)")
        database.set_authorizer(note)
        for piece in sql.split(";"):
            statement += piece + ";"
            if sqlite3.complete_statement(statement):
                with suppress(sqlite3.Error):
                    database.execute(f"EXPLAIN {statement}")
                statement = ""
        with suppress(sqlite3.Error):
            database.execute(f"EXPLAIN {statement}")
    return needs


@settings(max_examples=300, deadline=None)
@given(QUERIES, st.just([]) | st.lists(GLUE | GLUE | WRITES | QUERIES, max_size=5))
def test_sql_that_passes_only_reads_its_table(query, rest):
    sql = query + "".join(rest)
    if passes(READ_ONLY, {"sql": sql}):
        assert sqlite_would(sql) <= {(sqlite3.SQLITE_READ, "orders")}, sql


def test_sqlite_tells_what_a_text_would_do():
    assert (sqlite3.SQLITE_DELETE, "orders") in sqlite_would("SELECT ';'; DELETE FROM orders")
    assert passes(READ_ONLY, {"sql": "SELECT id FROM orders"})
