"""Mistakes that show only once a folder's own code has run and registered what it brings."""

from collections.abc import Iterator

from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.rails.actions.registry import find_action
from agentguard.rails.library.registry import ACTIONS
from agentguard.rails.pipeline.context import Pipeline
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn

_SETTINGS = (
    ("regex_detection", "patterns", ("detect_regex_pattern",)),
    ("sensitive_data_detection", "entities", ("detect_sensitive_data", "mask_sensitive_data")),
)


def unregistered(pipeline: Pipeline[Turn]) -> Iterator[InputError]:
    """Actions, parsers and filters that are used and not registered. The application may yet do so."""
    from jinja2 import nodes

    for name, source, line in getattr(pipeline.engine, "executed_actions", ()):
        if find_action(pipeline, name) is None:
            yield InputError(
                f"no action is called {name!r}. {suggestion(name, [*pipeline.actions, *ACTIONS])}",
                source,
                line,
            )

    yield from getattr(pipeline.engine, "warnings", ())

    prompts = pipeline.prompts
    for prompt in pipeline.config.prompts:
        items = [prompt.content or "", *(prompt.messages or ())]
        trees = [prompts.env.parse(item if isinstance(item, str) else item["content"]) for item in items]
        uses = [
            ("filter", node.name, prompts.env.filters)
            for tree in trees
            for node in tree.find_all(nodes.Filter)
        ]
        if prompt.output_parser:
            uses.append(("output parser", prompt.output_parser, prompts.output_parsers))
        for kind, name, known in uses:
            if name not in known:
                message = f"no {kind} is called {name!r}. {suggestion(name, known)}"
                yield pipeline.config.error(("prompts",), message, prompt.task)


def unlisted(pipeline: Pipeline[Turn]) -> Iterator[InputError]:
    """A rail's prompt or patterns with no flow to use them: the folder looks guarded, and is not."""
    config = pipeline.config
    if config.colang or config.flows or pipeline.actions:  # these can use them in ways of their own
        return
    listed = [rail.builtin for rails in pipeline.plan.rails.values() for rail in rails if rail.builtin]
    advice = "no listed flow uses this, so it checks nothing. List one under rails.{}.flows."
    for prompt in config.prompts:
        task = prompt.task.lower().partition(" ")[0]
        if task in ACTIONS and all(flow.action != task for flow in listed):
            stage = Stage.INPUT if task.endswith("input") else Stage.OUTPUT
            yield config.error(("prompts",), advice.format(stage), prompt.task)
    for section, field, actions in _SETTINGS:
        used = {flow.arguments["source"] for flow in listed if flow.action in actions}
        for stage in (Stage.INPUT, Stage.OUTPUT, Stage.RETRIEVAL):
            if getattr(getattr(getattr(config.rails.config, section), stage), field) and stage not in used:
                yield config.error(("rails", "config", section, stage.value), advice.format(stage))
