"""JSON over HTTP, with a timeout and bounded retries."""

import asyncio
import json
import random
import time
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import contextmanager
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

import msgspec

from agentguard.errors import InputError
from agentguard.files.json import parse_json
from agentguard.llm.errors import (
    LLMBadRequestError,
    LLMClientError,
    LLMConnectionError,
    LLMResponseValidationError,
    LLMTimeoutError,
    error_for_status,
)
from agentguard.llm.http import CONNECT_SECONDS, aiohttp, new_session, proxy_for
from agentguard.llm.sse import DONE, decode_sse
from agentguard.llm.unsupported_parameters import RefusedOptions

DEFAULT_TIMEOUT = 120.0
DEFAULT_RETRIES = 2
MAX_RETRY_WAIT = 60.0  # an endpoint that asks for a longer wait gets no retry
MAX_REPLY_BYTES = 64 * 2**20
_FIRST_BACKOFF = 0.25
_RETRIED_STATUSES = frozenset({408, 409, 429, 500, 502, 503, 504, 529})

# A pool is bound to its loop, one model may be called from several loops, and the public API has no close().
_pools: dict[asyncio.AbstractEventLoop, tuple[aiohttp.ClientSession, AsyncGenerator[None, None]]] = {}


class Endpoint:
    """One URL. All endpoints on an event loop share a pool of connections, which closes with the loop."""

    def __init__(
        self,
        url: str,
        headers: Mapping[str, str] | None = None,
        *,
        timeout: float = DEFAULT_TIMEOUT,
        max_retries: int = DEFAULT_RETRIES,
    ) -> None:
        try:
            parts = urlsplit(url)
        except ValueError:
            raise InputError("an endpoint's address has a host that is not valid. Correct it.") from None
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise InputError("an endpoint's address must start with http:// or https:// and name a host.")
        self.url = url
        self.host = parts.hostname
        self.label = (
            f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"  # no password, no query
        )
        self._headers = {"Content-Type": "application/json", **(headers or {})}
        self.refused = RefusedOptions()
        self._timeout = timeout
        self._max_retries = max_retries
        self._proxy = proxy_for(parts)
        connect = min(timeout, CONNECT_SECONDS)
        self._whole = aiohttp.ClientTimeout(total=timeout, sock_connect=connect)
        self._between_reads = aiohttp.ClientTimeout(sock_read=timeout, sock_connect=connect)

    async def post(self, body: Any) -> Any:
        with self._failures():
            async with await self._open(body, self._whole) as response:
                return self._decode(await self._read(response))

    async def events(self, body: Any) -> AsyncGenerator[Any, None]:
        """The JSON of each server-sent event. The timeout applies between reads."""
        with self._failures():
            async with await self._open(body, self._between_reads) as response:
                async for frames in decode_sse(self._chunks(response), last_line_may_be_open=True):
                    for frame in frames:
                        if frame.data and frame.data != DONE:
                            yield self._decode(frame.data)

    async def _open(self, body: Any, timeout: aiohttp.ClientTimeout) -> aiohttp.ClientResponse:
        return await self.refused.attempt(lambda sent: self._send(sent, timeout), body, LLMBadRequestError)

    async def _send(self, body: Any, timeout: aiohttp.ClientTimeout) -> aiohttp.ClientResponse:
        pool, data, attempt = await _pool(), _encode(body), 0
        while True:
            try:
                response = await pool.post(
                    self.url,
                    data=data,
                    headers=self._headers,
                    timeout=timeout,
                    proxy=self._proxy,
                    allow_redirects=False,  # a redirect would carry the key to another host
                )
            except aiohttp.ClientConnectionError as error:
                if attempt >= self._max_retries or isinstance(error, aiohttp.SocketTimeoutError):
                    raise
                wait = None
            else:
                if response.status < 300:
                    return response
                refusal = await self._refusal(response)
                wait = refusal.retry_after
                may_retry = response.status in _RETRIED_STATUSES and (wait or 0) <= MAX_RETRY_WAIT
                if attempt >= self._max_retries or not may_retry:
                    raise refusal
            await asyncio.sleep(
                _FIRST_BACKOFF * 2**attempt * random.uniform(0.5, 1) if wait is None else wait
            )
            attempt += 1

    async def _refusal(self, response: aiohttp.ClientResponse) -> LLMClientError:
        async with response:
            text = (await self._read(response)).decode(errors="replace")
        try:
            detail = self.describe(parse_json(text))
        except ValueError:
            detail = self.describe(text)
        message = f"{self.label} answered {response.status}: {detail}"
        return error_for_status(response.status, message, _retry_after(response.headers.get("Retry-After")))

    def describe(self, error: Any) -> str:
        """The endpoint's own words about a failure, without the credentials that some of them echo."""
        from agentguard.detect.secrets.redaction import redact

        for key in ("error", "detail", "message"):
            if isinstance(error, dict) and error.get(key):
                error = error[key]
        text = str(error)
        for name, value in self._headers.items():
            secret = value.removeprefix("Bearer ")
            if name != "Content-Type" and len(secret) >= 6:
                text = text.replace(secret, "[REDACTED]")
        return redact(text[:2000])[:500]

    async def _read(self, response: aiohttp.ClientResponse) -> bytes:
        return b"".join([chunk async for chunk in self._chunks(response)])

    async def _chunks(self, response: aiohttp.ClientResponse) -> AsyncGenerator[bytes, None]:
        size = 0
        while chunk := await response.content.readany():
            if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                raise LLMResponseValidationError(
                    f"{self.label} sent more than {MAX_REPLY_BYTES // 2**20} MB."
                )
            yield chunk

    def _decode(self, data: bytes) -> Any:
        try:
            return parse_json(data)
        except ValueError:
            raise LLMResponseValidationError(f"{self.label} did not answer in JSON. Check the URL.") from None

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            raise LLMTimeoutError(f"{self.label} did not answer within {self._timeout:g} s.") from None
        except aiohttp.ClientError as error:
            reason = getattr(error, "strerror", None) or type(error).__name__
            raise LLMConnectionError(f"the connection to {self.label} failed ({reason}).") from None

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Around code that picks a reply apart."""
        try:
            yield
        except (LookupError, TypeError, AttributeError, ValueError):
            message = f"the answer from {self.label} does not have the documented shape."
            raise LLMResponseValidationError(message) from None


def _encode(body: Any) -> bytes:
    try:
        return msgspec.json.encode(body)
    except UnicodeEncodeError:
        return json.dumps(body).encode()


def _retry_after(header: str | None) -> float | None:
    """The header holds seconds or a date."""
    if not header:
        return None
    try:
        return max(0.0, float(header))
    except ValueError:
        try:
            return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
        except ValueError:
            return None


async def _pool() -> aiohttp.ClientSession:
    loop = asyncio.get_running_loop()
    if loop not in _pools:
        pool = new_session()
        _pools[loop] = pool, _close_with_loop(loop, pool)
        await anext(_pools[loop][1])
    return _pools[loop][0]


async def _close_with_loop(
    loop: asyncio.AbstractEventLoop, pool: aiohttp.ClientSession
) -> AsyncGenerator[None, None]:
    """A loop has no shutdown hook, but it does finalise suspended generators."""
    try:
        yield
    finally:
        del _pools[loop]
        await pool.close()
