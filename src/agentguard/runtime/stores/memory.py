"""The live sessions of one guard: bounded in number, and forgotten when idle."""

import threading
from contextlib import suppress

from cachetools import TTLCache

from agentguard.errors import AgentGuardError
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions

DEFAULT_SESSION = "default"


class _EndingCache(TTLCache[str, LiveSession]):
    """Ends each session that it drops."""

    def expire(self, time: float | None = None) -> list[tuple[str, LiveSession]]:
        expired = TTLCache.expire(self, time)
        for _, session in expired:
            _end(session)
        return expired

    def popitem(self) -> tuple[str, LiveSession]:
        session_id, session = super().popitem()
        _end(session)
        return session_id, session


class LiveSessions:
    """They stay in this process as objects, each with its own lock, so nothing is loaded or saved."""

    def __init__(self, options: GuardOptions, max_sessions: int, ttl_seconds: float) -> None:
        self._options = options
        self._sessions = _EndingCache(max_sessions, ttl_seconds)
        self._lock = threading.Lock()

    def get(self, session_id: str) -> LiveSession:
        with self._lock:
            try:
                session = self._sessions[session_id]
            except KeyError:
                session = LiveSession(self._options, session_id, unscoped=session_id == DEFAULT_SESSION)
            self._sessions[session_id] = session  # only a write starts its time again
        return session

    def peek(self, session_id: str) -> LiveSession | None:
        with self._lock:
            return self._sessions.get(session_id)

    def end(self, session_id: str) -> None:
        with self._lock:
            if session := self._sessions.pop(session_id, None):
                _end(session)


def _end(session: LiveSession) -> None:
    with suppress(AgentGuardError):  # the end mark only helps a reader to free memory
        session.end()
