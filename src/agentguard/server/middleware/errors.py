"""Failures that have an HTTP status, and each API's envelope for them."""

from agentguard.adapters.format import Json
from agentguard.errors import AgentGuardError

_HEADERS = {401: {"www-authenticate": "Bearer"}, 503: {"retry-after": "1"}}
_OPENAI_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
_ANTHROPIC_TYPES = _OPENAI_TYPES | {
    404: "not_found_error",
    413: "request_too_large",
    503: "overloaded_error",
    504: "timeout_error",
}


class HttpError(AgentGuardError):
    """The message goes to the caller, so it gives the remedy and quotes no content."""

    def __init__(
        self,
        status: int,
        code: str,
        message: str,
        param: str | None = None,
        *,
        headers: dict[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.headers = headers or _HEADERS.get(status)
        self.status = status
        self.code = code
        self.param = param

    def for_openai(self) -> Json:
        usual = "server_error" if self.status >= 500 else "invalid_request_error"
        kind = _OPENAI_TYPES.get(self.status, usual)
        return {"error": {"message": str(self), "type": kind, "param": self.param, "code": self.code}}

    def for_anthropic(self) -> Json:
        usual = "api_error" if self.status >= 500 else "invalid_request_error"
        kind = _ANTHROPIC_TYPES.get(self.status, usual)
        return {"type": "error", "error": {"type": kind, "message": str(self)}}


class ThreadNotFound(HttpError):
    """Anthropic's SDKs answer this code by sending the whole history."""

    def __init__(self) -> None:
        message = "The gateway cannot see a thread that the provider holds. Send the whole history."
        super().__init__(404, "thread_not_found", message, "thread")

    def for_anthropic(self) -> Json:
        envelope = super().for_anthropic()
        envelope["error"]["details"] = {"error_code": self.code}
        return envelope


def bad_request(message: str, param: str | None = None) -> HttpError:
    return HttpError(400, "invalid_request", message, param)


def bad_reply(what: str) -> HttpError:
    return HttpError(502, "bad_upstream_reply", f"The upstream's reply {what}, so it was not passed on.")
