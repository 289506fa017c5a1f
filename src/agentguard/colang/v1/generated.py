"""Flows that a model writes. What a user says can steer a model, so these only name intents."""

import re

from agentguard.colang.diagnostics import NOWHERE
from agentguard.colang.v1.program import EventPattern, Flow, Say, Wait

GENERATED = "(written by the model)"
MAX_STEPS = 20


def parse_generated(text: str) -> Flow | None:
    """The `bot` and `user` steps that `text` starts with. It ends at any other line."""
    flow = Flow(GENERATED)
    kept: list[str] = []
    for line in text.splitlines():
        line = line.strip()
        if not line or line[0] in '#"':
            continue
        step = re.fullmatch(r"(bot|user) +(\w[\w '-]{0,200})", line)
        if step is None or len(kept) == MAX_STEPS:
            break
        kept.append(line)
        pattern = EventPattern("UserIntent", {"intent": step[2]})
        flow.steps.append(
            Say(NOWHERE, step[2]) if step[1] == "bot" else Wait(NOWHERE, [(pattern, len(kept))])
        )
    flow.text = "\n".join(kept)
    return flow if kept else None
