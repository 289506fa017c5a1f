"""Runs inside the sandbox: a scripted model, the gateway if asked for, and one session of a real client."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

from aiohttp import web

from tests.integrations.hooks.clients.codex_server import take_turn
from tests.integrations.hooks.clients.launch import REAL_CLIENTS
from tests.server.support import eventually, is_listening
from tests.server.upstream import BUILDERS, Background, Say, Upstream, stream

GATEWAY_PORT = 8000  # the sandbox has a network of its own


class Model(Upstream):
    """Clients also ask for titles and the like. Only a request that offers tools takes a step.

    It is also the approval webhook, and says yes to a call that has the word "approved".
    """

    async def _handle(self, request):
        body = await request.json() if request.can_read_body else {}
        if request.path == "/approve":
            self.questions.append(body)
            return web.json_response({"approved": "approved" in json.dumps(body["arguments"])})
        self.requests.append(body)
        say = self.script.pop(0) if body.get("tools") and self.script else Say("{}")
        build = BUILDERS.get(request.path.rpartition("/")[2], _gemini)
        reply, events = build(say, len(self.requests))
        streamed = body.get("stream") or "stream" in request.path
        return await stream(request, events) if streamed else web.json_response(reply)


def _gemini(say, _number):
    parts = [{"functionCall": {"name": name, "args": arguments}} for name, arguments in say.calls]
    content = {"role": "model", "parts": parts or [{"text": say.text}]}
    reply = {"candidates": [{"content": content, "finishReason": "STOP"}]}
    return reply, [reply]


def play(agent, program, prompt, calls, reply, gateway, arguments):
    model = Model(Background())
    model.questions = []
    model.script += [*(Say(calls=[call], sizes=(200,)) for call in calls), Say(reply)]
    url = model.url
    with ExitStack() as stack:
        if gateway is not None:
            serve = [
                sys.executable,
                "-m",
                "agentguard",
                "serve",
                "--upstream",
                url,
                "--port",
                str(GATEWAY_PORT),
            ]
            webhook = ["--approval-webhook", f"{url}/approve"]
            server = stack.enter_context(subprocess.Popen([*serve, *webhook, *gateway], stdout=sys.stderr))
            stack.callback(server.terminate)
            eventually(lambda: server.poll() is not None or is_listening(GATEWAY_PORT))
            assert server.poll() is None, "the gateway did not start"
            url = f"http://127.0.0.1:{GATEWAY_PORT}"
        command, environment = REAL_CLIENTS[agent].launch(program, url, prompt)
        if agent == "codex":
            screen = take_turn(command, os.environ | environment, prompt)
            return screen, model.requests, model.questions, len(model.script)
        done = subprocess.run(
            [*command, *arguments],
            env=os.environ | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=200,
            check=False,
        )
    return done.stdout, model.requests, model.questions, len(model.script)


if __name__ == "__main__":
    json.dump(play(**json.load(sys.stdin)), sys.stdout)
