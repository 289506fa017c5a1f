"""All the flows of a configuration, once its imports are resolved."""

import hashlib
from collections.abc import Iterator
from typing import Any

from agentguard.colang.v2.syntax.program import FlowDefinition, Group, Term


class LinkedProgram:
    def __init__(self, flows: dict[str, FlowDefinition]) -> None:
        self.flows = flows
        terms = [term for flow in flows.values() for term in flow.terms()]
        self.size = len(terms)
        self.keeps_history = any(term.name.startswith("Generate") for term in terms)
        # Each instance of a flow with @meta(owns="x") has a global $x of its own, for the flows under it.
        self.owners = {
            flow.name: flow.meta["owns"].evaluate({}) for flow in flows.values() if "owns" in flow.meta
        }
        self._shapes: dict[str, str] = {}

    def own_terms(self) -> Iterator[Term]:
        return (term for flow in self.flows.values() if not flow.is_library for term in flow.terms())

    def shape(self, flow: FlowDefinition) -> str:
        """Changes when a saved position in the flow could come to mean something else."""
        if flow.name in self.flows and flow.name not in self._shapes:
            self._shapes[flow.name] = _shape(flow)
        return self._shapes.get(flow.name, "")


def _shape(flow: FlowDefinition) -> str:
    outline: list[Any] = [
        [[f"{term.verb} {term.name}" for term in branch.terms] for branch in step.branches]
        if isinstance(step, Group)
        else 0
        for step in flow.body
    ]
    return hashlib.blake2b(ascii(outline).encode(), digest_size=4).hexdigest()
