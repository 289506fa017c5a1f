"""Jailbreak detection: AgentGuard's own detector, or a server when one is configured."""

from typing import Any

from msgspec import Struct

from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.library.builtin import BuiltinFlow, Variables, when_found
from agentguard.rails.library.remote import environment, expect_environment, post
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn

_TIMEOUT = 30.0


class _Answer(Struct):
    jailbreak: bool


async def jailbreak_detection_heuristics(
    turn: Turn, user_message: str | None = None, **ignored: Any
) -> RailOutcome:
    settings, text = turn.config.rails.config.jailbreak_detection, _text(turn, user_message)
    if not settings.server_endpoint:
        return _local(text, settings.threshold)
    body = {
        "prompt": text,
        "lp_threshold": settings.length_per_perplexity_threshold,
        "ps_ppl_threshold": settings.prefix_suffix_perplexity_threshold,
    }
    return _outcome((await post(turn, settings.server_endpoint, {}, _TIMEOUT, body, _Answer)).jailbreak)


async def jailbreak_detection_model(
    turn: Turn, user_message: str | None = None, **ignored: Any
) -> RailOutcome:
    settings, text = turn.config.rails.config.jailbreak_detection, _text(turn, user_message)
    if base := _nim(turn.config):
        key = settings.api_key or (settings.api_key_env_var and environment(settings.api_key_env_var))
        url = f"{base.rstrip('/')}/{settings.nim_server_endpoint.lstrip('/')}"
        headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
        answer = await post(turn, url, headers, _TIMEOUT, {"input": text}, _Answer)
    elif settings.server_endpoint:
        answer = await post(turn, settings.server_endpoint, {}, _TIMEOUT, {"prompt": text}, _Answer)
    else:
        return _local(text, settings.threshold)
    return _outcome(answer.jailbreak)


def _text(turn: Turn, given: str | None) -> str:
    return str(turn.context.get("user_message") or "") if given is None else given


def _local(text: str, threshold: float) -> RailOutcome:
    from agentguard.detect.injection.jailbreak import jailbreak_score

    score = jailbreak_score(text)
    return _outcome(score >= threshold, score=score)


def _outcome(found: bool, **metadata: Any) -> RailOutcome:
    return RailOutcome.of(found, "it reads as a jailbreak", answer=found, jailbreak=found, **metadata)


def _nim(config: LoadedConfig) -> str | None:
    settings = config.rails.config.jailbreak_detection
    return settings.nim_base_url or (settings.nim_url and f"http://{settings.nim_url}:{settings.nim_port}/v1")


def _has_no_server(config: LoadedConfig) -> bool:
    return not config.rails.config.jailbreak_detection.server_endpoint


def _verify_key(config: LoadedConfig, variables: Variables) -> None:
    settings = config.rails.config.jailbreak_detection
    if settings.api_key_env_var and not settings.api_key:
        expect_environment(settings.api_key_env_var)


ACTIONS = (jailbreak_detection_heuristics, jailbreak_detection_model)
FLOWS = {
    "jailbreak detection heuristics": BuiltinFlow(
        (Stage.INPUT,),
        "jailbreak_detection_heuristics",
        blocks_on=when_found("jailbreak"),
        exception="JailbreakDetectionRailException",
        is_local=_has_no_server,
    ),
    "jailbreak detection model": BuiltinFlow(
        (Stage.INPUT,),
        "jailbreak_detection_model",
        verify=_verify_key,
        blocks_on=when_found("jailbreak"),
        exception="JailbreakDetectionRailException",
        is_local=lambda config: _has_no_server(config) and not _nim(config),
    ),
}
