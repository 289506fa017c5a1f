"""Holds back the end of a growing reply, for the gateway and the rails alike.

A gate never decides the outcome, which comes from the whole reply.
"""

from abc import ABC, abstractmethod

HOLD_BACK_CHARS = 160  # the least by which a policy's gate stays behind the model


class StreamGate(ABC):
    stall_blocks = True  # whether a stall means that the whole reply will be refused
    _context_chars = 1024  # of cleared text, for anchors and lookbehinds to see
    _step_chars = 1

    def __init__(self, first_look: int = 1) -> None:
        self.length = 0
        self.cleared = 0  # how many characters may go out
        self.stalled = False  # no more will be cleared
        self._context = ""
        self._waiting: list[str] = []
        self._next_look = first_look

    @abstractmethod
    def _release(self, text: str, start: int) -> tuple[int, str] | None:
        """Up to where `text` is safe, and what to send for it from `start` on. None stalls the gate."""

    def feed(self, text: str) -> str:
        """The text that is now safe to send on, rewritten if the check rewrites."""
        self.add(text)
        return self.advance()

    def add(self, text: str) -> None:
        self._waiting.append(text)
        self.length += len(text)

    @property
    def due(self) -> bool:
        return self.length >= self._next_look and not self.stalled

    def advance(self) -> str:
        if not self.due:
            return ""
        text, start = self._context + "".join(self._waiting), len(self._context)
        if (release := self._release(text, start)) is None:
            self.stalled = True
            return ""
        end, released = release
        self.cleared += end - start
        self._context, self._waiting = text[max(end - self._context_chars, 0) : end], [text[end:]]
        # Looking less often as more waits keeps the cost linear.
        self._next_look = self.length + max(self._step_chars, (len(text) - end) // 8)
        return released
