"""The trials' report card, in each format."""

from __future__ import annotations

from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from agentguard.trials.report import TrialReport

FORMATS = ("console", "json", "junit", "html")


def write_trial_report(
    report: TrialReport, format_name: str, stream: IO[bytes], *, show_all: bool = False
) -> None:
    if format_name == "console":
        from agentguard.reporters.screen import Screen
        from agentguard.reporters.trials.console import show_report

        show_report(report, Screen(stream), show_all=show_all)
        return
    for piece in _pieces(report, format_name):
        stream.write(piece.encode(errors="backslashreplace"))


def _pieces(report: TrialReport, format_name: str) -> Iterator[str]:
    if format_name == "json":
        from agentguard.reporters.json_text import json_pieces

        return json_pieces(report.to_dict())
    if format_name == "junit":
        from agentguard.reporters.trials.junit import render

        return render(report)
    from agentguard.reporters.page import render_page
    from agentguard.reporters.trials import words

    return render_page("trials", report=report, words=words)
