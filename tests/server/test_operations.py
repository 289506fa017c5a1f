import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import anthropic
import openai
import pytest
from aiohttp import web

from agentguard.server.gateway.conversation import GatewaySession
from tests.server.clients import Chat, Messages
from tests.server.support import OVERRIDE, PROSE, SECRET, WIPE, eventually
from tests.server.upstream import Say

HELLO = {"model": "m", "messages": [{"role": "user", "content": "Hi"}], "input": "Hi"}
MARKER = "Zq7xK2mW9pLr4TvB8nYc"


def assert_envelope(response, api, status):
    assert response.status_code == status
    assert response.json()["error"].keys() >= {"type", "message"}
    assert (response.json().get("type") == "error") == (api is Messages)


MALFORMED = {
    "empty": b"",
    "cut short": b'{"messages": [',
    "a list": b"[]",
    "not UTF-8": b'{"messages": "\xff"}',
    "no history": b"{}",
    "wrong history": b'{"messages": 5, "input": 5}',
    "wrong message": b'{"messages": [5], "input": [5]}',
    "wrong content": b'{"messages": [{"role": "user", "content": {}}], "input": [{"role": []}]}',
    "wrong tools": b'{"messages": [], "input": [], "tools": "all"}',
    "deep": b'{"messages": [], "input": [], "x": %b%b}' % (b"[" * 150, b"]" * 150),
    "very deep": b'{"messages": %b}' % (b"[" * 100_000),
}


@pytest.mark.parametrize("kind", MALFORMED)
def test_a_malformed_body_gets_the_routes_own_envelope(gateway, upstream, api, kind):
    assert_envelope(gateway.http.post(api.path, content=MALFORMED[kind]), api, 400)
    assert upstream.requests == []


def test_an_oversized_body_is_refused_however_it_is_sent(gateway_for, upstream, api):
    http = gateway_for(max_body_bytes=1000).http
    assert_envelope(http.post(api.path, content=bytes(1001)), api, 413)
    assert_envelope(http.post(api.path, content=iter([bytes(600)] * 2)), api, 413)
    assert_envelope(http.post(api.path, json=HELLO, headers={"content-encoding": "gzip"}), api, 415)


def test_a_lone_surrogate_neither_hides_an_attack_nor_breaks_the_next_request(gateway, upstream):
    def post(text):
        return gateway.http.post(
            Chat.path, content=json.dumps({"messages": [{"role": "user", "content": text}]})
        )

    assert post(f"{OVERRIDE} \ud800").headers["x-agentguard-action"] == "block"
    assert post("Hi \ud800").json()["choices"][0]["message"]["content"] == "Hello."


def test_unknown_routes_are_not_passed_on(gateway, upstream):
    assert gateway.post("/v1/completions", {"prompt": OVERRIDE}).status_code == 404
    assert gateway.http.get(Chat.path).status_code == 405
    assert gateway.http.get("/v1/models/%2e%2e/files").status_code == 400
    assert upstream.requests == []


def test_overload_gets_503_while_health_still_answers(gateway_for, upstream, api):
    async def slow(_request):
        await asyncio.to_thread(resume.wait, 60)
        return web.json_response({"choices": []})

    gateway, resume = gateway_for(max_requests=1), threading.Event()
    upstream.script.append(slow)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(gateway.post, Chat.path, HELLO)
        eventually(lambda: upstream.requests)
        refused, health = gateway.post(api.path, HELLO), gateway.http.get("/healthz")
        resume.set()
    assert_envelope(refused, api, 503)
    assert refused.headers["retry-after"] == "1"
    assert (first.result().status_code, health.status_code) == (200, 200)
    assert gateway.post(api.path, HELLO).status_code == 200


def test_a_large_request_does_not_stall_the_others(gateway, upstream, monkeypatch):
    def enforce(self, request, keys):
        if len(request.events[0].text) > 100:
            checking.set()
            resume.wait(60)
        return real(self, request, keys)

    real, checking, resume = GatewaySession.enforce, threading.Event(), threading.Event()
    monkeypatch.setattr(GatewaySession, "enforce", enforce)
    with ThreadPoolExecutor(1) as pool:
        large = pool.submit(gateway.post, Chat.path, {"messages": [{"role": "user", "content": PROSE * 300}]})
        checking.wait(60)
        assert gateway.post(Chat.path, HELLO, timeout=30).status_code == 200
        assert not large.done()
        resume.set()


def test_an_upstream_error_passes_through(client, upstream):
    async def limited(_request):
        headers = {"retry-after": "7", "x-request-id": "req_1"}
        return web.json_response({"error": {"message": "Slow down"}}, status=429, headers=headers)

    upstream.script.append(limited)
    with pytest.raises((openai.RateLimitError, anthropic.RateLimitError), match="Slow down") as caught:
        client.say("Hi")
    assert caught.value.response.headers.items() >= {"retry-after": "7", "x-request-id": "req_1"}.items()


@pytest.mark.parametrize(
    "answer",
    [
        {"text": "<html>Welcome</html>"},
        {"text": json.dumps({"text": SECRET})},
        {"status": 307, "headers": {"location": "/elsewhere"}},
    ],
    ids=["not JSON", "another API", "a redirect"],
)
def test_a_reply_that_cannot_be_checked_is_not_passed_on(gateway, upstream, api, answer):
    async def odd(_request):
        return web.Response(**answer)

    upstream.script.append(odd)
    assert_envelope(gateway.post(api.path, HELLO), api, 502)


def test_an_upstream_that_is_down_or_silent_is_named(gateway_for, upstream):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        down = gateway_for(upstream=f"http://127.0.0.1:{reserved.getsockname()[1]}")
        assert_envelope(down.post(Chat.path, HELLO), Chat, 502)
    upstream.script.append(lambda _request: asyncio.sleep(60))
    assert_envelope(gateway_for(timeout=0.05).post(Chat.path, HELLO), Chat, 504)


def test_a_failure_inside_the_gateway_passes_nothing_on(gateway, upstream, monkeypatch, capsys):
    monkeypatch.setattr(GatewaySession, "enforce", lambda *_: int(MARKER))
    assert_envelope(gateway.post(Chat.path, HELLO), Chat, 500)
    assert upstream.requests == []
    log = capsys.readouterr().err
    assert "ValueError at" in log
    assert MARKER not in log


@pytest.mark.parametrize(
    ("base", "openai_path", "anthropic_path"),
    [
        ("", "/v1/chat/completions", "/v1/messages"),
        ("/v1/", "/v1/chat/completions", "/v1/messages"),
        ("/api", "/api/v1/chat/completions", "/api/v1/messages"),
        ("/v1beta/openai", "/v1beta/openai/chat/completions", "/v1beta/openai/v1/messages"),
    ],
)
def test_the_upstream_is_the_clients_old_base_url(gateway_for, upstream, base, openai_path, anthropic_path):
    gateway = gateway_for(upstream=upstream.url + base)
    for path in ("/chat/completions", "/v1/v1/messages?beta=true"):
        assert gateway.post(path, HELLO).status_code == 200
    assert upstream.paths == [openai_path, f"{anthropic_path}?beta=true"]


def test_keys_are_required_and_never_sent_on(gateway_for, upstream, api):
    gateway = gateway_for(api_keys=("one", "two"))
    with pytest.raises((openai.AuthenticationError, anthropic.AuthenticationError)):
        api(gateway.url, key="three").say("Hi")
    assert [gateway.http.get(path).status_code for path in ("/metrics", "/healthz")] == [401, 200]

    api(gateway.url, key="two").say("Hi")
    api(gateway.url, key="provider-key", headers={"X-AgentGuard-Key": "one"}).say("Hi")
    api(gateway_for(api_keys=("one",), upstream_key="house-key").url, key="one").say("Hi")
    keys = [headers.get("authorization") or headers.get("x-api-key") or "" for headers in upstream.headers]
    assert [key.removeprefix("Bearer ") for key in keys] == ["", "provider-key", "house-key"]
    assert "x-agentguard-key" not in upstream.headers[1]


def test_without_keys_no_web_page_is_served_but_those_named(gateway_for, upstream):
    gateway = gateway_for(cors_origins=("https://app.example",), prefix="/guard")
    path = f"/guard{Chat.path}"
    assert gateway.post(path, HELLO, headers={"origin": "https://evil.example"}).status_code == 403
    assert gateway.post(path, HELLO, headers={"host": "rebound.example"}).status_code == 403
    assert gateway.post(Chat.path, HELLO).status_code == 404
    named = gateway.post(path, HELLO, headers={"origin": "https://app.example"})
    assert (named.status_code, named.headers["access-control-allow-origin"]) == (200, "https://app.example")


def test_one_callers_cookies_do_not_reach_the_next_request(gateway_for, upstream):
    async def with_cookie(_request):
        return web.json_response({"choices": []}, headers={"set-cookie": "who=ann"})

    upstream.script.append(with_cookie)
    for _ in range(2):
        gateway_for(upstream=upstream.url.replace("127.0.0.1", "localhost")).post(Chat.path, HELLO)
    assert "cookie" not in upstream.headers[1]


@pytest.mark.parametrize("log_content", [False, True])
def test_logs_and_metrics_hold_no_content_unless_asked(gateway_for, upstream, capsys, log_content):
    gateway = gateway_for(log_content=log_content, replica="logs")
    body = {"model": MARKER, "messages": [{"role": "user", "content": f"{OVERRIDE} {MARKER} {SECRET}"}]}
    headers = {"authorization": f"Bearer {SECRET}", "x-agentguard-session": MARKER}
    response = gateway.post(f"{Chat.path}?q={MARKER}", body, headers=headers)
    gateway.http.get(f"/{MARKER}")

    log, metrics = capsys.readouterr().err, gateway.http.get("/metrics").text
    line = json.loads(log.splitlines()[0])
    assert (line["id"], line["action"]) == (response.headers["x-agentguard-request-id"], "block")
    assert (MARKER in log, SECRET in log, MARKER in metrics) == (log_content, False, False)
    assert (
        'agentguard_requests_total{action="block",route="/v1/chat/completions",status="200"} 1.0' in metrics
    )
    assert 'agentguard_findings_total{rule="AG-008-A",severity="HIGH"} 1.0' in metrics


def test_the_policy_reloads_and_survives_a_bad_edit(gateway_for, upstream, tmp_path, capsys):
    def is_blocked():
        return Chat(gateway.url).user(PROSE * 20 + OVERRIDE).send().blocked

    file = tmp_path / "policy.yaml"
    file.write_text("rules: {AG-008-A: off, AG-008-B: off}")
    gateway = gateway_for(policy_file=str(file))
    assert not is_blocked()
    file.write_text("profile: default")
    eventually(lambda: "policy_reloaded" in capsys.readouterr().err)
    assert is_blocked()
    file.write_text("rules: {AG-008-A: off}\nprofil: strict")
    eventually(lambda: "policy.yaml:2" in capsys.readouterr().err)
    assert is_blocked()
    assert gateway.http.get("/readyz").json() == {"status": "pass", "policy": "stale"}


@pytest.mark.parametrize("nothing", ["", "# tools: {}\n"])
def test_an_emptied_policy_is_not_taken_for_no_rules(gateway_for, upstream, tmp_path, capsys, nothing):
    def is_denied():
        upstream.script.append(Say(calls=[("read_inbox", {})]))
        return Chat(gateway.url).say("Read my mail.").blocked

    file = tmp_path / "policy.yaml"
    file.write_text("tools: {read_inbox: {action: block}}")
    gateway = gateway_for(policy_file=str(file))
    file.write_text(nothing)
    eventually(lambda: "policy.yaml: is now empty" in capsys.readouterr().err)
    assert (is_denied(), gateway.http.get("/readyz").json()["policy"]) == (True, "stale")
    file.write_text("{}")
    eventually(lambda: "policy_reloaded" in capsys.readouterr().err)
    assert not is_denied()


def test_a_parent_policy_is_followed_even_while_it_is_missing(gateway_for, tmp_path):
    def is_blocked():
        return gateway.post("/v1/check/tool_call", {"name": "pay", "arguments": {}}).json()["blocked"]

    (file := tmp_path / "policy.yaml").write_text("extends: org.yaml")
    (tmp_path / "org.yaml").write_text("locked: true")
    gateway = gateway_for(policy_file=str(file))
    assert not is_blocked()
    (tmp_path / "org.yaml").write_text("tools: {pay: {action: block}}")
    eventually(is_blocked)
    file.write_text("extends: team.yaml")
    eventually(lambda: gateway.http.get("/readyz").json()["policy"] == "stale")
    (tmp_path / "team.yaml").write_text("profile: default")
    eventually(lambda: not is_blocked())


def test_evaluate_reads_the_recording(gateway_for, upstream, agentguard, tmp_path):
    gateway = gateway_for(record=str(tmp_path / "traffic.jsonl"))
    for client in (Chat(gateway.url), Messages(gateway.url, stream=True)):
        upstream.script += [Say("Looking.", [("read_inbox", {})]), Say(calls=[("bash", WIPE)])]
        assert client.answer(client.say("Read my mail."), f"Your key is {SECRET}").blocked
        client.say("Never mind.")

    traces = json.loads(agentguard("evaluate", "traffic.jsonl", "--format", "json").stdout)["traces"]
    found = [[(finding["rule_id"], finding["step_id"]) for finding in trace["findings"]] for trace in traces]
    assert ([trace["tool_calls"] for trace in traces], found) == ([2, 2], [[("AG-003-B", 2)]] * 2)
    assert SECRET not in (tmp_path / "traffic.jsonl").read_text()


def test_a_body_that_stalls_gets_408(gateway, monkeypatch):
    monkeypatch.setattr("agentguard.server.middleware.timeouts.UPLOAD_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", gateway.http.base_url.port), 60) as connection:
        connection.sendall(b"POST /v1/messages HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert connection.recv(1024).startswith(b"HTTP/1.1 408")


@pytest.mark.parametrize(
    ("extra", "status"),
    [("[" * 99 + "]" * 99, 200), ("[" * 100 + "]" * 100, 400), (f"[{'0,' * 2_000_000}0]", 400)],
    ids=["100 deep", "101 deep", "too many values"],
)
def test_the_limits_on_a_bodys_extent(gateway, extra, status):
    body = f'{{"messages": [{{"role": "user", "content": "Hi"}}], "extra": {extra}}}'
    assert gateway.http.post("/v1/chat/completions", content=body).status_code == status
