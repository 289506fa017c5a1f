"""Whatever the model server streams, and however it is cut up, the gateway does not fail on its own side.

An input is the API's path on the first line, then an event on each line. Other lines go out as they are.
"""

import asyncio
import json
import zlib
from collections.abc import AsyncIterator, Iterator
from contextlib import redirect_stderr
from io import StringIO
from typing import Any
from unittest.mock import patch

from agentguard.server.app import create_app
from agentguard.server.gateway.sse import read_frames
from agentguard.server.gateway.upstream import Upstream, UpstreamResponse
from agentguard.server.settings import Settings
from fuzz.support import json_lines, saved
from tests.server.support import PROSE, SECRET, WIPE
from tests.server.upstream import BUILDERS, Say

_PATHS = {"completions": "/v1/chat/completions", "messages": "/v1/messages", "responses": "/v1/responses"}
_REQUEST = {"model": "m", "stream": True, "input": "Hi", "messages": [{"role": "user", "content": "Hi"}]}
_APP = create_app(Settings(upstream="http://127.0.0.1:9", state=str(saved("state.db", b"")), hold_back=20))
_LOOP = asyncio.new_event_loop()


def seeds() -> Iterator[bytes]:
    for name, build in BUILDERS.items():
        for say in (
            Say(PROSE, [("run", {"command": "ls"})]),
            Say(PROSE + SECRET),
            Say(PROSE, [("bash", WIPE)]),
        ):
            say.sizes = (60,)
            yield json_lines(name, *build(say, 0)[1])


def run(data: bytes) -> bytes:
    """Returns what the client got."""
    name, *lines = data.split(b"\n")
    path = _PATHS.get(name.strip(b'"').decode("latin-1"), _PATHS["completions"])
    events = b"".join(_event(line) for line in lines)
    piece = 1 + zlib.crc32(data) % 500

    async def chunks() -> AsyncIterator[bytes]:
        for start in range(0, len(events), piece):
            yield events[start : start + piece]

    async def answer(*_: object) -> UpstreamResponse:
        return UpstreamResponse(frames=read_frames(chunks()))

    with patch.object(Upstream, "send", answer), redirect_stderr(StringIO()) as log:
        received = _LOOP.run_until_complete(_post(path))
    assert '"status":200' in log.getvalue() and "internal_error" not in log.getvalue(), log.getvalue()
    return received


def _event(line: bytes) -> bytes:
    if line == b'"[DONE]"':
        return b"data: [DONE]\n\n"
    return b"data: %b\r\n\r\n" % line if line.startswith(b"{") else line + b"\n"


async def _post(path: str) -> bytes:
    incoming: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": json.dumps(_REQUEST).encode()})
    headers = [(b"host", b"localhost"), (b"content-type", b"application/json")]
    scope = {"type": "http", "method": "POST", "path": path, "query_string": b"", "headers": headers}
    sent: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
    await _APP(scope, incoming.get, sent.put)
    return b"".join(sent.get_nowait().get("body", b"") for _ in range(sent.qsize()))
