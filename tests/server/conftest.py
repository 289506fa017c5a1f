import asyncio
import json
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import uvicorn

from agentguard.server.app import create_app
from agentguard.server.settings import Settings
from tests.server.clients import APIS
from tests.server.support import RAILS_FILES, eventually, is_listening
from tests.server.upstream import Background, Upstream


class Gateway:
    """A real server on a free port, inside the test's process."""

    def __init__(self, background, settings):
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.http = httpx.Client(base_url=self.url, timeout=60, verify=False, trust_env=False)
        config = uvicorn.Config(create_app(settings), log_config=None, access_log=False, ws="none")
        self._server = uvicorn.Server(config)
        self._running = asyncio.run_coroutine_threadsafe(self._server.serve([listener]), background.loop)

    def post(self, path, body, **options):
        return self.http.post(path, json=body, **options)

    def close(self):
        self.http.get("/healthz")  # it has started
        self.http.close()
        self._server.should_exit = True
        self._running.result(60)


@pytest.fixture(scope="session")
def background():
    return Background()


@pytest.fixture(scope="session")
def model_server(background):
    server = Upstream(background)
    yield server
    server.close()


@pytest.fixture
def upstream(model_server):
    model_server.reset()
    return model_server


@pytest.fixture(scope="session")
def gateway_for(background, model_server, tmp_path_factory):
    """Starts one gateway for each policy and set of options that the tests ask for."""
    started = {}

    def gateway(policy=None, replica=0, **options):
        key = json.dumps([policy, replica, options], default=str)
        if key not in started:
            folder = tmp_path_factory.mktemp("gateway")
            options = {"upstream": model_server.url, "state": str(folder / "state.db")} | options
            if policy is not None:
                (folder / "policy.yaml").write_text(policy)
                options["policy_file"] = str(folder / "policy.yaml")
            started[key] = Gateway(background, Settings(**options))
        return started[key]

    yield gateway
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(Gateway.close, started.values()))


@pytest.fixture
def gateway(gateway_for, upstream):
    return gateway_for()


@pytest.fixture(scope="session")
def rails_root(tmp_path_factory, model_server):
    root = tmp_path_factory.mktemp("served") / "rails"
    for name, text in RAILS_FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text.replace("UPSTREAM", model_server.url))
    (root / "linked").symlink_to(root.parent / "outside")
    return root


@pytest.fixture(params=APIS, ids=lambda api: api.__name__)
def api(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["buffered", "streamed"])
def stream(request):
    return request.param


@pytest.fixture
def client(gateway, api, stream):
    return api(gateway.url, stream)


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path_factory.mktemp("redis"), stdout=subprocess.DEVNULL) as server:
        eventually(lambda: is_listening(port))
        yield f"redis://127.0.0.1:{port}/0"
        server.terminate()


@pytest.fixture(params=["sqlite", "redis"])
def shared_state(request, tmp_path_factory):
    if request.param == "redis":
        return request.getfixturevalue("redis_url")
    return str(tmp_path_factory.getbasetemp() / "shared-state.db")
