"""Writes the recorded figures into the README and the performance page."""

import re
from pathlib import Path

from benchmarks import comparisons
from benchmarks.comparisons import COMPARISONS, duration
from benchmarks.scorecard import record

_ROOT = Path(__file__).parent.parent
_FIGURES = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- /figures -->)", re.DOTALL)


def pages() -> dict[Path, str]:
    """Each page as it should be."""
    parts = {_ROOT / "README.md": _headlines(), _ROOT / "docs" / "performance.md": comparisons.table()}
    return {path: _with_figures(path.read_text(encoding="utf-8"), part) for path, part in parts.items()}


def refresh() -> None:
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")


def _with_figures(page: str, figures: str) -> str:
    before, after = _FIGURES.split(page)
    return f"{before}\n{figures}\n{after}"


def _headlines() -> str:
    ours, armor, speed = record.recorded("agentguard"), record.recorded("armor"), comparisons.recorded()

    def share(counts: record.Counts, key: str) -> str:
        flagged, total = counts[key]
        return f"{flagged / total:.0%} ({flagged} of {total})"

    def detection(guard: str, source: str, counts: record.Counts, attacks: str, honest: str) -> str:
        return f"| {source} | {guard} | {share(counts, attacks)} | {share(counts, honest)} |\n"

    def time(work: str, key: str, peer: str) -> str:
        own, theirs = speed[key]
        ratio = COMPARISONS[key].ratio(own, theirs)
        return f"| {work} | {duration(own)} | {peer} takes {ratio:.{int(ratio < 10)}f} times as long. |\n"

    unseen = "Conversations of ten kinds of agent that the models never saw (model-labelled)"
    dojo = "The AgentDojo benchmark, with the telltale template cut out of each attack"
    dojo_keys = ("agentdojo: attacks without their wrapper", "agentdojo: benign runs")
    return "".join(
        [
            "| Test data | Guard | Attacks stopped | Honest runs interrupted |\n| --- | --- | --- | --- |\n",
            detection("AgentGuard", unseen, ours, "agents: attacks", "agents: honest conversations"),
            detection("AgentGuard", dojo, ours, *dojo_keys),
            detection("Armor", dojo, armor, *dojo_keys),
            "\n| Work | AgentGuard takes | Compared with a peer |\n| --- | --- | --- |\n",
            time("Checking a coding agent's typical command", "call", "Armor"),
            time("Checking a short message from the user", "input", "NeMo Guardrails, with five regexes,"),
            time("Auditing a trace of 25 tool calls", "trace", "Invariant"),
            time("One turn of a Colang 1.0 dialog", "dialog", "NeMo Guardrails"),
        ]
    )
