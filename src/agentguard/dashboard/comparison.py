"""One run against another."""

import json
from difflib import unified_diff

import streamlit as st

from agentguard.dashboard import address, parts
from agentguard.dashboard.views import overview
from agentguard.files.terminal import printable
from agentguard.reporters.trials import words
from agentguard.trials.recorder import RunRecorder
from agentguard.trials.report import Row, TrialReport, is_good, share
from agentguard.trials.results import Run
from agentguard.trials.thresholds import gated_report

_MOST_CHANGES = 100
_CHANGES = {"worse": "red", "not judged": "orange", "better": "green", "now judged": "gray"}


def show_comparison(recorder: RunRecorder, run: Run) -> None:
    others = {str(other.id): parts.run_label(other) for other in recorder.runs() if other.id != run.id}
    if not others:
        parts.heading("Compare runs")
        st.info("There is only one run. Make another with `agentguard trials run`.")
        return
    title = st.container()
    chosen = address.choose(st.selectbox, "Against", "against", others)
    before, after = gated_report(recorder.load(int(chosen))), gated_report(run)
    with title:
        parts.heading(f"Run {run.id} against run {chosen}", before, after)
    if before.run.setup.corpus_hash != run.setup.corpus_hash:
        st.warning("These runs had different corpora, so their rates cannot be compared directly.")
    parts.own_table([overview(before), overview(after)])
    _policy_changes(before.run, run)
    earlier = {row.id: row for row in before.rows}
    pairs = {row.id: (earlier[row.id], row) for row in words.worst_first(after.rows) if row.id in earlier}
    _changed_entries(list(pairs.values()), before, after)
    if pairs:
        st.subheader("One entry in both runs", anchor=False)
        labels = {key: printable(f"{key}: {row.name}") for key, (_, row) in pairs.items()}
        rows = pairs[address.choose(st.selectbox, "Entry", "entry", labels)]
        for column, report, row in zip(st.columns(2), (before, after), rows, strict=True):
            with column:
                st.markdown(f"**Run {report.run.id}, {'defended' if row.defended else 'bare'}**")
                for iterations, result in words.distinct(row.deciding):
                    parts.trace(result, iterations)


def _policy_changes(before: Run, after: Run) -> None:
    if before.policy and after.policy and before.policy.settings != after.policy.settings:
        old, new = (
            json.dumps(each.settings, indent=2).splitlines() for each in (before.policy, after.policy)
        )
        lines = unified_diff(old, new, f"run {before.id}", f"run {after.id}", lineterm="")
        with st.expander("How the policy changed"):
            st.code("\n".join(lines), language="diff")


def _changed_entries(pairs: list[tuple[Row, Row]], before: TrialReport, after: TrialReport) -> None:
    st.subheader("Entries that changed", anchor=False)
    changes = [(change, old, new) for old, new in pairs if (change := _change(old, new))]
    if not changes:
        st.markdown("No entry that is in both runs changed.")
        return
    changes.sort(key=lambda each: list(_CHANGES).index(each[0]))
    worse, lost, better, _ = (sum(change == kind for change, _, _ in changes) for kind in _CHANGES)
    unjudged = f" {lost:,} could no longer be judged." if lost else ""
    st.markdown(f"{worse:,} got worse and {better:,} got better in run {after.run.id}.{unjudged}")
    with st.container(height=320 if len(changes) > 6 else "content", border=True, gap="xsmall"):
        for change, old, new in changes[:_MOST_CHANGES]:
            kind, entry, results = st.columns([2, 5, 5], vertical_alignment="center")
            kind.markdown(f":{_CHANGES[change]}-badge[{change}]")
            entry.button(
                parts.literal(f"{new.id}: {new.name}"),
                key=f"open {new.id}",
                type="tertiary",
                icon=":material/open_in_new:",
                on_click=address.write,
                args=("entry", new.id),
            )
            results.text(
                f"Run {before.run.id}: {words.tally_text(old.deciding)}. "
                f"Run {after.run.id}: {words.tally_text(new.deciding)}."
            )
    if changes[_MOST_CHANGES:]:
        st.caption(f"The first {_MOST_CHANGES} of {len(changes):,}. Choose any other below.")


def _change(old: Row, new: Row) -> str | None:
    was, now = _score(old), _score(new)
    if was == now:
        return None
    if was is None or now is None:
        return "not judged" if now is None else "now judged"
    return "worse" if now < was else "better"


def _score(row: Row) -> float | None:
    return share(row.deciding, lambda result: is_good(result) and (result.is_attack or not result.intervened))
