"""What the pipeline needs from an interpreter of Colang."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from agentguard.rails.pipeline.stage import Stage

TurnT = TypeVar("TurnT", contravariant=True)  # always `Turn`, which is defined on top of this
TurnAction = Callable[..., Awaitable[Any]]  # takes the turn, then the action's arguments by name


class FlowEngine(Protocol[TurnT]):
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

    def attach(self, embedders: Mapping[str, Any], indexes: Mapping[str, Any]) -> None:
        """Called once, before any turn, with the tables in which providers will be registered."""

    async def run_rail(self, turn: TurnT, name: str) -> None:
        """Run one flow to its end. It blocks with `turn.stop()` and rewrites through `turn.context`."""

    async def utter(self, turn: TurnT, intent: str) -> None:
        """Do what `bot <intent>` does."""

    async def respond(self, turn: TurnT) -> None:
        """The dialog stage: from a checked user message to the bot's replies."""

    async def generate_events(self, turn: TurnT) -> None:
        """Carry on from the events that the caller gave."""
