"""Builds an embedding model from an engine's name."""

from collections.abc import Mapping
from typing import Any

from agentguard.errors import InputError
from agentguard.files.validation import respelt, suggestion
from agentguard.llm.embeddings.onnx_model import OnnxModel
from agentguard.llm.embeddings.types import EmbeddingModel

LEXICAL = "lexical"
LOCAL_ENGINES = ("onnx", "FastEmbed", "SentenceTransformers")
_REMOTE_ENGINES = ("openai", "azure", "azure_openai", "AzureOpenAI", "nim", "nvidia_ai_endpoints", "ollama")

_providers: dict[str, Any] = {}


def register_embedding_provider(model: type, engine_name: str | None = None) -> None:
    """Makes `engine: <engine_name>` build this class, in every configuration."""
    name = engine_name or getattr(model, "engine_name", None)
    if not name:
        raise InputError(f"{model.__name__} has no engine_name. Set one, or pass it.")
    _providers[name] = model


def create_embedder(
    engine: str,
    model: str | None = None,
    parameters: Mapping[str, Any] | None = None,
    providers: Mapping[str, Any] | None = None,
) -> EmbeddingModel:
    """`providers` beat the registered ones, which beat those built in."""
    parameters = dict(parameters or {})
    classes = {**dict.fromkeys(LOCAL_ENGINES, OnnxModel), **_providers, **(providers or {})}
    engine = engine if engine in classes else respelt(engine, [*classes, *_REMOTE_ENGINES])
    if engine in classes:
        made: EmbeddingModel = classes[engine](embedding_model=model, **parameters)
        return made
    if engine not in _REMOTE_ENGINES and "base_url" not in parameters:
        hint = suggestion(engine, [LEXICAL, *classes, *_REMOTE_ENGINES])
        raise InputError(f"no embedding engine is called {engine!r}. {hint} Or set `base_url`.")
    if not model:
        raise InputError(f"the {engine!r} embedding engine needs a model's name. Add `model:`.")

    from agentguard.llm.embeddings.remote import RemoteModel
    from agentguard.llm.factory import model_endpoint

    if engine in ("nim", "nvidia_ai_endpoints"):
        parameters.setdefault("input_type", "query")  # NVIDIA's retrieval models refuse a request without one
    engine = "azure" if engine == "AzureOpenAI" else engine
    return RemoteModel(*model_endpoint(engine, model, parameters, "/embeddings"))
