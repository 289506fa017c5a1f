"""One JSON object a line, on stderr."""

import logging
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from agentguard.detect.secrets.redaction import redact
from agentguard.models.json_value import well_formed
from agentguard.server.wire import encode


def log(event: str, **fields: Any) -> None:
    if "message" in fields:
        fields["message"] = redact(well_formed(fields["message"]))
    line = encode({"time": int(time.time() * 1000) / 1000, "event": event, **fields})
    with suppress(OSError):  # a full disk or a closed pipe must not fail requests
        sys.stderr.write(line.decode() + "\n")


def describe(error: BaseException) -> str:
    """Where it was raised. Its text is left out, since that may quote a request."""
    frames = traceback.extract_tb(error.__traceback__)
    where = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    return type(error).__name__ + where


def capture_library_logs() -> None:
    root = logging.getLogger()
    root.handlers = [_Handler(logging.WARNING)]
    # These quote findings, which the request's own line covers.
    logging.getLogger("agentguard").setLevel(logging.ERROR)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        cause = {"cause": describe(record.exc_info[1])} if record.exc_info and record.exc_info[1] else {}
        log(record.levelname.lower(), logger=record.name, message=record.getMessage(), **cause)
