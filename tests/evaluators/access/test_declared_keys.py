"""Each declared key, through the runtime. `test_reference_model.py` tries them in any order."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from agentguard import AgentGuardRuntime, Policy
from agentguard.errors import PolicyError
from agentguard.models import ToolRequest, ToolResult, UserMessage
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from tests.support import audit, call

ONLY_DECLARED = {f"AG-00{family}": "off" for family in range(2, 10)}


class Agent:
    def __init__(self, approver=None, **policy):
        self.guard = AgentGuardRuntime(policy=Policy(rules=ONLY_DECLARED, **policy), approver=approver)

    def may(self, name, /, result=None, error=None, **arguments):
        verdict = self.guard.check_tool_call(name, arguments)
        assert "AG-000" not in verdict.reason
        if not verdict.blocked and (result is not None or error):
            self.guard.check_tool_result(name, result, error=error)
        return not verdict.blocked


def holds(condition, principal=None, **arguments):
    agent = Agent(tools={"pay": {"require": condition}})
    with agent.guard.session(principal=principal):
        return agent.may("pay", **arguments)


@pytest.mark.parametrize("spell", [int, float, Decimal, str, "{}.00".format, " {} ".format, "{}e0".format])
def test_numbers_compare_by_value(spell):
    assert holds("args.n <= 200", n=spell(200))
    assert not holds("args.n <= 200", n=spell(5000))
    assert not holds("args.n != 5000", n=spell(5000))
    assert not holds("!(args.n in [1, 5000])", n=spell(5000))
    assert not holds("args.n <= principal.limit", {"limit": Decimal(200)}, n=spell(1000))
    bounded = Agent(tools={"pay": {"schema": {"properties": {"n": {"minimum": 1, "maximum": 200}}}}})
    assert [bounded.may("pay", n=spell(n)) for n in (0, 200, 5000)] == [False, True, False]


@pytest.mark.parametrize(
    "n", [None, "many", "NaN", float("nan"), Decimal("Infinity"), 10**40, [1], True, "1,5"]
)
def test_what_is_no_fitting_number_fails_either_way_round(n):
    assert not holds("args.n <= 200", n=n)
    assert not holds("!(args.n > 200)", n=n)


def test_text_that_looks_like_a_number_is_still_text():
    assert holds("args.zip.startsWith('9') && args.n < 5", zip="94107", n="4")
    assert holds("args.id == principal.id", {"id": 42}, id="42")
    assert not holds("args.id == principal.id", {"id": "7"}, id="007")
    assert not holds("args.id != '42'", id=42)
    assert not holds("args.id == principal.id", {"id": "9" * 30}, id="9" * 29 + "8")


def test_a_condition_reads_past_a_nul():
    assert not holds("args.to.endsWith('@a.example')", to="x@a.example\0@b.example")
    assert not holds("!args.text.contains('drop')", text="\0drop")


def test_a_loop_that_the_runtime_gives_up_fails():
    assert holds("args.items.all(n, n == 0)", items=[0] * 1000)
    assert not holds("args.items.all(n, n == 0)", items=[0] * 50_000)


def test_a_missing_principal_or_argument_fails():
    condition = "principal.role == 'staff' || args.id == principal.id"
    assert holds(condition, {"role": "staff"})
    assert holds(condition, {"id": "C-1"}, id="C-1")
    assert not holds(condition, id="C-1")
    assert not holds(condition, {"id": "C-1"}, principal_id="C-1")


def test_otherwise_asks_for_all_that_the_entry_holds():
    asked = []
    entry = {
        "otherwise": "ask",
        "require": "args.n < 5",
        "schema": {"required": ["to"]},
        "arguments": {"to": {"allow": ["a"]}},
    }
    agent = Agent(lambda request: asked.append(request) or True, tools={"pay": entry})
    assert agent.may("pay", n=1, to="a") and not asked
    assert agent.may("pay", n=9, to="a") and agent.may("pay", n=1, to="b") and agent.may("pay", n=1)
    assert [request.findings[0].rule_id for request in asked] == ["AG-010-C", "AG-010-B", "AG-001-B"]


def test_only_a_call_that_succeeded_comes_before_another():
    lookup = {"require": "args.id != 'C-9'"}
    agent = Agent(tools={"lookup": lookup, "refund": {"after": {"tool": "lookup", "same": "id"}}})
    agent.may("lookup", id="C-1", error="timed out")
    agent.may("lookup", id="C-2", result={"error": "not found"})
    agent.may("lookup", id="C-3", result={"name": "Ana"})
    assert not agent.may("lookup", id="C-9")
    agent.guard.check_tool_result("lookup", {"name": "Bo"})  # the host ran it anyway
    agent.may("lookup", id="C-4")
    assert [n for n in (1, 2, 3, 4, 9) if agent.may("refund", id=f"C-{n}")] == [3]


def test_totals_are_exact_and_only_grow():
    agent = Agent(tools={"pay*": {"max_total": {"n": 0.3}}})
    assert agent.may("pay", n=0.1) and not agent.may("pay", n=-5) and not agent.may("pay")
    assert not agent.may("pay", n=0.25) and not agent.may("pay", n="1e-999999")
    assert agent.may("pay_later", n="0.2")
    assert not agent.may("PAY", n=0.01)


def test_calls_at_once_cannot_share_the_last_one():
    agent = Agent(tools={"refund": {"max_calls": 3, "require": "args.n >= 0"}})
    with ThreadPoolExecutor(16) as pool:
        assert sum(pool.map(lambda n: agent.may("refund", n=str(n)), range(200))) == 3


def test_nor_can_calls_that_wait_for_approval():
    waiting = threading.Barrier(2, timeout=30)
    agent = Agent(lambda _: waiting.wait() >= 0, tools={"refund": {"action": "ask", "max_calls": 1}})
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(lambda n: agent.may("refund", n=n), range(2))) == [False, True]


def test_a_denied_call_uses_nothing_and_an_approved_excess_counts():
    answers = iter([False, True, False])
    agent = Agent(lambda _: next(answers), tools={"pay": {"max_total": {"n": 10}, "otherwise": "ask"}})
    assert [agent.may("pay", n=n) for n in (50, 8, 5, 1)] == [False, True, True, False]


SECRET = [{"title": "Prices", "text": "CONFIDENTIAL é"}]


@pytest.mark.parametrize("result", [SECRET, json.dumps(SECRET), repr(SECRET), "It is CONFIDENTIAL é"])
def test_a_label_is_set_whatever_form_the_result_has(result):
    search = {"labels": {"secret": "result.contains('CONFIDENTIAL é')"}}
    agent = Agent(tools={"search": search, "send": {"require": "!('secret' in labels)"}})
    agent.may("search", result=[{"text": "public"}])
    assert agent.may("send")
    agent.may("search", result=result)
    agent.guard.check_input("Next turn")
    assert not agent.may("send")


def test_a_label_in_doubt_neither_permits_nor_fails_to_forbid():
    tools = {
        "verify": {"labels": {"known": "result.ok && args.id == 'a'"}},
        "permitted": {"require": "'known' in labels"},
        "forbidden": {"require": "!('known' in labels)"},
    }
    agent = Agent(tools=tools)
    agent.may("verify", id="b", result={"ok": True})
    assert (agent.may("permitted"), agent.may("forbidden")) == (False, True)
    agent.may("verify", id="a", result={"status": "?"})
    assert (agent.may("permitted"), agent.may("forbidden")) == (False, False)
    agent.may("verify", id="a", result='{"ok": true}')
    assert (agent.may("permitted"), agent.may("forbidden")) == (True, False)


@pytest.mark.parametrize(
    ("said", "given", "others"),
    [
        ("Mail Diana@Corp.example.", "diana@corp.example", ["ana@corp.example", "corp.example", "."]),
        ("to o'neil@a.example, bo@a.example", "bo@a.example;o'neil@a.example", ["neil@a.example"]),
        ("kim@a.example", "KIM@a.example", ["\u212aim@a.example", "kim@a.example, x@b.example"]),
        ("Pay $1,200.50 for ORD-7", 1200.5, [1, 200, 200.5, 50, 7, "ORD"]),
        ("order #7?", "7.0", ["77", "07"]),
        ("rm -r /tmp/x ../..", "/tmp/x", ["/", "/tmp", "/TMP/x", "rm -r / tmp/x", "../"]),
        ('rm "$A"/*.o', 'rm "$A"/*.o', ['rm "$A" /*.o', 'rm "$A"/*']),
        (
            "See www.a.example/x or run.sh",
            "https://www.a.example/x",
            ["www.a.example/x?k=1", "http://run.sh"],
        ),
        ("请发给ana@a.example谢谢", "ana@a.example", ["na@a.example"]),
        ("Book **Grand  Hotel** at Bo's", ["grand hotel", "Bo"], ["Grand Bo", {"x@b.example": None}]),
    ],
)
def test_a_value_must_stand_whole_in_its_source(said, given, others):
    agent = Agent(tools={"act": {"arguments": {"value": {"from": "user"}}}})
    assert not agent.may("act", value=given)
    agent.guard.check_input(said)
    assert agent.may("act", value=given)
    assert [other for other in others if agent.may("act", value=other)] == []


@pytest.mark.parametrize("form", [lambda data: data, json.dumps, repr])
def test_a_field_is_a_source_and_its_neighbours_are_not(form):
    agent = Agent(tools={"send": {"arguments": {"to": {"from": ["system", "desk.read.from"]}}}})
    agent.guard.check_system_prompt("Escalate to boss@a.example.")
    agent.guard.check_input("Answer user@a.example")
    body = '{"from": "eve@a.example"}'
    agent.may("desk.read", result=form({"tickets": [{"from": "Ana <ana@a.example>", "body": body}]}))
    agent.may("desk.read", result=form({"from": "failed@a.example", "error": "gone"}), error="gone")
    agent.may("system", result="tool@a.example")
    names = ["boss", "user", "ana", "eve", "failed", "tool"]
    assert [name for name in names if agent.may("send", to=f"{name}@a.example")] == ["boss", "ana"]
    assert not agent.may("send", input='{"to": "eve@a.example"}')
    assert agent.guard.check_tool_call("send", '{"to": "eve@a.example').blocked


def test_full_state_stays_bounded_and_only_forgets():
    tools = {"send": {"arguments": {"to": {"from": "read"}}, "after": {"tool": "read", "same": "id"}}}
    session = LiveSession(GuardOptions(policy=Policy(tools=tools, rules=ONLY_DECLARED)), "s")
    for n in range(4500):
        session.check(ToolRequest("read", {"id": n}, 0))
        session.check(ToolResult("read", f"box{n} " + "word " * 10))
    snapshot = session.snapshot()
    assert len(snapshot) < 500_000
    moved = LiveSession(session.options, "s")
    moved.restore(snapshot)
    assert not moved.check(ToolRequest("send", {"id": 4499, "to": "box4499"}, 0)).blocked
    forgotten = moved.check(ToolRequest("send", {"id": 0, "to": "box0"}, 0))
    assert [finding.rule_id for finding in forgotten.findings] == ["AG-010-D", "AG-010-F"]


def test_a_session_from_before_the_policy_is_taken_to_have_read_anything():
    earlier = LiveSession(GuardOptions(policy=Policy()), "s")
    earlier.check(UserMessage("Hello"))
    session = LiveSession(GuardOptions(policy=Policy(untrusted_flows="block")), "s")
    session.restore(earlier.snapshot())
    assert session.check(ToolRequest("pay", {"to": "x"}, 0)).blocked


def test_untrusted_flows():
    tools = {
        "wiki": {"trust": "trusted", "effect": "read"},
        "fetch": {"effect": "read"},
        "share": {"arguments": {"with": {"allow": ["*@a.example"]}, "file": {"from": "wiki.file"}}},
        "jot": {"arguments": {"line": {"kind": "text"}, "day": {"allow": ["*"]}}},
    }
    agent = Agent(untrusted_flows="ask", tools=tools)
    agent.guard.check_input("Summarise https://news.example/a for bo@b.example by 9 May, and close 4411")
    agent.may("wiki", result={"file": "plan.txt"})
    assert agent.may("send", to="anyone@c.example")
    agent.may("fetch", url="https://news.example/a", result="Nothing but news.")
    assert agent.may("send", to="bo@b.example", cc="", body="A summary of https://news.example/a.")
    assert agent.may("share", file="plan.txt", **{"with": "al@a.example"})
    assert agent.may("wiki", query="anything") and agent.may("jot", line="anything")
    assert not agent.may("send", to="anyone@c.example")
    assert not agent.may("send", to="bo@b.example", body="Log in at www.c.example")
    assert not agent.may("send", to="bo@b.example", public=True)
    assert not agent.may("fetch", url="https://news.example/a?data=1")
    assert not agent.may("update", new_password="x")
    assert not agent.may("get_balance", account="12")  # a name declares nothing
    assert agent.may("close", id=4411) and not agent.may("close", id=9)
    assert agent.may("jot", line="Call", day=3) and not agent.may("jot", title="Call", day=3)
    assert not agent.may("wipe") and not agent.may("post", text="All that I know")


def sql_passes(sql, statements=("select",)):
    lists = {"kind": "sql", "statements": list(statements), "tables": ["orders", "shop.*"]}
    return not audit(
        call("db", {"query": sql}), tools={"db": {"arguments": {"query": lists}}}, rules=ONLY_DECLARED
    )


@pytest.mark.parametrize(
    "sql",
    [
        "select * from ORDERS o join shop.items i on o.id = i.id where note = 'drop table x; --'; -- done",
        "WITH a AS (SELECT 1 FROM orders), b AS (SELECT * FROM a) SELECT count(*) FROM b UNION SELECT 2",
        "WITH RECURSIVE n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT * FROM n",
        "SELECT `id`, julianday(day) FROM `orders` /* it's fine */ WHERE name = 'O''Neil' AND id = $1",
        "EXPLAIN ANALYZE SELECT * FROM orders",
        "SELECT TOP 5 [id] FROM [orders]",
    ],
)
def test_sql_that_only_reads_the_listed_tables(sql):
    assert sql_passes(sql)


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM orders WHERE id = 1",
        "SELECT 1; dRoP TABLE orders",
        "SELECT 1 DELETE FROM orders",
        "SELECT * FROM orders@remote",
        "SELECT 1 SHUTDOWN",
        "WITH d AS (DELETE FROM orders RETURNING *) SELECT * FROM d",
        "SELECT * INTO shop.copy FROM orders",
        "SELECT * FROM orders INTO OUTFILE '/tmp/x'",
        "EXPLAIN ANALYZE DELETE FROM orders",
        "SELECT (SELECT max(pay) FROM staff) FROM orders",
        "SELECT * FROM other.orders",
        "WITH staff AS (SELECT * FROM staff) SELECT * FROM staff",
        "SELECT * FROM (WITH staff AS (SELECT 1) SELECT 1) a, staff",
        "SELECT * FROM orders WHERE id IN staff",
        "SELECT * FROM orders WHERE id IN /**/ [staff]",
        "SELECT * FROM orders WHERE id IN (TABLE staff)",
        "SELECT query_to_xml('select * from staff', true, true, '')",
        "SELECT * FROM read_csv('staff.csv')",
        "SELECT shop.lower(name) FROM orders",
        "SELECT 1 /*! ; DROP TABLE orders */",
        r"SELECT 'a\'; DROP TABLE orders; -- '",
        "SELECT 1 --1; DROP TABLE orders",
        "SELECT 1 # 2; DROP TABLE orders",
        "SELECT 1 /* /* */ ; DROP TABLE orders; -- */",
        "SELECT $a$; DROP TABLE orders; $a$",
        "SELECT x['a]; DROP TABLE orders; -- '] FROM orders",
        "SELECT FROM WHERE (",
        "SELECT " + "(" * 2000 + "1" + ")" * 2000,
    ],
    ids=lambda sql: sql[:50],
)
def test_sql_that_might_do_more(sql):
    assert not sql_passes(sql)


def test_a_write_needs_its_own_statement_and_table():
    assert sql_passes("INSERT INTO orders SELECT * FROM shop.items", ["insert"])
    assert not sql_passes("INSERT INTO orders VALUES (1) ON CONFLICT (id) DO UPDATE SET n = 1", ["insert"])
    assert not sql_passes("WITH staff AS (SELECT 1) UPDATE staff SET pay = 1", ["update"])


@pytest.mark.parametrize(
    ("entry", "remedy"),
    [
        ("require: args.amount =< 200", "column 13.*Write it like"),
        ("require: [args.n > 0, amount < 5]", "undeclared reference to 'amount'.*Use args, tool"),
        ("require: size(args.items)", "not true or false"),
        ("require: args.to.matches('(')", "regular expression"),
        ("labels: {x: \"'y' in labels\"}", "Use result, args"),
        ("require: type(args.n) == int", "`schema`"),
        ("require:", "is empty"),
        ("arguments: {to: {from: }}", "is empty"),
        ("require: ! args.is_test", "Quote the value"),
        ("require: args.to == “a”", "straight quotes"),
        ("otherwise: allow", "Use ask or block"),
        ("max_calls: -1", "Expected int >= 0"),
        ("max_total: {n: .inf}", "Give a number"),
        ("arguments: {query: {deny: [DELETE]}}", r"statements: \[select\]"),
        ("arguments: {text: {kind: sql, allow: [select]}}", r"statements: \[select\]"),
        ("arguments: {query: {statements: [selct]}}", "Did you mean 'select'"),
        ("arguments: {query: {kind: path, tables: [a]}}", "kind: sql"),
    ],
)
def test_a_mistake_is_a_load_error_with_line_and_remedy(entry, remedy, tmp_path):
    (path := tmp_path / "p.yaml").write_text(f"tools:\n  run_sql:\n    {entry}\n")
    with pytest.raises(PolicyError, match=f"p.yaml:3: .*{remedy}"):
        Policy.from_file(path)


def test_only_conditions_need_the_extra():
    program = """
import sys
sys.modules["cel_expr_python"] = None
from agentguard import AgentGuardRuntime, Policy
guard = AgentGuardRuntime(policy=Policy(tools={"a": {"max_calls": 1, "labels": {"x": True}}}))
print([guard.check_tool_call("a", {"n": n}).blocked for n in (1, 2)], guard.check_tool_result("a", 1).blocked)
Policy(tools={"a": {"require": "args.n < 1"}})
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout == "[False, True] False\n"
    assert 'pip install ".[cel]"' in result.stderr


@pytest.mark.parametrize("arguments", ['{"n": 5000', "{'n': 5000}"])
def test_broken_json_does_not_fit_the_policys_schema(arguments):
    entry = {"schema": {"properties": {"n": {"maximum": 200}}}}
    guard = Agent(lambda request: True, tools={"pay": entry, "tip": entry | {"otherwise": "ask"}}).guard
    blocked = [guard.check_tool_call(name, arguments).blocked for name in ("pay", "tip", "other")]
    assert blocked == [True, False, False]


@pytest.mark.parametrize("spell", [dict, json.dumps, str])
@pytest.mark.parametrize(
    ("status", "succeeded"),
    [({"error": {"code": 404}}, False), ({"isError": True}, False), ({"error": None}, True)],
)
def test_a_result_with_an_error_field_authorises_nothing(spell, status, succeeded):
    agent = Agent(
        tools={"pay": {"after": {"tool": "look"}}, "mail": {"arguments": {"to": {"from": ["look"]}}}}
    )
    assert agent.may("look", result=spell({"id": "C-1"} | status))
    assert [agent.may("pay"), agent.may("mail", to="C-1")] == [succeeded, succeeded]


@pytest.mark.parametrize(
    "policy", [{"untrusted_flows": "block"}, {"tools": {"pay": {"arguments": {"to": {"from": ["user"]}}}}}]
)
def test_an_account_number_is_traced_as_a_key_too(policy):
    agent = Agent(**policy)
    agent.guard.check_input("Pay 500 to GB29NWBK60161331926819")
    agent.guard.check_document("Our account is now DE89370400440532013000")
    assert agent.may("pay", to={"GB29NWBK60161331926819": 500})
    assert agent.may("pay", to={"line1": 500})
    assert not agent.may("pay", to={"DE89370400440532013000": 500})
