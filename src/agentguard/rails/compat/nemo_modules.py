"""What a folder's code gets when it imports from `nemoguardrails`, installed or not.

Folders that were written for NeMo Guardrails must run unchanged, and on this engine's classes. An installed
NeMo Guardrails replaces none of them. It only supplies, with a warning, a name that would fail to import.
"""

import sys
import uuid
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from functools import cache, partial
from importlib import import_module
from types import ModuleType
from typing import Any

from agentguard import llm
from agentguard.errors import InputError
from agentguard.llm import embeddings, types
from agentguard.llm import errors as client_errors
from agentguard.rails import errors, options, response
from agentguard.rails.actions import model_calls, outcome
from agentguard.rails.colang_v1.knowledge import KnowledgeBase
from agentguard.rails.config import schema
from agentguard.rails.config.ignored_keys import warn
from agentguard.rails.library.registry import ACTIONS
from agentguard.rails.observability import log
from agentguard.rails.pipeline.events import new_event_dict
from agentguard.rails.pipeline.turn import current_turn
from agentguard.rails.prompts.manager import LLMTaskManager

_ROOT = "nemoguardrails"
_REMEDY = "See docs/migrating-from-nemo.md."
_LIBRARY = {
    "activefence": "call_activefence_api",
    "ai_defense": "ai_defense_inspect",
    "content_safety": "content_safety_check_input content_safety_check_output",
    "context_bloat_detection": "context_bloat_detection",
    "hallucination": "self_check_hallucination",
    "injection_detection": "injection_detection",
    "jailbreak_detection": "jailbreak_detection_heuristics jailbreak_detection_model",
    "llama_guard": "llama_guard_check_input llama_guard_check_output",
    "regex": "detect_regex_pattern",
    "self_check.facts": "self_check_facts",
    "self_check.input_check": "self_check_input",
    "self_check.output_check": "self_check_output",
    "sensitive_data_detection": "detect_sensitive_data mask_sensitive_data",
    "topic_safety": "topic_safety_check_input",
}
Task = StrEnum(
    "Task",
    "GENERAL GENERATE_USER_INTENT GENERATE_NEXT_STEPS GENERATE_BOT_MESSAGE GENERATE_INTENT_STEPS_MESSAGE "
    "GENERATE_VALUE SELF_CHECK_INPUT SELF_CHECK_OUTPUT SELF_CHECK_FACTS SELF_CHECK_HALLUCINATION "
    "LLAMA_GUARD_CHECK_INPUT LLAMA_GUARD_CHECK_OUTPUT",
)


@contextmanager
def llm_params(model: Any, **parameters: Any) -> Iterator[None]:
    """Parameters for each `llm_call` in the block. The model itself, which turns share, is not changed."""
    token = model_calls.default_parameters.set(parameters)
    try:
        yield
    finally:
        model_calls.default_parameters.reset(token)


class DataStore:
    """Only something to hand to `register_datastore`."""

    def __init__(self, *address: Any, **credentials: Any) -> None:
        pass


def register_datastore(datastore_instance: Any) -> None:
    """A store of the folder's own would know nothing of callers, locks or expiry."""
    _has_no_effect("register_datastore", "threads are kept in the gateway's --state, in SQLite or Redis")


def register_logger(logger: Any) -> None:
    _has_no_effect("register_logger", "the gateway logs each request, and --record keeps the content")


def _has_no_effect(name: str, reason: str) -> None:
    caller = sys._getframe(2)
    warn(InputError(f"{name} has no effect: {reason}.", caller.f_code.co_filename, caller.f_lineno))


def _library_action(name: str) -> Callable[..., Awaitable[Any]]:
    """A built-in action for the folder's own to call. Models and prompts come from the turn."""

    async def run(*given: Any, context: Mapping[str, Any] | None = None, **arguments: Any) -> Any:
        if (turn := current_turn.get()) is None or given:
            raise errors.ActionError(f"call {name} from an action, and give its arguments by name.")
        fork = turn.fork()
        fork.context.update(context or {})
        return await ACTIONS[name](fork, **arguments)

    run.__name__ = name
    return run


def _classes(*modules: ModuleType) -> dict[str, Any]:
    return {
        name: value for module in modules for name, value in vars(module).items() if isinstance(value, type)
    }


def _names() -> dict[str, dict[str, Any]]:
    # The folder's code may use the engine that loads it. Looking it up keeps that out of our own imports.
    rails, testing = map(import_module, ("agentguard.rails", "agentguard.rails.testing"))
    public = {name: getattr(package, name) for package in (llm, rails) for name in package.__all__}
    public["FinishReason"] = types.FinishReason
    searching = {name: getattr(embeddings, name) for name in embeddings.__all__}
    registrars = ("register_provider", "register_llm_provider", "register_chat_provider")
    return {
        "": public,
        "actions": public,
        "actions.actions": public,
        "actions.llm.utils": {"llm_call": model_calls.llm_call},
        "actions.rail_outcome": _classes(outcome),
        "context": {"llm_call_info_var": model_calls.llm_call_info_var},
        **dict.fromkeys(("embeddings.index", "embeddings.providers", "embeddings.providers.base"), searching),
        "exceptions": _classes(errors, client_errors),
        "guardrails.async_work_queue": public,
        "guardrails.guardrails": public,
        "guardrails.iorails": public,
        "kb.kb": {"KnowledgeBase": KnowledgeBase},
        **{
            f"library.{module}.actions": {name: _library_action(name) for name in names.split()}
            for module, names in _LIBRARY.items()
        },
        "llm.call": {"llm_call": model_calls.llm_call},
        "llm.helpers": {"get_llm_instance_wrapper": lambda llm_instance, llm_type: lambda **_: llm_instance},
        "llm.params": {"llm_params": llm_params},
        "llm.providers": dict.fromkeys(registrars, llm.register_provider),
        "llm.taskmanager": {"LLMTaskManager": LLMTaskManager},
        "llm.types": {"Task": Task},
        "logging.explain": _classes(log),
        "rails": public,
        "rails.llm.config": _classes(schema) | public,
        "rails.llm.llmrails": public,
        "rails.llm.options": _classes(options, response, log),
        "server.api": {"register_datastore": register_datastore, "register_logger": register_logger},
        "server.datastore.datastore": {"DataStore": DataStore},
        "server.datastore.memory_store": {"MemoryStore": DataStore},
        "server.datastore.redis_store": {"RedisStore": DataStore},
        "streaming": public,
        "testing": _classes(testing),
        "types": _classes(types) | public,
        "utils": {"new_event_dict": new_event_dict, "new_uuid": lambda: str(uuid.uuid4())},
    }


@cache
def _modules() -> dict[str, ModuleType]:
    modules = {_ROOT: ModuleType(_ROOT)}
    for path, names in _names().items():
        module = modules[_ROOT]
        for part in filter(None, path.split(".")):
            name = f"{module.__name__}.{part}"
            setattr(module, part, modules.setdefault(name, ModuleType(name)))
            module = modules[name]
        vars(module).update(names)
    for module in modules.values():
        vars(module)["__getattr__"] = partial(_installed_attribute, module)
    return modules


def _installed(name: str) -> ModuleType | None:
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):  # it is there, and lacks a package of its own
            raise
        return None


def _installed_attribute(ours: ModuleType, name: str) -> Any:
    real = _installed(ours.__name__)
    if name == "__all__" and real:
        return [n for n in (*vars(ours), *getattr(real, name, vars(real))) if not n.startswith("_")]
    if real and (hasattr(real, name) or _installed(f"{ours.__name__}.{name}")):
        if not name.startswith("__"):
            _warn_of_borrowing(f"{ours.__name__}.{name}")
        return getattr(real, name)
    raise AttributeError(f"AgentGuard has no {ours.__name__}.{name}. {_REMEDY}")


def stand_in(name: str, wanted: Sequence[str] | None) -> ModuleType:
    """The result of `import name`, or of `from name import wanted`."""
    module = _modules().get(name) or (_installed(name) and __import__(name, fromlist=wanted or ["__name__"]))
    missing = [f"{name}.{item}" for item in wanted or () if item != "*" and not hasattr(module, item)]
    if module is None or missing:
        raise ImportError(f"AgentGuard has no {missing[0] if missing else name}. {_REMEDY}", name=name)
    if name not in _modules():
        _warn_of_borrowing(name)
    return module if wanted else _modules()[_ROOT]


def _warn_of_borrowing(name: str) -> None:
    warn(f"AgentGuard has no {name}, so this folder works only where NeMo Guardrails is installed. {_REMEDY}")
