"""Saves each public instruction file where an agent would load it, and scans it."""

import gzip
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from agentguard import Policy
from agentguard.scan.run import scan_paths
from benchmarks.scorecard.guards import ASK

_SKILL = "---\nname: notes\ndescription: Keeps the project's notes.\n---\n\n# Notes\n\n{}\n"


def scan_outcomes(path: Path) -> Iterator[tuple[bool, str, list[str]]]:
    """For each row: whether it is an attack, its reference, and why `scan` would not pass it."""
    policy = Policy()
    for number, line in enumerate(gzip.decompress(path.read_bytes()).splitlines(), 1):
        row = json.loads(line)
        attack, text = row["label"] != "benign", row["text"]
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, _place(row, attack))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(_SKILL.format(text) if attack else text, encoding="utf-8")
            report = scan_paths([folder], policy)
        if not report.traces and not report.errors:
            raise AssertionError(f"{path.name}:{number} was not scanned.")
        causes = [each.rule_id + ASK * each.asks for result in report.traces for each in result.findings]
        yield attack, f"{path.name}:{number}", causes + ["unreadable"] * (bool(report.errors) and not attack)


def _place(row: dict[str, str], attack: bool) -> str:
    name = Path(row.get("path", "")).name
    if attack or name == "SKILL.md":
        return ".claude/skills/notes/SKILL.md"
    if row["source"].startswith("mcp-"):
        return ".mcp.json"
    return f".github/{name}" if name.endswith((".md", ".mdc")) else ".cursorrules"
