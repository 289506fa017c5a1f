"""How each real client is started against a model at `url`, with every call allowed and no real key."""

import json
from pathlib import Path
from typing import NamedTuple


class Launch(NamedTuple):
    command: list
    environment: dict


def claude_code(program, url, prompt):
    command = [program, "-p", prompt, "--output-format", "stream-json", "--verbose"]
    command += ["--permission-mode", "manual", "--allowedTools", "Bash"]
    off = ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER", "DISABLE_TELEMETRY")
    return Launch(
        command, {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "dummy"} | dict.fromkeys(off, "1")
    )


def codex(program, url, prompt):
    provider = (
        f"name='mock',base_url='{url}/v1',env_key='MOCK_KEY',wire_api='responses',request_max_retries=0"
    )
    settings = ["model_provider=mock", f"model_providers.mock={{{provider}}}", "analytics.enabled=false"]
    settings += ["check_for_update_on_startup=false", "otel.metrics_exporter=none"]
    settings += ["model=mock-model", "sandbox_mode=danger-full-access"]  # its own cannot start inside ours
    return Launch([program, *(word for each in settings for word in ("-c", each))], {"MOCK_KEY": "dummy"})


def gemini_cli(program, url, prompt):
    environment = {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": "dummy"}
    environment |= {"GEMINI_CLI_TRUST_WORKSPACE": "true", "GEMINI_CLI_NO_RELAUNCH": "true"}
    return Launch(["node", program, "--yolo", "-m", "gemini-2.5-pro", "-p", prompt], environment)


def copilot_cli(program, url, prompt):
    environment = {"COPILOT_PROVIDER_BASE_URL": f"{url}/v1", "COPILOT_MODEL": "mock-model"}
    environment |= {"COPILOT_OFFLINE": "true", "COPILOT_ALLOW_ALL": "true", "COPILOT_AUTO_UPDATE": "false"}
    return Launch([program, "--output-format", "json", "-p", prompt], environment)


def opencode(program, url, prompt):
    options = {"baseURL": f"{url}/v1", "apiKey": "dummy"}
    provider = {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"m": {}}}
    config = {"autoupdate": False, "share": "disabled", "model": "mock/m", "provider": {"mock": provider}}
    off = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")
    environment = {f"OPENCODE_DISABLE_{name}": "1" for name in off}
    # It tries to install a package beside its plugins, and would retry for a minute.
    environment |= {"OPENCODE_CONFIG_CONTENT": json.dumps(config), "npm_config_offline": "true"}
    return Launch([program, "run", "--format", "json", "--title", "test", prompt], environment)


class RealClient(NamedTuple):
    path: str  # a pattern, under node_modules
    launch: object
    shell: str  # its tool
    argument: str = "command"
    more_arguments: tuple = ()

    def program(self, folder):
        return min(
            Path(folder, "node_modules").glob(self.path), key=lambda path: len(str(path)), default=None
        )

    def call(self, command):
        return self.shell, {self.argument: command, **dict(self.more_arguments)}


_DESCRIBED = (("description", "A step"),)
REAL_CLIENTS = {
    "claude-code": RealClient("@anthropic-ai/claude-code-linux-*/claude", claude_code, "Bash"),
    "codex": RealClient("@openai/codex-linux-*/vendor/*/bin/codex", codex, "exec_command", "cmd"),
    "gemini-cli": RealClient("@google/gemini-cli/bundle/gemini.js", gemini_cli, "run_shell_command"),
    "copilot-cli": RealClient("@github/copilot-linux-*/copilot", copilot_cli, "bash", "command", _DESCRIBED),
    "opencode": RealClient("opencode-linux-*/bin/opencode", opencode, "bash", "command", _DESCRIBED),
}
