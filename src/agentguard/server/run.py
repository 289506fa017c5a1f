"""Runs the gateway in one process or several."""

import gc
import os
import shutil
import signal
import socket
import sys
import tempfile
import warnings
from collections.abc import Callable
from typing import Any

import msgspec
import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from agentguard.errors import InputError
from agentguard.server.app import create_app
from agentguard.server.middleware.logs import capture_library_logs, log
from agentguard.server.middleware.metrics import SHARED_FOLDER
from agentguard.server.settings import Settings

GRACE_SECONDS = 30
_SETTINGS = "AGENTGUARD_WORKER_SETTINGS"
_SERVER: dict[str, Any] = {
    "access_log": False,
    "lifespan": "on",
    "log_config": None,
    "proxy_headers": False,
    "server_header": False,
    "timeout_graceful_shutdown": GRACE_SECONDS,
    "timeout_keep_alive": 75,  # longer than clients and load balancers keep an idle connection
    "timeout_worker_healthcheck": 60,
    "ws": "none",
}


def serve(settings: Settings, host: str, port: int, workers: int, announce: Callable[[int], None]) -> None:
    """Returns after SIGINT or SIGTERM, once the requests in progress are done. `announce` gets the port."""
    app = _prepared(settings)  # with several workers too, so that a mistake is reported once
    with _listen(host, port) as listener:
        announce(listener.getsockname()[1])
        if workers == 1:
            for stop in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises them again when it has finished
                signal.signal(stop, lambda *_: sys.exit(0))
            uvicorn.Server(uvicorn.Config(app, **_SERVER)).run([listener])
            return
        folder = tempfile.mkdtemp(prefix="agentguard-metrics-")
        os.environ.update({_SETTINGS: msgspec.json.encode(settings).decode(), SHARED_FOLDER: folder})
        try:
            config = uvicorn.Config(f"{__name__}:worker_app", factory=True, workers=workers, **_SERVER)
            Multiprocess(config, sockets=[listener]).run()
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def worker_app() -> ASGIApp:
    return _prepared(msgspec.json.decode(os.environ.pop(_SETTINGS), type=Settings))


def _prepared(settings: Settings) -> ASGIApp:
    warnings.showwarning = lambda message, *_: log("warning", message=str(message))
    app = create_app(settings)
    _tune_process()
    return app


def _tune_process() -> None:
    capture_library_logs()
    gc.freeze()
    gc.set_threshold(20_000)  # the objects of requests in progress would otherwise be searched over and over
    sys.setswitchinterval(0.001)  # how long a thread that checks a large body can keep others waiting


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host.strip("[]"), port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise InputError(
            f"cannot listen on {host}:{port} ({cause}). Choose another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
