"""Reads the weights that ship in the package."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agentguard.errors import AgentGuardError

FOLDER = Path(__file__).with_name("weights")


def load_weights(name: str) -> dict[str, NDArray[Any]]:
    """The arrays of one model. The archive's checksums show any damage."""
    try:
        with np.load(FOLDER / f"{name}.npz") as archive:
            return dict(archive)
    except Exception as error:  # a damaged archive can raise almost anything
        raise AgentGuardError(
            f"the weights in {name}.npz are missing or damaged ({type(error).__name__}). Reinstall AgentGuard"
        ) from None
