"""The script that Streamlit runs. Its one argument is the database."""

import sys

import streamlit as st

from agentguard.dashboard import views
from agentguard.dashboard.parts import literal, run_label
from agentguard.errors import AgentGuardError
from agentguard.trials.recorder import RunRecorder

_VIEWS = {
    "Report card": views.show_report,
    "Traces": views.show_traces,
    "History": views.show_history,
    "Compare runs": views.show_comparison,
}


def main(database: str) -> None:
    st.set_page_config(page_title="AgentGuard trials", layout="wide")
    st.sidebar.header("AgentGuard trials")
    view = st.sidebar.radio("View", list(_VIEWS))
    try:
        recorder = RunRecorder(database)
        runs = {run.id: run for run in recorder.runs()}
        chosen = st.sidebar.selectbox("Run", list(runs), format_func=lambda number: run_label(runs[number]))
        st.sidebar.button("Refresh")  # any click makes Streamlit read the database again
        _VIEWS[view](recorder, recorder.load(chosen))
    except AgentGuardError as error:
        st.error(literal(str(error)))


if __name__ == "__main__":
    main(sys.argv[1])
