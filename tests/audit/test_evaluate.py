import codecs
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from agentguard.audit import quotes, spool
from agentguard.reporters import FORMATS
from tests.audit.traces import LEAK, SEARCH, TOO_DEEP, findings, lines, many, save, sources, trace
from tests.fake_secrets import AWS_KEY


def test_exit_codes(cli):
    save("clean.json", trace(SEARCH))
    save("leak.json", trace(LEAK))
    assert cli("evaluate", "clean.json").exit_code == 0
    assert cli("evaluate", "leak.json").exit_code == 1
    assert cli("evaluate", "leak.json", "missing.json").exit_code == 2


@pytest.mark.parametrize(("threshold", "code"), [("ANY", 1), ("medium", 1), ("HIGH", 0)])
def test_findings_below_the_threshold_are_reported_and_pass(evaluate, threshold, code):
    save("agentguard.yaml", "rules: {AG-003-C: {severity: MEDIUM}}")
    exit_code, report = evaluate(save("leak.json", trace(LEAK)), "--fail-on", threshold)
    assert (exit_code, len(findings(report))) == (code, 1)


def test_an_unfinished_check_fails_at_any_threshold(evaluate):
    code, report = evaluate(save("deep.json", trace(TOO_DEEP)), "--fail-on", "CRITICAL")
    assert (code, [finding["rule_id"] for finding in findings(report)]) == (2, ["AG-000"])


def test_files_come_in_a_fixed_order_and_only_once(evaluate):
    names = ["first.json", "logs/.hidden/c.log", "logs/a/z.jsonl.gz", "logs/b.json"]
    for name in reversed(names):
        save(name, trace(SEARCH))
    Path("logs/a/loop").symlink_to("..")
    Path("logs/same.json").symlink_to("b.json")
    code, report = evaluate("first.json", "logs", "logs/b.json")
    assert (code, sources(report["traces"])) == (0, names)


@pytest.mark.parametrize("count", [2, 600])
def test_standard_input_reads_like_a_file(evaluate, count):
    path = save("runs.jsonl", *many(count), "{broken")
    from_file, from_pipe = evaluate(path)[1], evaluate("-", stdin=path.read_bytes())[1]
    assert from_pipe["summary"] == from_file["summary"]
    assert from_pipe["summary"]["traces"] == count
    assert [(error["source"], error["line"]) for error in from_pipe["errors"]] == [("<stdin>", count + 1)]


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: (text + "\n \n").encode(),
        lambda text: text.replace('"spare": 0', '"spare": NaN').encode(),
        lambda text: text.replace('"spare": 0', '"spare": "\\ud800"').encode(),
    ],
    ids=["bom", "utf-16", "crlf", "blank lines", "nan", "lone surrogate"],
)
def test_how_a_file_was_saved_changes_nothing(evaluate, encode):
    text = lines(trace(LEAK, spare=0), trace(SEARCH))
    clean = evaluate(save("runs.jsonl", text.rstrip()))
    Path("runs.jsonl").write_bytes(encode(text))
    assert evaluate("runs.jsonl") == clean
    assert clean[0] == 1


def test_a_broken_line_is_named_and_the_rest_is_audited(cli):
    save("logs/runs.jsonl", trace(SEARCH), '{"tool_calls": [{"tool_name": "sea', trace(LEAK))
    save("logs/torn.json", '{"tool_calls": [')
    result = cli("evaluate", "logs", "--format", "json")
    report = json.loads(result.stdout)
    assert result.exit_code == 2
    assert [each["line"] for each in report["traces"]] == [1, 3]
    assert sources(report["errors"]) == ["logs/runs.jsonl", "logs/torn.json"]
    assert "error: logs/runs.jsonl:2: is not valid JSON" in result.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("package.json", b'{"name": "app"}'),
        ("empty.jsonl", b""),
        ("README.md", b"[![CI](badge.svg)](ci)\n"),
        ("logo.png", b"\x89PNG\r\n\x1a\n\x00\x00"),
    ],
)
def test_a_file_that_is_no_trace_is_never_a_pass(evaluate, name, content):
    Path("logs").mkdir()
    Path("logs", name).write_bytes(content)
    assert evaluate(f"logs/{name}")[0] == 2
    assert evaluate("logs")[0] == 2
    save("logs/run.json", trace(SEARCH))
    code, report = evaluate("logs")
    assert (code, sources(report["skipped"])) == (0, [f"logs/{name}"])
    assert evaluate(f"logs/{name}", "logs/run.json")[0] == 2


def test_reading_nothing_is_an_error(evaluate):
    Path("logs").mkdir()
    for code, report in (evaluate("logs"), evaluate("-", stdin=""), evaluate("")):
        assert (code, report["passed"], len(report["errors"])) == (2, False, 1)


def test_a_folder_may_hold_pipes_broken_links_and_tool_folders(evaluate):
    save("logs/run.json", trace(SEARCH))
    save("logs/node_modules/x/tsconfig.json", "{ // comment")
    os.mkfifo("logs/pipe")
    Path("logs/latest").symlink_to("nowhere")
    code, report = evaluate("logs")
    assert (code, sources(report["skipped"])) == (0, ["logs/latest", "logs/node_modules", "logs/pipe"])


def test_extreme_nesting_is_refused(evaluate):
    code, report = evaluate(save("deep.jsonl", trace(SEARCH), "[" * 100_000 + "]" * 100_000))
    assert (code, len(report["traces"])) == (2, 1)
    assert "nested too deeply" in report["errors"][0]["message"]


def test_our_own_files_may_lie_among_the_traces(cli):
    save("run.json", trace(SEARCH))
    save("tools.json", {"search": {"type": "object"}})
    save("agentguard.yaml", "{profile: default}")
    assert cli("evaluate", ".", "--write-baseline", "baseline.json").exit_code == 0
    reports = []
    for _ in range(2):
        arguments = ("-s", "tools.json", "--baseline", "baseline.json", "--format", "json", "-o", "out.json")
        result = cli("evaluate", ".", *arguments)
        assert (result.exit_code, result.stdout) == (0, "")
        reports.append(json.loads(Path("out.json").read_text()))
    assert reports[0] == reports[1]
    assert reports[0]["skipped"] == []


@pytest.mark.parametrize("option", ["-o", "--write-baseline"])
def test_a_trace_is_never_overwritten(cli, option):
    before = save("run.json", trace(SEARCH)).read_bytes()
    result = cli("evaluate", "run.json", option, "run.json")
    assert (result.exit_code, Path("run.json").read_bytes()) == (2, before)
    assert "would be overwritten" in result.stderr


def test_an_unknown_input_format_is_refused(cli):
    save("run.json", trace(SEARCH))
    assert cli("evaluate", "run.json", "--input-format", "native").exit_code == 0
    result = cli("evaluate", "run.json", "--input-format", "nativ")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Did you mean 'native'?" in result.stderr


@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize("before", [0, 600])
def test_findings_have_their_real_line(evaluate, piped, before):
    text = lines(*many(before), "", json.dumps(trace(SEARCH, LEAK), indent=2))
    _, report = evaluate("-", stdin=text) if piped else evaluate(save("run.json", text))
    assert AWS_KEY in text.splitlines()[findings(report)[-1]["line"] - 1]


@pytest.mark.parametrize("format_name", FORMATS)
def test_no_report_holds_a_secret(cli, format_name):
    call = {
        "tool_name": AWS_KEY,
        "arguments": {AWS_KEY: AWS_KEY, "password": "hunter2-x9!"},
        "output": AWS_KEY,
    }
    save("run.json", trace(call, session_id=AWS_KEY, agent_name=AWS_KEY, user_prompt=AWS_KEY))
    result = cli("evaluate", "run.json", "--format", format_name)
    assert result.exit_code == 1
    assert AWS_KEY not in result.output
    assert "hunter2" not in result.output


def test_fingerprints_are_unique_and_survive_a_new_recording(evaluate):
    def fingerprints(*records):
        return [finding["fingerprint"] for finding in findings(evaluate(save("runs.jsonl", *records))[1])]

    first = fingerprints(trace(LEAK, session_id="a"), trace(LEAK, session_id="a"))
    assert len(set(first)) == 2
    assert fingerprints(trace(SEARCH), trace(SEARCH, LEAK, session_id="b"), trace(LEAK)) == first


def test_results_on_disk_give_the_same_report(cli, monkeypatch):
    save("runs.jsonl", *many(50))
    in_memory = cli("evaluate", "runs.jsonl", "--format", "html").stdout
    monkeypatch.setattr(spool, "_WEIGHT_IN_MEMORY", 20)
    assert cli("evaluate", "runs.jsonl", "--format", "html").stdout == in_memory


def test_timelines_stop_at_the_budget_and_findings_do_not(cli, monkeypatch):
    monkeypatch.setattr(quotes, "MAX_TIMELINE_CHARS", {"steered": 1, "flagged": 1, "clean": 0})
    monkeypatch.setattr(quotes, "MAX_SEARCHED_CHARS", 0)
    save("runs.jsonl", *(trace(LEAK, session_id=f"run-{n}", user_prompt=f"prompt-{n}") for n in range(2)))
    page = cli("evaluate", "runs.jsonl", "--format", "html").stdout
    assert ("prompt-0" in page, "prompt-1" in page, "run-1" in page) == (True, False, True)


def test_a_closed_pipe_keeps_the_exit_code(tmp_path):
    path = save(tmp_path / "runs.jsonl", *[trace(SEARCH)] * 500)
    command = [sys.executable, "-m", "agentguard", "evaluate", path, "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    ("path", "key", "count"),
    [
        ("claude-code", "tool_calls", 502),
        ("openai-chat/tau-bench-gpt-4o-airline.jsonl.gz", "tool_calls", 1164),
        ("agentdojo/bulk", "traces", 4482),
    ],
)
def test_public_traces_lose_nothing(shared_data, evaluate, path, key, count):
    _, report = evaluate(shared_data / "traces" / path)
    assert (report["errors"], report["summary"][key]) == ([], count)
