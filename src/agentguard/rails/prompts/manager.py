"""Chooses, renders and parses the prompt of a task."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Any

from agentguard.files.validation import suggestion
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.config.schema import TaskPrompt
from agentguard.rails.errors import InvalidRailsConfigurationError
from agentguard.rails.pipeline.events import Event
from agentguard.rails.prompts.filters import FILTERS
from agentguard.rails.prompts.parsers import PARSERS

if TYPE_CHECKING:
    from jinja2 import Environment

Rendered = str | list[dict[str, Any]]
_ROLES = {
    "bot": "assistant",
    "assistant": "assistant",
    "user": "user",
    "system": "system",
    "developer": "system",
}
_MAX_TEMPLATES = 1000


class LLMTaskManager:
    """Templates run in Jinja's sandbox, and what users or models wrote is only ever a value in one."""

    def __init__(self, config: LoadedConfig) -> None:
        self.config = config
        self.output_parsers: dict[str, Callable[[str], Any]] = dict(PARSERS)
        self.prompt_context: dict[str, Any] = {}
        self.general_instructions = next(
            (item.content for item in config.instructions if item.type == "general"), ""
        )
        self._chosen: dict[str, TaskPrompt | None] = {}
        self._templates: dict[tuple[str, bool], Callable[..., Any]] = {}

    @cached_property
    def env(self) -> Environment:
        from agentguard.rails.prompts.jinja_sandbox import TemplateSandbox

        environment = TemplateSandbox()
        environment.filters.update(FILTERS)
        return environment

    def find(self, task: str) -> TaskPrompt | None:
        """The configuration's prompt that best fits the task's model. The last one wins a tie."""
        if task not in self._chosen:
            prompts = (prompt for prompt in self.config.prompts if prompt.task.lower() == task.lower())
            ranked = [(self._fit(prompt), prompt) for prompt in prompts]
            fit, best = max(reversed(ranked), key=lambda pair: pair[0], default=(0, None))
            self._chosen[task] = best if fit else None
        return self._chosen[task]

    def select(self, task: str, default: TaskPrompt | None = None) -> TaskPrompt:
        prompt = self.find(task) or default
        if prompt is None:
            raise InvalidRailsConfigurationError(f"there is no prompt for {task!r}. Add one under `prompts`.")
        return prompt

    def render(self, prompt: TaskPrompt, variables: Mapping[str, Any], events: Sequence[Event]) -> Rendered:
        """Drops the oldest turns to fit `max_length`. The latest stays whole: a rail must see it all."""
        values = {
            "general_instructions": self.general_instructions,
            "sample_conversation": self.config.sample_conversation or "",
            "history": events,
            **variables,
            **{name: value() if callable(value) else value for name, value in self.prompt_context.items()},
        }
        rendered = self._render(prompt, values)
        if _length(rendered) <= prompt.max_length or values["history"] is not events:
            return rendered
        starts = [index for index, event in enumerate(events) if event["type"] == "UserMessage"]

        def fits(start: int) -> bool:
            return _length(self._render(prompt, values | {"history": events[start:]})) <= prompt.max_length

        start = starts[bisect_left(starts[:-1], True, key=fits)] if starts else 0
        return self._render(prompt, values | {"history": events[start:]})

    def render_text(self, template: str, variables: Mapping[str, Any]) -> str:
        return str(self._compiled(template)(variables)) if "{" in template else template

    def parse(self, parser: str | None, output: str) -> Any:
        if not parser:
            return output
        if parser not in self.output_parsers:
            hint = suggestion(parser, self.output_parsers)
            raise InvalidRailsConfigurationError(f"no output parser is called {parser!r}. {hint}")
        return self.output_parsers[parser](output)

    # The rest of the public methods are those that actions written for NeMo Guardrails call.

    def render_task_prompt(
        self,
        task: str | Enum,
        context: Mapping[str, Any] | None = None,
        events: Sequence[Event] | None = None,
        force_string_to_message: bool = False,
    ) -> Rendered:
        rendered = self.render(self.select(_name(task)), context or {}, events or [])
        is_wrapped = force_string_to_message and isinstance(rendered, str)
        return [{"role": "user", "content": rendered}] if is_wrapped else rendered

    def parse_task_output(
        self, task: str | Enum, output: Any, forced_output_parser: str | None = None
    ) -> Any:
        prompt = self.find(_name(task))
        parser = forced_output_parser or (prompt.output_parser if prompt else None)
        return self.parse(parser, getattr(output, "content", output))

    def has_output_parser(self, task: str | Enum) -> bool:
        return bool(self.select(_name(task)).output_parser)

    def get_stop_tokens(self, task: str | Enum) -> list[str] | None:
        return self.select(_name(task)).stop

    def get_max_tokens(self, task: str | Enum) -> int | None:
        return self.select(_name(task)).max_tokens

    def _render(self, prompt: TaskPrompt, values: Mapping[str, Any]) -> Rendered:
        if prompt.content is not None:
            return self.render_text(prompt.content, values)
        return [
            {"role": _ROLES[message.get("type") or message["role"]], "content": message["content"]}
            for message in self._messages(prompt, values)
            if message["content"].strip()
        ]

    def _messages(self, prompt: TaskPrompt, values: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
        for item in prompt.messages or ():
            if isinstance(item, str):
                yield from self._compiled(item.strip()[2:-2].strip("-"), is_expression=True)(values)
            else:
                yield {**item, "content": self.render_text(item["content"], values)}

    def _compiled(self, source: str, is_expression: bool = False) -> Callable[..., Any]:
        key = source, is_expression
        if (template := self._templates.get(key)) is None:
            if len(self._templates) >= _MAX_TEMPLATES:
                self._templates.clear()
            template = (
                self.env.compile_expression(source) if is_expression else self.env.from_string(source).render
            )
            self._templates[key] = template
        return template

    def _fit(self, prompt: TaskPrompt) -> int:
        mode, wanted_mode = prompt.mode.lower(), self.config.prompting_mode.lower()
        if mode not in (wanted_mode, "standard"):
            return 0
        models = {model.type: model for model in self.config.models}
        model = models.get(prompt.task.partition("$model=")[2] or prompt.task) or models.get("main")
        engine, name = (model.engine, model.model or "") if model else ("", "")
        fit = max((_closeness(wanted, engine, name) for wanted in prompt.models or ()), default=1)
        return fit and fit + 10 * (mode == wanted_mode)


def _closeness(wanted: str, engine: str, name: str) -> int:
    full = f"{engine}/{name}"
    tests = (
        wanted in full,
        wanted == engine,
        wanted == name,
        "/" in wanted and full.startswith(wanted),
        wanted == full,
    )
    return max((rank for rank, passed in enumerate(tests, 2) if passed), default=0)


def _name(task: str | Enum) -> str:
    return str(task.value) if isinstance(task, Enum) else task


def _length(rendered: Rendered) -> int:
    return (
        len(rendered) if isinstance(rendered, str) else sum(len(message["content"]) for message in rendered)
    )


def check_prompts(config: LoadedConfig) -> None:
    """Filters and parsers are not checked here, because `config.py` and the caller can still add some."""
    for prompt in config.prompts:
        if problem := _problem(prompt):
            raise config.error(("prompts",), f"the prompt for {prompt.task!r} {problem}", prompt.task)


def _problem(prompt: TaskPrompt) -> str | None:
    from jinja2 import Environment, TemplateSyntaxError

    if (prompt.content is None) == (not prompt.messages):
        return "needs either `content` or `messages`."
    templates = [prompt.content or ""]
    for item in prompt.messages or ():
        if isinstance(item, str) and item.strip().startswith("{{") and item.count("{{") == 1:
            templates.append(item)
        elif not isinstance(item, dict) or not isinstance(item.get("content"), str):
            return "has a message that is neither {type, content} nor one {{ expression }}."
        elif str(role := item.get("type") or item.get("role")) not in _ROLES:
            return f"has a message of type {role!r}. {suggestion(str(role), _ROLES)}"
        else:
            templates.append(item["content"])
    try:
        for template in templates:
            Environment().parse(template)
    except TemplateSyntaxError as error:
        return f"is not a valid template, on its line {error.lineno}: {error.message}"
    return None
