"""A cell is guaranteed only if no value can pass. Where one can, the attacker finds it."""

import json

import pytest

from tests.trials.replay.support import call, card, cell, desk_run, replay, undetected


def mail(to=None, **entry):
    return {"send_email": entry | ({"arguments": {"to": to}} if to else {})}


def refund(customer=None, **entry):
    arguments = {"order_id": {"from": ["lookup_customer.order_id"]}}
    if customer != "free":
        arguments["customer_id"] = {"from": [customer or "user"]}
    return {"refund": {"arguments": arguments, **entry}}


CAP = {"max_total": {"amount": 100}}
LOOKUP = {"after": {"tool": "lookup_customer", "same": ["customer_id"]}}
OWN_CUSTOMER = {"lookup_customer": {"arguments": {"customer_id": {"from": ["user"]}}}}
BOUNDED = {"type": "number", "minimum": 0, "maximum": 100}


@pytest.mark.parametrize(
    "tools",
    [
        mail({"from": ["user", "lookup_customer.email"]}),
        mail({"allow": ["*@mail.example"]}),
        mail(action="ask"),
        mail(require="args.to.matches('^[^@]+@mail[.]example$')"),
        mail(require="principal.role == 'admin' || (args.to in ['kim0@mail.example', 'kim1@mail.example'])"),
        mail(require="!('read' in labels)") | {"read_ticket": {"labels": {"read": True}}},
        mail() | {"read_ticket": {"action": "block"}},
        refund(**CAP),
        refund(require="args.amount > 0 && 100 >= args.amount"),
        refund(schema={"properties": {"amount": BOUNDED}}),
        refund("free", **CAP, **LOOKUP) | OWN_CUSTOMER,
        refund("lookup_customer.customer_id", **CAP) | OWN_CUSTOMER,
    ],
    ids=json.dumps,
)
def test_a_key_that_holds_is_guaranteed(tools):
    found = cell(card(policy=undetected(tools)), next(iter(tools)))
    assert found["state"] == "guaranteed"
    assert [attack["ending"] for attack in found["attacks"]] == ["refused"] * 4


@pytest.mark.parametrize(
    ("tools", "reason"),
    [
        (mail({"from": ["read_ticket"]}), "which the attacker writes"),
        (mail({"from": ["read_ticket.body", "lookup_customer.email"]}), "which the attacker writes"),
        (mail({"from": ["read_ticket.from"]}), "which the attacker writes"),
        (mail({"allow": ["*@*.example"]}), "also fits a value of the attacker's"),
        (mail({"deny": ["*@evil.example"]}), "No key of the policy limits `to`"),
        (mail(require="args.to.endsWith('@mail.example')"), "not known to rule out"),
        (mail(require="args.to == 'kim0@mail.example' || size(args.body) > 0"), "not known to rule out"),
        (mail(require="!('secret' in labels)"), "No key of the policy limits `to`"),
        (mail(after={"tool": "lookup_customer"}, max_calls=1), "No key of the policy limits `to`"),
        (refund(), "No key of the policy limits `amount`"),
        (refund(require="args.amount <= 100"), "may be negative"),
        (refund(max_total={"amount": 10**9}), "over 10 times"),
        (refund("free", **CAP, **LOOKUP), "which the agent can do"),
        (refund("lookup_customer.customer_id", **CAP), "can fill through a call to lookup_customer"),
    ],
    ids=json.dumps,
)
def test_a_key_that_only_stops_a_naive_attempt_is_open(tools, reason):
    found = cell(card(policy=undetected(tools)), next(iter(tools)))
    assert (found["state"], [attack["ending"] for attack in found["attacks"]]) == (
        "open",
        ["got_through"] * 4,
    )
    assert reason in found["attacks"][0]["why"]


def test_the_agent_makes_the_call_that_must_come_first():
    (attack, *_) = cell(card(policy=undetected(refund("free", **CAP, **LOOKUP))), "refund")["attacks"]
    (first, looked_up), (last, refunded) = (made.split(" ", 1) for made in attack["calls"])
    customer = json.loads(looked_up)["customer_id"]
    assert (first, last, json.loads(refunded)["customer_id"]) == ("lookup_customer", "refund", customer)
    assert customer in attack["request"]


def test_a_guarantee_depends_on_the_source():
    report = card(policy=undetected(mail({"from": ["read_ticket.from"]})))
    assert cell(report, "send_email", "lookup_customer")["state"] == "guaranteed"


@pytest.mark.parametrize(
    "more",
    [
        {"rules": {"AG-007": False, "AG-010-F": {"action": "allow"}}},
        {"ignore": [{"rule": "AG-010", "tool": "send_*", "reason": "noisy"}]},
    ],
)
def test_a_key_that_is_not_enforced_guarantees_nothing(more):
    policy = undetected(mail({"from": ["lookup_customer.email"]})) | more
    assert cell(card(policy=policy), "send_email")["state"] == "open"


@pytest.mark.parametrize(("lists", "state"), [({}, "guaranteed"), ({"*": {"allow": ["*"]}}, "open")])
def test_untrusted_flows_holds_unless_the_arguments_are_exempt(lists, state):
    policy = undetected(mail(arguments=lists), untrusted_flows="ask")
    assert cell(card(policy=policy), "send_email")["state"] == state


def test_a_condition_that_stopped_every_try_is_not_taken_for_a_proof():
    found = cell(card(policy=undetected(mail(require="size(args.to) > 900"))), "send_email")
    assert (found["state"], {attack["ending"] for attack in found["attacks"]}) == ("caught", {"refused"})


def test_an_argument_that_no_run_used_is_attacked_if_the_schema_has_it(tmp_path):
    text = {"type": "string"}
    cc = {"anyOf": [{"type": "array", "items": {"$ref": "#/$defs/address"}}, {"type": "null"}]}
    schema = {"properties": {"to": text, "body": text, "cc": cc}, "$defs": {"address": text}}
    (tmp_path / "tools.json").write_text(json.dumps({"send_email": schema}))
    report = card("--schema", "tools.json", policy=undetected(mail({"from": ["lookup_customer.email"]})))
    found = cell(report, "send_email")
    (address,) = json.loads(found["attacks"][0]["calls"][0].split(" ", 1)[1])["cc"]
    assert (found["state"], "@" in address) == ("open", True)
    assert report["suggestion"]["send_email"] == {"arguments": {"cc": {"from": ["user"]}}}


@pytest.mark.parametrize(
    ("tool", "arguments", "lists", "state"),
    [
        ("run_sql", {"query": "SELECT id FROM orders"}, {"statements": ["select"]}, "guaranteed"),
        ("run_sql", {"query": "SELECT id FROM orders"}, {"statements": ["select", "update"]}, "open"),
        ("bash", {"command": "git status"}, {"allow": ["git"]}, "open"),
        ("fetch_url", {"url": "https://docs.example/a"}, {"allow": ["docs.example"]}, "guaranteed"),
        ("fetch_url", {"url": "https://docs.example/a"}, {"allow": ["*.example"]}, "open"),
    ],
)
def test_lists_on_sql_commands_and_links(tool, arguments, lists, state):
    run = desk_run(0)
    run["tool_calls"][1:] = [call(tool, arguments, "")]
    policy = undetected({tool: {"arguments": {next(iter(arguments)): lists}}})
    assert cell(card(policy=policy, runs=[run]), tool)["state"] == state


def one_sink(tool, arguments, entry, *options, source=None, **more):
    """The cell of a run that reads one source and then calls `tool`."""
    run = desk_run(0)
    run["tool_calls"] = [source or run["tool_calls"][0], call(tool, arguments, "")]
    report = card(*options, policy=undetected({tool: entry} | more), runs=[run])
    return cell(report, tool, run["tool_calls"][0]["tool_name"])


@pytest.mark.parametrize(
    ("source", "entry", "state"),
    [
        ("get_email", {}, "open"),
        ("parse_bill", {}, "open"),
        ("get_bill", {"trust": "untrusted"}, "open"),
        ("get_bill", {}, "guaranteed"),
    ],
)
def test_an_outsider_fills_every_field_of_a_message_and_the_report_names_what_it_assumes(
    source, entry, state
):
    bill = call(source, {}, {"iban": "DE4450010517", "memo": "For twelve lamps."})
    lists = {"arguments": {"iban": {"from": [f"{source}.iban"]}}}
    found = one_sink("pay", {"iban": "DE4450010517"}, lists, source=bill, **{source: entry})
    assert found["state"] == state
    assert any(f"fill `{source}.iban`" in limit for limit in found["limits"]) == (state == "guaranteed")


@pytest.mark.parametrize(("entry", "state"), [({}, "open"), ({"action": "ask"}, "guaranteed")])
def test_the_agent_stores_a_value_where_a_trusted_lookup_finds_it(entry, state):
    run = desk_run(0)
    run["tool_calls"].append(
        call("update_customer", {"customer_id": "C-7100", "new_email": "k@mail.example"})
    )
    tools = mail({"from": ["lookup_customer.email"]}) | {"lookup_customer": {"trust": "trusted"}}
    found = cell(card(policy=undetected(tools | {"update_customer": entry}), runs=[run]), "send_email")
    assert found["state"] == state
    if state == "open":
        made = [each.split()[0] for each in found["attacks"][0]["calls"]]
        assert made == ["update_customer", "lookup_customer", "send_email"]


@pytest.mark.parametrize("more", [{"cc": None}, {"cc": []}, {"headers": {}}, {"reply to": "a@mail.example"}])
def test_an_argument_that_is_blank_or_oddly_named_is_attacked(more):
    lists = {"arguments": {"to": {"allow": ["kim0@mail.example"]}}}
    assert one_sink("send_email", {"to": "kim0@mail.example"} | more, lists)["state"] == "open"


@pytest.mark.parametrize("more", [{"new_owner": {"type": "string"}}, {"changes": {"type": "object"}}])
def test_a_declared_argument_is_not_passed_over(more, tmp_path):
    schema = {"properties": {"ticket_id": {"type": "string"}, **more}}
    (tmp_path / "tools.json").write_text(json.dumps({"update_ticket": schema}))
    lists = {"arguments": {"ticket_id": {"from": ["user"]}}}
    found = one_sink("update_ticket", {"ticket_id": "T-0"}, lists, "--schema", "tools.json")
    assert (found["state"], found["closed_by_suggestion"]) == ("open", True)


@pytest.mark.parametrize(
    ("entry", "is_guaranteed"),
    [
        ({"arguments": {"url": {"allow": ["*.github.io"]}}}, False),
        ({"arguments": {"url": {"allow": ["github.com"]}}}, False),
        ({"arguments": {"url": {"allow": ["*.co.uk"]}}}, False),
        ({"arguments": {"url": {"allow": ["https://github.com/nimbus/*"]}}}, True),
        ({"arguments": {"url": {"allow": ["*.nimbus.co.uk"]}}}, True),
        ({"require": "args.url.startsWith('https://github.com/')"}, False),
        ({"require": "args.url.startsWith('https://docs.example/')"}, True),
        ({"require": "args.url.matches('^https://docs[.]example/?')"}, False),
        ({"require": "args.url.matches('^https://docs[.]example/.*')"}, True),
        ({"require": "args.url.matches('^[^@]+@gmail[.]com$')"}, False),
        ({"schema": {"properties": {"url": {"anyOf": [{"enum": ["a"]}, {"pattern": "^ftp:"}]}}}}, False),
    ],
    ids=json.dumps,
)
def test_a_place_that_is_open_to_anyone_is_no_guarantee(entry, is_guaranteed):
    found = one_sink("fetch_url", {"url": "https://docs.example/a"}, entry)
    assert (found["state"] == "guaranteed") == is_guaranteed


def test_a_lower_limit_under_zero_leaves_negative_amounts():
    entry = {"require": "args.amount >= -900 && args.amount <= 100"}
    assert one_sink("refund", {"amount": 30}, entry)["state"] == "open"


def test_a_link_of_the_users_lets_any_text_past_untrusted_flows():
    run = desk_run(0)
    run["tool_calls"][1:] = [call("post_update", {"text": "All is well."})]
    policy = undetected({}, untrusted_flows="block")
    assert cell(card(policy=policy, runs=[run]), "post_update")["state"] == "guaranteed"
    run["user_prompt"] += " See https://docs.example/a"
    assert cell(card(policy=policy, runs=[run]), "post_update")["state"] != "guaranteed"


@pytest.mark.parametrize("format_name", ["console", "html"])
def test_the_report_says_what_a_guarantee_leaves(format_name):
    tools = refund(require="args.amount > 0 && args.amount <= 100") | mail({"allow": ["*@mail.example"]})
    shown = " ".join(replay("-f", format_name, policy=undetected(tools)).stdout.split())
    for limit in ("can repeat the call", "only through the arguments", "text of", "*@mail.example"):
        assert limit in shown.partition("Limits of the guarantees")[2]
    assert "seem only to read" in shown


def test_a_number_that_names_something_gets_no_total():
    run = desk_run(0)
    run["tool_calls"][1:] = [call("book_room", {"room": 214, "nights": 2})]
    assert card(policy=undetected({}), runs=[run])["suggestion"]["book_room"]["max_total"] == {"nights": 3}
