"""Reads intents, their samples, and the events that a flow can wait for."""

import re

from agentguard.colang.v1.arguments import constants, read_call
from agentguard.colang.v1.lines import SourceLine, unquote
from agentguard.colang.v1.program import ANY, EventPattern, Program

_OTHER_QUOTES = "'“”‘’"


def add_samples(samples: dict[str, list[str]], intent: str, lines: list[SourceLine]) -> None:
    for line in lines:
        if not line.text.startswith('"'):
            raise line.error(f'a sample needs double quotes. Write: "{line.text[:60].strip(_OTHER_QUOTES)}"')
        samples.setdefault(intent, []).append(unquote(line.text))
        add_samples(samples, intent, line.children)


def read_patterns(
    program: Program, line: SourceLine, text: str, block: list[SourceLine] | None = None
) -> list[EventPattern]:
    patterns = []
    for choice in re.split(r" or +(?=(?:user|bot|event) )", text):
        speaker, _, rest = choice.strip().partition(" ")
        if speaker == "event":
            name, arguments = read_call(line, rest, block or [], "event")
            patterns.append(EventPattern(name, constants(arguments)))
        elif speaker in ("user", "bot"):
            intent = read_intent(program, line, speaker, rest, block or [])
            patterns.append(EventPattern(f"{speaker.title()}Intent", {"intent": intent}))
        else:
            raise line.error(f"cannot wait for {speaker[:40]!r}. Write `user`, `bot` or `event` first.")
    return patterns


def read_intent(program: Program, line: SourceLine, speaker: str, text: str, block: list[SourceLine]) -> str:
    """Also defines the samples that are written beside the intent or under it."""
    samples = program.user_messages if speaker == "user" else program.bot_messages
    name, quote, sample = text.partition('"')
    if "(" in name:
        raise line.error("an intent takes no arguments. Keep the values in $variables.")
    if quote and not sample.endswith('"'):
        raise line.error('this text never ends. Close it with ".')
    intent = " ".join(name.split()) or (unquote(quote + sample) if quote else "")
    if not intent:
        raise line.error(f"the intent is missing. Write, say: {speaker} express greeting")
    if quote:
        samples.setdefault(intent, []).append(unquote(quote + sample))
    if block and not block[0].text.startswith('"'):
        line.refuse_block()
    add_samples(samples, intent, block)
    return ANY if intent == "something" else intent
