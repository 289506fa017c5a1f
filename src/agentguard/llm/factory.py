"""Builds a model from an engine's name and its parameters."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from agentguard.errors import InputError
from agentguard.files.validation import LocatedData, nearest, respelt, suggestion
from agentguard.llm.types import LLMModel

if TYPE_CHECKING:
    from agentguard.llm.endpoint import Endpoint


class _Engine(NamedTuple):
    url: str | None
    url_variable: str | None
    key_variable: str | None


_NVIDIA = _Engine("https://integrate.api.nvidia.com/v1", None, "NVIDIA_API_KEY")
_AZURE = _Engine(None, "AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY")
_ENGINES = {
    "openai": _Engine("https://api.openai.com/v1", "OPENAI_BASE_URL", "OPENAI_API_KEY"),
    "anthropic": _Engine("https://api.anthropic.com", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"),
    "azure": _AZURE,
    "azure_openai": _AZURE,
    "nim": _NVIDIA,
    "nvidia_ai_endpoints": _NVIDIA,
    "ollama": _Engine("http://localhost:11434", None, None),
}
# LangChain's names for the same settings, which older configurations use.
_ALIASES = {
    "openai_api_base": "base_url",
    "api_base": "base_url",
    "nim_base_url": "base_url",
    "azure_endpoint": "base_url",
    "anthropic_api_url": "base_url",
    "openai_api_key": "api_key",
    "nvidia_api_key": "api_key",
    "anthropic_api_key": "api_key",
    "openai_api_version": "api_version",
    "deployment_name": "azure_deployment",
    "request_timeout": "timeout",
    "model_name": "model",
}
_IGNORED = ("streaming", "stream_usage", "verbose", "openai_api_type", "connect_timeout")

_providers: dict[str, Callable[..., Any]] = {}


def register_provider(name: str, provider_cls: Callable[..., Any]) -> None:
    """Makes `engine: <name>` build `provider_cls(model=..., **parameters)`."""
    _providers[name] = provider_cls


def as_model(model: Any) -> LLMModel:
    """`model` itself if it fits the protocol, or a wrapper if it is LangChain's."""
    if hasattr(model, "generate_async"):
        fitting: LLMModel = model
        return fitting
    if hasattr(model, "ainvoke"):
        from agentguard.llm.langchain_chat import LangChainModel

        return LangChainModel(model)
    raise InputError(f"a {type(model).__name__} is not a model. Pass a LangChain model or an LLMModel.")


def create_model(
    engine: str, model: str | None = None, parameters: Mapping[str, Any] | None = None, *, mode: str = "chat"
) -> LLMModel:
    """`base_url`, `api_key`, `timeout`, `max_retries` and `default_headers` set up the connection.

    Other parameters go into every request. An unknown engine with a `base_url` speaks OpenAI's format.
    """
    if engine in _providers:
        return as_model(_providers[engine](**{**({"model": model} if model else {}), **(parameters or {})}))
    engine = respelt(engine, _ENGINES)
    path = "/completions" if mode == "text" else "/chat/completions"
    endpoint, fields = model_endpoint(engine, model, parameters, path)
    name = fields.pop("model")

    from agentguard.llm.anthropic_chat import AnthropicModel
    from agentguard.llm.openai_chat import OpenAIChatModel

    if engine == "anthropic":
        return AnthropicModel(name, endpoint, fields)
    return OpenAIChatModel(name, endpoint, engine, fields, text_mode=mode == "text")


def model_endpoint(
    engine: str, model: str | None, parameters: Mapping[str, Any] | None, path: str
) -> tuple[Endpoint, dict[str, Any]]:
    """The endpoint for one of OpenAI's paths, and the fields for each request's body, `model` among them."""
    settings = {
        _ALIASES.get(key, key): value for key, value in (parameters or {}).items() if key not in _IGNORED
    }
    settings |= settings.pop("model_kwargs", None) or {}
    settings |= settings.pop("extra_body", None) or {}
    for key in settings.keys() - {"base_url", "api_key"}:
        # Taken for a field of the request, it would send the conversation to the engine's default address.
        if meant := nearest(str(key), ("base_url", "api_key"), cutoff=0.8):
            raise InputError(f"there is no parameter {key!r}. Did you mean {meant!r}?")
    known = _ENGINES.get(engine, _Engine(None, None, None))
    url = settings.pop("base_url", None) or os.environ.get(known.url_variable or "") or known.url
    if not url:
        hint = "" if engine in _ENGINES else f" {suggestion(engine, [*_ENGINES, *_providers])}"
        raise InputError(f"the {engine!r} engine has no address. Set `base_url` in its parameters.{hint}")
    if not (model := model or settings.get("model") or settings.get("azure_deployment")):
        raise InputError(f"the {engine!r} engine needs a model's name. Add `model:`.")
    settings["model"] = str(model)

    from agentguard.llm.anthropic_chat import API_VERSION
    from agentguard.llm.endpoint import DEFAULT_RETRIES, DEFAULT_TIMEOUT, Endpoint

    url = str(url).rstrip("/")
    key = str(settings.pop("api_key", None) or os.environ.get(known.key_variable or "", "")).strip()
    query = dict(settings.pop("default_query", None) or {})
    if engine == "anthropic":
        url = f"{url.removesuffix('/v1')}/v1/messages"
        headers = {"x-api-key": key, "anthropic-version": API_VERSION}
    elif known is _AZURE:
        url, headers = _azure_base(url, settings, query) + path, {"api-key": key}
    else:
        url = url.removesuffix(path) + ("" if urlsplit(url).path or engine == "openai" else "/v1") + path
        headers = {"Authorization": f"Bearer {key}"} if key else {}
    numbers = LocatedData(None)
    timeout = numbers.convert(settings.pop("timeout", None) or DEFAULT_TIMEOUT, float, ("timeout",))
    retries = numbers.convert(settings.pop("max_retries", DEFAULT_RETRIES), int, ("max_retries",))
    headers |= settings.pop("default_headers", None) or {}
    url = f"{url}?{urlencode(query)}" if query else url
    return Endpoint(url, headers, timeout=timeout, max_retries=retries), settings


def _azure_base(url: str, settings: dict[str, Any], query: dict[str, Any]) -> str:
    """With an API version, the deployment is part of the path; without one, Azure's v1 API applies."""
    deployment = settings.pop("azure_deployment", None) or settings["model"]
    if version := settings.pop("api_version", None) or os.environ.get("OPENAI_API_VERSION"):
        query["api-version"] = version
    if "/openai/" in url:
        return url
    if "api-version" in query:
        return f"{url}/openai/deployments/{quote(str(deployment), safe='')}"
    settings["model"] = deployment
    return f"{url}/openai/v1"
