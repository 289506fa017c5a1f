"""Decides how much of a growing reply is safe to send.

It never decides the outcome, which comes from the whole reply. When in doubt it only waits for that.
"""

from collections.abc import Callable
from functools import cached_property

from agentguard.detect.leaks.system_prompt import Fingerprint, fingerprint, words
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text.normalise import normalise
from agentguard.models import AssistantMessage, Event
from agentguard.runtime.live_session import LiveSession

_STEP_CHARS = 24
_CONTEXT_CHARS = 512
# Things of any length that are judged only once they are whole.
_UNFINISHED = Pattern(
    r"(?:[!-~]+"  # a token or an address
    r"|!\[(?:[^\[\]]|\[[^\[\]]*\]?)*\]?"  # an image's label
    r"|(?:!?\[(?:[^\[\]]|\[[^\[\]]*\])*\]|url)\((?:[^()\n]|\([^()\n]*\)?)*"  # its address, or a link's
    r"|<(?:a|img|image|iframe|embed|object|video|audio|source|script|link|input|meta|form)\s[^<>]*"
    r"|-----BEGIN (?:[^-]|-[^-]|-----\s)*"
    r"|(?:[A-Za-z0-9+/=]{40,}\s+)+[!-~]*"  # wrapped Base64
    r"|(?:(?:\S|[0-9a-f./-]{2,8})[\s,]+){6,}\S*"  # spaced-out letters, numbers or Morse
    r")\z",
    ignore_case=True,
)


class Holdback:
    def __init__(self, window: int, session: LiveSession, system_prompts: list[str]) -> None:
        self.length = 0
        self.cleared = 0  # how many characters may go out
        self._window = window
        self._session = session
        self._system_prompts = system_prompts
        self._context = ""  # the end of what is cleared
        self._waiting: list[str] = []
        self._next_look = window + _STEP_CHARS
        self._in_doubt = False

    def add(self, text: str) -> None:
        self._waiting.append(text)
        self.length += len(text)

    @property
    def due(self) -> bool:
        return self.length >= self._next_look and not self._in_doubt

    def advance(self) -> None:
        waiting = "".join(self._waiting)
        if self._objects_to(self._context + waiting):
            self._in_doubt = True
            return
        cut = len(waiting) - self._window
        if unfinished := _UNFINISHED.search(self._context + waiting[:cut]):
            cut = max(unfinished.start() - len(self._context), 0)
        self.cleared += cut
        self._context, self._waiting = (self._context + waiting[:cut])[-_CONTEXT_CHARS:], [waiting[cut:]]
        # Looking less often as more waits keeps the cost linear.
        self._next_look = self.length + max(_STEP_CHARS, (len(waiting) - cut) // 8)

    @cached_property
    def _would_stop(self) -> Callable[[Event], bool]:
        return self._session.probe()

    @cached_property
    def _prompts(self) -> list[Fingerprint]:
        return [fingerprint(normalise(prompt).text) for prompt in self._system_prompts]

    def _objects_to(self, text: str) -> bool:
        event = AssistantMessage(self._session.unmask(text))
        if self._would_stop(event):
            return True
        # A quotation becomes a leak only by going on, and by then its start would have gone out.
        reply = words(event.text) if self._prompts else []
        return any(prompt.is_echoed(reply) or prompt.quoted for prompt in self._prompts)
