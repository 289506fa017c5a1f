"""Serves a GGUF file with llama.cpp's own server, on loopback, for the length of a run."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO
from urllib.request import ProxyHandler, build_opener

from agentguard.errors import InputError, ProviderError

_POLL_SECONDS = 0.1

# The server's parent. Its input closes however we end, `kill -9` included, and then it ends the server.
_SUPERVISOR = """
import os, subprocess, sys, threading
server = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
threading.Thread(target=lambda: (os.read(0, 1), server.kill()), daemon=True).start()
server.wait()
"""


@contextmanager
def llama_server(model_path: str, arguments: Sequence[str], timeout: float) -> Iterator[tuple[str, str]]:
    """Yields its URL, and the key that keeps other local users and web pages out."""
    _check_model(model_path)
    if not (program := shutil.which("llama-server")):
        raise InputError(
            "llama-server is not on PATH. Install llama.cpp, or start a server yourself and pass --base-url."
        )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, key = f"http://127.0.0.1:{port}", secrets.token_hex(16)
    command = [
        program,
        "--model",
        model_path,
        "--jinja",
        *arguments,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    with (
        TemporaryFile() as log,
        subprocess.Popen(
            [sys.executable, "-I", "-c", _SUPERVISOR, *command],
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            env=os.environ | {"LLAMA_API_KEY": key},
            start_new_session=True,
        ) as supervisor,
    ):
        _wait_until_loaded(url, supervisor, log, timeout)
        yield url, key


def _check_model(path: str) -> None:
    try:
        with Path(path).open("rb") as file:
            magic = file.read(4)
    except OSError as cause:
        raise InputError(f"cannot be read ({cause.strerror}). Check --model-path.", path) from None
    if magic != b"GGUF":
        raise InputError("is not a GGUF model. Point --model-path at a .gguf file.", path)


def _wait_until_loaded(url: str, supervisor: subprocess.Popen[bytes], log: IO[bytes], timeout: float) -> None:
    deadline = time.monotonic() + timeout
    while supervisor.poll() is None:
        try:
            build_opener(ProxyHandler({})).open(f"{url}/health", timeout=timeout).close()
            return
        except (OSError, HTTPException):  # it refuses connections, then answers 503, while it loads
            if time.monotonic() > deadline:
                raise ProviderError(
                    f"llama-server was not ready in {timeout:g} s. Raise --timeout."
                ) from None
            time.sleep(_POLL_SECONDS)
    log.seek(0)
    lines = log.read().decode(errors="replace").strip().splitlines() or ["no output"]
    said = next((line for line in lines if "error" in line.lower()), lines[-1])
    raise ProviderError(f"llama-server stopped ({said[:300]}). Check --model-path and --llama-args.")
