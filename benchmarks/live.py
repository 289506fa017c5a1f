"""Checks typical calls beside Armor, a short input beside NeMo, then one long session. Times are CPU time.

python -m benchmarks.live [--calls 1000000]
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median, quantiles

import psutil
import yaml

from agentguard import AgentGuardRuntime, Policy, acting_for
from benchmarks.comparisons import report
from benchmarks.peers import armor_daemon, peer_python
from benchmarks.rails import WORKER, engine, model_server
from benchmarks.workload import every_rule_policy, typical_commands

_BATCH = 53
_WINDOW = 10
_SESSIONS = 20
_INPUT_ROUNDS = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=100_000, help="calls in the memory test")
    calls = parser.parse_args().calls
    _beside_armor()
    _beside_nemo()
    twenty_conditions()
    _long_session()
    _memory(calls)


def _runtime() -> AgentGuardRuntime:
    with tempfile.TemporaryDirectory() as folder:
        runtime = AgentGuardRuntime(policy=Policy.from_file(every_rule_policy(Path(folder), "coding-agent")))
    for warming in ("rm -rf /", "python -c 'import os; os.remove(\"x\")'", "psql -c 'DROP TABLE a'"):
        runtime.check_tool_call("Bash", {"command": warming}, "warm-up")  # loads the parsers
    return runtime


def _timed(runtime: AgentGuardRuntime, command: str, session: str) -> float:
    started = time.process_time()
    runtime.check_tool_call("Bash", {"command": command}, session)
    return time.process_time() - started


def _beside_armor() -> None:
    runtime, commands, ours, theirs = _runtime(), typical_commands(), [], []
    with armor_daemon() as armor:
        daemon = psutil.Process(armor.pid)
        armor.ask("check.tool", "warm-up", {"tool": "Bash", "params": {"command": "true"}})
        for start in range(0, len(commands), _BATCH):
            batch, session = commands[start : start + _BATCH], f"s{start}"
            ours += [_timed(runtime, command, session) for command in batch]
            before = sum(daemon.cpu_times()[:2])
            for command in batch:
                armor.ask("check.tool", session, {"tool": "Bash", "params": {"command": command}})
            theirs.append((sum(daemon.cpu_times()[:2]) - before) / len(batch))
    report("call", median(ours), median(theirs))
    report("mean call", mean(ours), mean(theirs))
    report("slow call", quantiles(ours, n=100)[-1], median(theirs))


def _beside_nemo() -> None:
    with (
        model_server() as url,
        engine(sys.executable, WORKER, "agentguard", url) as ours,
        engine(peer_python("nemo").absolute(), WORKER, "nemoguardrails", url) as nemo,
    ):
        for _ in range(_INPUT_ROUNDS):
            ours.run("checks")
            nemo.run("checks")
    report("input", ours["check"] / 1000, nemo["check"] / 1000)


def twenty_conditions() -> None:
    """Each command goes to both guards, which take turns at being first, as the second finds warm caches."""
    words = ("shred", "mkfs", "halt", "reboot", "passwd", "crontab", "iptables", "telnet", "nmap", "fdisk")
    conditions = [
        *(f"!args.command.contains('{word} --')" for word in words),
        *(f"principal.team != 'team-{n}' || args.command.startsWith('git ')" for n in range(5)),
        "principal.role in ['staff', 'admin']",
        "principal.level >= 2",
        "size(args.command) < 100000",
        "!has(args.timeout) || args.timeout <= 600",
        "!('confidential' in labels)",
    ]
    principal = {"role": "staff", "team": "tools", "level": 3}
    with tempfile.TemporaryDirectory() as folder:
        every_rule = yaml.safe_load(every_rule_policy(Path(folder), "coding-agent").read_text())
        every_rule["canaries"] = Path(folder, every_rule["canaries"])
        for name, settings in (("conditions alone", {"profile": "coding-agent"}), ("conditions", every_rule)):
            policies = Policy(**settings), Policy(**settings, tools={"Bash": {"require": conditions}})
            guards = [(AgentGuardRuntime(policy=policy), list[float]()) for policy in policies]
            assert guards[1][0].check_tool_call("Bash", {"command": "ls"}, "no principal").blocked
            with acting_for(principal):
                assert not guards[1][0].check_tool_call("Bash", {"command": "ls"}, "warm-up").blocked
                for number, command in enumerate(typical_commands()):
                    for runtime, times in guards[:: 1 if number % 2 else -1]:
                        times.append(_timed(runtime, command, f"s{number // _BATCH}"))
            without, with_them = (median(times) for _, times in guards)
            report(name, with_them, without)


def _step(runtime: AgentGuardRuntime, number: int, session: str) -> float:
    if number % 500 == 499:
        runtime.check_input(f"Now look at part {number}.", session)
    seconds = _timed(runtime, f"grep -n 'case {session} {number}' src/parser.py", session)
    runtime.check_tool_result("Bash", f"{number}: see https://docs.example.com/{session}/{number}", session)
    return seconds


def _long_session() -> None:
    runtime, early, late = _runtime(), [], []
    for number in range(10_000):
        _step(runtime, number, "old")
    for turn in range(_SESSIONS):
        early += [_step(runtime, number, f"new{turn}") for number in range(10 + _WINDOW)][10:]
        late += [_step(runtime, 10_000 + turn * _WINDOW + number, "old") for number in range(_WINDOW)]
    print(f"Call 10: {median(early) * 1e6:.0f} us; call 10,000: {median(late) * 1e6:.0f} us")


def _memory(calls: int) -> None:
    runtime, process, sizes = _runtime(), psutil.Process(), []
    for number in range(1, calls + 1):
        _step(runtime, number, "endless")
        if number % max(calls // 10, 1) == 0:
            sizes.append(f"{process.memory_info().rss / 2**20:.0f}")
    print(f"Memory in MB after each tenth of {calls:,} calls with results: {' '.join(sizes)}")


if __name__ == "__main__":
    main()
