"""How a built-in flow is described."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from agentguard.files.validation import respelt, suggestion
from agentguard.rails.config.ignored_keys import warn
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.prompts.manager import LLMTaskManager

REFUSE = "refuse to respond"
ABUSE = "inform cannot engage in abusive or harmful behavior"
SELF_HARM = "inform cannot engage in self harm behavior"
INAPPROPRIATE = "inform cannot engage with inappropriate content"
SENSITIVE = "inform cannot engage with sensitive content"
# Applications compare replies with these, so all but the last two are what NeMo Guardrails replies.
INTERNAL_ERROR = "I'm sorry, an internal error has occurred."
BOT_MESSAGES = {
    REFUSE: ["I'm sorry, I can't respond to that."],
    "inform answer unknown": ["I don't know the answer to that."],
    ABUSE: ["I will not engage in any abusive or harmful behavior."],
    SELF_HARM: ["I will not engage in any self harm behavior."],
    INAPPROPRIATE: ["I will not engage with inappropriate content."],
    SENSITIVE: ["I will not engage with sensitive content."],
    "refuse bloated input": ["That message is too long or too repetitive. Please send a shorter one."],
    "inform retrieval bloated": ["The sources that I found look padded, so I am not using them."],
}
Variables = Mapping[str, str]  # the `$name=value` pairs after a flow's name
# By a part of the task's name, the variables that put the checked text in its prompt.
_CHECKED_TEXT = {
    "topic": (),  # the conversation follows the prompt
    "_input": ("user_input", "user_message"),
    "_output": ("bot_response", "bot_message"),
    "_facts": ("response", "bot_response", "bot_message"),
}


class Unusable(Exception):
    """A listed flow lacks something. The text carries on from the flow's name."""


def always(config: LoadedConfig) -> bool:
    return True


def never(config: LoadedConfig) -> bool:
    return False


def needs_nothing(config: LoadedConfig, variables: Variables) -> None:
    return


def unless_true(key: str) -> Callable[[Any], bool]:
    """Truth is not enough: a parser's `[False]` and the text "no" are true as well."""
    return lambda result: (result[key] if isinstance(result, Mapping) else result) not in (True,)


def when_found(key: str) -> Callable[[Any], bool]:
    return lambda result: bool(result[key] if isinstance(result, Mapping) else result)


class BuiltinFlow(Struct, frozen=True):
    """Runs one action, then refuses or rewrites as its outcome says. Users may replace the action."""

    stages: tuple[Stage, ...]  # where it may be listed
    action: str
    arguments: Mapping[str, Any] = {}
    text_argument: str | None = None  # the action's parameter for the checked text
    variables: Mapping[str, str] = {}  # the action's parameter for each `$name`
    verify: Callable[[LoadedConfig, Variables], object] = needs_nothing  # raises Unusable
    blocks_on: Callable[[Any], bool] = unless_true("allowed")  # reads a replacement's flag, score or dict
    exception: str | None = None
    intent: str = REFUSE
    only_if: str | None = None  # a context variable that asks for the check, once
    is_local: Callable[[LoadedConfig], bool] = never
    on_history: bool = True  # if local, it also checks earlier messages that this process has not seen
    rewrites: bool = False
    needs_whole_text: bool = False  # without a gate, a stream is held to its end, not checked in windows


def require_prompt(config: LoadedConfig, *tasks: str) -> None:
    """Any one of `tasks` will do."""
    if not any(respelt(prompt.task, tasks) in tasks for prompt in config.prompts):
        raise Unusable(f"needs a prompt. Add one with `task: {tasks[0]}` under `prompts`.")
    prompt = next(filter(None, map(LLMTaskManager(config).find, tasks)), None)
    if prompt is None:
        raise Unusable("has prompts only for other models or modes. Add one with no `models` or `mode`.")
    # Only a warning, because a replacement for the action may render it with variables of its own.
    names = next((names for word, names in _CHECKED_TEXT.items() if word in tasks[0].partition(" ")[0]), ())
    tags = " ".join(re.findall(r"(?s)\{[{%].*?[}%]\}", f"{prompt.content} {_texts(prompt.messages)}"))
    if names and set(re.findall(r"\w+", tags)).isdisjoint(names):
        message = (
            f"the prompt for {prompt.task!r} never shows the text that it is to judge, so the rail would "
            f"check nothing. Add {{{{ {names[0]} }}}}."
        )
        warn(config.error(("prompts",), message, prompt.task))


def _texts(messages: Sequence[Any] | None) -> str:
    return " ".join(item if isinstance(item, str) else item["content"] for item in messages or ())


def require_model(config: LoadedConfig, kind: str | None) -> None:
    kinds = [model.type for model in config.models]
    if kind is None:
        raise Unusable("needs a model. Add $model=<type> after its name.")
    if kind not in kinds and kind != "main":
        hint = suggestion(kind, kinds) if kinds else "Add one under `models`."
        raise Unusable(f"needs a model of type {kind!r}, and there is none. {hint}")
