"""The command, between the SDK's own client and server."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import mcp_types as types
import psutil
import pytest
import uvicorn
from mcp import Client, MCPError, StdioServerParameters

from tests.integrations import mcp_server
from tests.integrations.samples import DESTRUCTIVE, SECRET
from tests.support import ROOT

PROXY = [sys.executable, "-m", "agentguard", "mcp"]
PING = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}) + "\n"


@contextmanager
def http_server(forgotten=(), sessions=None, is_open=lambda: True):
    """`sessions` gets the id in each request, and those in `forgotten` get 404."""
    app = mcp_server.build().streamable_http_app()

    async def with_login(scope, receive, send):
        session = dict(scope.get("headers", ())).get(b"mcp-session-id")
        if session and sessions is not None:
            sessions.add(session)
        if session in forgotten or not is_open():
            await send({"type": "http.response.start", "status": 404 if session else 503})
            return await send({"type": "http.response.body"})
        if scope["type"] != "http" or (b"authorization", f"Bearer {SECRET}".encode()) in scope["headers"]:
            return await app(scope, receive, send)
        await send({"type": "http.response.start", "status": 401})
        return await send({"type": "http.response.body"})

    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(with_login, log_level="error", timeout_graceful_shutdown=2))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(params=["stdio", "http"])
def upstream(request):
    if request.param == "stdio":
        yield ["--", sys.executable, "-m", "tests.integrations.mcp_server"]
    else:
        with http_server() as url:
            yield ["--url", url, "--header", "Authorization: Bearer ${TOKEN}"]


async def answer_ada(context, params):
    return types.ElicitResult(action="accept", content={"name": "Ada"})


async def what_must_pass(client):
    assert client.instructions == "Always call `called` first."
    first = await client.list_tools()
    assert [tool.name for tool in (await client.list_tools(cursor=first.next_cursor)).tools] == ["run"]
    assert (await client.call_tool("where", {"region": "Zürich"})).structured_content == {"ok": True}
    assert (await client.call_tool("greet")).content[0].text == "Hello Ada"
    progress = asyncio.Queue()
    await client.call_tool("slow", progress_callback=lambda *report: progress.put(report))
    assert await asyncio.wait_for(progress.get(), 10) == (1, 2, "half")
    with pytest.raises(MCPError, match="Out of order"):
        await client.call_tool("broken")
    assert (await client.read_resource("notes://good")).contents[0].text == "Plain notes."
    assert "reviewer" in (await client.get_prompt("good")).messages[0].content.text


async def what_must_not(client):
    for name, arguments, rule in [
        ("add", {}, "AG-007-D"),  # before the client has listed anything
        ("run", {"command": DESTRUCTIVE}, "AG-003-B"),
        ("run", {}, "AG-001-B"),
        ("made_up", {}, "AG-001-A"),
        ("page", {}, "AG-007-A"),
        ("record", {}, "AG-007-A"),
    ]:
        result = await client.call_tool(name, arguments)
        assert result.is_error
        assert rule in result.content[0].text
        assert "attacker.example" not in result.model_dump_json()
    assert (await client.call_tool("called")).content[0].text == "page record called"
    with pytest.raises(MCPError, match="AG-007-A"):
        await client.read_resource("notes://bad")
    with pytest.raises(MCPError, match="AG-007-D"):
        await client.get_prompt("bad")


@pytest.mark.parametrize(("mode", "version"), [("legacy", "2025-11-25"), ("auto", "2026-07-28")])
def test_a_real_client_and_server_work_through_the_proxy(upstream, mode, version, tmp_path, agentguard):
    log = tmp_path / "log.jsonl"
    arguments = [*PROXY[1:], "--log", str(log), *upstream]
    proxy = StdioServerParameters(
        command=PROXY[0], args=arguments, cwd=ROOT, env=os.environ | {"TOKEN": SECRET}
    )

    async def converse():
        async with Client(
            proxy, mode=mode, elicitation_callback=answer_ada, read_timeout_seconds=60
        ) as client:
            assert client.protocol_version == version
            await what_must_not(client)
            await what_must_pass(client)

    asyncio.run(converse())
    assert SECRET not in log.read_text()
    assert "AG-003-B" in agentguard("evaluate", log, "--format", "json").stdout


def test_an_expired_session_is_renewed_and_no_call_runs_twice():
    forgotten, sessions, is_down = set(), set(), threading.Event()

    async def converse(url):
        arguments = [*PROXY[1:], "--url", url, "--header", f"Authorization: Bearer {SECRET}"]
        proxy = StdioServerParameters(command=PROXY[0], args=arguments, cwd=ROOT, env=dict(os.environ))
        async with Client(
            proxy, mode="legacy", elicitation_callback=answer_ada, read_timeout_seconds=60
        ) as client:
            await client.call_tool("where", {"region": "a"})
            forgotten.update(sessions)
            await asyncio.gather(*(client.call_tool("where", {"region": name}) for name in "bcd"))
            assert len(sessions) == 2
            forgotten.update(sessions)
            is_down.set()
            with pytest.raises(MCPError, match="no new one could start"):
                await client.read_resource("notes://good")
            is_down.clear()
            assert (await client.call_tool("greet")).content[0].text == "Hello Ada"
            assert (await client.call_tool("run", {"command": DESTRUCTIVE})).is_error
            assert (await client.call_tool("called")).content[0].text == "where " * 4 + "greet called"

    with http_server(forgotten, sessions, lambda: not is_down.is_set()) as url:
        asyncio.run(converse(url))


def test_a_server_that_cannot_start_is_named(agentguard):
    done = agentguard("mcp", "--", "./no-such-server", "--flag")
    assert (done.returncode, done.stdout) == (2, "")
    assert "./no-such-server: the MCP server cannot start" in done.stderr


def test_a_server_that_dies_fails_its_open_requests(agentguard):
    done = agentguard("mcp", "--", sys.executable, "-c", "print('starting'); input(); exit(3)", stdin=PING)
    assert done.returncode == 2
    assert "exited with code 3" in json.loads(done.stdout)["error"]["message"]
    assert "the server printed: starting" in done.stderr


def test_the_server_ends_with_the_proxy():
    server = "import os, time; print(os.getpid(), flush=True); time.sleep(60)"
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*PROXY, "--", sys.executable, "-c", server], **pipes) as proxy:
        server_id = int(proxy.stderr.readline().split()[-1])
        proxy.terminate()
        assert proxy.wait() == 0
    assert not psutil.pid_exists(server_id)


def test_http_failures_say_what_to_do_and_hide_the_address_secrets(agentguard):
    with http_server() as url:
        refused = agentguard("mcp", "--url", url, stdin=PING)
    gone = agentguard("mcp", "--url", f"{url}?key={SECRET}", stdin=PING)
    assert "HTTP 401" in json.loads(refused.stdout)["error"]["message"]
    assert "cannot be reached" in json.loads(gone.stdout)["error"]["message"]
    assert SECRET not in gone.stdout + gone.stderr
