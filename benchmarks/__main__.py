"""Every speed benchmark in one run, beside NeMo Guardrails, Armor and Invariant.

The peers are installed on first use. Exits 1 if a part fails.
"""

import argparse
import os
import platform
import subprocess
import sys
import time

from benchmarks import comparisons, published
from benchmarks.peers import peer_python
from benchmarks.serving import ROOT
from benchmarks.workload import DATA

# Each runs in a process of its own, so that no cache or heap of one carries over to the next.
PEERS_OF_PART = {
    "live": ("armor", "nemo"),
    "hook": (),
    "trace": ("invariant", "nemo"),
    "pages": (),
    "bulk": (),
    "rails": ("nemo",),
    "colang2": ("nemo",),
    "gateway": ("nemo",),
    "load": ("locust",),
}
_NEED_DATA = ("live", "hook", "bulk")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PEERS_OF_PART)}")
    parser.add_argument("--latency", default="50", metavar="MS", help="of the model in the load test")
    parser.add_argument("--long", action="store_true", help="a million live calls, and 1 GB of traces")
    parser.add_argument("--refresh", action="store_true", help="record the figures, and put them in the docs")
    options = parser.parse_args()
    parts = options.parts or list(PEERS_OF_PART)
    for part in parts:
        if part not in PEERS_OF_PART:
            parser.error(f"no part is called {part!r}. Choose from {', '.join(PEERS_OF_PART)}.")
        if part in _NEED_DATA and not DATA.is_dir():
            parser.error(f"{part} needs the public data. Set AGENTGUARD_DATA, or name the other parts.")
    for part in parts:  # first, because an install would disturb a measurement
        for peer in PEERS_OF_PART[part]:
            peer_python(peer)
    arguments = {"load": ["--latency", options.latency]}
    if options.long:
        arguments |= {"live": ["--calls", "1000000"], "bulk": ["--megabytes", "1000"]}
    print(f"Python {platform.python_version()} on {os.cpu_count()} {platform.machine()} cores")
    if options.refresh:
        os.environ[comparisons.REFRESHING] = "1"
    unmet = [part for part in parts if not _passes(part, arguments.get(part, []))]
    if options.refresh:
        published.refresh()
    if unmet:
        print(f"\nFailed: {', '.join(unmet)}")
    return int(bool(unmet))


def _passes(part: str, arguments: list[str]) -> bool:
    print(f"\n== {part}", flush=True)
    started = time.monotonic()
    done = subprocess.run([sys.executable, "-m", f"benchmarks.{part}", *arguments], cwd=ROOT, check=False)
    print(f"({time.monotonic() - started:.0f} s)", flush=True)
    return done.returncode == 0


if __name__ == "__main__":
    sys.exit(main())
