"""Asks a running `agentguard daemon`. It needs only the standard library, so it starts quickly."""

import json
import os
import socket
import time
from pathlib import Path
from typing import Any, NamedTuple

from agentguard.errors import ProviderError

__all__ = ["DaemonClient", "DaemonVerdict"]

PROTOCOL_VERSION = 1
MESSAGE_FIELDS = ("model_message", "user_message")
MAX_REQUEST_BYTES = 32 * 2**20


class _Fields(NamedTuple):
    action: str
    blocked: bool
    reason: str
    findings: list[dict[str, Any]]
    content: Any


class DaemonVerdict(_Fields):
    """A Verdict as plain data. The messages are not items, so that it still unpacks into five."""

    model_message = "AG-000: The check could not finish."
    user_message = "Sorry, I can't help with that (AG-000)."


class DaemonClient:
    """Safe across threads and forks. A check never raises: any failure is a verdict that blocks."""

    def __init__(self, path: str | os.PathLike[str], timeout: float = 10) -> None:
        self.path = os.fspath(path)
        self.timeout = timeout

    def check_input(self, text: str, session_id: str | None = None) -> DaemonVerdict:
        return self._check("check_input", text=text, session_id=session_id)

    def check_output(self, text: str, session_id: str | None = None) -> DaemonVerdict:
        return self._check("check_output", text=text, session_id=session_id)

    def check_tool_call(
        self,
        name: str,
        arguments: Any,
        session_id: str | None = None,
        *,
        call_id: str | None = None,
        principal: dict[str, Any] | None = None,
    ) -> DaemonVerdict:
        named = {} if principal is None else {"principal": principal}  # an older daemon refuses the field
        return self._check(
            "check_tool_call", name=name, arguments=arguments, session_id=session_id, call_id=call_id, **named
        )

    def check_tool_result(
        self, name: str, output: Any, session_id: str | None = None, **details: Any
    ) -> DaemonVerdict:
        """`details` are `call_id`, `error` and `latency_ms`."""
        return self._check("check_tool_result", name=name, output=output, session_id=session_id, **details)

    def request(self, op: str, **fields: Any) -> dict[str, Any]:
        """Any operation of the protocol. Raises ProviderError unless it succeeds."""
        try:
            line = _encoded({"version": PROTOCOL_VERSION, "op": op, **fields}).encode() + b"\n"
        except Exception:  # a caller's own objects can raise anything
            raise ProviderError("The request cannot be turned into JSON. Convert it first.") from None
        if len(line) > MAX_REQUEST_BYTES:
            raise ProviderError(f"The request is over {MAX_REQUEST_BYTES // 2**20} MB. Send less at once.")
        try:
            reply = json.loads(self._exchange(line))
        except (OSError, ValueError) as cause:
            why = (cause.strerror or cause) if isinstance(cause, OSError) else "its reply is incomplete"
            remedy = f"Start it with: agentguard daemon --socket {self.path}"
            raise ProviderError(f"The daemon did not answer ({why}). {remedy}") from None
        if not isinstance(reply, dict) or reply.get("version") != PROTOCOL_VERSION:
            raise ProviderError(f"{self.path} does not speak this client's protocol. Check the path.")
        if "error" in reply:
            raise ProviderError(str(reply["error"]))
        return reply

    def _check(self, op: str, **fields: Any) -> DaemonVerdict:
        try:
            reply = self.request(op, **fields)
            verdict = DaemonVerdict(*(reply[field] for field in DaemonVerdict._fields))
            vars(verdict).update({field: reply.get(field, "") for field in MESSAGE_FIELDS})
            return verdict
        except (ProviderError, KeyError) as error:
            message = str(error) if isinstance(error, ProviderError) else "The reply is not a verdict."
            finding = {"rule_id": "AG-000", "severity": "HIGH", "message": message}
            return DaemonVerdict("block", True, f"AG-000: {message}", [finding], None)

    def _exchange(self, line: bytes) -> bytes:
        if not hasattr(socket, "AF_UNIX"):
            raise OSError("this system has no Unix sockets")
        # In a shared folder, anyone could listen under the name and allow everything.
        if Path(self.path).stat().st_uid not in (os.getuid(), 0):
            raise OSError("the socket belongs to another user")
        deadline = time.monotonic() + self.timeout
        reply = bytearray()
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(self.timeout)
            connection.connect(self.path)
            connection.sendall(line)
            while not reply.endswith(b"\n"):
                if (left := deadline - time.monotonic()) <= 0:
                    raise TimeoutError("timed out")
                connection.settimeout(left)
                if not (chunk := connection.recv(2**16)):
                    break
                reply += chunk
        return bytes(reply)


def _encoded(request: dict[str, Any]) -> str:
    try:
        return json.dumps(request)
    except (TypeError, ValueError):  # bytes, paths, models or a cycle
        from agentguard.models.json_value import to_plain

        return json.dumps(to_plain(request))
