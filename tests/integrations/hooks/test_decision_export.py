"""The real SDK and exporter, against a collector on loopback."""

import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from agentguard.runtime.decisions import export
from agentguard.runtime.decisions import log as log_module
from agentguard.runtime.decisions.log import DecisionLog
from agentguard.runtime.decisions.record import decision
from tests.integrations.hooks.decisions import DENYING, call, run
from tests.integrations.samples import SECRET

service = pytest.importorskip("opentelemetry.proto.collector.logs.v1.logs_service_pb2")


class Collecting(BaseHTTPRequestHandler):
    def do_POST(self):
        request = service.ExportLogsServiceRequest.FromString(
            self.rfile.read(int(self.headers["Content-Length"]))
        )
        accepted = self.path == "/v1/logs" and self.headers["x-key"] == "right"
        self.send_response(200 if accepted else 401)
        self.send_header("Content-Length", "0")
        if accepted:
            for resource in request.resource_logs:
                for record in resource.scope_logs[0].log_records:
                    self.server.records.put(record)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with HTTPServer(("127.0.0.1", 0), Collecting) as server:
        server.records = queue.Queue()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        monkeypatch.setenv(export.ENDPOINT_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv(export.HEADERS_VARIABLE, "x-key=right")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield server.records
        server.shutdown()


def attributes(record):
    return {each.key: each.value for each in record.attributes}


@pytest.mark.slow
def test_a_hook_process_gets_its_decision_to_the_collector(records, agentguard):
    Path("policy.yaml").write_text(json.dumps(DENYING))
    result = agentguard(
        "hook", "--policy", "policy.yaml", stdin=json.dumps(call(f"make deploy KEY={SECRET}"))
    )
    assert '"deny"' in result.stdout
    record = records.get(timeout=120)
    fields = attributes(record)
    assert (record.event_name, record.body.string_value) == ("agentguard.decision", "block Bash")
    assert "AG-010-B" in [each.string_value for each in fields["agentguard.rules"].array_value.values]
    assert {"user.name", "host.name", "agentguard.policy", "agentguard.id"} <= fields.keys()
    assert SECRET not in str(record)


def test_each_decision_is_sent_once_across_refusals_and_rotation(records, monkeypatch):
    monkeypatch.setattr(log_module, "MAX_FILE_BYTES", 1000)
    monkeypatch.setattr(export, "_BATCH_LINES", 4)

    def write(numbers):
        for number in numbers:
            DecisionLog().write(decision("allow", None, session=str(number)))

    write(range(3))
    assert run("log", "--export").stdout == "Sent 3 decisions.\n"
    with DecisionLog().path.open("a") as file:
        file.write('{"torn')
    write(range(3, 20))
    with monkeypatch.context() as patch:
        patch.setenv(export.HEADERS_VARIABLE, "x-key=wrong")
        refused = run("log", "--export")
    assert (refused.exit_code, "kept for the next try" in refused.stderr) == (2, True)
    assert [run("log", "--export").stdout for _ in range(2)] == [
        "Sent 17 decisions.\n",
        "Sent 0 decisions.\n",
    ]
    sessions = [attributes(each)["gen_ai.conversation.id"].string_value for each in records.queue]
    assert sessions == list(map(str, range(20)))


def test_without_an_endpoint_it_says_what_to_set():
    assert export.ENDPOINT_VARIABLE in run("log", "--export").stderr
