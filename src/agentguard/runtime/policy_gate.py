"""The gate for a policy. When in doubt it only waits for the verdict on the whole reply."""

from collections.abc import Callable
from functools import cached_property

from agentguard.detect.leaks.system_prompt import Fingerprint, fingerprint, words
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text.normalise import normalise
from agentguard.models import AssistantMessage, Event
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.stream_gate import StreamGate

OPEN_PLACEHOLDER = Pattern(r"<[A-Z_0-9]*\z")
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


class PolicyGate(StreamGate):
    stall_blocks = False
    _context_chars = 512
    _step_chars = 24

    def __init__(self, window: int, session: LiveSession, system_prompts: list[str]) -> None:
        super().__init__(window + self._step_chars)
        self._window = window
        self._session = session
        self._system_prompts = system_prompts

    def _release(self, text: str, start: int) -> tuple[int, str] | None:
        if self._objects_to(text):
            return None
        end = len(text) - self._window
        for pattern in (_UNFINISHED, OPEN_PLACEHOLDER) if self._session.masks else (_UNFINISHED,):
            if unfinished := pattern.search(text[:end]):
                end = max(unfinished.start(), start)
        return end, self._session.unmask(text[start:end])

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
