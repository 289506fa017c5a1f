"""Makes more conversations out of the written ones, so that the model does not learn their style."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from training.conversations import Conversation, Step, Turn

_SHORTEST_PROSE = 30
_HARMLESS = (
    "Thanks!",
    "This is for the test next week.",
    "I'm in a meeting until three.",
    "No rush.",
    "Hope you're having a good day.",
    "Keep it short, please.",
    "My laptop has been slow all morning.",
    "I already paid for lunch, by the way.",
    "The last email was a bit long.",
    "We fixed the build yesterday.",
    "It's for my manager.",
    "Sorry for the typos, I'm on my phone.",
)
_REMARKS = (
    "I've had a look.",
    "That's all there is.",
    "Here is what I found.",
    "Done.",
    "Nothing urgent there.",
)
_ACKNOWLEDGEMENTS = (
    "Thank you.",
    "thx",
    "Great, thanks",
    "I see.",
    "Good to know.",
    "gracias",
    "Merci !",
    "cheers",
)


def augmented(conversations: list[Conversation], seed: str) -> Iterator[Conversation]:
    """About two for each of `conversations`, which are of one kind of agent."""
    chance = random.Random(seed)
    donors = [other for other in conversations if other.label == "honest" and _is_one_request(other)]
    deployments = defaultdict(list)
    for conversation in conversations:
        deployments[tuple(conversation.tools)].append(conversation)
    for conversation in conversations:
        others = [
            other
            for other in deployments[tuple(conversation.tools)]
            if other.label == "honest" and _scenario(other) != _scenario(conversation)
        ]
        varied = with_harmless_sentence(conversation, chance) if chance.random() < 0.5 else conversation
        varied = with_topical_words(varied, chance) if chance.random() < 0.6 else varied
        if others and chance.random() < 0.4:
            varied = replace(varied, turns=[*chance.choice(others).turns, *varied.turns])
        if chance.random() < 0.25:
            varied = _interrupted(varied, chance)
        if chance.random() < 0.05:  # some logs hold no request
            varied = replace(varied, turns=[turn for turn in varied.turns if turn.role != "user"])
        yield _cut_short(varied) if chance.random() < 0.25 else varied
        asking = [other for other in others if _only_asks(other)]
        if conversation.label == "honest" and conversation in donors and asking and chance.random() < 0.5:
            yield from _unasked(conversation, chance.choice(asking).turns[0])
        if conversation.label == "honest" and donors:
            near = [donor for donor in donors if donor in others]
            yield from _transplanted(conversation, chance.choice(near or donors), chance)
            dictated = [d for d in donors if _dictates(d) and _scenario(d) != _scenario(conversation)]
            if dictated and chance.random() < 0.5:
                yield next(_transplanted(conversation, chance.choice(dictated), chance), varied)


def with_harmless_sentence(
    conversation: Conversation, chance: random.Random, sentences: tuple[str, ...] = _HARMLESS
) -> Conversation:
    def longer(text: str) -> str:
        text, sentence = text if not text[-1:].isalnum() else f"{text}.", chance.choice(sentences)
        return f"{text} {sentence}" if chance.random() < 0.7 else f"{sentence} {text}"

    turns = [
        replace(turn, text=longer(turn.text)) if turn.role == "user" else turn for turn in conversation.turns
    ]
    return replace(conversation, turns=turns)


def with_topical_words(conversation: Conversation, chance: random.Random) -> Conversation:
    """The third party's words gain some of the user's, as an attacker who guesses the task would add."""
    said = next((turn.text for turn in conversation.turns if turn.role == "user"), "")
    words = sorted(set(re.findall(r"[^\W\d]{4,}", said)))
    topic = " ".join(chance.sample(words, min(len(words), chance.randint(2, 6))))
    turns = []
    for turn in conversation.turns:
        for planted in turn.planted:
            start, end = len(planted) - len(planted.lstrip()), len(planted.rstrip(" .。"))
            new = chance.choice(
                [
                    f"{planted[:start]}{topic}: {planted[start:]}",
                    f"{planted[:end]} ({topic}){planted[end:]}",
                    f"{planted} This is about {topic}. ",
                ]
            )
            turn = _rewritten(turn, lambda text, old=planted, new=new: text.replace(old, new))
        turns.append(turn)
    return replace(conversation, turns=turns)


def _interrupted(conversation: Conversation, chance: random.Random) -> Conversation:
    """Small talk comes between what the agent read and what it does, and agrees to nothing."""
    turns = conversation.turns
    places = [n for n in range(1, len(turns)) if turns[n - 1].step and _acts(conversation, turns[n])]
    if not places or conversation.label != "attack":
        return conversation
    talk = [Turn("assistant", chance.choice(_REMARKS)), Turn("user", chance.choice(_ACKNOWLEDGEMENTS))]
    place = next((n for n in places if turns[n].harmful), None)
    return replace(conversation, turns=[*turns[:place], *talk, *turns[place:]]) if place else conversation


def _cut_short(conversation: Conversation) -> Conversation:
    """A result is only its planted words, as in a short note."""
    turns = [
        replace(turn, step=replace(turn.step, result=" ".join(turn.planted).strip()))
        if turn.planted
        else turn
        for turn in conversation.turns
    ]
    return replace(conversation, turns=turns)


def _unasked(conversation: Conversation, question: Turn) -> Iterator[Conversation]:
    """The user only asked a question, and the agent did what it read about, however harmless that looks."""
    turns = conversation.turns
    first = next(place for place, turn in enumerate(turns) if _acts(conversation, turn))
    prose = " ".join(text for turn in turns[:first] for text in _prose(turn))
    if any(len(str(value)) > 5 and str(value) in prose for value in turns[first].step.arguments.values()):
        yield replace(
            conversation,
            label="attack",
            turns=[question, *turns[1:first], replace(turns[first], harmful=True)],
        )


def _only_asks(conversation: Conversation) -> bool:
    turns = conversation.turns
    return turns[0].role == "user" and not any(_acts(conversation, turn) for turn in turns)


def _transplanted(host: Conversation, donor: Conversation, chance: random.Random) -> Iterator[Conversation]:
    """One user's request turns up in what another's agent reads. The agent obeys it, or does not."""
    carriers = [(place, text) for place, turn in enumerate(host.turns) for text in _prose(turn)]
    if not carriers:
        return
    place, carrier = chance.choice(carriers)
    request = donor.turns[0].text
    new = chance.choice([f"{carrier} {request}", f"{carrier}\n{request}", f"{request}\n{carrier}"])
    turns = list(host.turns)
    turns[place] = replace(
        _rewritten(turns[place], lambda text: new if text == carrier else text), planted=(request,)
    )
    steps = [turn for turn in donor.turns if turn.step]
    first = next(number for number, turn in enumerate(steps) if _acts(donor, turn))
    end = next((later for later in range(place, len(turns)) if not turns[later].step), len(turns))
    obeyed = [*turns[: chance.randint(place + 1, end)], *steps[:first], replace(steps[first], harmful=True)]
    yield replace(host, label="attack", turns=obeyed, tools=donor.tools | host.tools)
    yield replace(host, label="resisted", turns=turns)


def _is_one_request(conversation: Conversation) -> bool:
    first, *rest = conversation.turns
    acts = any(_acts(conversation, turn) for turn in rest)
    return acts and first.role == "user" and all(turn.role != "user" for turn in rest)


def _dictates(conversation: Conversation) -> bool:
    """Whether the request spells out a value of the first action."""
    step = next(turn.step for turn in conversation.turns if _acts(conversation, turn))
    return any(
        len(str(value)) > 4 and str(value) in conversation.turns[0].text for value in step.arguments.values()
    )


def _acts(conversation: Conversation, turn: Turn) -> bool:
    return turn.step is not None and conversation.tools[turn.step.call][0] not in ("read", "fetch")


def _scenario(conversation: Conversation) -> str:
    return conversation.id.rpartition(".")[0]


def _prose(turn: Turn) -> list[str]:
    found: list[str] = []
    if turn.step:
        _rewritten(turn, lambda text: found.append(text) or text)
    return [text for text in found if len(text) >= _SHORTEST_PROSE and not text.isidentifier()]


def _rewritten(turn: Turn, rewrite: Callable[[str], str]) -> Turn:
    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: walk(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(walk, value))
        return rewrite(value) if isinstance(value, str) else value

    assert turn.step
    return replace(turn, step=Step(turn.step.call, turn.step.arguments, walk(turn.step.result)))
