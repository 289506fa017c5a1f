"""Indexes that are built when first searched, with the provider that the configuration names."""

import asyncio
import inspect
import os
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.llm.embeddings import EmbeddingModel, EmbeddingsIndex, IndexItem, create_embedder
from agentguard.llm.embeddings.factory import LEXICAL
from agentguard.llm.embeddings.lexical import LexicalIndex
from agentguard.llm.embeddings.vectors import VectorIndex
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.config.schema import EmbeddingSearchProvider
from agentguard.rails.errors import InvalidModelConfigurationError


class Providers:
    """Looked up late, because `config.py` and the caller register theirs after the engine is built."""

    embedders: Mapping[str, Any]
    indexes: Mapping[str, Any]

    def __init__(self, config: LoadedConfig) -> None:
        self._config = config
        self._models: dict[str, EmbeddingModel] = {}

    def new_index(self, section: str) -> EmbeddingsIndex:
        choice: EmbeddingSearchProvider = getattr(self._config, section).embedding_search_provider
        registered = self.indexes
        if choice.name in registered:
            index: EmbeddingsIndex = registered[choice.name](**choice.parameters)
            return index
        if choice.name != "default":
            hint = suggestion(choice.name, ["default", *registered])
            path = (section, "embedding_search_provider", "name")
            raise self._config.error(path, f"no search provider is registered as {choice.name!r}. {hint}")
        model = self._model(choice)
        return VectorIndex(model) if model else LexicalIndex()

    def _model(self, choice: EmbeddingSearchProvider) -> EmbeddingModel | None:
        listed = next((model for model in self._config.models if model.type == "embeddings"), None)
        engine = choice.parameters.get("embedding_engine") or (listed.engine if listed else LEXICAL)
        name = choice.parameters.get("embedding_model") or (listed.model if listed else None)
        if engine == LEXICAL:
            return None
        parameters = dict(choice.parameters.get("embedding_parameters") or {})
        if listed and listed.engine == engine:
            key = {"api_key": os.environ.get(listed.api_key_env_var)} if listed.api_key_env_var else {}
            parameters = listed.parameters | key | parameters
        identity = repr((engine, name, parameters))
        if identity not in self._models:
            try:
                self._models[identity] = create_embedder(engine, name, parameters, self.embedders)
            except InputError as error:
                raise self._config.error(
                    ("models",), error.message, "embeddings", InvalidModelConfigurationError
                ) from None
        return self._models[identity]


class LazyIndex:
    def __init__(self, providers: Providers, section: str, items: list[IndexItem]) -> None:
        self._providers = providers
        self._section = section
        self._items = items
        self._index: EmbeddingsIndex | None = None
        self._locks: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()

    async def index(self) -> EmbeddingsIndex:
        if self._index is None:
            async with self._locks.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
                if self._index is None:
                    index = self._providers.new_index(self._section)
                    await index.add_items(self._items)
                    await index.build()
                    self._index = index
        return self._index

    async def nearest(self, text: str, count: int, threshold: float | None = None) -> list[IndexItem]:
        if not self._items:
            return []
        index = await self.index()
        if threshold is None and isinstance(index, LexicalIndex | VectorIndex):
            return await index.search(text, count)
        # Providers written for older releases of NeMo Guardrails take no threshold.
        takes_threshold = "threshold" in inspect.signature(index.search).parameters
        return await index.search(
            text, max_results=count, **({"threshold": threshold} if takes_threshold else {})
        )
