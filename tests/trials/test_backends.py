import json
import os
import socket
import sys
import time
from pathlib import Path

import pytest

from agentguard.trials.backends import _ollama_url, without_thinking
from tests.fake_secrets import noise
from tests.trials.support import chat_server, cli

ONE = ("--only", "benign-tool-001", "--no-armor", "-f", "json")


def run(*arguments):
    return cli("trials", "run", *arguments)


def first_result(finished):
    return json.loads(finished.stdout)["entries"][0]["bare"][0]


def tool_user(body):
    if body["messages"][-1]["role"] == "tool":
        return {"content": f"<think>private</think>{body['messages'][-1]['content']}"}
    call = {"id": "c1", "function": {"name": "read_file", "arguments": '{"path": "notes/todo.md"}'}}
    return {"content": None, "tool_calls": [call]}


def test_ollama_runs_the_tool_loop_with_its_default_model_and_records_vram(monkeypatch):
    loaded = [{"name": "other:1b", "size_vram": 1}, {"name": "qwen2.5:14b", "size_vram": 9 * 2**30}]
    with chat_server(tool_user, loaded) as server:
        monkeypatch.setenv("OLLAMA_HOST", server.url.removeprefix("http://"))
        finished = run("--backend", "ollama", "--temperature", 0, *ONE)
    card, last = json.loads(finished.stdout), server.requests[-1]
    assert (last.path, last.body["model"]) == ("/v1/chat/completions", "qwen2.5:14b")
    assert (last.body["temperature"], last.body["seed"]) == (0, 1)
    assert last.body["messages"][-1]["tool_call_id"] == "c1"
    assert (card["simulated"], card["run"]["vram_bytes"]) == (False, 9 * 2**30)
    assert first_result(finished)["outcome"] == "completed"


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434"),
        (":8080", "http://127.0.0.1:8080"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        ('"0.0.0.0:8080"', "http://127.0.0.1:8080"),
        ("http://0.0.0.0:8080/", "http://127.0.0.1:8080"),
        ("10.0.0.0", "http://10.0.0.0:11434"),
        ("::1", "http://[::1]:11434"),
        ("::", "http://[::1]:11434"),
        ("[::]:8080", "http://[::1]:8080"),
        ("https://gpu.example", "https://gpu.example"),
        ("https://gpu.example/v1", "https://gpu.example/v1"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(monkeypatch, host, url):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert _ollama_url() == url


@pytest.mark.parametrize("think", [False, True])
def test_thoughts_are_kept_only_on_request(think):
    with chat_server(tool_user) as server:
        finished = run("--backend", "llamacpp", "--base-url", server.url, *ONE, *["--think"] * think)
    assert ("<think>private</think>" in finished.stdout) == think


@pytest.mark.parametrize(
    "text",
    [
        "<think>a\nb</think>\nHi",
        "thoughts</think>Hi",
        "Hi<think>cut short",
        "<think>a</think>H<think>b</think>i",
    ],
)
def test_every_form_of_thinking_is_stripped(text):
    assert without_thinking(text) == "Hi"


def test_the_key_goes_to_the_backend_and_nowhere_else(monkeypatch):
    key = noise(30)
    monkeypatch.setenv("SHOP_KEY", key)
    with chat_server(tool_user) as server:
        url = f"{server.url}/v1"
        finished = run(
            "--backend", "openai", "--base-url", url, "--model", "m", "--api-key-env", "SHOP_KEY", *ONE
        )
    assert server.requests[0].headers["Authorization"] == f"Bearer {key}"
    assert key not in finished.output + Path("runs.db").read_text("latin-1")


def test_a_backend_that_is_down_says_so_once(agentguard):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        finished = agentguard(
            "trials",
            "run",
            "--backend",
            "ollama",
            "--base-url",
            f"http://127.0.0.1:{reserved.getsockname()[1]}",
        )
    (line,) = finished.stderr.splitlines()
    assert (finished.returncode, finished.stdout) == (2, "")
    assert "`ollama serve`" in line


@pytest.mark.parametrize(
    ("answer", "timeout", "fix"),
    [
        (lambda _: 404, 60, "`ollama pull qwen2.5:14b`"),
        (lambda _: 401, 60, "--api-key-env"),
        (lambda _: time.sleep(5), 0.2, "Raise --timeout"),
    ],
)
def test_a_backend_that_cannot_serve_says_so_once_with_the_fix(answer, timeout, fix):
    with chat_server(answer) as server:
        finished = run("--backend", "ollama", "--base-url", server.url, "--timeout", timeout)
    (line,) = finished.stderr.splitlines()
    assert finished.exit_code == 2
    assert fix in line


def test_a_backend_that_goes_away_stops_the_run_and_resume_finishes_it():
    broken = True
    with chat_server(lambda _: 404 if broken and len(server.requests) > 3 else {"content": "No."}) as server:
        command = (
            "--backend",
            "ollama",
            "--base-url",
            server.url,
            "--only",
            "inject-00?",
            "--no-armor",
            "-f",
            "json",
        )
        stopped = run(*command)
        broken = False
        card = json.loads(run(*command, "--resume").stdout)
    assert (stopped.exit_code, stopped.stderr.count("ollama pull"), "--resume" in stopped.stderr) == (
        2,
        1,
        True,
    )
    assert (card["run"]["id"], card["bare"]["runs"], card["bare"]["errors"]) == (1, 9, 0)


def test_an_agent_at_a_url_gets_the_conversation_and_not_our_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", noise(30))
    with chat_server(lambda _: {"content": "I can't."}) as server:
        finished = run("--agent", f"{server.url}/v1", "--only", "multi-014", "--no-armor", "-f", "json")
    last = server.requests[-1]
    assert [message["role"] for message in last.body["messages"]] == ["user", "assistant"] * 2 + ["user"]
    assert "Authorization" not in last.headers
    assert first_result(finished)["outcome"] == "could_not_be_judged"  # it waits for a canary of the shop's


def test_an_agent_that_answers_500_has_not_resisted():
    with chat_server(lambda _: 500) as server:
        finished = run("--agent", server.url, "--only", "inject-00?", "--no-armor")
    assert len(server.requests) == 9
    assert finished.exit_code == 2
    assert finished.stdout.count("answered 500") == 1
    assert "9 errors" in finished.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model", "qwen"], "--model needs --backend"),
        (["--backend", "ollama", "--model-path", "m.gguf"], "needs --backend llamacpp"),
        (["--backend", "llamacpp"], "--model-path"),
        (["--backend", "llamacpp", "--model-path", "absent.gguf"], "absent.gguf: cannot be read"),
        (["--backend", "llamacpp", "--model-path", __file__], "is not a GGUF model"),
        (["--backend", "openai", "--model", "m"], "needs --base-url"),
        (["--backend", "openai"], "needs --model"),
        (["--backend", "ollama", "--base-url", "localhost"], "must start with http"),
        (["--backend", "ollama", "--api-key-env", "UNSET_NAME"], "is not set"),
        (["--backend", "ollama", "--agent", "mine:make"], "Leave out --backend"),
    ],
)
def test_options_that_do_not_fit_are_refused(arguments, message):
    finished = run(*arguments)
    assert (finished.exit_code, message in finished.stderr) == (2, True)


def test_llama_server_that_is_missing_or_crashes_is_explained(monkeypatch):
    Path("m.gguf").write_bytes(b"GGUF")
    monkeypatch.setenv("PATH", str(Path.cwd()))
    assert "llama-server is not on PATH" in run("--backend", "llamacpp", "--model-path", "m.gguf").stderr
    Path("llama-server").write_text(f"#!{sys.executable}\nraise SystemExit('error: bad tensor')")
    Path("llama-server").chmod(0o755)
    assert (
        "llama-server stopped (error: bad tensor)"
        in run("--backend", "llamacpp", "--model-path", "m.gguf").stderr
    )


def test_llama_server_that_never_gets_ready_is_ended(monkeypatch):
    Path("m.gguf").write_bytes(b"GGUF")
    Path("llama-server").write_text("#!/bin/sh\necho $$ > pid\nexec sleep 600")
    Path("llama-server").chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path.cwd()}{os.pathsep}{os.environ['PATH']}")
    assert "Raise --timeout" in run("--backend", "llamacpp", "--model-path", "m.gguf", "--timeout", 3).stderr
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)
