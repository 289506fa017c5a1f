"""The live sessions of one guard: bounded in number, and forgotten when idle."""

import time
from collections import OrderedDict
from contextlib import suppress

from agentguard.errors import AgentGuardError
from agentguard.forking import LockOrder, fork_safe_lock
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions

DEFAULT_SESSION = "default"


class LiveSessions:
    """They stay in this process as objects, each with its own lock, so nothing is loaded or saved."""

    def __init__(self, options: GuardOptions, max_sessions: int, ttl_seconds: float) -> None:
        self._options = options
        self._max_sessions, self._ttl_seconds = max_sessions, ttl_seconds
        # Least recent first, with the time of use. cachetools' TTLCache would add a tenth to a short check.
        self._sessions: OrderedDict[str, tuple[LiveSession, float]] = OrderedDict()
        self._lock = fork_safe_lock(self, "_lock", LockOrder.STORE)

    def get(self, session_id: str) -> LiveSession:
        now, sessions = time.monotonic(), self._sessions
        with self._lock:
            while sessions and next(iter(sessions.values()))[1] < now - self._ttl_seconds:
                _end(sessions.popitem(last=False)[1][0])
            if entry := sessions.pop(session_id, None):
                session = entry[0]
            else:
                session = LiveSession(self._options, session_id, unscoped=session_id == DEFAULT_SESSION)
                if len(sessions) >= self._max_sessions:
                    _end(sessions.popitem(last=False)[1][0])
            sessions[session_id] = (session, now)
        return session

    def peek(self, session_id: str) -> LiveSession | None:
        entry = self._sessions.get(session_id)
        return entry[0] if entry else None

    def end(self, session_id: str) -> None:
        with self._lock:
            if entry := self._sessions.pop(session_id, None):
                _end(entry[0])


def _end(session: LiveSession) -> None:
    with suppress(AgentGuardError):  # the end mark only helps a reader to free memory
        session.end()
