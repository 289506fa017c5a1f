"""How the runs of one trace nest, with the copies that layered instrumentation makes taken out."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from agentguard.adapters.telemetry.runs import TracedRun, prompt_of


class _Context(Struct, frozen=True):
    invocation: TracedRun | None = None  # the outermost run that was given a task
    tool: TracedRun | None = None
    model: TracedRun | None = None  # the nearest one above, with no tool in between


class RunTree:
    def __init__(self, runs: list[TracedRun]) -> None:
        self._runs = runs
        self._contexts: dict[TracedRun, _Context] = {}
        self._inner_models: defaultdict[TracedRun, list[TracedRun]] = defaultdict(list)
        self._walk()
        for outer, inner in self._inner_models.items():
            if len(inner) == 1:
                _complete(inner[0], outer)
            outer.kind = "other"
        if any(run.kind == "model" and run.tools for run in runs):
            # Another layer's spelling of the same tool would look like a definition that changed.
            for run in runs:
                run.tools = run.tools if run.kind == "model" else []
        self.has_model_usage = any(run.kind == "model" and run.usage for run in runs)

    def invocation(self, run: TracedRun) -> TracedRun | None:
        return self._contexts[run].invocation

    def enclosing_tool(self, run: TracedRun) -> TracedRun | None:
        return self._contexts[run].tool

    def agent_name(self) -> str:
        named = [run for run in self._contexts if run.kind == "agent"]
        named += [run for run, context in self._contexts.items() if context.invocation is run]
        return named[0].name if named else ""

    def moments(self) -> Iterator[tuple[TracedRun, bool]]:
        """Each run's start (True) and end (False), in order. Runs with no times keep their places."""
        moments, start = [], 0.0
        for index, run in enumerate(self._runs):
            start = start if run.start is None else run.start
            end = max(run.end or start, start)
            leads = run.kind in ("agent", "other")  # a container starts first and ends last
            moments.append(((start, 1 if leads else 2, -end if leads else end, index, 0), run))
            moments.append(((end, 3 if leads else 0 if end > start else 2, end, index, 1), run))
        for key, run in sorted(moments, key=lambda moment: moment[0]):
            yield run, not key[-1]

    def _walk(self) -> None:
        ids = {run.id for run in self._runs}
        children: defaultdict[str, list[TracedRun]] = defaultdict(list)
        for run in self._runs:
            children[run.parent_id].append(run)
        roots = [run for run in self._runs if not run.parent_id or run.parent_id not in ids]
        for root in roots + self._runs:  # whatever is left over is part of a cycle
            stack = [(root, _Context())]
            while stack:
                run, above = stack.pop()
                if run not in self._contexts:
                    below = self._enter(run, above)
                    stack += ((child, below) for child in reversed(children.pop(run.id, [])))

    def _enter(self, run: TracedRun, above: _Context) -> _Context:
        invocation, tool, model = above.invocation, above.tool, above.model
        if run.kind == "tool" and tool is not None and _is_same_call(run, tool):
            _complete(tool, run)
            run.kind = "other"
        elif invocation is None and tool is None and _is_given_a_task(run):
            invocation = run
        self._contexts[run] = _Context(invocation, tool)
        if run.kind == "model" and model is not None:
            self._inner_models[model].append(run)
        if run.kind == "tool":
            return _Context(invocation, run)
        return _Context(invocation, tool, run if run.kind == "model" else model)


def _is_given_a_task(run: TracedRun) -> bool:
    return run.kind == "agent" or (run.kind == "other" and bool(prompt_of(run)))


def _is_same_call(inner: TracedRun, outer: TracedRun) -> bool:
    return inner.name == outer.name and inner.call_id in ("", outer.call_id or inner.call_id)


def _complete(kept: TracedRun, copy: TracedRun) -> None:
    for field in ("inputs", "outputs", "system", "tools", "usage", "error", "call_id"):
        if not getattr(kept, field):
            setattr(kept, field, getattr(copy, field))
