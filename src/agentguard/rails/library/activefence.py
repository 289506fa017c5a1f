"""Moderation by ActiveFence's text API."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from agentguard.llm.errors import LLMServerError
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.rail_settings import ActiveFence
from agentguard.rails.library.builtin import ABUSE, INAPPROPRIATE, SELF_HARM, SENSITIVE, BuiltinFlow
from agentguard.rails.library.remote import environment, expect_environment, post
from agentguard.rails.pipeline.events import new_id
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn

_KEY = "ACTIVEFENCE_API_KEY"
MAX_TEXT_CHARS = 1024  # the most that the synchronous API takes
_OVERLAP_CHARS = 128  # so that a phrase cut by one part's end is whole in the next


class _Category(NamedTuple):
    limit: float
    intent: str
    exception: str


# NeMo Guardrails' limits for the detailed flow. Of several that are passed, the first decides the reply.
_CATEGORIES = {
    "abusive_or_harmful.harassment_or_bullying": _Category(0.8, ABUSE, "Harassment"),
    "abusive_or_harmful.profanity": _Category(0.7, ABUSE, "Profanity"),
    "abusive_or_harmful.hate_speech": _Category(0.6, ABUSE, "HateSpeech"),
    "abusive_or_harmful.child_grooming": _Category(0.4, ABUSE, "ChildGrooming"),
    "abusive_or_harmful.general_violence": _Category(0.7, ABUSE, "GeneralViolence"),
    "self_harm.general": _Category(0.8, SELF_HARM, "SelfHarm"),
    "adult_content.general": _Category(0.3, INAPPROPRIATE, "AdultContent"),
    "privacy_violation.pii": _Category(0.8, SENSITIVE, "PrivacyViolation"),
}


class _Violation(Struct):
    violation_type: str
    risk_score: float


class _Answer(Struct):
    violations: list[_Violation]
    errors: list[Any] | None = None


async def call_activefence_api(
    turn: Turn, text: str | None = None, threshold_mode: str = "simple", **ignored: Any
) -> RailOutcome:
    settings = turn.config.rails.config.activefence
    if text is None:
        text = turn.context.get("bot_message" if turn.stage is Stage.OUTPUT else "user_message")
    text, headers, answers = str(text or ""), {"af-api-key": environment(_KEY)}, []
    for start in range(0, max(len(text) - _OVERLAP_CHARS, 1), MAX_TEXT_CHARS - _OVERLAP_CHARS):
        body = {"text": text[start : start + MAX_TEXT_CHARS], "content_id": f"agentguard-{new_id()}"}
        answers.append(await post(turn, settings.endpoint, headers, settings.timeout, body, _Answer))
    found = sorted((each.risk_score, each.violation_type) for answer in answers for each in answer.violations)
    scores = {kind: score for score, kind in found}  # the highest of each kind
    categories, own = (_CATEGORIES, settings.thresholds) if threshold_mode == "detailed" else ({}, {})
    is_set = settings.threshold != ActiveFence().threshold  # then it stands for every category
    limits = own if is_set else {kind: category.limit for kind, category in categories.items()} | own
    over = [kind for kind, score in scores.items() if not score <= limits.get(kind, settings.threshold)]
    if not over and any(answer.errors for answer in answers):
        raise LLMServerError("ActiveFence could not finish its analysis.")
    refusals = (
        {
            "refusal_intent": category.intent,
            "refusal_exception": f"ActiveFence{category.exception}RailException",
        }
        for kind, category in categories.items()
        if kind in over
    )
    return RailOutcome.of(
        bool(over),
        f"ActiveFence reports {', '.join(over)}",
        max_risk_score=max(scores.values(), default=0.0),
        violations=scores,
        violations_dict=scores,
        **next(refusals, {}),
    )


def _flow(stage: Stage, mode: str) -> BuiltinFlow:
    return BuiltinFlow(
        (stage,),
        "call_activefence_api",
        {"threshold_mode": mode},
        "text",
        verify=lambda config, variables: expect_environment(_KEY),
        blocks_on=lambda result: (
            result["max_risk_score"] > 0.7 if isinstance(result, Mapping) else not result
        ),
        exception="ActiveFenceModerationRailException",
    )


ACTIONS = (call_activefence_api,)
FLOWS = {
    "activefence moderation on input": _flow(Stage.INPUT, "simple"),
    "activefence moderation on input detailed": _flow(Stage.INPUT, "detailed"),
    "activefence moderation on output": _flow(Stage.OUTPUT, "simple"),
    "activefence moderation": _flow(Stage.INPUT, "simple"),  # the two names that older folders use
    "activefence moderation detailed": _flow(Stage.INPUT, "detailed"),
}
