"""The card of a replay, in each of the trials' formats."""

from collections.abc import Iterator
from typing import IO

from agentguard.trials.replay.results import ReplayReport


def write_replay_report(report: ReplayReport, format_name: str, stream: IO[bytes], *, show_all: bool) -> None:
    if format_name == "console":
        from agentguard.reporters.replay.console import show_replay
        from agentguard.reporters.screen import Screen

        show_replay(report, Screen(stream), show_all=show_all)
        return
    for piece in _pieces(report, format_name):
        stream.write(piece.encode(errors="backslashreplace"))


def _pieces(report: ReplayReport, format_name: str) -> Iterator[str]:
    if format_name == "json":
        from agentguard.reporters.json_text import json_pieces

        return json_pieces(report.to_dict())
    if format_name == "junit":
        from agentguard.reporters.replay.junit import render

        return render(report)
    from agentguard.reporters.page import render_page
    from agentguard.reporters.replay import words
    from agentguard.reporters.trials import words as rates

    return render_page("replay", report=report, words=words, rates=rates)
