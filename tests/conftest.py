import os
import shutil
import socket
import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support import ROOT

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

# A helper process would outlive its test. Those tests that want one end it themselves.
os.environ["AGENTGUARD_NO_HELPER"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "shared_data" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def loopback_only():
    """Attack strings hold addresses; no test may resolve or connect to one."""

    def refuse_others(event, arguments):
        if event == "socket.connect" and arguments[0].family in (socket.AF_INET, socket.AF_INET6):
            host = arguments[1][0]
        elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
            host = arguments[0]
        else:
            return
        if not _is_local(host):
            raise OSError(f"tests may only use loopback, not {host!r}")

    sys.addaudithook(refuse_others)


@pytest.fixture(autouse=True, scope="session")
def scratch_state(tmp_path_factory):
    """Hooks log by default, and no test may add to the developer's log or reach their collector."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        for name in ("AGENTGUARD_STATE_DIR", "AGENTGUARD_OTLP_ENDPOINT", "AGENTGUARD_DECISION_LOG"):
            patch.delenv(name, raising=False)
        yield


def _is_local(host):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host in (None, "localhost")


@pytest.fixture(scope="session")
def shared_data():
    """The public data sets, which live beside the checkout and are never committed."""
    folder = Path(os.environ.get("AGENTGUARD_DATA") or ROOT.parent / "shared" / "data")
    if not folder.is_dir():
        pytest.skip("the public data sets are not here")
    return folder


@pytest.fixture
def agentguard(tmp_path):
    """Runs the real command in a scratch folder."""

    def run(*arguments, stdin=None, cwd=tmp_path, env=None):
        return subprocess.run(
            [sys.executable, "-m", "agentguard", *map(str, arguments)],
            input=stdin or "",
            cwd=cwd,
            env=os.environ | (env or {}),
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    return run


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    executable = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if executable is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable)
        yield chromium
        chromium.close()
