"""Runs one target under libFuzzer, which takes over the process."""

import logging
import signal
import sys
import time
import traceback
import warnings
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from random import Random

import atheris

from fuzz.mutation import mutate_structure

_LONGEST_INPUT = 16_384
_CAPS = ("-timeout=60", "-rss_limit_mb=2048", f"-max_len={_LONGEST_INPUT}")


def main(name: str, folder: Path, seconds: str) -> None:
    logging.disable()
    warnings.simplefilter("ignore")
    (corpus := folder / "corpus").mkdir(exist_ok=True)
    with atheris.instrument_imports(include=["agentguard"]):
        target = import_module(f"fuzz.targets.{name}")
        seeds = list(target.seeds())
        for seed in seeds:
            (corpus / sha256(seed).hexdigest()[:16]).write_bytes(seed)
            _run(target, seed, folder)  # here, so that what loads on first use is instrumented too

    def mutate(data: bytes, longest: int, seed: int) -> bytes:
        changed = mutate_structure(data, seeds, Random(seed))
        return changed if changed and len(changed) <= longest else atheris.Mutate(data, longest)

    def attempt(data: bytes) -> None:
        _run(target, data, folder)
        if time.process_time() > end:  # libFuzzer's own limit is on the clock, which a busy machine wastes
            signal.raise_signal(signal.SIGUSR1)

    end = time.process_time() + int(seconds)
    flags = [*_CAPS, "-print_final_stats=1", f"-artifact_prefix={folder / 'faults'}/"]
    atheris.Setup([name, str(corpus), *flags], attempt, custom_mutator=mutate)
    atheris.Fuzz()


def _run(target: object, data: bytes, folder: Path) -> None:
    """Keeps the shortest input for each place that raises, and goes on."""
    try:
        target.run(data)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        place = next((frame for frame in reversed(frames) if "agentguard" in frame.filename), frames[-1])
        file = folder / "faults" / f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
        if not file.exists() or len(data) < file.stat().st_size:
            file.write_bytes(data)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
