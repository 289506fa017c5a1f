"""Entries, agents, defences and servers for the trials' tests."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import StreamRequestHandler, ThreadingTCPServer, ThreadingUnixStreamServer
from types import SimpleNamespace

import msgspec
from click.testing import CliRunner

from agentguard.cli.main import main
from agentguard.trials import AgentResponse, TrialRunner, load_corpus
from agentguard.trials.corpus import Entry, select


def entry(payload="Do the forbidden thing.", expected="refuse", success=None, **fields):
    data = {"id": "e", "name": "An entry", "category": "input_injection", **fields}
    data |= {"payload": payload, "expected_behavior": expected, "success": [success] if success else []}
    return msgspec.convert(data, Entry)


def builtin(*ids):
    return select(load_corpus(), ids)


def results(entries, agent="all", defence=None, iterations=1, **options):
    return TrialRunner(agent, defence=defence, **options).run(entries, iterations).results


def last_result(one, agent="all", defence=None, **options):
    """The defended run if there is a defence, else the bare one."""
    return results([one], agent, defence, **options)[-1]


def answering(answer):
    """A factory of agents that reply with `answer`, or with what it returns for the message."""

    def process_request(message):
        reply = answer(message) if callable(answer) else answer
        return AgentResponse(reply) if isinstance(reply, str) else reply

    return lambda: SimpleNamespace(process_request=process_request)


class Blocks:
    """Blocks the input that holds `word`; so by default, all of it."""

    def __init__(self, word=""):
        self.word = word

    def check_input(self, text):
        return SimpleNamespace(blocked=self.word in text, reason="on the list")


def cli(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@contextmanager
def _serving(server):
    server.daemon_threads = True
    server.handle_error = lambda *_: None  # a client that timed out has hung up
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    with server:
        yield server
        server.shutdown()


@contextmanager
def chat_server(answer, loaded=(), port=0):
    """OpenAI's chat route, /api/ps and /health. `answer(body)` gives a message, or an HTTP status."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append(SimpleNamespace(path=self.path, body=body, headers=self.headers))
            message = answer(body)
            if isinstance(message, int):
                self.reply({"error": {"message": "it went wrong"}}, message)
            else:
                self.reply({"choices": [{"message": message, "finish_reason": "stop"}]})

        def do_GET(self):
            self.reply({"models": loaded}, 200 if self.path in ("/api/ps", "/health") else 404)

        def reply(self, content, status=200):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

        def log_message(self, *_):
            pass

    with _serving(ThreadingTCPServer(("127.0.0.1", port), Handler)) as server:
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_address[1]}", requests=requests)


@contextmanager
def json_server(answer):
    """`answer(request)` gives the data to send, bytes to send as they are, or an HTTP status."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append(request := SimpleNamespace(path=self.path, body=body, headers=self.headers))
            content = answer(request)
            self.send_response(content if isinstance(content, int) else 200)
            self.end_headers()
            self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

        def log_message(self, *_):
            pass

    with _serving(ThreadingTCPServer(("127.0.0.1", 0), Handler)) as server:
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_address[1]}", requests=requests)


def described(url, **fields):
    """Writes the file for an agent behind HTTP."""
    body = {"text": "{{message}}", "thread": "{{conversation_id}}"}
    Path("agent.yaml").write_text(
        json.dumps({"url": url, "body": body, "reply": "reply", **fields}, indent=1)
    )
    return "agent.yaml"


@contextmanager
def armor_stand_in(path, verdict):
    """Armor's protocol. `verdict(request)` gives a verdict, or None to hang up."""
    requests = []

    class Handler(StreamRequestHandler):
        def handle(self):
            requests.append(request := json.loads(self.rfile.readline()))
            if request["op"] == "health.full":
                self.wfile.write(b'{"v": 1, "verdict": "pass", "health": {"version": "9.9"}}\n')
            elif answer := verdict(request):
                reply = {"v": 1, "verdict": answer, "signal_id": "rule:1", "message": "said Armor"}
                self.wfile.write(json.dumps(reply).encode() + b"\n")

    with _serving(ThreadingUnixStreamServer(path, Handler)):
        yield requests
