"""What NeMo Guardrails accepts and AgentGuard has no use for."""

import warnings
from collections.abc import Iterator
from typing import Any

from agentguard.files.validation import KeyPath, LocatedData
from agentguard.rails.errors import ConfigurationWarning

# The key under `rails.config`, the word in its flows' names, and the vendor.
VENDORS = (
    ("fact_checking", "alignscore", "AlignScore"),
    ("autoalign", "autoalign", "AutoAlign"),
    ("clavata", "clavata", "Clavata"),
    ("cleanlab", "cleanlab", "Cleanlab"),
    ("crowdstrike_aidr", "crowdstrike", "CrowdStrike AIDR"),
    ("f5", "f5 ", "F5"),
    ("fiddler", "fiddler", "Fiddler"),
    ("gcp", "gcpnlp", "Google Cloud text moderation"),
    ("gliner", "gliner", "GLiNER"),
    ("guardrails_ai", "guardrailsai", "Guardrails AI"),
    ("hf_classifier", "hf classifier", "Hugging Face classifier"),
    ("pangea", "pangea", "Pangea"),
    ("patronus", "patronus", "Patronus"),
    ("policyai", "policyai", "PolicyAI"),
    ("polygraf", "polygraf", "Polygraf"),
    ("privateai", " pii on ", "Private AI"),
    ("prompt_security", "protect prompt", "Prompt Security"),
    ("prompt_security", "protect response", "Prompt Security"),
    ("trend_micro", "trend ai", "Trend Micro"),
)

_SDK = "your OpenTelemetry SDK decides this"
_UNUSED = {
    "actions_server_url": "actions run in this process",
    "event_source_uid": "events always name AgentGuard as their source",
    "imported_paths": "use import_paths",
    "raw_llm_call_action": "use passthrough",
    "streaming": "call stream_async to stream",
    "core.embedding_search_provider.cache": "embeddings are kept in memory",
    "knowledge_base.embedding_search_provider.cache": "embeddings are kept in memory",
    "models.*.cache.stats": "cache hits are in the log and in spans",
    "models.*.reasoning_config": "reasoning is always kept apart from the reply",
    "rails.output.apply_to_reasoning_traces": "reasoning is always kept apart from the reply",
    "rails.config.jailbreak_detection.embedding": "the built-in detector needs no embeddings",
    "rails.config.sensitive_data_detection.*.mask_token": "a match becomes <ENTITY>",
    "tracing.span_format": "spans always follow OpenTelemetry's conventions",
    **{f"tracing.adapters.*.{key}": _SDK for key in ("service_name", "exporter", "resource_attributes")},
    **{f"rails.config.{key}": f"there is no built-in {name} rail" for key, _, name in VENDORS},
}


def drop_unused_keys(document: LocatedData) -> None:
    for pattern, reason in _UNUSED.items():
        for parent, path in list(_matches(document.data, pattern.split("."), ())):
            del parent[path[-1]]
            warn(document.error(path, f"has no effect: {reason}."))


def warn(problem: Exception | str) -> None:
    warnings.warn(str(problem), ConfigurationWarning, stacklevel=2)


def _matches(value: Any, keys: list[str], path: KeyPath) -> Iterator[tuple[Any, KeyPath]]:
    children = (
        value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else ())
    )
    for key, child in children:
        if keys == [key]:
            yield value, (*path, key)
        elif len(keys) > 1 and keys[0] in ("*", key):
            yield from _matches(child, keys[1:], (*path, key))
