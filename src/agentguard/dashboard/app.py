"""The script that Streamlit runs. Its one argument is the database."""

import sys

import streamlit as st

from agentguard.dashboard import address, comparison, views
from agentguard.dashboard.parts import literal, run_label
from agentguard.errors import AgentGuardError
from agentguard.trials.recorder import RunRecorder

_VIEWS = {
    "Report card": views.show_report,
    "Traces": views.show_traces,
    "History": views.show_history,
    "Compare runs": comparison.show_comparison,
}


def main(database: str) -> None:
    st.set_page_config(page_title="AgentGuard trials", layout="wide")
    st.sidebar.header("AgentGuard trials")
    view = address.choose(st.sidebar.radio, "View", "view", {name: name for name in _VIEWS})
    try:
        recorder = RunRecorder(database)
        runs = {str(run.id): run_label(run) for run in recorder.runs()}
        chosen = address.choose(st.sidebar.selectbox, "Run", "run", runs)
        st.sidebar.button("Refresh")  # any click makes Streamlit read the database again
        _VIEWS[view](recorder, recorder.load(int(chosen) if chosen else None))
    except AgentGuardError as error:
        st.error(literal(str(error)))


if __name__ == "__main__":
    main(sys.argv[1])
