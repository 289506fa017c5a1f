"""What all the turns of one engine share."""

import os
from collections.abc import Awaitable, Callable, Hashable
from functools import cached_property
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.forking import fork_safe_lock
from agentguard.llm.factory import create_model
from agentguard.llm.types import LLMModel, LLMResponse
from agentguard.rails.actions.user_action import UserAction
from agentguard.rails.config.ignored_keys import warn
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.config.schema import Model
from agentguard.rails.errors import InvalidModelConfigurationError
from agentguard.rails.library.builtin import BOT_MESSAGES, INTERNAL_ERROR
from agentguard.rails.observability.telemetry import Telemetry
from agentguard.rails.pipeline.conversation import Conversations
from agentguard.rails.pipeline.flow_engine import FlowEngine, TurnT
from agentguard.rails.pipeline.plan import Rail, RailPlan
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.prompts.manager import LLMTaskManager

T = TypeVar("T")


class Pipeline(Generic[TurnT]):
    def __init__(
        self,
        config: LoadedConfig,
        plan: RailPlan,
        engine: FlowEngine[TurnT] | None,
        *,
        verbose: bool,
        wire_format: bool,
    ) -> None:
        self.config = config
        self.verbose = verbose
        self.wire_format = wire_format  # the reply keeps the model's spacing, and is always a message
        self.verbatim = wire_format or bool(config.passthrough)
        self.is_colang_2 = config.colang_version == "2.x"
        self.plan = plan
        self.engine = engine
        self.prompts = LLMTaskManager(config)
        self.telemetry = Telemetry(config)
        self.conversations = Conversations()
        self.models: dict[str, LLMModel] = {}
        self.is_text_model = any(model.type == "main" and model.mode == "text" for model in config.models)
        self.model_caches: dict[str, LRUCache[bytes, LLMResponse]] = {
            model.type: LRUCache(model.cache.maxsize)
            for model in config.models
            if model.cache and model.cache.enabled
        }
        self.model_cache_lock = fork_safe_lock(self, "model_cache_lock")
        self.actions: dict[str, UserAction] = {}
        self.action_parameters: dict[str, Any] = {}
        self.embedding_providers: dict[str, Any] = {}
        self.embedding_search_providers: dict[str, Any] = {}
        self.passthrough_fn: Callable[..., Awaitable[Any]] | None = None
        self._shared: dict[Hashable, Any] = {}
        if self.engine:
            self.engine.attach(self.embedding_providers, self.embedding_search_providers)

    def create_models(self) -> None:
        for model in self.config.models:
            if model.type != "embeddings" and model.type not in self.models:
                self.models[model.type] = self._created(model)

    def model(self, kind: str) -> LLMModel:
        if kind not in self.models:
            hint = (
                "Add one under `models`, or pass llm=." if kind == "main" else suggestion(kind, self.models)
            )
            raise InvalidModelConfigurationError(f"there is no model of type {kind!r}. {hint}")
        return self.models[kind]

    def shared(self, make: Callable[..., T], *arguments: Hashable) -> T:
        """`make(config, *arguments)`, made once: a rail's compiled patterns or its endpoint."""
        key = (make, *arguments)
        if key not in self._shared:
            self._shared[key] = make(self.config, *arguments)
        made: T = self._shared[key]
        return made

    def is_local(self, rail: Rail) -> bool:
        """Whether a rail is quick, calls nothing outside this process and is not the user's own code."""
        flow = rail.builtin
        return flow is not None and flow.action not in self.actions and flow.is_local(self.config)

    @cached_property
    def speculates(self) -> bool:
        if not self.config.rails.input.speculative_generation:
            return False
        rewrites = any(rail.builtin and rail.builtin.rewrites for rail in self.plan.rails[Stage.INPUT])
        retrieves = self.plan.rails[Stage.RETRIEVAL] or "retrieve_relevant_chunks" in self.actions
        if rewrites or retrieves or self.engine:
            reason = (
                "an input rail rewrites the message" if rewrites else "flows or retrieval shape the prompt"
            )
            warn(self.config.error(("rails", "input", "speculative_generation"), f"has no effect: {reason}."))
            return False
        return True

    @cached_property
    def refusals(self) -> frozenset[str]:
        """The texts with which built-in rails turn a message down."""
        own = {**self.config.bot_messages, **(self.engine.bot_messages if self.engine else {})}
        texts = [text for intent, default in BOT_MESSAGES.items() for text in own.get(intent) or default]
        translated = self.config.rails.config.content_safety.multilingual.refusal_messages or {}
        return frozenset([INTERNAL_ERROR, *texts, *translated.values()])

    @cached_property
    def scripted_replies(self) -> frozenset[str]:
        """The texts that the configuration wrote itself, which output rails do not judge."""
        own = self.engine.bot_messages if self.engine else self.config.bot_messages
        return self.refusals.union(*own.values())

    def _created(self, model: Model) -> LLMModel:
        key = {"api_key": os.environ.get(model.api_key_env_var)} if model.api_key_env_var else {}
        try:
            return create_model(model.engine, model.model, model.parameters | key, mode=model.mode)
        except InputError as problem:
            raise self.config.error(
                ("models",), problem.message, model.type, InvalidModelConfigurationError
            ) from None
