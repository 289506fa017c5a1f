"""Calls that a hook has stopped, and those of them that a person has allowed.

Each is one file, named by the call's hash and its id. Nothing is kept in memory, so all processes agree.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from agentguard.detect.secrets.redaction import redact, redact_value
from agentguard.detect.static.self_approval import GRANTS_FOLDER, ID_PREFIX
from agentguard.files.atomic import write_atomically
from agentguard.runtime.decisions.record import LoggedFinding, Moment, now
from agentguard.runtime.stores.base import default_folder, make_private

GRANT_VERSION = 1
MAX_PENDING = 200
MAX_CALL_BYTES = 256 * 1024  # nobody can review more
PENDING_HOURS = 24
UNUSED_GRANT_MINUTES = 60
MAX_GRANT_DAYS = 30
_PENDING, _GRANTED = "pending", "granted"


class StoppedCall(Struct, frozen=True, kw_only=True):
    version: int
    id: str
    digest: str  # of the tool, the workspace and the arguments as they were, secrets included
    tool: str
    arguments: Any  # with secrets masked
    workspace: str | None
    agent: str
    policy: str
    policy_file: str | None
    findings: tuple[LoggedFinding, ...]
    time: Moment
    expires: Moment
    granted: bool = False
    once: bool = True

    def covers(self, findings: tuple[LoggedFinding, ...]) -> bool:
        """The person agreed to what they were shown. The same call can do more later, as a script can."""
        return set(findings) <= set(self.findings)

    def allowed(self, duration: timedelta | None) -> "StoppedCall":
        expires = now() + (duration or timedelta(minutes=UNUSED_GRANT_MINUTES))
        return replace(self, granted=True, once=duration is None, expires=expires)


def stopped_call(tool: str, arguments: Any, workspace: str | None, **fields: Any) -> StoppedCall | None:
    """None if it is too large to be allowed."""
    exact = msgspec.json.encode([tool, workspace, arguments], order="sorted")
    if len(exact) > MAX_CALL_BYTES:
        return None
    return StoppedCall(
        version=GRANT_VERSION,
        id=ID_PREFIX + os.urandom(4).hex(),  # random, so that the agent cannot work it out
        digest=hashlib.sha256(exact).hexdigest(),
        tool=redact(tool),
        arguments=redact_value(arguments),
        workspace=workspace,
        time=now(),
        expires=now() + timedelta(hours=PENDING_HOURS),
        **fields,
    )


class Grants:
    def __init__(self, state: Path | None = None) -> None:
        self.folder = (state or default_folder()) / GRANTS_FOLDER

    def use(self, digest: str, findings: tuple[LoggedFinding, ...]) -> StoppedCall | None:
        """The grant that lets this call through. Of parallel hooks, only one can remove a once-only grant."""
        for call in sorted(self._read(f"{digest}.*.{_GRANTED}"), key=lambda call: call.once):
            if call.covers(findings):
                with suppress(FileNotFoundError):
                    if call.once:
                        self._path(call).unlink()
                    return call
        return None

    def offer(self, call: StoppedCall, findings: tuple[LoggedFinding, ...]) -> str:
        """Keep a stopped call, and return its id. An agent's retries share one."""
        for earlier in self._read(f"{call.digest}.*.{_PENDING}"):
            if earlier.covers(findings):
                self.save(replace(earlier, expires=call.expires))
                return earlier.id
        self.save(call)
        pending = [each for each in self.calls() if not each.granted]
        for oldest in pending[:-MAX_PENDING]:
            self._path(oldest).unlink(missing_ok=True)
        return call.id

    def calls(self) -> list[StoppedCall]:
        """Pending and granted, oldest first."""
        found = [*self._read(f"*.{_PENDING}"), *self._read(f"*.{_GRANTED}")]
        return sorted(found, key=lambda call: call.time)

    def save(self, call: StoppedCall) -> None:
        make_private(self.folder)
        write_atomically(self._path(call), msgspec.json.encode(call), 0o600)
        if call.granted:
            self._path(replace(call, granted=False)).unlink(missing_ok=True)

    def revoke(self, call: StoppedCall) -> None:
        for granted in (True, False):
            self._path(replace(call, granted=granted)).unlink(missing_ok=True)

    def _path(self, call: StoppedCall) -> Path:
        return self.folder / f"{call.digest}.{call.id}.{_GRANTED if call.granted else _PENDING}"

    def _read(self, pattern: str) -> Iterator[StoppedCall]:
        """What is damaged, or from a newer AgentGuard, allows nothing."""
        if not self.folder.is_dir():
            return
        make_private(self.folder)
        for path in self.folder.glob(pattern):
            with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                call = msgspec.json.decode(path.read_bytes(), type=StoppedCall)
                if call.expires <= now():
                    path.unlink()
                elif call.version <= GRANT_VERSION and self._path(call) == path:
                    yield call
