"""Processes, Dask, and what can happen to them. These run the real command."""

import json
import os
import pty
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

from agentguard.audit import cluster, processes
from tests.audit.traces import LEAK, SEARCH, many, save, trace
from tests.support import ROOT

COMMAND = (sys.executable, "-m", "agentguard", "evaluate")
TRACES = 1200
pytestmark = pytest.mark.slow


@pytest.fixture
def env(tmp_path):
    """Installs the Mishaps rule as a plug-in."""
    metadata = tmp_path / "plugin" / "mishaps-1.dist-info"
    save(metadata / "METADATA", "Name: mishaps", "Version: 1")
    save(metadata / "entry_points.txt", "[agentguard.rules]", "mishaps = tests.audit.mishaps:Mishaps")
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(metadata.parent), str(ROOT)])}


def make_logs(folder, mishap, **arguments):
    """Two files that are split, and small ones of every kind. Returns the file that the mishap leaves."""
    marker = folder / "marker"
    records = many(TRACES)
    records[700] = trace({"tool_name": mishap, "arguments": {"marker": str(marker), **arguments}})
    save(folder / "logs/large.jsonl", *records[:800], '{"tool_calls": oops}')
    save(folder / "logs/large.jsonl.gz", *records[800:-2])
    save(folder / "logs/small/leak.json", json.dumps(trace(LEAK), indent=2))
    save(folder / "logs/small/clean.json", trace(SEARCH))
    save(folder / "logs/small/notes.txt", "no trace")
    return marker


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def running(*command, **options):
    """In a process group of its own, with Ctrl-C enabled even if the tests run in the background."""
    process = subprocess.Popen(
        command,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.mark.parametrize("format_name", ["json", "html"])
def test_processes_give_the_same_report_even_if_one_is_killed(agentguard, env, tmp_path, format_name):
    marker = make_logs(tmp_path, "die_once")
    two = agentguard("evaluate", "logs", "--format", format_name, "--jobs", 2, env=env)
    assert marker.exists()
    one = agentguard("evaluate", "logs", "--format", format_name, env=env)
    assert (two.returncode, two.stdout, two.stderr) == (2, one.stdout, one.stderr)
    assert one.stderr.startswith("error: logs/large.jsonl:801: ")


def test_workers_that_are_not_forked_give_the_same_report(evaluate, monkeypatch, tmp_path):
    make_logs(tmp_path, "nothing")
    monkeypatch.setattr(processes, "_FORK", False)
    assert evaluate("logs", "--jobs", 2) == evaluate("logs")


def test_a_trace_that_kills_every_worker_costs_only_itself(agentguard, env, tmp_path):
    make_logs(tmp_path, "die_always")
    report = json.loads(agentguard("evaluate", "logs", "--format", "json", "--jobs", 2, env=env).stdout)
    assert len(report["traces"]) == TRACES - 1
    assert [error["line"] for error in report["errors"]] == [701, 801]
    assert "was killed" in report["errors"][0]["message"]


@pytest.mark.parametrize(("jobs", "sent"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGKILL)])
def test_a_stopped_run_leaves_the_old_report_and_no_process(env, tmp_path, jobs, sent):
    marker = make_logs(tmp_path, "stall", seconds=300 if sent == signal.SIGINT else 2)
    report = save(tmp_path / "out/report.json", "the old report")
    command = (*COMMAND, "logs", f"--jobs={jobs}", "-o", report)
    with running(*command, cwd=tmp_path, env=env, stderr=subprocess.PIPE, text=True) as process:
        wait_until(marker.exists)
        workers = psutil.Process(process.pid).children()
        assert len(workers) == (jobs if jobs > 1 else 0)
        if sent == signal.SIGINT:
            os.killpg(process.pid, sent)  # as a terminal does
            assert (process.wait(), process.stderr.read()) == (130, "Interrupted.\n")
        else:
            process.kill()
        wait_until(lambda: not any(map(is_running, workers)))
    assert [path.read_text() for path in report.parent.iterdir()] == ["the old report\n"]


def test_a_lasting_run_shows_progress_on_a_terminal(env, tmp_path):
    make_logs(tmp_path, "stall", seconds=1.1)
    screen, terminal = pty.openpty()
    shown = b""
    with running(*COMMAND, "logs", "-o", "out", cwd=tmp_path, env=env | {"TERM": "xterm"}, stderr=terminal):
        os.close(terminal)
        with suppress(OSError):
            while block := os.read(screen, 4096):
                shown += block
    os.close(screen)
    assert b"Auditing" in shown
    assert "Auditing" not in (tmp_path / "out").read_text()


@contextmanager
def dask_cluster(folder, env, workers):
    """A scheduler and workers on loopback. They start in `folder`, where the traces' paths lead nowhere."""
    distributed = pytest.importorskip("distributed")
    folder.mkdir()
    address = f"tcp://127.0.0.1:{free_port()}"
    dask = (sys.executable, "-m", "dask")
    local = ("--no-dashboard", "--dashboard-address=127.0.0.1:0")
    worker = (*dask, "worker", address, "--host=127.0.0.1", *local, "--no-nanny", "--nthreads=1")
    options = {"cwd": folder, "env": env, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        stack.enter_context(running(*dask, "scheduler", f"--host={address}", *local, **options))
        started = [stack.enter_context(running(*worker, **options)) for _ in range(workers)]
        with distributed.Client(address, timeout=60, set_as_default=False) as client:
            wait_until(lambda: len(client.nthreads()) == workers)
        yield address, started


def test_a_dask_cluster_gives_the_same_report_even_if_a_worker_is_killed(agentguard, env, tmp_path):
    marker = make_logs(tmp_path, "die_once")
    marker.touch()
    arguments = ("evaluate", "logs", "--format", "json")
    alone = agentguard(*arguments, env=env)
    assert len(json.loads(alone.stdout)["traces"]) == TRACES
    with dask_cluster(tmp_path / "elsewhere", env, workers=2) as (address, workers):
        healthy = agentguard(*arguments, "--scheduler", address, env=env)
        marker.unlink()
        wounded = agentguard(*arguments, "--scheduler", address, env=env)
        assert [worker.pid for worker in workers if worker.poll() is not None] == [int(marker.read_text())]
    for result in (healthy, wounded):
        assert (result.returncode, result.stderr, result.stdout) == (2, alone.stderr, alone.stdout)


def test_a_cluster_without_workers_is_an_error(evaluate, env, monkeypatch, tmp_path):
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", 0.5)
    with dask_cluster(tmp_path / "elsewhere", env, workers=0) as (address, _):
        code, report = evaluate(save("run.json", trace(SEARCH)), "--scheduler", address)
    assert code == 2
    assert f"dask worker {address}" in report["errors"][0]["message"]


def test_a_missing_scheduler_is_an_error(cli, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:  # holds the port, and does not listen
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        result = cli("evaluate", save("run.json", trace(SEARCH)), "--scheduler", address)
    assert result.exit_code == 2
    assert "No Dask scheduler answers" in result.stderr


def test_without_dask_the_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = cli("evaluate", save("run.json", trace(SEARCH)), "--scheduler", "127.0.0.1:1")
    assert result.exit_code == 2
    assert 'pip install ".[dask]"' in result.stderr
