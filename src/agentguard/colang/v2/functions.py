"""The functions that 2.x expressions may call."""

import json
import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import partial
from typing import Any

from agentguard.colang import sandbox
from agentguard.colang.sandbox import Meter, SandboxViolation
from agentguard.colang.v2.instances import FlowInstance, status_name
from agentguard.colang.v2.patterns import COMPARISONS, Comparison, Regex
from agentguard.colang.v2.state import ProgramState

running: ContextVar[ProgramState] = ContextVar("running")

_CHANGES: dict[type, list[str]] = {
    list: ["append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort"],
    dict: ["clear", "pop", "setdefault", "update"],
    set: ["add", "clear", "discard", "remove", "update"],
}
CHANGING_METHODS = frozenset(name for names in _CHANGES.values() for name in names)


def change(owner: Any, method: str, /, *arguments: Any, **keywords: Any) -> Any:
    if method not in _CHANGES.get(type(owner), ()):
        raise SandboxViolation(f".{method}() cannot be called on a {type(owner).__name__}")
    return getattr(owner, method)(*arguments, **keywords)


def join_text(*parts: Any) -> str:
    return "".join(map(str, parts))


def search(pattern: str, text: str) -> bool:
    return Regex(pattern).is_in(text)


def find_all(pattern: str, text: str) -> list[Any]:
    return Regex(pattern).find_all(text)


def pretty_str(value: Any) -> str:
    if isinstance(value, dict | list | set):
        return json.dumps(list(value) if isinstance(value, set) else value, indent=4, default=str)
    return str(value)


def escape(text: str) -> str:
    return re.sub(r"""[\\"']|\{\{|\}\}""", r"\\\g<0>", text)


def escape_regex(text: str) -> str:
    return re.escape(text)


def uid() -> str:
    return _state().new_uid()


def rand() -> float:
    return _state().random().random()


def randint(limit: int) -> int:
    return _state().random().randrange(limit)


def is_defined(flow_name: str) -> bool:
    """Only by the program, so that a model cannot supply the flow that stands for a rail."""
    return flow_name in _state().program.flows


def is_intent(flow_name: str, party: str) -> bool:
    definition = _state().definition(flow_name)
    return definition is not None and definition.is_intent_of(party)


def is_within(flow_uid: str, flow_name: str) -> bool:
    """Whether a flow of that name started this one, directly or not."""
    return any(flow.definition.name == flow_name for flow in _state().flows[flow_uid].lineage())


def flows_info(flow_uid: str | None = None) -> dict[str, Any]:
    flows = _state().flows
    if flow_uid is None:
        return {key: _described(flow) for key, flow in flows.items()}
    return _described(flows[flow_uid]) if flow_uid in flows else {}


def _described(flow: FlowInstance) -> dict[str, Any]:
    return {
        "flow_instance_uid": flow.uid,
        "flow_id": flow.definition.name,
        "loop_id": flow.loop,
        "status": status_name(flow.status),
        "flow_hierarchy": [outer.uid for outer in flow.lineage()][:0:-1],
        "active_statement_at_lines": [head.terms[0].place.line for head in flow.heads],
        "meta_tags": list(flow.definition.meta),
    }


def generated_work() -> Meter:
    return _state().generated_work


def _state() -> ProgramState:
    if (state := running.get(None)) is None:
        raise SandboxViolation("this function works only inside a flow")
    return state


def _is_a(kind: type) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, kind)


_OWN: tuple[Callable[..., Any], ...] = (
    change,
    escape,
    escape_regex,
    find_all,
    flows_info,
    is_defined,
    is_intent,
    is_within,
    join_text,
    pretty_str,
    rand,
    randint,
    search,
    uid,
)
FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    **sandbox.FUNCTIONS,
    **{function.__name__: function for function in _OWN},
    **{f"is_{kind.__name__.lower()}": _is_a(kind) for kind in (bool, float, int, str, Regex)},
    **{name: partial(Comparison, name) for name in COMPARISONS},
    "findall": find_all,
    "regex": Regex,
    "type": lambda value: type(value).__name__,
}
# For generated flows. These change no value, show no other flow and run no regular expression.
HARMLESS_FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    name: FUNCTIONS[name]
    for name in (*sandbox.FUNCTIONS, "escape", "join_text", "pretty_str", "rand", "randint", "type")
}
