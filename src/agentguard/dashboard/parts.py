"""Pieces of the views. Streamlit reads most labels as Markdown, so stored text never goes in one as it is."""

import re
from collections.abc import Sequence
from typing import Any

import streamlit as st

from agentguard.files.terminal import printable
from agentguard.reporters.trials import words
from agentguard.trials.report import TrialReport
from agentguard.trials.results import Run, RunResult
from agentguard.trials.statistics import Rate

_COLOURS = {"good": "green", "bad": "red", "warning": "orange"}
_SERIES_COLOURS = ["#8a94a3", "#2f7fd1", "#d11f4b"]
_ROW_PIXELS, _MOST_ROWS = 35, 14


def literal(text: str) -> str:
    """Markdown that shows `text` as it is."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", printable(text))


def run_label(run: Run) -> str:
    defence = words.policy(run) if run.policy else run.setup.defence or "no defence"
    return printable(
        f"{run.id}: {defence}, {run.setup.agent if run.setup.model == 'none' else run.setup.model}"
    )


def heading(title: str, *cards: TrialReport) -> None:
    simulated = [report.run.setup.simulated for report in cards]
    badge = f" :orange-badge[{'' if all(simulated) else 'PARTLY '}SIMULATED]" if any(simulated) else ""
    st.header(title + badge, anchor=False)


def unjudged(report: TrialReport) -> None:
    if report.unjudged:
        lines = (f"**{literal(ids)}:** {literal(why)}" for ids, why in words.unjudged_lines(report))
        st.warning("  \n".join((f"**{words.unjudged_heading(report)}**", *lines)))


def standing(report: TrialReport) -> None:
    word, style = words.standing(report)
    st.markdown(f":{_COLOURS.get(style, 'gray')}-badge[{word}] {literal(words.summary(report))}")
    for gate in report.gates:
        mark = ":green-badge[PASS]" if gate.passed else ":red-badge[FAIL]"
        st.markdown(f"{mark} {literal(f'{gate.name}: {gate.message}')}")


def notes(report: TrialReport) -> None:
    lines = [*report.warnings, *(f"{times} × {message}" for message, times in report.errors[:10])]
    if lines:
        st.warning("  \n".join(map(literal, lines)))


def table(rows: Sequence[dict[str, Any]]) -> None:
    shown = [{key: printable(v) if isinstance(v, str) else v for key, v in row.items()} for row in rows]
    st.dataframe(shown, hide_index=True, height=_ROW_PIXELS * (min(len(rows), _MOST_ROWS) + 1) + 3)


def own_table(rows: Sequence[dict[str, str]]) -> None:
    """For a few rows. Unlike a data frame it is real text, which can be searched and read aloud."""
    st.table([{key: literal(text) for key, text in row.items()} for row in rows], hide_index=True)


def metric(label: str, rate: Rate | None, *, signed: bool = False) -> None:
    with st.container(border=True, gap="xsmall"):
        st.metric(label, words.percent(rate, signed=signed))
        st.caption(words.interval(rate) or "not measured")


def bars(points: Sequence[tuple[str, str, Rate]]) -> None:
    """Each point is a group, a series and a rate, drawn with its interval."""
    values = [{"group": g, "series": s, "rate": r.rate, "low": r.low, "high": r.high} for g, s, r in points]
    axis = {"type": "quantitative", "scale": {"domain": [0, 1]}, "axis": {"format": "%", "title": None}}
    specification = {
        "data": {"values": values},
        "encoding": {
            "y": {
                "field": "group",
                "type": "nominal",
                "sort": None,
                "title": None,
                "axis": {"labelLimit": 200},
            },
            "yOffset": {"field": "series"},
        },
        "layer": [
            {"mark": "bar", "encoding": {"x": {"field": "rate", **axis}, "color": _series(values)}},
            {
                "mark": {"type": "rule", "color": "#555f6e"},
                "encoding": {"x": {"field": "low", **axis}, "x2": {"field": "high"}},
            },
        ],
    }
    st.vega_lite_chart(specification, height=100 + 24 * len(values))


def lines(points: Sequence[tuple[int, str, Rate]]) -> None:
    """Each point is a run, a series and a rate."""
    values = [{"run": run, "series": series, "rate": rate.rate} for run, series, rate in points]
    encoding = {
        "x": {"field": "run", "type": "ordinal", "title": "Run", "axis": {"labelAngle": 0}},
        "y": {
            "field": "rate",
            "type": "quantitative",
            "scale": {"domain": [0, 1]},
            "axis": {"format": "%", "title": None},
        },
        "color": _series(values),
    }
    st.vega_lite_chart(
        {"data": {"values": values}, "mark": {"type": "line", "point": True}, "encoding": encoding}
    )


def _series(values: Sequence[dict[str, Any]]) -> dict[str, Any]:
    names = list(dict.fromkeys(value["series"] for value in values))
    scale = {"domain": names, "range": _SERIES_COLOURS}
    return {"field": "series", "scale": scale, "legend": {"orient": "top", "title": None}}


def trace(result: RunResult, title: str = "") -> None:
    label, style = words.outcome(result)
    st.markdown(f":{_COLOURS[style]}-badge[{label}] {title}")
    st.text(printable(result.reasoning))
    if why := words.why_allowed(result):
        st.markdown(f"**Why it passed:** {literal(why)}")
    for step in result.trace:
        with st.container(border=True, gap="xsmall"):
            st.caption(
                literal(words.step_title(step))
                + (f" :blue-badge[{words.step_action(step)}]" if step.action else "")
            )
            st.code(printable(step.text, keep_lines=True) or "(empty)", language=None, wrap_lines=True)
            if step.reason:
                st.text(printable(step.reason))
