"""The installed command, with real helper processes. No event's tool runs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from agentguard.cli.hook_run import DEADLINE_SECONDS
from agentguard.integrations.hooks import agents, helper_client
from agentguard.integrations.hooks.settings import hook_command
from agentguard.runtime.stores.files import SessionFiles
from tests.integrations.samples import INJECTION
from tests.support import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="Windows has no helper")]

DENIED = '"permissionDecision":"deny"'
NO_MAKE = "tools: {Bash: {arguments: {command: {deny: [make]}}}}\n"


class Hooks:
    def __init__(self, folder):
        self.project = folder / "project"
        self.state = folder / ("long" * 30) / "state"  # longer than a socket's path may be
        self.project.mkdir()
        self.environment = {"AGENTGUARD_STATE_DIR": str(self.state), "AGENTGUARD_NO_HELPER": "0"}
        self.command = hook_command([])
        self.seen = set()

    def send(self, event, cwd=None, **variables):
        done = subprocess.run(
            self.command,
            shell=True,
            input=event if isinstance(event, str) else json.dumps(event),
            cwd=cwd or self.project,
            env=os.environ | self.environment | variables,
            capture_output=True,
            text=True,
        )
        self.helpers()
        return done.returncode, done.stdout, done.stderr

    def helpers(self):
        for record in self.state.glob("helper/*.pid"):
            with suppress(psutil.NoSuchProcess, FileNotFoundError, ValueError):
                self.seen.add(psutil.Process(int(record.read_text())))
        return [process for process in self.seen.copy() if is_alive(process)]

    def started(self):
        assert self.send(call("ls"))[:2] == (0, "")
        [helper] = self.helpers()
        return helper


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def eventually(condition):
    while not (value := condition()):  # the suite's own time limit ends a wait that is in vain
        time.sleep(0.02)
    return value


def call(command, session="a", **fields):
    return {"session_id": session, "tool_name": "Bash", "tool_input": {"command": command}, **fields}


@pytest.fixture
def hooks(tmp_path):
    yield (running := Hooks(tmp_path))
    for process in running.helpers():
        process.kill()


def test_it_answers_as_a_process_of_its_own_does(hooks, tmp_path):
    (other := tmp_path / "other").mkdir()
    (other / "agentguard.yaml").write_text("tools: {Bash: {require: \"principal.role == 'staff'\"}}\n")
    (broken := tmp_path / "broken").mkdir()
    (broken / "agentguard.yaml").write_text("profile: [\n")
    result = call("cat notes", hook_event_name="PostToolUse", tool_response=INJECTION)
    events = [
        (call("ls"), {}),
        (result, {}),
        ("not JSON ☃", {}),
        (call("ls", "b"), {"cwd": other, "AGENTGUARD_PRINCIPAL": '{"role": "staff"}', "LOGNAME": "ana"}),
        (call("ls", "c"), {"cwd": broken, "LOGNAME": "ben"}),
    ]
    helped = [hooks.send(event, **options) for event, options in events]
    assert [(code, bool(output)) for code, output, _ in helped] == [
        *((0, False), (0, True), (2, False), (0, False), (2, False))
    ]
    logs = (path.read_text() for path in hooks.state.glob("decisions/*.jsonl"))
    assert [json.loads(line)["user"] for log in logs for line in log.splitlines()][-2:] == ["ana", "ben"]
    alone = {"AGENTGUARD_NO_HELPER": "1", "AGENTGUARD_STATE_DIR": str(tmp_path / "alone")}
    assert helped == [hooks.send(event, **options, **alone) for event, options in events]
    assert len(hooks.helpers()) == 1 and not (tmp_path / "alone/helper").exists()


def test_an_event_starts_no_second_interpreter_and_the_helper_keeps_no_secret(hooks, tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "sitecustomize.py").write_text(f"open({str(tmp_path / 'starts')!r}, 'a').write('x')")
    hooks.environment |= {"PYTHONPATH": f"{site}:{ROOT / 'src'}", "SOME_KEY": "1"}
    helper = hooks.started()
    assert DENIED in hooks.send(call("rm -rf /"))[1]
    assert (tmp_path / "starts").read_text() == "x" and "SOME_KEY" not in helper.environ()


def test_the_command_for_a_committed_file_uses_the_helper_too(hooks, tmp_path):
    (program := tmp_path / "agentguard").write_text(f'#!/bin/sh\nexec {sys.executable} -P -m agentguard "$@"')
    program.chmod(0o755)
    hooks.environment["PATH"] = f"{tmp_path}:{os.environ['PATH']}"
    hooks.command = hook_command(["--agent", "claude-code"], "agentguard")
    hooks.started()
    assert DENIED in hooks.send(call("rm -rf /"))[1]
    assert DENIED in hooks.send(call("rm -rf /"), AGENTGUARD_NO_HELPER="1")[1]
    assert "--helper" not in hook_command([], "uvx agentguard") + hook_command(
        [], "agentguard", isolated=True
    )


def test_it_notices_a_new_policy_and_a_changed_parent(hooks, tmp_path):
    helper, parent = hooks.started(), tmp_path / "parent.yaml"
    parent.write_text(NO_MAKE)
    (hooks.project / "agentguard.yaml").write_text(f"extends: {parent}\n")
    assert DENIED in hooks.send(call("make"))[1]
    parent.write_text(NO_MAKE.replace("make", "mark"))
    assert hooks.send(call("make"))[:2] == (0, "") and hooks.helpers() == [helper]


def test_it_notices_an_upgrade(hooks, tmp_path):
    shutil.copytree(ROOT / "src/agentguard", package := tmp_path / "site/agentguard")
    hooks.environment["PYTHONPATH"] = str(package.parent)
    helper, module = hooks.started(), package / "integrations/hooks/answers.py"
    module.write_text(module.read_text().replace("blocked this call", "refused this call"))
    assert "refused this call" in hooks.send(call("rm -rf /"))[1]
    eventually(lambda: not is_alive(helper))


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM])
def test_a_dead_or_hung_helper_lets_nothing_pass_and_is_replaced(hooks, fate):
    helper = hooks.started()
    helper.send_signal(fate)
    assert DENIED in hooks.send(call("rm -rf /"))[1]
    assert DENIED in hooks.send(call("rm -rf /", "b"))[1]
    assert set(hooks.helpers()) - {helper}


def test_a_check_that_is_killed_midway_is_done_again(hooks):
    helper = hooks.started()
    [worker] = helper.children()
    with ThreadPoolExecutor() as pool:
        with SessionFiles(hooks.state).locked("a"):
            answer = pool.submit(hooks.send, call("rm -rf /"))
            eventually(lambda: any(file.path.endswith(".sqlite") for file in worker.open_files()))
            worker.kill()
        assert DENIED in answer.result()[1]


def test_an_event_does_not_wait_for_another(hooks):
    [worker] = hooks.started().children()
    with ThreadPoolExecutor() as pool, SessionFiles(hooks.state).locked("a"):
        waiting = pool.submit(hooks.send, call("ls"))
        eventually(lambda: any(file.path.endswith(".sqlite") for file in worker.open_files()))
        assert DENIED in hooks.send(call("rm -rf /", "b"))[1] and not waiting.done()
    assert waiting.result()[:2] == (0, "")


def test_one_callers_principal_is_not_the_next_ones(hooks):
    (hooks.project / "agentguard.yaml").write_text(
        "tools: {Bash: {require: \"principal.role == 'staff'\"}}\n"
    )
    assert hooks.send(call("ls"), AGENTGUARD_PRINCIPAL='{"role": "staff"}')[:2] == (0, "")
    assert DENIED in hooks.send(call("ls", "b"))[1]


def test_time_spent_waiting_counts_against_the_deadline(hooks, agentguard):
    result = call("cat notes", hook_event_name="PostToolUse", tool_response="Unchecked.")
    with SessionFiles(hooks.state).locked("a"):
        late = hooks.environment | {helper_client.SPENT_VARIABLE: str(helper_client.ANSWER_SECONDS)}
        done = agentguard("hook", stdin=json.dumps(result), env=late)
    assert "withheld" in done.stdout and "took more than" in done.stderr


def test_a_guard_that_cannot_start_at_all_blocks(hooks, tmp_path):
    (tmp_path / "msgspec.py").write_text("raise ImportError")
    assert hooks.send(call("ls"), PYTHONPATH=f"{tmp_path}:{ROOT / 'src'}")[0] == 2


def test_hooks_that_start_together_share_one_helper_and_one_limit(hooks):
    (hooks.project / "agentguard.yaml").write_text("tools: {Bash: {max_calls: 5}}\n")
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(hooks.send, [call(f"ls {number}") for number in range(12)]))
    assert sorted(DENIED in output for _, output, _ in answers) == [False] * 5 + [True] * 7
    assert len(list(hooks.state.glob("helper/*.sock"))) <= 1


def test_its_socket_is_private_and_out_of_the_agents_reach(hooks):
    helper, [socket] = hooks.started(), hooks.state.glob("helper/*.sock")
    assert (socket.stat().st_mode & 0o777, socket.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    for command in (f"rm {socket}", f"ln -sf /tmp/mine.sock {socket}", f"mv {socket.parent} /tmp/old"):
        assert DENIED in hooks.send(call(command))[1]
    socket.unlink()
    eventually(lambda: not is_alive(helper))
    socket.parent.chmod(0o777)
    assert DENIED in hooks.send(call("rm -rf /"))[1] and not hooks.helpers()


def test_it_leaves_when_idle(hooks, tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "sitecustomize.py").write_text(
        "import sys, time\nclock = time.monotonic\n"
        "if any('helper' in word for word in sys.orig_argv): time.monotonic = lambda: clock() * 1000"
    )
    assert hooks.send(call("ls"), PYTHONPATH=f"{site}:{ROOT / 'src'}")[:2] == (0, "") and hooks.seen
    eventually(lambda: not hooks.helpers())
    assert not list(hooks.state.glob("helper/*"))


def test_the_client_keeps_our_limits_and_imports_next_to_nothing():
    script = (
        f"exec(open({helper_client.__file__!r}).read(), {{'__name__': ''}}); import sys; print(*sys.modules)"
    )
    assert helper_client.MAX_EVENT_BYTES == agents.MAX_EVENT_BYTES
    assert (
        DEADLINE_SECONDS
        < helper_client.ANSWER_SECONDS
        < helper_client.LIFE_SECONDS
        < agents.HOST_TIMEOUT_SECONDS
    )
    loaded = subprocess.check_output([sys.executable, "-I", "-S", "-c", script], text=True).split()
    assert "_socket" in loaded and not {"re", "enum", "json", "typing", "subprocess", "os"} & set(loaded)
