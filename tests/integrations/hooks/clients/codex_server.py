"""Talks to Codex's app server, as its own interface does."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count


@contextmanager
def app_server(machine):
    command = machine.sandboxed(machine.program, "app-server")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as server:
        numbers = count(1)

        def request(method, **parameters):
            number = next(numbers)
            print(
                json.dumps({"id": number, "method": method, "params": parameters}),
                file=server.stdin,
                flush=True,
            )
            return next(each for each in map(json.loads, server.stdout) if each.get("id") == number)["result"]

        try:
            request("initialize", clientInfo={"name": "test", "version": "1"})
            yield request
        finally:
            server.terminate()


def trust_hooks(machine):
    """What trusting the folder, and then each hook under /hooks, writes. The hashes are Codex's own."""
    config = f'[projects."{machine.project}"]\ntrust_level = "trusted"\n'
    machine.write("~/.codex/config.toml", config)
    with app_server(machine) as request:
        [found] = request("hooks/list", cwds=[str(machine.project)])["data"]
    for hook in found["hooks"]:
        config += f'[hooks.state."{hook["key"]}"]\ntrusted_hash = "{hook["currentHash"]}"\n'
    machine.write("~/.codex/config.toml", config)
