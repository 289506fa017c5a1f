"""The CPU cost of rails and of dialog turns, beside NeMo Guardrails.

python -m benchmarks.rails
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks.comparisons import report
from benchmarks.peers import QUIET, peer_python

ROUNDS = 30
WORKER = Path(__file__).resolve().with_name("rails_worker.py")
COMPLETION = {
    "id": "1",
    "object": "chat.completion",
    "model": "m",
    "choices": [
        {
            "index": 0,
            "finish_reason": "stop",
            "message": {"role": "assistant", "content": "Certainly. Returns are free for thirty days."},
        }
    ],
    "usage": {"prompt_tokens": 12, "completion_tokens": 9, "total_tokens": 21},
}


class _Model(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1  # the head and the body in one packet

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        body = json.dumps(COMPLETION).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments: object) -> None:
        pass


@contextmanager
def model_server() -> Iterator[str]:
    """NeMo's IORails only calls models over HTTP. This one runs here, so neither engine pays for it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


class Engine:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self._costs: dict[str, list[float]] = defaultdict(list)

    def run(self, work: str) -> None:
        print(work, file=self._process.stdin, flush=True)
        for name, costs in json.loads(
            self._process.stdout.readline() or sys.exit("an engine failed")
        ).items():
            self._costs[name] += costs

    def __getitem__(self, name: str) -> float:
        return statistics.median(self._costs[name])


@contextmanager
def engine(python: Path | str, worker: Path, *arguments: str) -> Iterator[Engine]:
    # -P keeps this folder's modules, such as trace.py, from shadowing the standard library's.
    command = [str(python), "-P", str(worker), *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, env=os.environ | QUIET, **pipes) as process,
    ):
        yield Engine(process)


def main() -> None:
    with (
        model_server() as url,
        engine(sys.executable, WORKER, "agentguard", url) as ours,
        engine(peer_python("nemo").absolute(), WORKER, "nemoguardrails", url) as nemo,
    ):
        for round_number in range(ROUNDS):  # in turns, so that both meet the same noise
            ours.run("requests")
            nemo.run("requests")
            ours.run("dialog")
            if round_number % 15 == 0:  # each takes seconds
                nemo.run("dialog")
    report("regex rails", ours["request"] / 1000, nemo["request"] / 1000)
    report("dialog", ours["first_turn"] / 1000, nemo["first_turn"] / 1000)
    report("long dialog", ours["last_turn"] / 1000, ours["first_turn"] / 1000)


if __name__ == "__main__":
    main()
