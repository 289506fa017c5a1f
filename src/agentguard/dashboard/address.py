"""Each choice is kept in the page's address, so that it survives a reload and a change of view or run."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st


def read(name: str) -> str | None:
    value: str | None = st.query_params.get(name)
    return value


def write(name: str, value: str) -> None:
    st.query_params[name] = value


def choose(
    widget: Callable[..., Any], label: str, name: str, options: Mapping[str, str], *, resets: str = ""
) -> str:
    """The key of the chosen option, or "" if there are none. One that is not on offer is kept for later."""

    def changed() -> None:
        write(name, st.session_state[key])
        st.query_params.pop(resets, None)

    wanted, first = read(name), next(iter(options), "")
    if wanted is None and first:
        write(name, first)
    chosen = wanted if wanted in options else first
    # A widget that kept its key would go on showing the label of an option that is gone.
    key = f"{name} {hash(tuple(options.items()))}"
    st.session_state[key] = chosen or None
    widget(label, list(options), format_func=options.get, key=key, on_change=changed)
    return chosen or ""
