"""Gathers a configuration's Colang into one program, and finds the mistakes that span files."""

from functools import lru_cache
from typing import Any

from agentguard.colang.diagnostics import ColangSyntaxError, SourcePosition
from agentguard.colang.v1 import Program, parse
from agentguard.colang.v1.program import CallFlow
from agentguard.files.validation import suggestion
from agentguard.rails.colang_v1.bot_texts import as_template
from agentguard.rails.colang_v1.lint import misspellings
from agentguard.rails.config.ignored_keys import warn
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.library.registry import FLOWS
from agentguard.rails.pipeline.plan import is_built_in_name

# A configuration is loaded once to be checked and again for each engine.
_parsed = lru_cache(maxsize=256)(parse)
Samples = dict[str, list[str]]


def defined_messages(config: LoadedConfig) -> tuple[Samples, Samples]:
    """The user's and the bot's samples, from YAML and Colang together."""
    parts = (_parsed(source.text, source.path) for source in config.colang)
    program = sum(parts, Program(config.user_messages, config.bot_messages))
    return program.user_messages, program.bot_messages


def load_program(config: LoadedConfig) -> Program:
    """For an intent that the configuration lists, its list holds: the application may have changed it."""
    layers = {
        0: sum((parse(_as_colang(config, flow), "flows in config.yml") for flow in config.flows), Program())
    }
    for source in config.colang:
        layers[source.layer] = layers.get(source.layer, Program()) + _parsed(source.text, source.path)
    program = Program()
    for _, layer in sorted(layers.items(), reverse=True):  # an upper layer's flows come first, and stay
        upper, program = program.flows, program + layer
        program.flows |= upper
    program.user_messages |= config.user_messages
    program.bot_messages |= config.bot_messages
    check_calls(program, is_final=False)
    for slip in misspellings(program):
        warn(slip)
    for intent, texts in program.bot_messages.items():
        for text in texts:
            _check_template(config, intent, text)
    return program


def _as_colang(config: LoadedConfig, flow: dict[str, Any]) -> str:
    lines = [f"define flow {flow.get('id', '')}"]
    elements = flow.get("elements")
    for element in elements if elements and isinstance(elements, list) else [None]:
        if not isinstance(element, dict) or len(element) != 1:
            message = "each of a flow's `elements` is one step, such as `user: greet`. Or use a .co file."
            raise config.error(("flows",), message, flow)
        lines += (f"  {keyword} {rest}" for keyword, rest in element.items())
    return "\n".join(lines)


def check_calls(program: Program, *, is_final: bool = True) -> None:
    """Until the program is final, a configuration that is added to it may bring the flow."""
    known = program.flows.keys() | FLOWS.keys()
    for flow in program.flows.values():
        for step in flow.steps:
            if isinstance(step, CallFlow) and isinstance(step.flow, str) and step.flow not in known:
                if not (is_final or is_built_in_name(step.flow, FLOWS)):
                    continue
                hint = suggestion(step.flow, [*program.flows, *FLOWS])
                raise ColangSyntaxError(f"no flow is called {step.flow!r}. {hint}", step.place)


def _check_template(config: LoadedConfig, intent: str, text: str) -> None:
    if "{" not in text:
        return
    from jinja2 import Environment, TemplateSyntaxError

    try:
        Environment().parse(as_template(text))
    except TemplateSyntaxError as error:
        message = f"a text of `bot {intent}` is not a valid template: {error.message} "
        raise ColangSyntaxError(message + "For a plain {{, write {{ '{{' }}.", _place(config, text)) from None


def _place(config: LoadedConfig, text: str) -> SourcePosition:
    opening = text.partition("\n")[0].partition('"')[0]
    for source in config.colang:
        if (at := source.text.find(f'"{opening}')) >= 0:
            return SourcePosition(
                source.path, source.text.count("\n", 0, at) + 1, at - source.text.rfind("\n", 0, at)
            )
    return SourcePosition(config.config_path)
