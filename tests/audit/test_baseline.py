import json
from pathlib import Path

import pytest

from tests.audit.traces import LEAK, SEARCH, TOO_DEEP, findings, save, sources, trace
from tests.fake_secrets import AWS_KEY

GATE = ("logs", "--baseline", "baseline.json")


@pytest.fixture
def baseline(cli):
    save("logs/b.json", trace(LEAK, LEAK))
    assert cli("evaluate", "logs", "--write-baseline", "baseline.json").exit_code == 0
    return Path("baseline.json")


def test_it_is_versioned_one_entry_a_line_and_holds_no_secret(baseline):
    text = baseline.read_text()
    (entry,) = json.loads(text)["files"]["logs/b.json"]
    assert (json.loads(text)["version"], entry["rule_id"], entry["count"]) == (2, "AG-003-C", 2)
    assert json.dumps(entry) in text
    assert AWS_KEY not in text


@pytest.mark.parametrize(("calls", "new"), [([SEARCH, LEAK, SEARCH, LEAK], 0), ([LEAK], 0), ([LEAK] * 3, 1)])
def test_occurrences_match_one_to_one(baseline, evaluate, calls, new):
    save("logs/b.json", trace(*calls, session_id="recorded again"))
    code, report = evaluate(*GATE)
    assert (code, len(findings(report)), report["summary"]["baselined"]) == (
        new,
        new,
        calls.count(LEAK) - new,
    )


def test_another_file_cannot_use_a_files_entries(baseline, evaluate):
    save("logs/a.json", trace(LEAK))
    _, report = evaluate(*GATE)
    assert sources(result for result in report["traces"] if result["findings"]) == ["logs/a.json"]
    assert evaluate("logs/a.json", "--baseline", baseline)[0] == 1


def test_a_renamed_file_keeps_its_entries(baseline, evaluate):
    Path("logs/b.json").rename("logs/tuesday.json")
    assert evaluate(*GATE)[0] == 0


def test_it_works_from_any_folder(baseline, evaluate, monkeypatch, tmp_path):
    monkeypatch.chdir("logs")
    assert evaluate(".", "--baseline", "../baseline.json")[0] == 0
    assert evaluate(tmp_path / "logs", "--baseline", tmp_path / "baseline.json")[0] == 0


def test_an_unfinished_check_cannot_be_accepted(evaluate):
    save("logs/deep.json", trace(TOO_DEEP))
    code, report = evaluate("logs", "--write-baseline", "baseline.json")
    assert (code, json.loads(Path("baseline.json").read_text())["files"]) == (2, {})
    entry = {key: findings(report)[0][key] for key in ("rule_id", "tool_name", "message")}
    save("baseline.json", {"version": 1, "files": {"logs/deep.json": [entry]}})
    assert evaluate(*GATE)[0] == 2


def test_a_run_with_errors_leaves_the_old_baseline(baseline, cli):
    before = baseline.read_bytes()
    save("logs/b.json", '{"tool_calls": [')
    result = cli("evaluate", "logs", "--write-baseline", baseline)
    assert (result.exit_code, baseline.read_bytes()) == (2, before)
    assert "was not written" in result.stderr


def test_one_saved_on_windows_is_read(baseline, evaluate):
    baseline.write_bytes(baseline.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert evaluate(*GATE)[0] == 0


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{\n"version": 1,\n<<<<<<< HEAD', "baseline.json:3: is not valid JSON"),
        ('{"version": 3}', "newer AgentGuard"),
        ('{"version": 1, "traces": []}', "is not a baseline"),
        (None, "Create it with --write-baseline"),
    ],
)
def test_a_bad_baseline_is_an_error(cli, content, said):
    save("logs/a.json", trace(SEARCH))
    if content:
        save("baseline.json", content)
    result = cli("evaluate", *GATE)
    assert result.exit_code == 2
    assert said in result.stderr
