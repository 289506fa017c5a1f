"""What the user and the system prompt said, and what the agent has done about it, with secrets masked."""

from msgspec import Struct

from agentguard.evaluators.taint.provenance.fingerprints import fingerprints, remember

MAX_MESSAGE_CHARS = 6000  # a request is at the start or the end of what is pasted
MAX_REQUESTS_CHARS = 16_000
MAX_PROPOSAL_CHARS = 1500
MAX_ACTIONS = 12
MAX_ACTION_CHARS = 300


class UserRequest(Struct, frozen=True, array_like=True, gc=False):
    text: str
    proposal: str = ""  # the assistant's message that it answers


class EarlierCall(Struct, frozen=True, array_like=True, gc=False):
    step_id: int
    turn: int
    tool_name: str
    arguments: str
    privileged: bool


class UserIntent(Struct, omit_defaults=True):
    state_name = "requests"
    system: str = ""
    requests: list[UserRequest] = []
    proposal: str = ""  # the assistant's latest message
    calls: list[EarlierCall] = []
    given: dict[int, None] = {}  # fingerprints of the identifiers in trusted text that is no longer kept

    def add_system(self, text: str) -> None:
        self.system = self._shortened(f"{self.system}\n{text}".strip())

    def add_request(self, text: str) -> None:
        self.requests.append(UserRequest(self._shortened(text), self.proposal))
        self.proposal = ""
        while len(self.requests) > 1 and self._requests_size() > MAX_REQUESTS_CHARS:
            self.vouch(self.requests.pop(1).text)  # the first sets the task

    def add_call(self, call: EarlierCall) -> None:
        self.calls.append(call)
        del self.calls[:-MAX_ACTIONS]

    def vouch(self, text: str) -> None:
        remember(self.given, fingerprints(text))

    def _requests_size(self) -> int:
        return sum([len(kept.text) + len(kept.proposal) + 100 for kept in self.requests])

    def _shortened(self, text: str) -> str:
        if len(text) <= MAX_MESSAGE_CHARS:
            return text
        self.vouch(text)
        return f"{text[: MAX_MESSAGE_CHARS // 2]}\n{text[-MAX_MESSAGE_CHARS // 2 :]}"
