"""What dies, leaves or takes long must not keep others from being served."""

import asyncio
import json
import shutil
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.stores import shared
from agentguard.runtime.stores.base import SessionBusyError
from agentguard.server import lanes
from agentguard.server.state import open_store
from tests.server.clients import Chat
from tests.server.support import PROSE, eventually, is_listening
from tests.server.test_stores import run

HOLDER = """
import asyncio, sys
from agentguard.server.state import open_store

async def hold():
    async with open_store(sys.argv[1], 60).locked("killed") as entry:
        entry.value = b"unsaved"
        print(flush=True)
        await asyncio.sleep(60)

asyncio.run(hold())
"""


async def seconds_to_lock(store, key):
    started = time.monotonic()
    async with store.locked(key) as entry:
        assert entry.value is None
    await store.close()
    return time.monotonic() - started


def test_a_session_is_free_within_ten_seconds_of_a_kill(tmp_path):
    state = str(tmp_path / "state.db")
    with subprocess.Popen([sys.executable, "-c", HOLDER, state], stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        holder.kill()

    async def next_request():
        assert 1 < await seconds_to_lock(open_store(state, 60), "killed") < 10

    run(next_request())


@pytest.mark.skipif(not shutil.which("redis-server"), reason="redis-server is not installed")
def test_a_session_is_free_within_ten_seconds_of_a_restart_of_redis(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = f"redis-server --bind 127.0.0.1 --port {port} --appendonly yes --appendfsync always".split()
    servers = []

    def start():
        servers.append(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL))
        eventually(lambda: is_listening(port))

    async def requests():
        store = open_store(f"redis://127.0.0.1:{port}/0", 60)
        async with store.locked("restarted"):  # so the lock outlives the request
            servers[0].kill()
            servers[0].wait()
        start()
        await asyncio.sleep(0.5)  # it loads its file
        assert await seconds_to_lock(store, "restarted") < 10

    start()
    try:
        run(requests())
    finally:
        servers[-1].kill()
        servers[-1].wait()


def test_a_check_keeps_its_lock_while_it_runs_and_saves_nothing_without_it(shared_state, monkeypatch):
    async def append(store, seconds):
        async with store.locked("slow") as entry:
            await asyncio.sleep(seconds)
            entry.value = (entry.value or b"") + b"."

    async def overlap(first, second):
        slow = asyncio.create_task(append(first, 3))
        await asyncio.sleep(0.5)
        await append(second, 0)
        await slow

    async def requests():
        stores = [open_store(shared_state, 60) for _ in range(2)]
        monkeypatch.setattr(shared, "LEASE_SECONDS", 2)
        monkeypatch.setattr(shared, "_RENEW_SECONDS", 0.1)
        await overlap(*stores)
        monkeypatch.setattr(shared, "LEASE_SECONDS", 1)
        monkeypatch.setattr(shared, "_RENEW_SECONDS", 60)  # the first worker has stalled
        with pytest.raises(SessionBusyError):
            await overlap(*stores)
        assert await stores[0].get("slow") == b"..."
        for store in stores:
            await store.close()

    run(requests())


@pytest.fixture
def slow(monkeypatch):
    """An event that holds the word "Slow" takes until `slow.finish` is set."""
    check = LiveSession.check

    def slowly(session, event, **options):
        if "Slow" in repr(event):
            slowly.started.append(event)
            slowly.finish.wait(60)
        return check(session, event, **options)

    slowly.started, slowly.finish = [], threading.Event()
    monkeypatch.setattr(LiveSession, "check", slowly)
    yield slowly
    slowly.finish.set()


def test_abandoned_requests_starve_nobody_and_are_not_finished(gateway, slow, monkeypatch):
    def active():
        return gateway.http.get("/metrics").text.split("\nagentguard_requests_active ")[1].split()[0]

    messages = [{"role": "user", "content": f"Slow {n}. " + PROSE * 7000} for n in range(4)]
    body = json.dumps({"model": "m", "messages": messages}).encode()
    head = b"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(body)
    connections = [socket.create_connection(("127.0.0.1", gateway.http.base_url.port), 60) for _ in range(12)]
    for connection in connections:
        connection.sendall(head + body)
    eventually(lambda: len(slow.started) == 2 and active() == "12.0")
    assert Chat(gateway.url).say(PROSE * 500).text == "Hello."
    assert gateway.http.get("/readyz").status_code == 200
    monkeypatch.setattr(lanes, "BACKLOG_SECONDS", 0)
    assert gateway.http.get("/readyz").status_code == 503
    for connection in connections:
        connection.close()
    eventually(lambda: active() == "0.0")
    assert gateway.http.get("/readyz").status_code == 200
    slow.finish.set()
    assert Chat(gateway.url).say(PROSE * 28_000).text == "Hello."
    assert len(slow.started) == 2


def test_a_call_does_not_wait_for_a_large_result_at_the_hook_route(gateway_for, slow):
    def hook(name, tool, **fields):
        event = {"session_id": "big", "hook_event_name": name, "tool_name": tool, "tool_input": {}}
        return gateway.post("/v1/hook", event | fields).json()

    gateway = gateway_for("tools: {Read: {max_calls: 1}}")
    with ThreadPoolExecutor(1) as pool:
        large = pool.submit(hook, "PostToolUse", "Bash", tool_response="Slow. " + PROSE * 4000)
        eventually(lambda: slow.started)
        assert hook("PreToolUse", "Read") == {}
        slow.finish.set()
        assert large.result() == {}
    assert hook("PreToolUse", "Read")["hookSpecificOutput"]["permissionDecision"] == "deny"
