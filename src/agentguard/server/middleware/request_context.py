"""One HTTP request: who sent it, and what the guard made of it."""

from collections.abc import Iterable
from urllib.parse import quote

from msgspec import Struct
from starlette.requests import Request

from agentguard.models import Action, Finding, Verdict

_WEIGHT = {action: weight for weight, action in enumerate(Action)}


class RequestContext(Struct):
    id: str
    caller: str = ""  # a digest of the caller's key, which prefixes all of its state
    key_headers: tuple[str, ...] = ()  # those that held the gateway's own key
    session: str = ""  # the name that the caller gave its conversation
    body: bytes = b""
    status: int = 0
    error: str | None = None  # the code of a failure, which a stream's status cannot show
    action: Action = Action.ALLOW
    rules: dict[str, None] = {}  # all that found something, earlier turns included
    findings: list[Finding] = []  # those made during this request

    @staticmethod
    def of(request: Request) -> "RequestContext":
        context: RequestContext = request.scope["agentguard"]
        return context

    def note(self, action: Action, rules: Iterable[str] = ()) -> None:
        if _WEIGHT[action] > _WEIGHT[self.action]:
            self.action = action
        for rule in rules:
            self.rules[rule] = None

    def found(self, verdict: Verdict) -> None:
        self.findings += verdict.findings
        self.note(verdict.action, (finding.rule_id for finding in verdict.findings))

    def headers(self) -> dict[str, str]:
        found = (
            {"x-agentguard-rules": ", ".join(quote(name, " ") for name in self.rules)} if self.rules else {}
        )
        return {"x-agentguard-action": self.action.value} | found
