"""What the pipeline needs from an interpreter of Colang."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from agentguard.rails.config import RailsConfig
    from agentguard.rails.pipeline.context import RailsContext
    from agentguard.rails.pipeline.stage import Stage
    from agentguard.rails.pipeline.turn import Turn

TurnAction = Callable[..., Awaitable[Any]]  # takes the turn, then the action's arguments by name


class FlowEngine(Protocol):
    @property
    def flow_names(self) -> Collection[str]:
        """The flows that the configuration defines. They replace built-in ones of the same name."""

    @property
    def bot_messages(self) -> Mapping[str, Sequence[str]]: ...

    @property
    def actions(self) -> Mapping[str, TurnAction]: ...

    @property
    def inner_rails(self) -> Mapping[Stage, str]:
        """Flows that the dialog itself runs as rails. The pipeline runs them when it skips the dialog."""

    @property
    def kb(self) -> Any: ...

    def attach(self, services: RailsContext) -> None:
        """Called once, before any turn."""

    async def run_rail(self, turn: Turn, name: str) -> None:
        """Run one flow to its end. It blocks with `turn.stop()` and rewrites through `turn.context`."""

    async def utter(self, turn: Turn, intent: str) -> None:
        """Do what `bot <intent>` does."""

    async def respond(self, turn: Turn) -> None:
        """The dialog stage: from a checked user message to the bot's replies."""

    async def generate_events(self, turn: Turn) -> None:
        """Carry on from the events that the caller gave."""


def load_flow_engine(config: RailsConfig) -> FlowEngine | None:
    """None for a configuration without flows or documents, which then never touches an interpreter."""
    if config.colang_version != "1.0":
        from agentguard.rails.colang_v2 import InteractionEngine

        return InteractionEngine(config)
    if not (config.colang or config.docs or config.user_messages or config.flows):
        return None
    from agentguard.rails.colang_v1.engine import load_engine

    return load_engine(config)
