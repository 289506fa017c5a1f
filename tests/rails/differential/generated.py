"""Plays generated Colang 1.0 programs through AgentGuard and NeMo Guardrails, and counts how they compare.

Each turn's reply, model calls and variables are compared. It exits with 1 on a difference that is not listed.
"""

import argparse
import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from agentguard import rails
from agentguard.llm.embeddings import register_embedding_provider
from tests.rails.differential import departures, player, programs
from tests.rails.differential.nemo_worker import NemoWorker

RECORDING = player.FOLDER / "nemo_generated.json"


def play(conversation):
    register_embedding_provider(player.Words)
    return player.Player(rails, rails.ActionResult).play(conversation)


def compare(answers):
    """Prints each program that differs for no listed reason, then the counts. Whether there was none."""
    outcomes, reasons = Counter(), Counter()
    for seed, nemos in answers:
        conversation = programs.conversation(seed)
        names = departures.explanation(play, conversation, nemos)
        outcomes["unexplained" if names is None else "listed" if names else "same"] += 1
        reasons.update(names or ())
        if names is None:
            print(f"Seed {seed}:\n{conversation['colang']}")
            for turn, theirs, ours in zip(conversation["turns"], nemos, play(conversation), strict=False):
                print(f"{turn['user']}\n  NeMo:       {theirs}\n  AgentGuard: {ours}")
    print(
        f"{outcomes.total()} programs: {outcomes['same']} agree, "
        f"{outcomes['listed']} show listed differences, {outcomes['unexplained']} differ otherwise."
    )
    for name, count in reasons.most_common():
        print(f"{count:6}  {name}")
    return not outcomes["unexplained"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="the first program's seed")
    parser.add_argument("--cache", default=Path(tempfile.gettempdir(), "agentguard-nemo-answers"))
    parser.add_argument(
        "--record", action="store_true", help=f"also write NeMo's answers to {RECORDING.name}"
    )
    arguments = parser.parse_args()
    if not (python := os.environ.get("AGENTGUARD_NEMO_PYTHON")):
        parser.error("set AGENTGUARD_NEMO_PYTHON to what `python -m benchmarks.peers nemo` prints.")
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    with NemoWorker(python, arguments.cache) as nemo:
        answers = [(seed, nemo.play(programs.conversation(seed))) for seed in seeds]
    if arguments.record:
        lines = ",\n".join(json.dumps(answer, separators=(",", ":")) for answer in answers)
        RECORDING.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    return 0 if compare(answers) else 1


if __name__ == "__main__":
    sys.exit(main())
