import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from aiohttp import web
from click.testing import CliRunner

from agentguard.cli import main
from tests.server.clients import Chat
from tests.server.support import OVERRIDE, eventually, is_listening


@contextmanager
def serving(folder, *arguments, **variables):
    command = [sys.executable, "-m", "agentguard", "serve", "--port", "0", *arguments]
    environment = os.environ | {"AGENTGUARD_STATE_DIR": str(folder)} | variables
    with subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            server.warnings = []
            while (line := server.stderr.readline()).startswith("{"):
                server.warnings.append(json.loads(line)["message"])
            yield server, re.search(r"http://[^,]+", line)[0]
        finally:
            server.terminate()


def test_a_request_in_progress_survives_shutdown(tmp_path, upstream):
    async def slow(_request):
        await asyncio.to_thread(resume.wait, 60)
        return web.json_response({"choices": [{"message": {"role": "assistant", "content": "Late."}}]})

    resume = threading.Event()
    upstream.script.append(slow)
    with serving(tmp_path, "--upstream", upstream.url) as (server, url), ThreadPoolExecutor(1) as pool:
        reply = pool.submit(Chat(url).say, "Hi")
        eventually(lambda: upstream.requests)
        server.terminate()
        eventually(lambda: not is_listening(int(url.rpartition(":")[2])))
        resume.set()
        assert (reply.result().text, server.wait(60)) == ("Late.", 0)
    assert url.startswith("http://127.0.0.1:")
    assert list(tmp_path.iterdir()) == []


def test_workers_share_their_keys_and_metrics(tmp_path):
    (tmp_path / "keys").write_bytes(b"\xef\xbb\xbf# ours\r\n\r\n  one \r\n")
    with serving(tmp_path, "--workers", "2", "--api-key-file", "keys", AGENTGUARD_API_KEYS="two") as (
        server,
        url,
    ):
        with httpx.Client(
            base_url=url, timeout=120, headers={"connection": "close"}, trust_env=False
        ) as http:
            for key in ("one", "two", "three") * 4:
                http.post("/v1/check/input", json={"text": OVERRIDE}, headers={"x-api-key": key})
            metrics = http.get("/metrics", headers={"x-api-key": "one"}).text
        server.terminate()
        assert server.wait(60) == 0
    assert 'route="/v1/check/input",status="200"} 8.0' in metrics
    assert 'route="/v1/check/input",status="401"} 4.0' in metrics


SHARED_SETUP = """\
from nemoguardrails.llm.providers import register_llm_provider
from nemoguardrails.server.api import register_datastore, register_logger
from nemoguardrails.server.datastore.memory_store import MemoryStore
from nemoguardrails.server.datastore.redis_store import RedisStore
from nemoguardrails.testing import FakeLLMModel
register_datastore(MemoryStore() or RedisStore("redis://127.0.0.1:1"))
register_logger(print)
register_llm_provider("house", lambda **_: FakeLLMModel(["Hello from the house."]))
def init(app): app.add_middleware(None)
"""


def test_a_servers_own_config_py_runs_and_is_told_what_has_no_effect(tmp_path):
    (tmp_path / "rails/shop").mkdir(parents=True)
    (tmp_path / "rails/config.py").write_text(SHARED_SETUP)
    (tmp_path / "rails/shop/config.yml").write_text("models: [{type: main, engine: house}]")
    with serving(tmp_path, "--config", "rails", "--prefix", "guard") as (server, url):
        page, base_url = httpx.get(url, trust_env=False), server.stderr.readline().strip().partition("=")[2]
        guardrails = {"config_id": "shop", "thread_id": "t" * 16}
        reply = Chat(base_url.removesuffix("/v1")).user("Hi").send(extra_body={"guardrails": guardrails})
    assert (page.status_code, reply.text) == (200, "Hello from the house.")
    store, logger, init = server.warnings
    assert re.search(r"config.py:6: register_datastore has no effect.*--state", store)
    assert re.search(r"config.py:7: register_logger has no effect.*--record", logger)
    assert "init(app) is not called" in init


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--host", "0.0.0.0"], "Give it keys"),
        (["--host", ""], "Give it keys"),
        (["--cors-origin", "*"], "any site"),
        (["--upstream", "api.example.com"], "must be a base URL"),
        (["--upstream", "http://ann:hunter2@127.0.0.1"], "no password"),
        (["--policy", "missing.yaml"], "missing.yaml"),
        (["--api-key-file", "empty"], "holds no keys"),
        (["--api-key-file", "notes"], "notes:1: is not a key"),
        (["--state", "notes"], "cannot hold the gateway's state"),
        (["--state", "postgres://127.0.0.1"], "SQLite file"),
        (["--hold-back", "0"], "from 160 up"),
        ([], "Address already in use"),
    ],
    ids=str,
)
def test_a_mistake_stops_the_start(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("agentguard.server.run._tune_process", lambda: None)
    (tmp_path / "empty").touch()
    (tmp_path / "notes").write_text("these are my notes, and they are not a database\n" * 9)
    # The port is taken, so that not even a wrong pass starts a server.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1]), *arguments])
    assert (result.exit_code, message in result.output) == (2, True), result.output
    assert "hunter2" not in result.output
