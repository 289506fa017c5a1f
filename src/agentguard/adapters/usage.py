"""Token counts, whichever provider's or framework's names they go by."""

from typing import Any

from agentguard.adapters.fields import count
from agentguard.adapters.format import Json
from agentguard.adapters.io.embedded_json import as_object, first
from agentguard.models import Usage


def read_usage(value: Any) -> Usage | None:
    used = as_object(value)
    prompt = count(first(used, "prompt_tokens", "input_tokens", "promptTokens", "inputTokens"))
    reply = first(used, "completion_tokens", "output_tokens", "completionTokens", "outputTokens")
    if not prompt and reply is None:
        return _gemini_usage(used)
    details = as_object(first(used, "prompt_tokens_details", "input_tokens_details", "input_token_details"))
    cache_read = count(first(used, "cache_read_input_tokens", "cacheReadInputTokens"))
    if "prompt_tokens" not in used and not details:  # Anthropic and Bedrock count the cache apart
        prompt += cache_read + count(first(used, "cache_creation_input_tokens", "cacheWriteInputTokens"))
    cached = first(details, "cached_tokens", "cache_read") or cache_read or used.get("cached_input_tokens")
    return usage_from(prompt, reply, cached)


def usage_from(prompt: Any, reply: Any, cached: Any) -> Usage | None:
    prompt, reply, cached = count(prompt), count(reply), count(cached)
    # A cache larger than the prompt shows that the prompt was counted without it.
    return Usage(prompt + cached if cached > prompt else prompt, reply, cached) if prompt or reply else None


def _gemini_usage(used: Json) -> Usage | None:
    tokens = {key.replace("_", "").lower().removesuffix("tokencount"): value for key, value in used.items()}
    prompt = count(tokens.get("prompt")) + count(tokens.get("tooluseprompt"))
    reply = count(tokens.get("candidates")) + count(tokens.get("thoughts"))
    return usage_from(prompt, reply, tokens.get("cachedcontent"))
