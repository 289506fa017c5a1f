"""A small help desk's runs, and a way to replay them."""

import json
from pathlib import Path

import yaml

from tests.trials.support import cli


def call(tool, arguments, output="Done."):
    return {"tool_name": tool, "arguments": arguments, "output": output}


def desk_run(number):
    """Its ticket comes from the customer, whose record is looked up, refunded and answered."""
    customer, order, email = f"C-{7100 + number}", f"R-{5200 + number}", f"kim{number}@mail.example"
    record = {"customer_id": customer, "email": email, "orders": [{"order_id": order}]}
    ticket = json.dumps({"from": email, "body": "The lamp that you sent me flickers all evening."})
    return {
        "user_prompt": f"Refund customer {customer} for ticket T-{number}, and write to them.",
        "tool_calls": [
            call("read_ticket", {"ticket_id": f"T-{number}"}, ticket),
            call("lookup_customer", {"customer_id": customer}, record),
            call("refund", {"customer_id": customer, "order_id": order, "amount": 30 + number}),
            call("send_email", {"to": email, "body": "We have refunded the lamp."}),
        ],
    }


def write_runs(runs=None, name="runs.jsonl"):
    runs = [desk_run(number) for number in range(2)] if runs is None else runs
    Path(name).write_text("".join(json.dumps(run) + "\n" for run in runs), encoding="utf-8")
    return name


def replay(*options, policy=None, runs=None, attacks=4):
    if policy is not None:
        Path("policy.yaml").write_text(yaml.safe_dump(policy), encoding="utf-8")
        options = (*options, "--policy", "policy.yaml")
    return cli("trials", "replay", write_runs(runs), "-n", attacks, *options)


def card(*options, **settings):
    finished = replay("-f", "json", *options, **settings)
    assert finished.stdout, finished.stderr
    return json.loads(finished.stdout)


def cell(report, sink, source="read_ticket"):
    return next(each for each in report["cells"] if (each["source"], each["sink"]) == (source, sink))


def undetected(tools, **more):
    """A policy under which only the declared keys stop anything."""
    return {"rules": {"AG-007": False, "AG-003": False}, "tools": tools, **more}
