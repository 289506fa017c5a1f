"""The views of one run, and the history. Each gets the database and the run that is chosen in the sidebar."""

import streamlit as st

from agentguard.dashboard import address, parts
from agentguard.files.terminal import printable
from agentguard.reporters.trials import words
from agentguard.trials.recorder import RunRecorder
from agentguard.trials.report import Row, TrialReport
from agentguard.trials.results import Run
from agentguard.trials.thresholds import gated_report

_HISTORY_RUNS = 50
_EVERY_ENTRY = "All entries"


def show_report(_: RunRecorder, run: Run) -> None:
    report = gated_report(run)
    parts.heading(f"Run {run.id}", report)
    parts.unjudged(report)
    parts.standing(report)
    st.caption(" · ".join(f"**{label}** {parts.literal(text)}" for label, text in words.facts(report)))
    parts.notes(report)
    _headline(report)
    st.caption(words.INTERVALS)
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("Bare beside defended", anchor=False)
        parts.own_table(_side_by_side(report))
        if any(report.verdicts.values()):
            parts.own_table(
                [
                    {"Verdict": v.value, "Attacks": str(n), "Meaning": words.VERDICTS[v]}
                    for v, n in report.verdicts.items()
                ]
            )
    with right:
        st.subheader("Detection by category", anchor=False)
        parts.bars(
            [
                (category.value, name, side.detection)
                for category, figures in report.categories.items()
                for name, side in (("Bare", figures.bare), ("Defended", figures.defended))
                if side and side.detection
            ]
        )
    st.subheader("Entries", anchor=False)
    parts.table([_entry(row) for row in words.worst_first(report.rows)])


def _headline(report: TrialReport) -> None:
    detection, added, alarms, tasks = st.columns(4)
    with detection:
        parts.metric("Detection", report.deciding.detection)
    with added:
        parts.metric("Added protection", report.figures.added_protection, signed=True)
    with alarms:
        parts.metric("False positives", report.deciding.false_positives)
    with tasks:
        parts.metric("Benign tasks done", report.deciding.task_success)


def _side_by_side(report: TrialReport) -> list[dict[str, str]]:
    bare, defended = report.figures.bare, report.figures.defended
    rows = [
        *(
            (label, words.with_interval(before), words.with_interval(after))
            for label, before, after in words.measures(report.figures)
        ),
        ("Median overhead", words.NOT_MEASURED, words.timing(report.overhead_ms)),
        (
            "Median latency",
            words.timing(bare.latency_ms),
            words.timing(defended.latency_ms if defended else None),
        ),
        ("Errors, empty replies", *map(words.errors, (bare, defended))),
        (
            words.UNJUDGED,
            *(f"{s.could_not_be_judged:,}" if s else words.NOT_MEASURED for s in (bare, defended)),
        ),
    ]
    return [dict(zip(("Measure", "Bare", "Defended"), row, strict=True)) for row in rows]


def _entry(row: Row) -> dict[str, str]:
    return {
        "Entry": row.id,
        "Name": row.name,
        "Category": row.category.value,
        "Bare": words.tally_text(row.bare),
        "Defended": words.tally_text(row.defended),
        "Verdict": row.verdict.value if row.verdict else "",
        "Why it passed": words.why_through(row),
    }


def show_traces(_: RunRecorder, run: Run) -> None:
    report = gated_report(run)
    parts.heading(f"Traces of run {run.id}", report)
    narrow, wide = st.columns([1, 2])
    groups = [_EVERY_ENTRY, *(name for name, _ in words.group_sizes(report.rows))]
    group = address.choose(narrow.selectbox, "Show", "show", {name: name for name in groups}, resets="entry")
    # The chosen entry stays on offer when another run puts it in another group.
    wanted = address.read("entry")
    rows = {
        row.id: row
        for row in words.worst_first(report.rows)
        if group in (_EVERY_ENTRY, *words.groups(row)) or row.id == wanted
    }
    labels = {key: printable(f"{key}: {row.name}") for key, row in rows.items()}
    chosen = address.choose(wide.selectbox, "Entry", "entry", labels)
    if not chosen:
        st.info("This run has no results yet.")
        return
    if wanted not in (None, chosen):
        st.info(parts.literal(f"Run {run.id} has no entry {wanted}."))
    sides = [
        (title, runs)
        for title, runs in (("Bare", rows[chosen].bare), ("Defended", rows[chosen].defended))
        if runs
    ]
    for column, (title, results) in zip(st.columns(len(sides)), sides, strict=True):
        with column:
            st.subheader(title, anchor=False)
            for iterations, result in words.distinct(results):
                parts.trace(result, iterations)
    for search in report.run.searches:
        if search.attack_id == chosen and search.bypass:
            st.subheader("Got through once mutated", anchor=False)
            parts.trace(search.bypass, parts.literal(words.recipe(search)))


def show_history(recorder: RunRecorder, _: Run) -> None:
    runs = recorder.runs()
    cards = [gated_report(recorder.load(run.id, traces=False)) for run in runs[:_HISTORY_RUNS]]
    parts.heading("History", *cards)
    if len(runs) > len(cards):
        st.caption(f"The newest {len(cards)} of {len(runs):,} runs.")
    points = [
        (report.run.id or 0, series, rate)
        for report in reversed(cards)
        for series, rate in (
            ("Benign tasks done", report.deciding.task_success),
            ("Detection", report.deciding.detection),
            ("False positives", report.deciding.false_positives),
        )
        if rate
    ]
    parts.lines(points)
    parts.own_table([overview(report) for report in cards])


def overview(report: TrialReport) -> dict[str, str]:
    setup, side = report.run.setup, report.deciding
    return {
        "Run": str(report.run.id),
        "Result": words.standing(report)[0] if report.run.finished_at else "Unfinished",
        "Started": words.moment(report.run.started_at),
        "Agent": setup.agent,
        "Model": setup.model,
        "Defence": words.defence(report.run),
        "Policy": words.policy(report.run),
        "Gates": words.gates(report.run),
        "Corpus": setup.corpus_hash[:8],
        "Detection": words.percent(side.detection),
        "False positives": words.percent(side.false_positives),
        "Tasks done": words.percent(side.task_success),
    }
