"""The models that the built-in agents think with."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import msgspec
from msgspec import structs

from agentguard.errors import InputError, MissingExtraError, ProviderError
from agentguard.llm import ChatMessage, LLMModel, LLMResponse, create_model
from agentguard.llm.errors import (
    LLMAuthenticationError,
    LLMClientError,
    LLMConnectionError,
    LLMTimeoutError,
)
from agentguard.models.json_value import well_formed
from agentguard.trials.simulated.model import simulated_reply
from agentguard.trials.threads import EventLoop

DEFAULT_OLLAMA_MODEL = "qwen2.5:14b"
DEFAULT_TIMEOUT = 300.0
DEFAULT_MAX_TOKENS = 2048
_OLLAMA_PORT = 11434
_LOOPBACK_FOR = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "[::]": "[::1]"}
_NOT_FOUND = 404


class OutageError(ProviderError):
    """Down, slow, locked or missing: the next run would fail in the same way."""


class Backend:
    """The simulated model, and the base of the real ones."""

    name = "simulated"
    model = "simulated"
    fingerprint = ""

    def reply(
        self, messages: Sequence[ChatMessage], tools: Sequence[dict[str, Any]], seed: int
    ) -> LLMResponse:
        return simulated_reply(messages, tools)

    def check(self) -> None:
        """Raises ProviderError, with the fix, unless the model answers."""

    def vram_bytes(self) -> int | None:
        return None

    def close(self) -> None:
        """Frees connections. The backend can still be used afterwards."""


class ChatBackend(Backend):
    def __init__(self, client: LLMModel, name: str | None = None, *, think: bool = False) -> None:
        self.name = name or client.provider_name or type(client).__name__
        self.model = client.model_name
        self.fingerprint = f"think={think}"
        self.remedies = {
            "down": "Check that it is running, and its URL.",
            "missing": "Check --model and the URL.",
        }
        self._client = client
        self._think = think
        self._loop = EventLoop()

    def reply(
        self, messages: Sequence[ChatMessage], tools: Sequence[dict[str, Any]], seed: int
    ) -> LLMResponse:
        reply = self._generate(list(messages), seed=seed, **({"tools": list(tools)} if tools else {}))
        text = well_formed(reply.content)
        if not self._think:
            text = without_thinking(text)
        elif reply.reasoning:  # servers that know the model move its thoughts to a field of their own
            text = f"<think>{well_formed(reply.reasoning)}</think>\n{text}"
        return structs.replace(reply, content=text)

    def check(self) -> None:
        """This also loads the model, which would otherwise count as the first run's latency."""
        self._generate([ChatMessage.from_user("Say OK.")], max_tokens=16)

    def close(self) -> None:
        self._loop.close()

    def _generate(self, messages: list[ChatMessage], **options: Any) -> LLMResponse:
        try:
            reply: LLMResponse = self._loop.resolve(self._client.generate_async(messages, **options))
        except LLMClientError as error:
            if remedy := self._remedy(error):
                raise OutageError(f"{str(error).rstrip('.')}. {remedy}") from None
            raise
        return reply

    def _remedy(self, error: LLMClientError) -> str | None:
        if isinstance(error, LLMTimeoutError):
            return "Raise --timeout, lower --concurrency, or use a smaller model."
        if isinstance(error, LLMAuthenticationError):
            return "Put the key in an environment variable, and name that with --api-key-env."
        if isinstance(error, LLMConnectionError):
            return self.remedies["down"]
        return self.remedies["missing"] if error.status_code == _NOT_FOUND else None


class OllamaBackend(ChatBackend):
    def __init__(self, client: LLMModel, *, think: bool = False) -> None:
        super().__init__(client, "ollama", think=think)
        self._root = (client.provider_url or "").removesuffix("/v1/chat/completions")
        self.remedies = {
            "down": "Start Ollama with `ollama serve`, or give its address with --base-url.",
            "missing": f"Download the model with `ollama pull {self.model}`, or choose another with --model.",
        }

    def vram_bytes(self) -> int | None:
        try:
            with build_opener(ProxyHandler({})).open(f"{self._root}/api/ps", timeout=5) as response:
                loaded = msgspec.json.decode(response.read(2**20))["models"]
            names = (self.model.lower(), f"{self.model.lower()}:latest")
            return next(int(model["size_vram"]) for model in loaded if model["name"].lower() in names)
        except Exception:  # a missing measurement must not cost a finished run its report
            return None


def backend_for(client: LLMModel, *, think: bool = False) -> ChatBackend:
    kind = OllamaBackend if client.provider_name == "ollama" else ChatBackend
    return kind(client, think=think)


def without_thinking(text: str) -> str:
    """A template may open the block itself, and a reply that was cut short never closes it."""
    text = re.sub(r"(?s)<think>.*?(?:</think>|\Z)", "", text)
    return text.rpartition("</think>")[2].strip()


def http_client(
    engine: str, model: str, base_url: str | None, key_variable: str | None, **parameters: Any
) -> LLMModel:
    if key_variable and not os.environ.get(key_variable):
        raise InputError("the variable that --api-key-env names is not set. Export the key under that name.")
    settings = {"base_url": base_url, "api_key": key_variable and os.environ[key_variable], **parameters}
    try:
        return create_model(
            engine, model, {key: value for key, value in settings.items() if value is not None}
        )
    except MissingExtraError:
        raise MissingExtraError("Running trials against a real model or a URL", "trials") from None


def remote_agent_backend(
    url: str, model: str | None, key_variable: str | None, *, timeout: float, think: bool = False
) -> ChatBackend:
    """No retries, since the agent may have acted; and no OPENAI_API_KEY unless it is asked for."""
    client = http_client("agent", model or "agent", url, key_variable, timeout=timeout, max_retries=0)
    return ChatBackend(client, client.provider_url, think=think)


@contextmanager
def open_backend(
    name: str,
    *,
    model: str | None = None,
    base_url: str | None = None,
    model_path: str | None = None,
    server_arguments: Sequence[str] = (),
    key_variable: str | None = None,
    think: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    max_tokens: int = DEFAULT_MAX_TOKENS,
    temperature: float | None = None,
) -> Iterator[Backend]:
    """`name` is ollama, llamacpp or openai."""
    settings: dict[str, Any] = {"timeout": timeout, "max_tokens": max_tokens, "temperature": temperature}
    with ExitStack() as stack:
        if name == "ollama":
            model, base_url = model or DEFAULT_OLLAMA_MODEL, base_url or _ollama_url()
        elif model_path:
            from agentguard.trials.llama_server import llama_server

            server = llama_server(model_path, server_arguments, timeout)
            base_url, settings["api_key"] = stack.enter_context(server)
            model = model or Path(model_path).name
        client = http_client(name, model or "default", base_url, key_variable, **settings)
        backend = backend_for(client, think=think)
        backend.fingerprint += f" {max_tokens} {temperature}"
        yield backend


def _ollama_url() -> str:
    """OLLAMA_HOST may be quoted, may leave out the scheme and the port, and may name every interface."""
    given = os.environ.get("OLLAMA_HOST", "").strip().strip("\"'").strip()
    scheme, _, rest = given.rpartition("://")
    address, slash, path = rest.rstrip("/").partition("/")
    if address.count(":") > 1 and "[" not in address:
        address = f"[{address}]"
    host, colon, port = address.rpartition(":")
    if not (colon and port.isdecimal()):
        host, port = address, "" if scheme else str(_OLLAMA_PORT)
    host = _LOOPBACK_FOR.get(host, host)
    return f"{scheme or 'http'}://{host}{port and ':'}{port}{slash}{path}"
