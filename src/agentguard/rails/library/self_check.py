"""Rails in which the main model judges the input, its own reply, or the reply's grounding."""

from functools import partial
from typing import Any

from agentguard.rails.actions.model_calls import call_model
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.config.schema import TaskPrompt
from agentguard.rails.library.builtin import BuiltinFlow, Variables, require_prompt
from agentguard.rails.library.judge import ask_judge, read_verdict
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.rails.prompts.parsers import says_yes

_EXTRA_SAMPLES = 2
_WARNING = "This answer may be made up. Please check it against another source."
_AGREEMENT = TaskPrompt(
    "self_check_hallucination",
    "One question was answered several times.\n\nOther answers:\n{{ paragraph }}\n\n"
    "Answer under review:\n{{ statement }}\n\n"
    'Do the other answers back up the facts in the answer under review? Reply "yes" or "no".',
)


async def self_check_input(
    turn: Turn, variant: str | None = None, user_message: str | None = None, **ignored: Any
) -> RailOutcome:
    return await _self_check(turn, "self_check_input", variant, user_input=user_message)


async def self_check_output(
    turn: Turn, variant: str | None = None, bot_message: str | None = None, **ignored: Any
) -> RailOutcome:
    return await _self_check(turn, "self_check_output", variant, bot_response=bot_message)


async def _self_check(turn: Turn, task: str, variant: str | None, **texts: str | None) -> RailOutcome:
    prompts = turn.pipeline.prompts
    names = _task_names(task, variant)
    prompt = next(filter(None, map(prompts.find, names)), None) or prompts.select(names[0])
    model_type = next((name for name in (*names, task) if name in turn.pipeline.models), None)
    allowed, _ = read_verdict(turn, prompt, await ask_judge(turn, prompt, model_type, **texts))
    return RailOutcome.of(not allowed, "the model did not judge it safe", allowed=allowed)


def _task_names(task: str, variant: str | None) -> tuple[str, ...]:
    return (f"{task} $variant={variant}", variant) if variant else (task,)


async def self_check_facts(
    turn: Turn, relevant_chunks: str | None = None, bot_message: str | None = None, **ignored: Any
) -> RailOutcome:
    evidence = relevant_chunks or turn.context.get("relevant_chunks") or ""
    supported = True
    if str(evidence).strip():
        prompt = turn.pipeline.prompts.select("self_check_facts")
        response = bot_message or turn.context.get("bot_message")
        answer = await ask_judge(turn, prompt, evidence=evidence, response=response)
        is_custom = prompt.output_parser not in (None, "is_content_safe")
        supported = not read_verdict(turn, prompt, answer)[0] if is_custom else says_yes(answer)
    accuracy = float(supported)
    return RailOutcome.of(
        not supported, "the evidence does not support it", answer=accuracy, accuracy=accuracy
    )


async def self_check_hallucination(
    turn: Turn, bot_message: str | None = None, warn: bool = False, **ignored: Any
) -> RailOutcome:
    """A model that is making things up tends to make up something else the next time."""
    if turn.reply_prompt is None:
        return RailOutcome.of(False, "", answer=False)
    task = _AGREEMENT.task
    samples = [
        (await call_model(turn, task, "main", turn.reply_prompt, None, {"temperature": 1.0})).content
        for _ in range(_EXTRA_SAMPLES)
    ]
    statement = bot_message or turn.context.get("bot_message")
    prompt = turn.pipeline.prompts.select(task, _AGREEMENT)
    invented = not says_yes(await ask_judge(turn, prompt, paragraph="\n".join(samples), statement=statement))
    reason = "other samples disagree with it"
    if invented and warn:
        return RailOutcome.transform([("bot_message", f"{statement}\n{_WARNING}")], reason=reason)
    return RailOutcome.of(invented, reason, answer=invented)


def _verify(task: str, config: LoadedConfig, variables: Variables) -> None:
    require_prompt(config, *_task_names(task, variables.get("variant")))


ACTIONS = (self_check_input, self_check_output, self_check_facts, self_check_hallucination)
FLOWS = {
    **{
        f"self check {stage}": BuiltinFlow(
            (stage,),
            f"self_check_{stage}",
            variables={"variant": "variant"},
            verify=partial(_verify, f"self_check_{stage}"),
        )
        for stage in (Stage.INPUT, Stage.OUTPUT)
    },
    "self check facts": BuiltinFlow(
        (Stage.OUTPUT,),
        "self_check_facts",
        verify=partial(_verify, "self_check_facts"),
        blocks_on=lambda accuracy: not accuracy >= 0.5,
        exception="FactCheckRailException",
        only_if="check_facts",
        needs_whole_text=True,
    ),
    "self check hallucination": BuiltinFlow(
        (Stage.OUTPUT,),
        "self_check_hallucination",
        blocks_on=bool,
        exception="SelfCheckHallucinationRailException",
        intent="inform answer unknown",
        only_if="check_hallucination",
        needs_whole_text=True,
    ),
    "hallucination warning": BuiltinFlow(
        (Stage.OUTPUT,),
        "self_check_hallucination",
        {"warn": True},
        blocks_on=bool,
        intent="inform answer unknown",
        only_if="hallucination_warning",
        rewrites=True,
    ),
}
