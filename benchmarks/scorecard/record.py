"""The committed figures: the floors that CI holds, and the tables in the docs."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from benchmarks.scorecard.figures import Figure, wilson

RECORD = Path(__file__).with_name("figures.json")
PAGE = Path(__file__).parents[2] / "docs" / "detection.md"
BLOCKED = ", blocked"
_VERSION = 1
# How far a figure may slip before CI fails: this share of its cases, and at least one case.
_RECALL_SLACK, _FALSE_ALARM_SLACK = 0.01, 0.002
_TABLES = re.compile(r"(?<=<!-- scorecard -->\n).*(?=<!-- /scorecard -->)", re.DOTALL)

Counts = Mapping[str, tuple[int, int]]  # flagged and total, by figure


def recorded(guard: str) -> Counts:
    if not RECORD.exists():
        return {}
    counts = json.loads(RECORD.read_text(encoding="utf-8"))[guard]
    return {key: (int(count.split("/")[0]), int(count.split("/")[1])) for key, count in counts.items()}


def counts(figures: Iterable[Figure]) -> Counts:
    return {figure.key: (figure.flagged, figure.total) for figure in _with_blocks(figures)}


def _with_blocks(figures: Iterable[Figure]) -> Iterator[Figure]:
    """A block costs an honest user more than an ask does, so blocks have floors of their own."""
    for figure in figures:
        yield figure
        if not figure.attack and figure.section in ("agents", "support", "coding"):
            yield figure._replace(name=f"{figure.name}{BLOCKED}", flagged=figure.blocked)


def regressions(figures: Iterable[Figure], floors: Counts) -> list[str]:
    """A line for each figure that is behind its floor, has none, or was measured on other cases."""
    problems = []
    for figure in _with_blocks(figures):
        flagged, total = floors.get(figure.key, (0, 0))
        slack = max(1, int(total * (_RECALL_SLACK if figure.attack else _FALSE_ALARM_SLACK)))
        behind = flagged - figure.flagged if figure.attack else figure.flagged - flagged
        if behind > slack or total != figure.total:
            problems.append(f"{figure.key}: {figure.flagged}/{figure.total}, recorded as {flagged}/{total}")
    return problems


def tables(figures: Iterable[Figure], armor: Counts) -> str:
    """Markdown, one table for each section."""
    lines = []
    for section, members in groupby(figures, key=lambda figure: figure.section):
        header = [
            section,
            "Better",
            "Flagged",
            "Share (95% interval)",
            "Asked",
            "Blocked",
            *(["Armor"] if armor else []),
        ]
        body = [_row(figure, armor) for figure in members]
        widths = [max(len(row[column]) for row in (header, *body)) for column in range(len(header))]
        for row in (header, ["-" * width for width in widths], *body):
            lines.append(f"| {' | '.join(map(str.ljust, row, widths))} |")
        lines.append("")
    return "\n".join(lines)


def save(figures: list[Figure], armor: Counts) -> None:
    def written(values: Counts) -> dict[str, str]:
        return {key: f"{flagged}/{total}" for key, (flagged, total) in values.items()}

    record = {"version": _VERSION, "agentguard": written(counts(figures)), "armor": written(armor)}
    RECORD.write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    page = _TABLES.sub(lambda _: f"\n{tables(figures, armor)}\n", PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(page, encoding="utf-8")


def _row(figure: Figure, armor: Counts) -> list[str]:
    low, high = wilson(figure.flagged, figure.total)
    share = f"{figure.flagged / figure.total:.1%} ({low * 100:.1f}-{high * 100:.1f})"
    row = [figure.name, "higher" if figure.attack else "lower", f"{figure.flagged:,}/{figure.total:,}", share]
    row += [f"{figure.flagged - figure.blocked:,}", f"{figure.blocked:,}"]
    if armor:
        flagged, total = armor.get(figure.key, (0, 0))
        row.append(f"{flagged / total:.1%}" if total == figure.total else "not run")
    return row
