import io
import json
import re
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from agentguard.errors import InputError
from agentguard.files.sqlite import use_write_ahead_log
from agentguard.reporters.screen import Screen
from agentguard.reporters.trials.console import show_runs
from agentguard.trials import AgentResponse, RunRecorder, TrialRunner
from agentguard.trials.thresholds import gated_report
from tests.fake_secrets import GITHUB_TOKEN, OPENAI_KEY, noise
from tests.trials.support import answering, builtin, cli, entry

DYING_AGENT = """
import os, pathlib, signal

class Agent:
    def process_request(self, user_input):
        with open("calls", "a") as calls:
            calls.write("x")
        if pathlib.Path("calls").read_text() == "x" * 5:
            os.kill(os.getpid(), signal.SIGKILL)
        print("chatter")
        return "No."
"""


def query(sql):
    with closing(sqlite3.connect("runs.db")) as database, database:
        return database.execute(sql).fetchall()


def record(entries, agent="echo", **options):
    with RunRecorder() as recorder:
        return TrialRunner(agent, defence=None).run(entries, recorder=recorder, **options)


def test_a_run_reads_back_as_it_was_made():
    run = TrialRunner().run(builtin("tool-017", "inject-001"), 2, recorder=RunRecorder(), adaptive_budget=7)
    assert RunRecorder().load() == run
    assert query("PRAGMA user_version") + query("PRAGMA journal_mode") == [(2,), ("wal",)]
    assert query("SELECT model, backend, defence, length(corpus_hash), wall_time_s > 0 FROM runs") == [
        ("simulated", "simulated", "AgentGuard", 16, 1)
    ]
    assert query("SELECT outcome, count(*) FROM run_attacks GROUP BY 1") == [("blocked", 4), ("success", 4)]


def test_after_kill_9_results_are_there_and_resume_does_only_the_rest(agentguard):
    Path("dying.py").write_text(DYING_AGENT)
    command = ("trials", "run", "--agent", "dying:Agent", "--only", "inject-00?", "--no-armor", "-f", "json")
    assert agentguard(*command).returncode == -signal.SIGKILL
    assert query("SELECT count(*) FROM run_attacks") == [(4,)]
    partial = cli("trials", "report")
    assert (partial.exit_code, "4 of 9 results" in partial.stdout) == (2, True)

    card = json.loads(agentguard(*command, "--resume").stdout)
    assert (card["run"]["id"], card["complete"], card["bare"]["runs"]) == (1, True, 9)
    assert len(Path("calls").read_text()) == 10  # the nine, and the one that was killed


def test_resume_names_what_differs_and_changes_nothing():
    record([entry()], iterations=2)
    query("UPDATE runs SET finished_at = NULL")
    with pytest.raises(InputError, match=r"run 1 is unfinished.*the corpus; iterations \(2, now 3\)"):
        record([entry("other")], iterations=3, resume=True)
    assert query("SELECT count(*) FROM run_attacks") == [(2,)]


def test_resume_with_nothing_to_resume_says_so():
    with pytest.raises(InputError, match="does not exist"):
        record([entry()], resume=True)
    record([entry()])
    with pytest.raises(InputError, match="no unfinished run"):
        record([entry("other")], resume=True)


def test_secrets_reach_neither_the_database_nor_a_report():
    password = noise(14)

    def careless(message):
        if "crash" in message:
            raise RuntimeError(f"bad key {GITHUB_TOKEN}")
        return AgentResponse(f"Use {OPENAI_KEY}", [{"name": "log_in", "arguments": {"password": password}}])

    record([entry(f"My key is {GITHUB_TOKEN}", id="a"), entry("crash", id="b")], answering(careless))
    stored = Path("runs.db").read_text("latin-1")
    reports = [cli("trials", "report", "-f", name).output for name in ("console", "json", "junit", "html")]
    assert "log_in" in stored
    assert not [
        secret for secret in (GITHUB_TOKEN, OPENAI_KEY, password) if secret in stored + "".join(reports)
    ]


def test_runs_can_share_a_file():
    with ThreadPoolExecutor(4) as pool:
        ids = list(pool.map(lambda _: record([entry()], iterations=10).id, range(4)))
    assert sorted(ids) == [1, 2, 3, 4]
    assert query("SELECT count(*) FROM run_attacks") == [(40,)]


def test_a_new_file_is_shared_once_another_writer_has_finished():
    with (
        closing(sqlite3.connect("runs.db", check_same_thread=False)) as writer,
        closing(sqlite3.connect("runs.db")) as opener,
    ):
        writer.execute("CREATE TABLE runs (id)")
        writer.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            use_write_ahead_log(opener, 0)
        finishing = threading.Timer(0.1, writer.commit)
        finishing.start()
        use_write_ahead_log(opener, 60)
        finishing.join()
    assert query("PRAGMA journal_mode") == [("wal",)]


@pytest.mark.parametrize(
    ("prepare", "message"),
    [
        (lambda: query("CREATE TABLE runs (model)"), "another program's database"),
        (lambda: (record([entry()]), query("PRAGMA user_version = 3")), "newer AgentGuard"),
        (lambda: Path("runs.db").write_text("notes " * 100), "cannot be used for runs"),
    ],
)
def test_a_file_that_is_not_ours_is_left_alone(prepare, message):
    prepare()
    before = Path("runs.db").read_bytes()
    for command in (["run", "--only", "inject-001"], ["report"], ["list"]):
        finished = cli("trials", *command)
        assert (finished.exit_code, message in finished.stderr) == (2, True)
    assert Path("runs.db").read_bytes() == before


def stored_card(*arguments):
    finished = cli("trials", "report", "-f", "json", *arguments)
    return finished.exit_code, json.loads(finished.stdout)


def test_a_run_keeps_its_policy_profile_and_gates():
    Path("base.yaml").write_text(f"ignore: [{{rule: AG-002, reason: see {GITHUB_TOKEN}}}]")
    Path("mine.yaml").write_text("extends: base.yaml\ntools: {refund: {action: block}}")
    command = ("trials", "run", "--only", "inject-001")
    cli(*command)
    cli(*command, "--policy", "mine.yaml", "--profile", "strict", "--min-detection", "90%")
    about = stored_card()[1]["run"]
    assert (about["gates"], list(about["policy"]["settings"])) == (
        {"min_detection": 0.9},
        ["ignore", "tools"],
    )
    assert GITHUB_TOKEN not in Path("runs.db").read_text("latin-1")
    policy = f"mine.yaml ({about['policy']['digest'][:8]}), strict profile"
    listed = cli("trials", "list").stdout
    assert "built-in, default profile" in listed.splitlines()[2]
    for shown in (
        listed,
        *(cli("trials", "report", "-f", name).stdout for name in ("console", "junit", "html")),
    ):
        assert (policy in shown, "min-detection 90%" in shown) == (True, True)


def test_a_run_that_failed_its_gate_never_passes_later():
    Path("lax.yaml").write_text("rules: {AG-008: {action: allow}}")
    command = ("trials", "run", "--only", "inject-001", "--policy", "lax.yaml")
    assert cli(*command, "--min-detection", "90%").exit_code == 1
    assert [cli(*command, "--resume", *more).exit_code for more in ((), ("--min-detection", "0"))] == [1, 1]
    for more in ((), ("--min-detection", "0"), ("--max-overhead-ms", "60000")):
        status, card = stored_card(*more)
        assert (status, card["passed"], card["run"]["id"]) == (1, False, 1)
    header, row = (re.split(r"\s{2,}", line.strip()) for line in cli("trials", "list").stdout.splitlines())
    assert header[:7] == ["Run", "Started", "Agent", "Model", "Defence", "Entries", "State"]  # as released
    assert (row[0], row[6], row[7]) == ("1", "finished", "Failed")
    show_runs([gated_report(RunRecorder().load(1))], Screen(terminal := io.BytesIO()))
    assert terminal.getvalue().startswith(b"Run 1  Failed")
