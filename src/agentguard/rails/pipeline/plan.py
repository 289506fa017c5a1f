"""Resolves the rails that a configuration lists, and refuses one that could not run."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.files.validation import nearest, suggestion
from agentguard.rails.config.ignored_keys import VENDORS, warn
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.config.schema import OutputStreaming
from agentguard.rails.errors import InvalidModelConfigurationError
from agentguard.rails.library.builtin import BuiltinFlow, Unusable
from agentguard.rails.pipeline.flow_engine import FlowEngine
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.prompts.manager import check_prompts

_SLIP = 0.95  # about one letter in the name of a rail


class Rail(Struct, frozen=True):
    """One entry in a list of rails."""

    entry: str  # as written, with any `$name=value`
    name: str
    variables: dict[str, str]
    builtin: BuiltinFlow | None  # None for a flow written in Colang


def is_built_in_name(entry: str, flows: Iterable[str]) -> bool:
    """Whether an unknown name means a built-in or a vendor's rail, and so none of the user's own."""
    name = entry.partition(" $")[0]
    return bool(nearest(name, flows, _SLIP)) or any(name.startswith(word) for _, word, _ in VENDORS)


class RailPlan:
    def __init__(
        self,
        config: LoadedConfig,
        flows: Mapping[str, BuiltinFlow],
        engine: FlowEngine[Any] | None,
        *,
        is_final: bool = True,
    ) -> None:
        """A configuration that is not final may name flows which another, added to it, defines."""
        self._config = config
        self._flows = flows
        self._own_flows = engine.flow_names if engine else ()
        self._check_models()
        self._warn_of_idle_entries()
        check_prompts(config)
        self.rails = {
            stage: [
                self._checked(stage, entry)
                for entry in getattr(config.rails, stage).flows
                if is_final or self.resolve(entry) or is_built_in_name(entry, flows)
            ]
            for stage in Stage
        }
        if is_final and config.passthrough and config.rails.dialog.single_call.enabled:
            message = (
                "passthrough mode and the single call dialog rails mode can't be used at the same time, "
                "since a single call needs a prompt of its own. Switch one of them off."
            )
            raise config.error(("rails", "dialog", "single_call"), message)
        inner = engine.inner_rails if engine else {}
        self.inner_rails = {stage: Rail(name, name, {}, None) for stage, name in inner.items()}
        streaming = config.rails.output.streaming
        is_set = streaming.context_size != OutputStreaming().context_size  # the default shrinks to fit
        if is_set and streaming.context_size >= streaming.chunk_size:
            path = ("rails", "output", "streaming", "context_size")
            raise config.error(path, f"must be less than chunk_size, which is {streaming.chunk_size}.")

    def resolve(self, entry: str) -> Rail | None:
        name, *assignments = re.split(r"(?<!\s)\s++\$(?=\w+\s*=)", entry.strip())
        name = " ".join(name.split())
        pairs = (assignment.partition("=") for assignment in assignments)
        variables = {key.strip(): value.strip().strip("\"'") for key, _, value in pairs}
        if name in self._own_flows:
            return Rail(entry, name, variables, None)
        return Rail(entry, name, variables, self._flows[name]) if name in self._flows else None

    def _checked(self, stage: Stage, entry: str) -> Rail:
        path = ("rails", stage.value, "flows")
        rail = self.resolve(entry)
        if rail is None:
            raise self._config.error(path, self._unknown(stage, entry), entry)
        if flow := rail.builtin:
            if stage not in flow.stages:
                raise self._config.error(path, f"{rail.name!r} belongs under rails.{flow.stages[0]}.", entry)
            try:
                flow.verify(self._config, rail.variables)
            except Unusable as problem:
                raise self._config.error(path, f"{rail.name!r} {problem}", entry) from None
        return rail

    def _unknown(self, stage: Stage, entry: str) -> str:
        for _, word, vendor in VENDORS:
            if word in entry:
                return f"AgentGuard has no {vendor} rail. Define {entry!r} in Colang with your own action."
        names = [name for name, flow in self._flows.items() if stage in flow.stages]
        names += self._own_flows
        return f"no flow is called {entry!r}. {suggestion(entry.partition(' $')[0], names)}"

    def _warn_of_idle_entries(self) -> None:
        """Types are free text, so a misspelt one would leave its entry unused without a word."""
        config = self._config
        for key, entries, wanted in (
            ("models", config.models, "main"),
            ("instructions", config.instructions, "general"),
        ):
            kinds = [entry.type for entry in entries]
            if wanted not in kinds and (close := nearest(wanted, kinds, cutoff=0.7)):
                warn(
                    config.error(
                        (key,), f"none has the type {wanted!r}. Is {close!r} meant to be that?", close
                    )
                )

    def _check_models(self) -> None:
        for model in self._config.models:
            if (variable := model.api_key_env_var) and not os.environ.get(variable):
                message = f"api_key_env_var names {redact(variable)}, which is not set. Export it."
                raise self._config.error(("models",), message, variable, InvalidModelConfigurationError)
