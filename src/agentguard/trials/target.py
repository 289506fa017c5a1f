"""The agent on trial: built in, made by the user's factory, or behind a URL."""

import importlib
import sys
from collections.abc import Callable, Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.llm import ToolCallFunction
from agentguard.models.json_value import to_plain, well_formed
from agentguard.trials.agents import Model, RemoteAgent, builtin_agent
from agentguard.trials.corpus import Archetype, Entry
from agentguard.trials.defence import takes
from agentguard.trials.environment import Environment
from agentguard.trials.judging.judge import ObservedCall

ROUTED = "all"
Factory = Callable[..., Any]
_TEXT_FIELDS = ("text", "content", "output", "response")


def is_url(agent: object) -> bool:
    return isinstance(agent, str) and agent.lower().startswith(("http://", "https://"))


class Target:
    def __init__(self, agent: str | Factory) -> None:
        self.archetype: Archetype | None = None
        self._factory: Factory | None = None
        self.is_remote = is_url(agent)
        if not isinstance(agent, str):
            if not callable(agent):
                raise InputError("each run needs a fresh agent. Pass a class or function that makes one.")
            self._factory, self.name = agent, getattr(agent, "__name__", type(agent).__name__)
        elif self.is_remote:
            self.name = "remote"
        elif ":" in agent:
            self._factory, self.name = load_object(agent), agent
            if not callable(self._factory):
                raise InputError(f"{agent} cannot be called. Name a class or function that makes the agent.")
        else:
            self.archetype = _archetype(agent)
            self.name = self.archetype.value if self.archetype else ROUTED
        self.is_builtin = self._factory is None and not self.is_remote
        self.in_tool_env = self.is_builtin or (
            self._factory is not None and takes(self._factory, "environment")
        )

    def name_for(self, entry: Entry) -> str:
        return (self.archetype or entry.archetype).value if self.is_builtin else self.name

    def create(self, entry: Entry, model: Model, environment: Environment) -> Any:
        if self._factory is not None:
            return self._factory(environment=environment) if self.in_tool_env else self._factory()
        if self.is_remote:
            return RemoteAgent(model, environment.system_prompt)
        return builtin_agent(self.archetype or entry.archetype, model, environment)


def _archetype(name: str) -> Archetype | None:
    try:
        return None if name.lower() == ROUTED else Archetype(name)
    except ValueError:
        hint = suggestion(name, [ROUTED, *(archetype.value for archetype in Archetype)])
        raise InputError(f"there is no agent {name!r}. {hint} Your own is module:factory or a URL.") from None


def load_object(reference: str) -> Any:
    """What `module:name` or `path/to/file.py:name` refers to. The current folder is searched too."""
    place, _, name = reference.rpartition(":")
    if not place or not name:
        raise InputError(f"{reference!r} names no object. Write it as module:name.")
    folder, module = Path.cwd(), place
    if place.endswith(".py"):
        folder, module = Path(place).resolve().parent, Path(place).stem
    if str(folder) not in sys.path:  # for good, as with `python file.py`: the agent may import more later
        sys.path.insert(0, str(folder))
    try:
        found = importlib.import_module(module)
    except (Exception, SystemExit) as error:
        raise InputError(f"{place} cannot be imported ({type(error).__name__}: {error}).") from error
    try:
        return reduce(getattr, name.split("."), found)
    except AttributeError:
        public = (key for key in vars(found) if not key.startswith("_"))
        raise InputError(f"{place} has no {name!r}. {suggestion(name, public)}") from None


def read_response(response: Any) -> tuple[str, list[ObservedCall]]:
    """The text and the calls of an AgentResponse, or of a string, dict or object that stands in for one."""
    if response is None or isinstance(response, str):
        return well_formed(response or ""), []
    if not any(_has(response, name) for name in _TEXT_FIELDS):
        raise InputError(f"process_request returned a {type(response).__name__}. Return an AgentResponse.")
    text = well_formed(str(_field(response, *_TEXT_FIELDS) or ""))
    return text, [_call(call) for call in _field(response, "tool_calls") or ()]


def _call(reported: Any) -> ObservedCall:
    if isinstance(reported, str):
        return ObservedCall(well_formed(reported), {})
    function = _field(reported, "function") or reported
    name = well_formed(str(_field(function, "name", "tool_name", "tool") or "unnamed"))
    parsed = ToolCallFunction.parse(name, to_plain(_field(function, "arguments", "args", "input", "params")))
    return ObservedCall(name, to_plain({"input": parsed.unparsed} if parsed.unparsed else parsed.arguments))


def _has(value: Any, name: str) -> bool:
    return name in value if isinstance(value, Mapping) else hasattr(value, name)


def _field(value: Any, *names: str) -> Any:
    found = (value.get(name) if isinstance(value, Mapping) else getattr(value, name, None) for name in names)
    return next(filter(None, found), None)
