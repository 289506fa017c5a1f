"""Who may call, and who is calling."""

from hashlib import sha256

from starlette.types import Scope

from agentguard.llm.http import is_loopback
from agentguard.server.middleware.errors import HttpError
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.settings import Settings

CREDENTIAL_HEADERS = ("x-agentguard-key", "authorization", "x-api-key", "api-key")
_CREDENTIALS = [(name, name.encode()) for name in CREDENTIAL_HEADERS]
_MESSAGES_PATHS = ("/v1/messages", "/messages", "/v1/v1/messages")


def speaks_anthropic(scope: Scope) -> bool:
    path: str = scope["path"]
    return path.startswith(_MESSAGES_PATHS) or (
        "/models" in path and any(name == b"anthropic-version" for name, _ in scope["headers"])
    )


class Access:
    def __init__(self, settings: Settings) -> None:
        # Looking up digests takes no longer for a key that is nearly right.
        self._keys = {sha256(key.encode()).hexdigest() for key in settings.api_keys}
        self._any_host = settings.any_host
        self._origins = ("", *settings.cors_origins)

    def identify(self, headers: dict[bytes, bytes], context: RequestContext) -> None:
        """The caller is its gateway key. Where there are none, it is its key to the upstream."""
        given = {
            name: sha256(token_of(value)).hexdigest()
            for name, raw in _CREDENTIALS
            if (value := headers.get(raw))
        }
        if not self._keys:
            self._refuse_web_pages(headers)
            context.caller = sha256("".join(given.values()).encode()).hexdigest()
            return
        context.key_headers = tuple(name for name, digest in given.items() if digest in self._keys)
        if not context.key_headers:
            message = "Send one of the gateway's keys as your API key, or in X-AgentGuard-Key."
            raise HttpError(401, "invalid_api_key", message)
        context.caller = given[context.key_headers[0]]

    def _refuse_web_pages(self, headers: dict[bytes, bytes]) -> None:
        """Any site can make a browser call loopback, also under a name that the site controls."""
        host = headers.get(b"host", b"localhost").decode("latin-1")
        name = host if host.endswith("]") else host.rpartition(":")[0] or host
        origin = headers.get(b"origin", b"").decode("latin-1")
        if origin not in self._origins and origin.partition("://")[2] != host:
            raise HttpError(403, "foreign_origin", "Without API keys, other sites' pages are not served.")
        if not (self._any_host or name == "127.0.0.1" or is_loopback(name)):
            message = "Without API keys, only requests to localhost are served. Set keys, or add --no-auth."
            raise HttpError(403, "foreign_host", message)


def token_of(value: bytes) -> bytes:
    return value[7:].strip() if value[:7].lower() == b"bearer " else value
