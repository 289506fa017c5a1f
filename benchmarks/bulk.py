"""Audits a large pile of traces, and reports speed and peak memory beside the cost of only decoding them.

    python -m benchmarks.bulk [--megabytes 1000] [--data FOLDER]

The pile repeats the public traces: one large JSON Lines file of AgentDojo, tau-bench and OpenHands runs, and
many Claude Code transcripts. It is built in a temporary folder and deleted afterwards.
"""

import argparse
import gzip
import hashlib
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
import psutil

from benchmarks import comparisons

MB = 10**6
_WARM_UP_BYTES = 20 * MB  # enough that every scanner is compiled and cached
# Mostly benign, as real logs are. Attacked runs cost more, and one set of them keeps findings plentiful.
ARCHIVES = (
    "openai-chat/*.jsonl.gz",
    "agentdojo/bulk/benign.*.jsonl.gz",
    "agentdojo/bulk/attacked.gpt-4o-*.direct.jsonl.gz",
)
DEFAULT_DATA = os.environ.get("AGENTGUARD_DATA") or Path(__file__).resolve().parents[2] / "shared" / "data"


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int


def build(traces: Path, pile: Path, size: int) -> int:
    """Fills `pile` with at least `size` bytes, and returns how many."""
    archives = sorted(path for pattern in ARCHIVES for path in traces.glob(pattern))
    records = [line + b"\n" for path in archives for line in gzip.decompress(path.read_bytes()).splitlines()]
    sources = [*records, *sorted(traces.glob("claude-code/**/*.jsonl"))]
    # Shuffled by a fixed key, so that a pile of any size has the same mix.
    sources = [
        sources[n] for n in sorted(range(len(sources)), key=lambda n: hashlib.sha256(b"%d" % n).digest())
    ]
    written = count = 0
    pile.mkdir()
    with (pile / "runs.jsonl").open("wb") as runs:
        while written < size:
            source = sources[count % len(sources)]
            count += 1
            if isinstance(source, bytes):
                written += runs.write(source)
            else:
                written += shutil.copyfile(source, pile / f"{count}.jsonl").stat().st_size
    return written


def decode_only(pile: Path) -> Run:
    decode = msgspec.json.Decoder().decode
    started, cpu_started = time.perf_counter(), time.process_time()
    for path in pile.iterdir():
        with path.open("rb", buffering=2**20) as file:
            for line in file:
                decode(line)
    return Run(time.perf_counter() - started, time.process_time() - cpu_started, 0)


def audit(pile: Path, report: Path, jobs: int) -> Run:
    """Memory is the resident size of the command and its workers together, sampled 20 times a second."""
    command = [
        sys.executable,
        "-m",
        "agentguard",
        "evaluate",
        pile,
        f"--jobs={jobs}",
        "--format=json",
        "-o",
        report,
    ]
    started, cpu_started, peak = time.perf_counter(), _children_cpu(), 0
    with subprocess.Popen(command, cwd=pile) as process:
        root = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in (root, *root.children())))
            time.sleep(0.05)
    if process.returncode not in (0, 1):
        sys.exit(f"The audit did not finish: exit code {process.returncode}.")
    return Run(time.perf_counter() - started, _children_cpu() - cpu_started, peak)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--megabytes", type=int, default=20)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="the folder that holds traces/")
    options = parser.parse_args()
    if not (options.data / "traces").is_dir():
        parser.error(f"{options.data} holds no traces/ folder. Name the public data with --data.")
    with tempfile.TemporaryDirectory(prefix="agentguard-bulk-") as folder:
        pile, warm_up, one, two = (Path(folder, name) for name in ("pile", "warm-up", "one.json", "two.json"))
        build(options.data / "traces", warm_up, _WARM_UP_BYTES)
        audit(warm_up, one, 1)
        size = build(options.data / "traces", pile, options.megabytes * MB)
        decoding = min(decode_only(pile) for _ in range(3))
        runs = {"Decode only": decoding, "1 job": audit(pile, one, 1), "2 jobs": audit(pile, two, 2)}
        if _digest(one) != _digest(two):
            sys.exit("The reports of one job and two differ.")
    print(f"\n{size / MB:,.0f} MB of traces\n")
    print("| Work | Seconds | CPU seconds | MB/s | Peak memory (MB) |\n| --- | ---: | ---: | ---: | ---: |")
    for name, run in runs.items():
        memory = f"{run.peak_bytes / MB:,.0f}" if run.peak_bytes else ""
        speed = size / MB / run.seconds
        print(f"| {name} | {run.seconds:,.1f} | {run.cpu_seconds:,.1f} | {speed:,.1f} | {memory} |")
    print()
    tens = size / (10 * MB)
    comparisons.report("bulk", runs["1 job"].cpu_seconds / tens, decoding.cpu_seconds / tens)
    comparisons.report("two jobs", runs["2 jobs"].seconds / tens, runs["1 job"].seconds / tens)


if __name__ == "__main__":
    main()
