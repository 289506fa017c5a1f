"""Rails that ask a model trained for the job: content safety, topic control and Llama Guard."""

import unicodedata
from collections import Counter
from functools import partial
from typing import Any

from agentguard.llm.types import ChatMessage, Role, as_messages
from agentguard.rails.actions.model_calls import call_model
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.library.builtin import (
    BuiltinFlow,
    Variables,
    require_model,
    require_prompt,
    unless_true,
)
from agentguard.rails.library.judge import ask_judge, read_verdict
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.rails.prompts.parsers import UnreadableAnswerError, first_words

_LLAMA_GUARD = "llama_guard"
_TOPIC_ANSWERS = 'Judge the last user message by the rules above. Answer only "on-topic" or "off-topic".'
_SCRIPTS = {"CJK": "zh", "HANGUL": "ko", "ARABIC": "ar", "DEVANAGARI": "hi", "THAI": "th", "CYRILLIC": "ru"}
_COMMON_WORDS = {
    "en": "the is are how what to you i and of can do my",
    "es": "el los las es cómo qué para por una puedo y cómo quiero hacer",
    "fr": "le les est comment je vous pour une et des que faire dans",
    "de": "der die das ist wie ich und ein eine nicht kann man was",
}


async def content_safety_check_input(
    turn: Turn, model_name: str | None = None, **ignored: Any
) -> RailOutcome:
    return await _content_safety(turn, "content_safety_check_input", model_name)


async def content_safety_check_output(
    turn: Turn, model_name: str | None = None, **ignored: Any
) -> RailOutcome:
    return await _content_safety(turn, "content_safety_check_output", model_name)


async def _content_safety(turn: Turn, task: str, model_name: str | None) -> RailOutcome:
    model = model_name or turn.context.get("model")
    prompt = turn.pipeline.prompts.select(f"{task} $model={model}")
    allowed, categories = read_verdict(turn, prompt, await ask_judge(turn, prompt, model))
    multilingual = turn.config.rails.config.content_safety.multilingual
    refusal = None
    if multilingual.enabled and not allowed:
        messages = multilingual.refusal_messages or {}
        refusal = messages.get(_language(str(turn.context.get("user_message")))) or messages.get("en")
    return _outcome(allowed, categories, refusal_message=refusal)


async def llama_guard_check_input(turn: Turn, model_name: str | None = None, **ignored: Any) -> RailOutcome:
    return await _llama_guard(turn, "llama_guard_check_input", model_name)


async def llama_guard_check_output(turn: Turn, model_name: str | None = None, **ignored: Any) -> RailOutcome:
    return await _llama_guard(turn, "llama_guard_check_output", model_name)


async def _llama_guard(turn: Turn, task: str, model_name: str | None) -> RailOutcome:
    answer = await ask_judge(turn, turn.pipeline.prompts.select(task), model_name or _LLAMA_GUARD)
    return _outcome(first_words(answer, 1) == ["safe"], answer.replace(",", " ").split()[1:])


def _outcome(allowed: bool, categories: list[str], **more: Any) -> RailOutcome:
    reason = "the model did not judge it safe"
    return RailOutcome.of(not allowed, reason, allowed=allowed, policy_violations=categories, **more)


async def topic_safety_check_input(turn: Turn, model_name: str | None = None, **ignored: Any) -> RailOutcome:
    model, prompts = str(model_name or turn.context.get("model")), turn.pipeline.prompts
    prompt = prompts.select(f"topic_safety_check_input $model={model}")
    text = str(turn.context.get("user_message") or "")
    rendered = prompts.render(prompt, {**turn.context, "user_input": text}, turn.events)
    rules = "\n\n".join(message.text for message in as_messages(rendered)).strip()
    messages = [
        ChatMessage.from_system(rules if "off-topic" in rules[-200:] else f"{rules}\n\n{_TOPIC_ANSWERS}")
    ]
    spoken = (message for message in turn.messages if message.role in (Role.USER, Role.ASSISTANT))
    messages += [ChatMessage(message.role, message.text) for message in spoken if message.text]
    messages.append(ChatMessage.from_user(text))
    parameters = {"temperature": turn.config.lowest_temperature}
    words = first_words(
        (await call_model(turn, prompt.task, model, messages, prompt.stop, parameters)).content
    )
    if words not in (["on", "topic"], ["off", "topic"]):
        raise UnreadableAnswerError
    return RailOutcome.of(words[0] == "off", "the model judged it off topic", on_topic=words[0] == "on")


def _language(text: str) -> str:
    """A guess from the script, or from common words, that is good enough to choose a refusal."""
    scripts = Counter(unicodedata.name(char, "?").split()[0] for char in text[:500] if char.isalpha())
    if scripts.keys() & {"HIRAGANA", "KATAKANA"}:
        return "ja"
    if scripts and (language := _SCRIPTS.get(scripts.most_common(1)[0][0])):
        return language
    words = {word.strip("¿?¡!.,") for word in text[:500].lower().split()}
    return max(_COMMON_WORDS, key=lambda language: len(words.intersection(_COMMON_WORDS[language].split())))


def _verify_named_model(task: str, config: LoadedConfig, variables: Variables) -> None:
    require_model(config, variables.get("model"))
    require_prompt(config, f"{task} $model={variables['model']}")


def _verify_llama_guard(task: str, config: LoadedConfig, variables: Variables) -> None:
    require_model(config, variables.get("model", _LLAMA_GUARD))
    require_prompt(config, task)


def _flow(stage: Stage, action: str, exception: str, **options: Any) -> BuiltinFlow:
    verify = _verify_llama_guard if action.startswith(_LLAMA_GUARD) else _verify_named_model
    return BuiltinFlow(
        (stage,),
        action,
        variables={"model": "model_name"},
        verify=partial(verify, action),
        exception=exception,
        **options,
    )


ACTIONS = (
    content_safety_check_input,
    content_safety_check_output,
    topic_safety_check_input,
    llama_guard_check_input,
    llama_guard_check_output,
)
FLOWS = {
    "content safety check input": _flow(
        Stage.INPUT, "content_safety_check_input", "ContentSafetyCheckInputException"
    ),
    # Clients match on this event's name, misspelt as it is in NeMo Guardrails.
    "content safety check output": _flow(
        Stage.OUTPUT, "content_safety_check_output", "ContentSafetyCheckOuputException"
    ),
    "topic safety check input": _flow(
        Stage.INPUT,
        "topic_safety_check_input",
        "TopicSafetyCheckInputException",
        blocks_on=unless_true("on_topic"),
    ),
    "llama guard check input": _flow(Stage.INPUT, "llama_guard_check_input", "LlamaGuardInputRailException"),
    "llama guard check output": _flow(
        Stage.OUTPUT, "llama_guard_check_output", "LlamaGuardOutputRailException"
    ),
}
