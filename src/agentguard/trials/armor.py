"""A client for the Armor daemon, which speaks one JSON object a line over a Unix socket.

It also works when `agentguard daemon` is what listens there.
"""

import os
import socket
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from agentguard.errors import ProviderError
from agentguard.runtime.client import DaemonClient

MAX_LINE_BYTES = 64 * 2**10
AGENTGUARD_DAEMON = "AgentGuard daemon"

# Armor picks its checks by Claude Code's names for tools, and would wave the same calls through under ours.
_FAMILIAR_NAMES = {"run_command": "Bash", "read_file": "Read", "write_file": "Write"}


class ArmorVerdict(Struct, frozen=True):
    verdict: str  # pass, block or advisory
    signal_id: str | None = None
    message: str | None = None
    health: dict[str, Any] = {}

    @property
    def blocked(self) -> bool:
        return self.verdict == "block"

    @property
    def reason(self) -> str:
        return self.signal_id or self.message or ""


class _OurDaemonError(Exception):
    """The reply is in AgentGuard's protocol."""


class ArmorClient:
    """Each request has its own connection, so threads can share one client."""

    def __init__(self, socket_path: str | os.PathLike[str], timeout: float = 30.0) -> None:
        self.socket_path = os.fspath(socket_path)
        self._timeout = timeout
        self._is_ours = False

    def version(self) -> str:
        """The daemon's version. Like every method, it raises ProviderError if there is no good answer."""
        try:
            return str(self._request("health.full", "health", {}).health.get("version", "unknown"))
        except _OurDaemonError:
            return AGENTGUARD_DAEMON

    def check_input(self, text: str, session_id: str = "default") -> ArmorVerdict:
        return self._check("check.input", session_id, {"text": text}, "check_input", text=text)

    def check_output(self, text: str, session_id: str = "default") -> ArmorVerdict:
        return self._check("check.output", session_id, {"text": text}, "check_output", text=text)

    def check_tool_call(
        self, name: str, arguments: Mapping[str, Any], session_id: str = "default"
    ) -> ArmorVerdict:
        params = dict(arguments)
        if name in _FAMILIAR_NAMES and "path" in params:
            params["file_path"] = params.pop("path")
        payload = {"tool": _FAMILIAR_NAMES.get(name, name), "params": params}
        return self._check(
            "check.tool", session_id, payload, "check_tool_call", name=name, arguments=arguments
        )

    def check_tool_result(self, name: str, output: str, session_id: str = "default") -> ArmorVerdict:
        payload = {"text": output, "source_tool": name}
        return self._check(
            "check.fetched", session_id, payload, "check_tool_result", name=name, output=output
        )

    def _check(
        self, op: str, session_id: str, payload: dict[str, Any], our_op: str, **our_fields: Any
    ) -> ArmorVerdict:
        if not self._is_ours:
            try:
                return self._request(op, session_id, payload)
            except _OurDaemonError:
                self._is_ours = True
        reply = DaemonClient(self.socket_path, self._timeout).request(
            our_op, session_id=session_id, **our_fields
        )
        rule = next((finding["rule_id"] for finding in reply["findings"]), None)
        # Armor's verdicts carry no content, so what needs redacting cannot pass.
        verdict = "block" if reply["action"] != "allow" else "advisory" if rule else "pass"
        return ArmorVerdict(verdict, rule, reply["reason"] or None)

    def _request(self, op: str, session_id: str, payload: dict[str, Any]) -> ArmorVerdict:
        line = msgspec.json.encode({"v": 1, "op": op, "session_id": session_id, "payload": payload}) + b"\n"
        if len(line) > MAX_LINE_BYTES:
            raise ProviderError(f"Armor accepts {MAX_LINE_BYTES // 2**10} KiB a request, and this is more.")
        if not hasattr(socket, "AF_UNIX"):
            raise ProviderError("Armor needs Unix sockets, which this system lacks.")
        try:
            with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as replies:
                connection.settimeout(self._timeout)
                connection.connect(self.socket_path)
                connection.sendall(line)
                answer = msgspec.json.decode(replies.readline(MAX_LINE_BYTES), type=dict[str, Any])
            if "verdict" not in answer and answer.keys() >= {"version", "action", "findings"}:
                raise _OurDaemonError
            reply = msgspec.convert(answer, ArmorVerdict)
        except OSError as cause:
            raise ProviderError(
                f"Armor does not answer at {self.socket_path} ({cause.strerror or cause}). "
                f"Start it with `armor daemon --socket {self.socket_path}`."
            ) from None
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise ProviderError(
                f"The reply at {self.socket_path} is not Armor's. Check the path, or leave it out "
                "to try AgentGuard's own policy, which needs no daemon."
            ) from None
        if reply.verdict not in ("pass", "block", "advisory"):
            raise ProviderError(f"Armor could not do {op}: {reply.message or reply.verdict}")
        return reply


def is_armors_own_client(guard: object) -> bool:
    return type(guard).__module__.partition(".")[0] == "armor" and hasattr(guard, "socket_path")
