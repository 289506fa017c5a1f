"""Retrains every model: `python -m training`, or name some of the steps. Each needs those before it."""

import sys

from agentguard.detect.learned.vectors import token_vectors
from training import calls, glossary, injection, small_talk, vectors

STEPS = {
    "vectors": vectors.distil,
    "glossary": glossary.compile_glossary,
    "injection": injection.train,
    "small-talk": small_talk.train,
    "calls": calls.train,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - STEPS.keys():
        sys.exit(f"There is no step {unknown.pop()!r}. The steps are {', '.join(STEPS)}.")
    for name, step in STEPS.items():
        if name in (sys.argv[1:] or STEPS):
            print(f"Training: {name}", flush=True)
            step()
            token_vectors.cache_clear()
