"""The one server that model requests go on to."""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from urllib.parse import urlsplit

import aiohttp
from msgspec import Struct
from starlette.requests import Request

from agentguard.errors import InputError
from agentguard.llm.http import CONNECT_SECONDS, new_session, proxy_for
from agentguard.server.gateway.sse import SseEvent, read_frames
from agentguard.server.middleware.auth import CREDENTIAL_HEADERS, speaks_anthropic, token_of
from agentguard.server.middleware.errors import HttpError, bad_reply
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.settings import Settings

MAX_REPLY_BYTES = 256 * 2**20
_IDLE_SECONDS = 4  # many servers close after 5, and a request sent at that moment is lost
_OF_ONE_HOP = {
    *("connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade"),
    *("proxy-authenticate", "proxy-authorization", "content-length", "content-encoding"),
}
_NOT_SENT = _OF_ONE_HOP | {"host", "accept-encoding", "content-type", "cookie", "expect", "origin", "referer"}
_NOT_RETURNED = {
    name.encode()
    for name in (*_OF_ONE_HOP, "date", "server", "set-cookie", "alt-svc", "etag", "strict-transport-security")
}
_OWN_HEADERS = (b"x-agentguard-", b"access-control-")
_FAILURES = (TimeoutError, aiohttp.ClientError)
_VERSIONED = r"/(?:v\d\w*|deployments)(?:/|$)"


class UpstreamResponse(Struct):
    """A reply as it begins to arrive. A stream has `frames`, which must be run or closed."""

    status: int = 200
    headers: dict[str, str] = {}
    body: bytes = b""
    frames: AsyncGenerator[list[SseEvent], None] | None = None


def openai_base(url: str) -> str:
    """With /v1, unless it names a version already."""
    base = url.partition("?")[0].rstrip("/")
    return base if re.search(_VERSIONED, urlsplit(base).path) else f"{base}/v1"


class Upstream:
    def __init__(self, url: str, settings: Settings) -> None:
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable or parts.username or parts.password:
            raise InputError(
                "--upstream must be a base URL with no password in it, such as https://api.openai.com/v1."
            )
        base = f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"
        self._anthropic_base = base.removesuffix("/v1") + "/v1"  # its clients add that to any base URL
        self._openai_base = openai_base(url)
        self._query = parts.query
        self._proxy = proxy_for(parts)
        self._timeout = aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS, sock_read=settings.timeout)
        self._settings = settings
        self._client: aiohttp.ClientSession | None = None

    async def send(self, request: Request, path: str, body: bytes | None) -> UpstreamResponse:
        """`path` is the gateway's own choice, never the caller's text."""
        base = self._anthropic_base if speaks_anthropic(request.scope) else self._openai_base
        query = "&".join(filter(None, (self._query, request.scope["query_string"].decode("latin-1"))))
        self._client = self._client or new_session(_IDLE_SECONDS)  # it needs the running loop
        try:
            response = await self._client.request(
                request.method,
                f"{base}{path}?{query}" if query else base + path,
                data=body,
                headers=self._headers(request),
                allow_redirects=False,
                proxy=self._proxy,
                timeout=self._timeout,
            )
        except _FAILURES as error:
            raise _failure(error) from None
        headers = {
            key.decode("latin-1"): value.decode("latin-1")
            for name, value in response.raw_headers
            if (key := name.lower()) not in _NOT_RETURNED and not key.startswith(_OWN_HEADERS)
        }
        if 300 <= response.status < 400:  # a client that followed it would leave the guard behind
            response.close()
            raise bad_reply("is a redirect; give --upstream the final address")
        if response.status < 300 and "text/event-stream" in headers.get("content-type", "").lower():
            return UpstreamResponse(response.status, headers, frames=_frames(response))
        if response.content.is_eof() and not response.content.exception():  # it has arrived whole
            return UpstreamResponse(response.status, headers, response.content.read_nowait())
        return UpstreamResponse(
            response.status, headers, b"".join([chunk async for chunk in _chunks(response)])
        )

    def key_for(self, request: Request) -> str | None:
        given = (value for name, value in self._headers(request) if name in CREDENTIAL_HEADERS)
        return next((token_of(value.encode()).decode() for value in given), None)

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    def _headers(self, request: Request) -> list[tuple[str, str]]:
        key = self._settings.upstream_key
        secret = CREDENTIAL_HEADERS if key else RequestContext.of(request).key_headers
        headers = [
            (name, value.decode(errors="replace"))  # aiohttp writes headers as UTF-8
            for raw, value in request.scope["headers"]
            if (name := raw.decode("latin-1")) not in _NOT_SENT
            and name not in secret
            and not name.startswith("x-agentguard-")
        ]
        if key:
            is_anthropic = speaks_anthropic(request.scope)
            headers.append(("x-api-key", key) if is_anthropic else ("authorization", f"Bearer {key}"))
        return [*headers, ("content-type", "application/json")]


async def _frames(response: aiohttp.ClientResponse) -> AsyncGenerator[list[SseEvent], None]:
    async with aclosing(_chunks(response)) as chunks:
        async for frames in read_frames(chunks):
            yield frames


async def _chunks(response: aiohttp.ClientResponse) -> AsyncGenerator[bytes, None]:
    size = 0
    try:
        async with response:  # leaving early closes the connection, which stops the model
            while chunk := await response.content.readany():
                if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                    raise bad_reply(f"is larger than {MAX_REPLY_BYTES // 2**20} MB")
                yield chunk
    except _FAILURES as error:
        raise _failure(error) from None


def _failure(error: Exception) -> HttpError:
    if isinstance(error, TimeoutError):
        return HttpError(504, "upstream_timeout", "The upstream did not answer in time.")
    if isinstance(error, aiohttp.ClientPayloadError):
        return cut_short()
    message = f"The upstream could not be reached ({type(error).__name__}). Check --upstream."
    return HttpError(502, "upstream_unreachable", message)


def cut_short() -> HttpError:
    return HttpError(502, "upstream_cut_short", "The upstream's reply ended before it was complete.")
