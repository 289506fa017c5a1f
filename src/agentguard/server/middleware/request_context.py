"""One HTTP request: who sent it, and what the guard made of it."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from urllib.parse import quote

from msgspec import Struct
from starlette.requests import Request

from agentguard.errors import AgentGuardError
from agentguard.models import Action, Finding, Verdict
from agentguard.runtime.principal import Principal, acting_for
from agentguard.server.middleware.errors import HttpError, bad_request

_WEIGHT = {action: weight for weight, action in enumerate(Action)}


class RequestContext(Struct):
    id: str
    caller: str = ""  # a digest of the caller's key, which prefixes all of its state
    key_headers: tuple[str, ...] = ()  # those that held the gateway's own key
    session: str = ""  # the name that the caller gave its conversation
    may_name_principal: bool = False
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

    def acting_for(self, principal: Principal | None) -> AbstractContextManager[None]:
        """Whoever may name the principal may be anyone, so a claim from another caller is refused."""
        if principal is not None and not self.may_name_principal:
            message = (
                "Only a holder of a gateway key may name a principal. Set keys, or add --trust-principal."
            )
            raise HttpError(403, "untrusted_principal", message)
        try:
            return nullcontext() if principal is None else acting_for(principal)
        except AgentGuardError as error:
            raise bad_request(str(error)) from None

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
