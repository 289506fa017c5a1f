"""Trains the learned models. Nothing here ships in the wheel."""

import os
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
DATA_FOLDER = Path(os.environ.get("AGENTGUARD_DATA") or _ROOT.parent / "shared" / "data")
WEIGHTS = _ROOT / "src" / "agentguard" / "detect" / "learned" / "weights"
