"""Talks to Codex's app server, as its own interface does."""

import json
import subprocess
from contextlib import contextmanager


class AppServer:
    def __init__(self, process):
        self._process, self.messages = process, []

    def request(self, method, **parameters):
        print(json.dumps({"id": method, "method": method, "params": parameters}), file=self._process.stdin)
        self._process.stdin.flush()
        return self.wait_for("id", method)["result"]

    def wait_for(self, key, value):
        while True:
            self.messages.append(message := json.loads(self._process.stdout.readline()))
            if message.get(key) == value:
                return message


@contextmanager
def app_server(command, environment=None):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "app-server"], env=environment, text=True, **pipes) as process:
        try:
            server = AppServer(process)
            server.request("initialize", clientInfo={"name": "test", "version": "1"})
            yield server
        finally:
            process.terminate()


def take_turn(command, environment, prompt):
    """What the interface is given to show. `codex exec` drops hooks' messages."""
    with app_server(command, environment) as server:
        thread = server.request("thread/start", approvalPolicy="never")["thread"]["id"]
        server.request("turn/start", threadId=thread, input=[{"type": "text", "text": prompt}])
        server.wait_for("method", "turn/completed")
    return json.dumps([each for each in server.messages if each.get("method", "").endswith("/completed")])


def trust_hooks(machine):
    """What trusting the folder, and then each hook under /hooks, writes. The hashes are Codex's own."""
    config = f'[projects."{machine.project}"]\ntrust_level = "trusted"\n'
    machine.write("~/.codex/config.toml", config)
    with app_server(machine.sandboxed(machine.program)) as server:
        [found] = server.request("hooks/list", cwds=[str(machine.project)])["data"]
    for hook in found["hooks"]:
        config += f'[hooks.state."{hook["key"]}"]\ntrusted_hash = "{hook["currentHash"]}"\n'
    machine.write("~/.codex/config.toml", config)
