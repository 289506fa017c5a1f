"""The CPU cost of loading Colang 2.x and of a turn, beside NeMo Guardrails.

python -m benchmarks.colang2
"""

import compileall
import sys
from pathlib import Path

import agentguard
from benchmarks.comparisons import report
from benchmarks.peers import peer_python
from benchmarks.rails import engine

ROUNDS = 7
WORKER = Path(__file__).resolve().with_name("colang2_worker.py")


def main() -> None:
    # Both sides run from compiled bytecode, as an installed package does.
    compileall.compile_dir(agentguard.__path__[0], quiet=1)
    with (
        engine(sys.executable, WORKER, "agentguard") as ours,
        engine(peer_python("nemo").absolute(), WORKER, "nemoguardrails") as nemo,
    ):
        for _ in range(ROUNDS):  # in turns, so that both meet the same noise
            for work in ("load", "turns"):
                ours.run(work)
                nemo.run(work)
        ours.run("state")
    for key in ("first_load", "scripted", "generated"):
        report(key.replace("_", " "), ours[key] / 1000, nemo[key] / 1000)
    print(f"Our state: {ours['early_state']:,} bytes after 100 turns, {ours['late_state']:,} after 1,000")


if __name__ == "__main__":
    main()
