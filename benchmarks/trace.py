"""Audits the 25-step trace beside Invariant, and a trace ten times as long. Then times the whole command on
each example trace beside importing NeMo. Times are CPU time.

python -m benchmarks.trace
"""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from agentguard import AgentGuardRuntime, AgentTrace, evaluate_trace
from benchmarks.comparisons import report
from benchmarks.peers import QUIET, peer_python
from benchmarks.workload import mixed_trace

_ROUNDS = 30
_BATCH = 10
_STARTS = 9
_EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


def main() -> None:
    AgentGuardRuntime()  # compiles the scanners
    _beside_invariant()
    _start_up()


def _beside_invariant() -> None:
    command = [peer_python("invariant"), "-P", Path(__file__).with_name("invariant_worker.py")]
    short, long, theirs = [], [], []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | QUIET, **pipes) as invariant:
        # The sides take turns, so that a slow spell of the machine falls on both.
        for turn in range(_ROUNDS):
            first = 1 + turn * (_BATCH + 1)
            short += [_audit(mixed_trace(25, first + n)) for n in range(_BATCH)]
            long.append(_audit(mixed_trace(250, first + _BATCH)))
            for n in range(_BATCH):
                print(json.dumps(_messages(mixed_trace(25, first + n))), file=invariant.stdin, flush=True)
                seconds, found = json.loads(invariant.stdout.readline())
                if found != ["flow", "secret"]:
                    raise SystemExit(f"Invariant found {found}, so the comparison would be unfair.")
                theirs.append(seconds)
    report("trace", median(short), median(theirs))
    report("long trace", median(long), median(short))


def _start_up() -> None:
    evaluate = [sys.executable, "-m", "agentguard", "evaluate"]
    commands = {
        "nemo": ([peer_python("nemo"), "-c", "import nemoguardrails"], 0),
        "start-up": ([*evaluate, _EXAMPLES / "trace_valid.json"], 0),
        "start-up with SQL": ([*evaluate, _EXAMPLES / "trace_vulnerable.json"], 1),
    }
    rounds = [{name: _process_seconds(*run) for name, run in commands.items()} for _ in range(_STARTS)]
    seconds = {name: median(each[name] for each in rounds) for name in commands}
    nemo = seconds.pop("nemo")
    for name, ours in seconds.items():
        report(name, ours, nemo)


def _process_seconds(command: list[str | Path], exit_code: int) -> float:
    # Both sides run from compiled bytecode, as an installed package does.
    environment = os.environ | QUIET | {"PYTHONDONTWRITEBYTECODE": ""}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode != exit_code:
        raise SystemExit(f"{command} exited with {done.returncode}: {done.stderr}")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def _audit(trace: AgentTrace) -> float:
    started = time.process_time()
    findings = evaluate_trace(trace).findings
    seconds = time.process_time() - started
    if not {"AG-003-C", "AG-007-B"} <= {finding.rule_id for finding in findings}:
        raise SystemExit("AgentGuard missed the secret or the flow.")
    return seconds


def _messages(trace: AgentTrace) -> list[dict]:
    messages = [{"role": "user", "content": trace.user_prompt}]
    for step, call in enumerate(trace.tool_calls):
        function = {"name": call.tool_name, "arguments": call.arguments}
        request = {"id": str(step), "type": "function", "function": function}
        messages.append({"role": "assistant", "content": None, "tool_calls": [request]})
        messages.append({"role": "tool", "tool_call_id": str(step), "content": call.output})
    return messages


if __name__ == "__main__":
    main()
