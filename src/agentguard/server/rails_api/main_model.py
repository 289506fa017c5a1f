"""The main model of a configuration that leaves its address to the server."""

import os
from collections.abc import AsyncIterator
from contextvars import ContextVar
from typing import Any

from agentguard.llm import LLMModel, LLMResponse, LLMResponseChunk, create_model
from agentguard.llm.types import Prompt
from agentguard.rails import RailsConfig
from agentguard.rails.config.schema import Model
from agentguard.server.gateway.upstream import openai_base
from agentguard.server.settings import Settings

# Of the request that is being served: the model that it names, and its key to the upstream.
requested: ContextVar[tuple[str, str | None]] = ContextVar("requested_model", default=("", None))
_ADDRESS_KEYS = ("base_url", "api_base", "openai_api_base")


def main_model(config: RailsConfig, settings: Settings) -> LLMModel | None:
    """None if the configuration's own main model applies as it is."""
    own = next((model for model in config.models if model.type == "main"), None)
    url = openai_base(settings.upstream) if settings.upstream else os.environ.get("MAIN_MODEL_BASE_URL")
    if own is not None:
        is_open = own.engine == "openai" and own.parameters.keys().isdisjoint(_ADDRESS_KEYS)
        return _ServedModel(own, url) if url and is_open else None
    # Under the name "openai", OPENAI_API_KEY would be sent to any upstream.
    engine = os.environ.get("MAIN_MODEL_ENGINE") or ("upstream" if settings.upstream else "openai")
    return _ServedModel(Model("main", engine), url)


class _ServedModel:
    def __init__(self, model: Model, url: str | None) -> None:
        self._model = model
        self.provider_name = model.engine
        self.provider_url = url

    @property
    def model_name(self) -> str:
        return self._model.model or requested.get()[0]

    async def generate_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> LLMResponse:
        return await self._client().generate_async(prompt, stop=stop, **kwargs)

    def stream_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> AsyncIterator[LLMResponseChunk]:
        return self._client().stream_async(prompt, stop=stop, **kwargs)

    def _client(self) -> LLMModel:
        model = self._model
        key = os.environ.get(model.api_key_env_var or "") or requested.get()[1]
        parameters = {"base_url": self.provider_url, "api_key": key, "max_retries": 0} | model.parameters
        return create_model(model.engine, self.model_name, parameters, mode=model.mode)
