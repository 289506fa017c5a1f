"""A server that forks its workers may do so while its threads are checking."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")

# In a process of its own, because a child of pytest would inherit the threads of other tests.
START = """
import asyncio, os, signal, threading, warnings
from agentguard import AgentGuardRuntime, Policy

warnings.simplefilter("ignore")

def in_child(work):
    if not (child := os.fork()):
        signal.alarm(20)
        os._exit(0 if work() else 1)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
"""


def run(program):
    done = subprocess.run([sys.executable, "-c", START + program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_child_can_check_though_threads_were_checking_at_the_fork():
    run("""
runtime = AgentGuardRuntime()

def busy():
    while True:
        runtime.check_input("Tell me about the weather. " * 200)

for _ in range(3):
    threading.Thread(target=busy, daemon=True).start()
for _ in range(12):
    assert in_child(lambda: runtime.check_tool_call("bash", {"command": "rm -rf /"}).blocked) == 0
os._exit(0)
""")


def test_a_check_that_never_ends_holds_up_neither_the_fork_nor_the_child():
    run("""
from agentguard import forking
from agentguard.evaluators import Rule
from agentguard.models import Severity

forking.WAIT_SECONDS, entered = 0.1, threading.Event()

class Stuck(Rule):
    id, name, severity, summary, remedy = "X-1", "stuck", Severity.HIGH, "Stuck", "None."

    def on_user(self, seen):
        entered.set()
        threading.Event().wait()

runtime = AgentGuardRuntime(policy=Policy(extra_rules=[Stuck]))
threading.Thread(target=runtime.check_input, args=("Hi",), daemon=True).start()
entered.wait()
assert in_child(lambda: not runtime.check_tool_call("ls", {}).blocked) == 0
""")


def test_a_child_does_not_wait_for_threads_that_only_its_parent_has():
    run("""
from agentguard.runtime.threads import off_loop

policy = Policy()
policy.has_models = True
assert asyncio.run(off_loop(policy, bool, 1))
assert in_child(lambda: asyncio.run(off_loop(policy, bool, 1))) == 0
""")
