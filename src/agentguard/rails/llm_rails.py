"""The engine that applications hold."""

import inspect
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import aclosing
from typing import Any, Self

from agentguard.errors import InputError
from agentguard.llm.blocking import run_blocking
from agentguard.llm.factory import as_model
from agentguard.llm.types import LLMModel
from agentguard.rails.actions.user_action import UserAction
from agentguard.rails.config.loader import FolderCode
from agentguard.rails.errors import InvalidRailsConfigurationError, StreamingNotSupportedError
from agentguard.rails.flow_engines import load_flow_engine
from agentguard.rails.library.registry import FLOWS
from agentguard.rails.observability.log import ExplainInfo
from agentguard.rails.options import GenerationOptions, read_options
from agentguard.rails.pipeline.checks import check_messages
from agentguard.rails.pipeline.context import Pipeline
from agentguard.rails.pipeline.conversation import Conversation, read_messages
from agentguard.rails.pipeline.events import Event
from agentguard.rails.pipeline.plan import RailPlan
from agentguard.rails.pipeline.reply_stream import StreamingHandler, stream_reply, with_metadata
from agentguard.rails.pipeline.request import RailsRequest, continue_events, start_turn
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.rails.prompts.manager import LLMTaskManager
from agentguard.rails.rails_config import RailsConfig
from agentguard.rails.response import RailsResult, RailType, full_response, reply_message

Messages = Sequence[Any]
Options = GenerationOptions | Mapping[str, Any] | None


class LLMRails:
    """Runs every rail of a configuration around a model. One instance serves many conversations at once.

    `llm` replaces the configuration's main model. It is an `LLMModel` or a LangChain model.
    """

    _wire_format = False

    def __init__(self, config: RailsConfig, llm: Any = None, verbose: bool = False) -> None:
        if not isinstance(config, RailsConfig):
            raise InvalidRailsConfigurationError(
                "config must come from agentguard.rails.RailsConfig.from_path."
            )
        self.config = config
        engine = load_flow_engine(config)
        plan = RailPlan(config, FLOWS, engine)
        self.pipeline = Pipeline(config, plan, engine, verbose=verbose, wire_format=self._wire_format)
        self._latest: Turn | None = None
        if llm is not None:
            self.update_llm(llm)
        for folder in config.sources.folders:
            self._run_code(FolderCode(folder))
        self.pipeline.create_models()

    def generate(
        self,
        prompt: str | Messages | None = None,
        messages: Messages | None = None,
        options: Options = None,
        state: Mapping[str, Any] | None = None,
    ) -> Any:
        """Text for a prompt, a message for messages, and a GenerationResponse given `options` or `state`."""
        return run_blocking(self.generate_async(prompt, messages, options, state))

    async def generate_async(
        self,
        prompt: str | Messages | None = None,
        messages: Messages | None = None,
        options: Options = None,
        state: Mapping[str, Any] | None = None,
        streaming_handler: StreamingHandler | None = None,
    ) -> Any:
        prompt, messages, options = _in_place(prompt, messages, options)
        if streaming_handler is None:
            request = self._request(prompt, messages, options, state)
            await request.run()
            request.remember()
        else:
            try:
                request = self._stream_request(prompt, messages, options, state)
                async for piece in stream_reply(request):
                    await streaming_handler.push_chunk(piece)
            finally:
                await streaming_handler.push_chunk(None)
            if request.error:
                raise request.error
        as_text = isinstance(prompt, str) and not self._wire_format
        if options is not None or state is not None:
            return full_response(request.turn, as_text=as_text, with_state=state is not None)
        message = reply_message(request.turn)
        return message["content"] if as_text else message

    def stream_async(
        self,
        prompt: str | Messages | None = None,
        messages: Messages | None = None,
        options: Options = None,
        state: Mapping[str, Any] | None = None,
        include_metadata: bool = False,
        generator: AsyncIterator[str] | None = None,
    ) -> AsyncGenerator[Any, None]:
        """The reply in pieces. With `generator`, the rails check its text instead of a model's."""
        if generator is not None and prompt is None and messages is None:
            messages = [{"role": "context", "content": {}}]
        prompt, messages, options = _in_place(prompt, messages, options)
        return self._stream(
            self._stream_request(prompt, messages, options, state), include_metadata, generator
        )

    def check(self, messages: Messages, rail_types: Iterable[RailType | str] | None = None) -> RailsResult:
        """Run the rails on messages without asking the main model for a reply."""
        return run_blocking(self.check_async(messages, rail_types))

    async def check_async(
        self, messages: Messages, rail_types: Iterable[RailType | str] | None = None
    ) -> RailsResult:
        result, self._latest = await check_messages(self.pipeline, messages, rail_types)
        return result

    def generate_events(self, events: Sequence[Event]) -> list[Event]:
        """The events that follow from `events`, up to the next `Listen`."""
        return run_blocking(self.generate_events_async(events))

    async def generate_events_async(self, events: Sequence[Event]) -> list[Event]:
        turn = self._latest = await continue_events(self.pipeline, GenerationOptions(), events)
        return turn.events[turn.first_event :]

    def process_events(
        self, events: Sequence[Event], state: Any = None, blocking: bool = False
    ) -> tuple[list[Event], dict[str, Any]]:
        """Always waits for every Python action, because nothing runs between two calls."""
        return run_blocking(self.process_events_async(events, state, blocking=True))

    async def process_events_async(
        self, events: Sequence[Event], state: Any = None, blocking: bool = False
    ) -> tuple[list[Event], dict[str, Any]]:
        """The events that Colang 2.x flows send in answer, and the state for the next call."""
        from agentguard.rails.colang_v2.engine import InteractionEngine

        if not isinstance(engine := self.pipeline.engine, InteractionEngine):
            raise InputError("process_events is for Colang 2.x. With Colang 1.0, call generate_events.")
        turn = self._latest = start_turn(self.pipeline, GenerationOptions(), Conversation())
        with self.pipeline.telemetry.request(turn):
            return await engine.process_events(turn, events, state, blocking=blocking)

    def explain(self) -> ExplainInfo:
        """Describes the latest call. With concurrent calls, ask for `log` in each one's options instead."""
        turn = self._latest
        return ExplainInfo(turn.events.colang(), turn.logged_calls()) if turn else ExplainInfo()

    @property
    def llm(self) -> LLMModel | None:
        return self.pipeline.models.get("main")

    @llm.setter
    def llm(self, llm: Any) -> None:
        self.update_llm(llm)

    @property
    def kb(self) -> Any:
        return self.pipeline.engine.kb if self.pipeline.engine else None

    @property
    def runtime(self) -> Self:
        """For code that reaches actions and prompts through `rails.runtime`."""
        return self

    @property
    def llm_task_manager(self) -> LLMTaskManager:
        return self.pipeline.prompts

    @property
    def passthrough_fn(self) -> Callable[..., Awaitable[Any]] | None:
        """An async `fn(context, events)` that answers in place of the main model."""
        return self.pipeline.passthrough_fn

    @passthrough_fn.setter
    def passthrough_fn(self, function: Callable[..., Awaitable[Any]] | None) -> None:
        self.pipeline.passthrough_fn = function

    def update_llm(self, llm: Any) -> None:
        self.pipeline.models["main"] = as_model(llm)

    def register_action(self, action: Any, name: str | None = None) -> Self:
        if not (callable(action) or hasattr(action, "run") or hasattr(action, "ainvoke")):
            raise InputError("register_action takes the function first, then its name.")
        wrapped = UserAction(action)
        self.pipeline.actions[name or wrapped.name] = wrapped
        return self

    def register_action_param(self, name: str, value: Any) -> Self:
        """Passes `value` to every action that has a parameter called `name`."""
        self.pipeline.action_parameters[name] = value
        return self

    def register_filter(self, filter_fn: Callable[..., Any], name: str | None = None) -> Self:
        self.pipeline.prompts.env.filters[name or filter_fn.__name__] = filter_fn
        return self

    def register_output_parser(self, output_parser: Callable[[str], Any], name: str) -> Self:
        self.pipeline.prompts.output_parsers[name] = output_parser
        return self

    def register_prompt_context(self, name: str, value_or_fn: Any) -> Self:
        self.pipeline.prompts.prompt_context[name] = value_or_fn
        return self

    def register_embedding_provider(self, cls: Any, name: str | None = None) -> Self:
        self.pipeline.embedding_providers[name or cls.engine_name] = cls
        return self

    def register_embedding_search_provider(self, name: str, cls: Any) -> Self:
        self.pipeline.embedding_search_providers[name] = cls
        return self

    def _run_code(self, code: FolderCode) -> None:
        setup, actions = code.load(self.pipeline)
        for action in actions:
            self.register_action(action)
        if init := getattr(setup, "init", None):
            with code.running():
                if inspect.iscoroutine(result := init(self)):
                    run_blocking(result)

    def _request(self, prompt: Any, messages: Messages | None, options: Options, state: Any) -> RailsRequest:
        request = RailsRequest(self.pipeline, read_messages(prompt, messages), read_options(options), state)
        self._latest = request.turn
        return request

    def _stream_request(
        self, prompt: Any, messages: Messages | None, options: Options, state: Any
    ) -> RailsRequest:
        request = self._request(prompt, messages, options, state)
        if request.turn.selected(Stage.OUTPUT) and not self.config.rails.output.streaming.enabled:
            message = "output rails can check a stream only with `streaming: {enabled: true}` here. Add it."
            raise self.config.error(("rails", "output"), message, kind=StreamingNotSupportedError)
        return request

    async def _stream(
        self, request: RailsRequest, include_metadata: bool, source: AsyncIterator[str] | None
    ) -> AsyncGenerator[Any, None]:
        async with aclosing(stream_reply(request, source)) as pieces:
            async for piece in pieces:
                yield {"text": piece} if include_metadata else piece
        if include_metadata:
            yield with_metadata(request.turn)


def _in_place(prompt: Any, messages: Any, options: Options) -> tuple[str | None, Messages | None, Options]:
    """Also takes the order that NeMo Guardrails' IORails has: messages first, then options."""
    if isinstance(prompt, list | tuple) and not isinstance(messages, list | tuple):
        return None, prompt, options if messages is None else messages
    return prompt, messages, options
