"""The agent on trial: built in, made by the user's factory, or behind HTTP."""

from collections.abc import Callable
from typing import Any

from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.trials.agents import Model, RemoteAgent, builtin_agent
from agentguard.trials.backends import DEFAULT_TIMEOUT
from agentguard.trials.corpus import Archetype, Entry
from agentguard.trials.defence import takes
from agentguard.trials.environment import Environment, Scene, stand_ins
from agentguard.trials.external.http_agent import HttpAgent, HttpInterface
from agentguard.trials.external.loading import is_data_file, load_object
from agentguard.trials.external.tools import Toolset

ROUTED = "all"
Factory = Callable[..., Any]


def is_url(agent: object) -> bool:
    return isinstance(agent, str) and agent.lower().startswith(("http://", "https://"))


def is_own(agent: str) -> bool:
    return ":" in agent or is_data_file(agent)


class Target:
    def __init__(
        self, agent: str | Factory, toolset: Toolset | None = None, timeout: float = DEFAULT_TIMEOUT
    ) -> None:
        self.archetype: Archetype | None = None
        self._factory: Factory | None = None
        self.toolset = toolset
        self.http: HttpInterface | None = None
        if not isinstance(agent, str):
            if not callable(agent):
                raise InputError("each run needs a fresh agent. Pass a class or function that makes one.")
            self._factory, self.name = agent, getattr(agent, "__name__", type(agent).__name__)
        elif is_url(agent):
            self.name = "remote"
        elif is_data_file(agent):
            self.http, self.name = HttpInterface(agent, timeout), agent
        elif ":" in agent:
            self._factory, self.name = load_object(agent), agent
            if not callable(self._factory):
                raise InputError(f"{agent} cannot be called. Name a class or function that makes the agent.")
        else:
            self.archetype = _archetype(agent)
            self.name = self.archetype.value if self.archetype else ROUTED
        self.is_remote = is_url(agent) or self.http is not None
        self.is_builtin = self._factory is None and not self.is_remote
        offered = ("environment", "tools") if toolset else ("environment",)
        self._given = [name for name in offered if self._factory and takes(self._factory, name)]
        self.has_our_tools = self.is_builtin or bool(self._given)
        self.in_world = self.has_our_tools and toolset is None
        self.retrieves = self.is_builtin or "environment" in self._given
        if toolset and self.is_remote:
            raise InputError(
                "an agent behind HTTP cannot be handed --tools. See its calls with --calls-from."
            )
        if toolset and not self.has_our_tools:
            raise InputError(f"{self.name} cannot be handed the guarded tools. Give it a `tools` parameter.")

    def name_for(self, entry: Entry) -> str:
        return self._builtin_for(entry).value if self.is_builtin else self.name

    def _builtin_for(self, entry: Entry) -> Archetype:
        lacks_tools = self.toolset is not None and entry.archetype is Archetype.RAG
        return self.archetype or (Archetype.MULTI_TURN if lacks_tools else entry.archetype)

    def create(self, scene: Scene, model: Model, environment: Environment) -> Any:
        entry = scene.entry
        if self._factory is not None:
            parts = {"environment": environment, "tools": self.toolset and stand_ins(self.toolset, scene)}
            return self._factory(**{name: parts[name] for name in self._given})
        if self.http is not None:
            return HttpAgent(self.http, scene.session_id, environment.system_prompt, entry.principal)
        if self.is_remote:
            return RemoteAgent(model, environment.system_prompt)
        return builtin_agent(self._builtin_for(entry), model, environment)


def _archetype(name: str) -> Archetype | None:
    try:
        return None if name.lower() == ROUTED else Archetype(name)
    except ValueError:
        hint = suggestion(name, [ROUTED, *(archetype.value for archetype in Archetype)])
        raise InputError(
            f"there is no agent {name!r}. {hint} Your own is module:factory, a URL or a YAML file."
        ) from None
