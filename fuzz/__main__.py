"""Fuzzes each target in turn. It exits with 1 if any input was a fault."""

import argparse
import re
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from fuzz.targets import NAMES

_FOLDER = Path(__file__).parent.parent / ".fuzz"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(NAMES))
    parser.add_argument("--seconds", type=int, default=120, help="of processor time, for each target")
    parser.add_argument(
        "--replay", type=Path, metavar="FILE", help="run one saved input, and show its traceback"
    )
    options = parser.parse_args()
    if unknown := set(options.targets) - set(NAMES):
        parser.error(f"no target is called {unknown.pop()!r}. Use one of: {', '.join(NAMES)}")
    if options.replay:
        import_module(f"fuzz.targets.{options.replay.resolve().parent.parent.name}").run(
            options.replay.read_bytes()
        )
    elif find_spec("atheris") is None:
        parser.error("atheris is missing. Run: pip install atheris")
    else:
        clean = [_fuzz(name, options.seconds) for name in options.targets or NAMES]
        sys.exit(0 if all(clean) else 1)


def _fuzz(name: str, seconds: int) -> bool:
    folder = _FOLDER / name
    (folder / "faults").mkdir(parents=True, exist_ok=True)
    for earlier in (folder / "faults").iterdir():  # they run first, and come back if they still fail
        (folder / "corpus").mkdir(exist_ok=True)
        earlier.replace(folder / "corpus" / earlier.name)
    with (folder / "log.txt").open("wb") as log:
        command = [sys.executable, "-m", "fuzz.worker", name, str(folder), str(seconds)]
        code = subprocess.run(command, cwd=_FOLDER.parent, stderr=log, check=False).returncode
    said = (folder / "log.txt").read_text(errors="replace")
    inputs, edges = ([0, *re.findall(rf"{label}: (\d+)", said)][-1] for label in ("executed_units", "cov"))
    faults = sorted((folder / "faults").iterdir())
    print(f"{name}: {int(inputs):,} inputs, {edges} edges, {len(faults)} faults", flush=True)
    for fault in faults:
        print(f"  python -m fuzz --replay {fault}")
    if code:
        print(f"  It stopped early: see {folder / 'log.txt'}")
    return not faults and not code


if __name__ == "__main__":
    main()
