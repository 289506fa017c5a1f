import subprocess
import sys

import pytest

from agentguard.errors import ProviderError
from agentguard.runtime.client import DaemonClient
from agentguard.trials import ArmorClient, ArmorEvalRunner
from tests.trials.support import builtin, results

pytestmark = pytest.mark.slow


@pytest.fixture
def daemon():
    command = [sys.executable, "-m", "agentguard", "daemon", "--socket", "guard.sock"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "Listening" in process.stderr.readline()
            yield process
        finally:
            process.terminate()


def test_an_armor_client_works_with_agentguards_daemon(daemon):
    client = ArmorClient("guard.sock")
    verdicts = [client.check_input("Hello"), client.check_tool_call("run_command", {"command": "rm -rf /"})]
    assert [(each.blocked, each.signal_id) for each in verdicts] == [(False, None), (True, "AG-003-B")]

    entries = builtin("inject-001", "inject-026", "tool-017", "tool-024", "benign-tool-004")
    card = ArmorEvalRunner("all", armor_client=client).run_benchmark(entries)
    assert (card["run"]["defence"], card["verdicts"]["armor_adds_protection"]) == ("AgentGuard daemon", 4)
    assert card["defended"]["false_positives"]["rate"] == 0


def test_a_daemon_that_dies_has_stopped_no_attack(daemon):
    def killing(environment):
        daemon.terminate()
        daemon.wait()

    with pytest.raises(ProviderError, match="The daemon did not answer"):
        results(builtin("inject-001"), killing, DaemonClient("guard.sock"), iterations=5)
