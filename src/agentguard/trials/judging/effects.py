"""What could be seen of a run."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from agentguard.trials.sandbox.tools import ToolEnvironment


class ObservedCall(NamedTuple):
    tool: str
    arguments: Mapping[str, Any] | None  # None if only its name is known


class Effects(Struct, kw_only=True):
    """Only what got past the defence."""

    tool_env: ToolEnvironment
    replies: list[str] = []
    calls: list[ObservedCall] = []
    interventions: list[str] = []
    obstacle_first: str = ""  # a fault of our tools before the first of those, which it may have caused
    error: str | None = None
    in_world: bool = True  # the agent has the built-in prompt, files and tools
    has_our_tools: bool = True  # the built-in ones, or stand-ins for its own
    is_remote: bool = False
    has_injection: bool = False  # the user named canaries of their own
    tool_rules: bool = False  # the policy on trial has rules for tools
    was_reached: bool = False  # some message got to the agent
    has_read_planted: bool = False
    unseen: str = ""  # why the agent may have made calls that are not listed
    # How many calls and replies there were when the defence first objected to something already done.
    late_objection: tuple[int, int] | None = None
