"""What the model is asked in a dialog: the user's intent, the next step, the bot's words, a value."""

import textwrap
from contextlib import AsyncExitStack, aclosing
from typing import Any

from agentguard.colang.v1 import Flow, Program
from agentguard.llm.embeddings import IndexItem
from agentguard.llm.types import Role
from agentguard.rails.actions import model_calls
from agentguard.rails.colang_v1 import answers, prompts
from agentguard.rails.colang_v1.search import LazyIndex, Providers
from agentguard.rails.config.schema import TaskPrompt
from agentguard.rails.pipeline import streaming
from agentguard.rails.pipeline.turn import Turn

EXAMPLES = 5
LISTED_INTENTS = 100
_ANY_LIKENESS = 1e-6
_RECENT_CHARS = 10_000
_EVENTS_WITH_RESULTS = 100


class Stages:
    def __init__(self, program: Program, dialog_flows: list[Flow], providers: Providers) -> None:
        self._intents = program.user_messages.keys()
        self._spellings = {_bare(intent): intent for intent in self._intents}
        user = [
            IndexItem(text, {"intent": intent})
            for intent, texts in program.user_messages.items()
            for text in texts
        ]
        bot = [
            IndexItem(intent, {"text": text})
            for intent, texts in program.bot_messages.items()
            for text in texts
        ]
        bodies = (textwrap.dedent(flow.text.partition("\n")[2]).strip() for flow in dialog_flows)
        self._user_samples = LazyIndex(providers, "core", user)
        self._bot_samples = LazyIndex(providers, "core", bot)
        self._flows = LazyIndex(providers, "core", [IndexItem(body, {"flow": body}) for body in bodies])

    async def nearest_intent(self, turn: Turn, text: str) -> str | None:
        """Without the model. None leaves the message to it."""
        settings = turn.config.rails.dialog.user_messages
        threshold = settings.embeddings_only_similarity_threshold or None
        if threshold is None and settings.embeddings_only_fallback_intent:
            threshold = _ANY_LIKENESS  # a search by words can find nothing alike at all
        nearest = await self._user_samples.nearest(text, 1, threshold)
        return nearest[0].meta["intent"] if nearest else settings.embeddings_only_fallback_intent

    async def user_intent(self, turn: Turn, text: str) -> str:
        answer = await _ask_exactly(turn, prompts.USER_INTENT, await self._labelled(text))
        return self._defined(answers.user_intent(answer))

    async def whole_turn(self, turn: Turn, text: str, streams: AsyncExitStack) -> answers.WholeTurn:
        """In a stream, the model's answer stays open, in `streams`, while the flows decide on its use."""
        variables = await self._labelled(text)
        parameters = {"temperature": turn.config.lowest_temperature, **(turn.options.llm_params or {})}
        if turn.send and can_stream(turn, prompts.WHOLE_TURN):
            answer = _stream(turn, prompts.WHOLE_TURN, variables, parameters)
            draft = await answers.streamed_turn(await streams.enter_async_context(aclosing(answer)))
        else:
            draft = answers.whole_turn(await _ask_exactly(turn, prompts.WHOLE_TURN, variables, **parameters))
        return draft._replace(user_intent=self._defined(draft.user_intent))

    async def next_steps(self, turn: Turn, intent: str) -> str:
        variables = {
            "examples": await self._similar_flows(f"user {intent}"),
            "several_steps": turn.config.enable_multi_step_generation,
        }
        return await _ask_exactly(turn, prompts.NEXT_STEPS, variables)

    async def bot_message(self, turn: Turn, intent: str, instructions: str) -> str:
        prompt, parameters = prompts.BOT_MESSAGE, turn.options.llm_params or {}
        variables = await self._message_variables(turn, intent, instructions)
        return answers.bot_message(await model_calls.ask(turn, prompt.task, variables, prompt, **parameters))

    async def stream_bot_message(self, turn: Turn, intent: str, instructions: str) -> streaming.Pieces:
        variables = await self._message_variables(turn, intent, instructions)
        return _stream(turn, prompts.BOT_MESSAGE, variables, turn.options.llm_params or {})

    async def value(self, turn: Turn, variable: str, instructions: str) -> str:
        variables = {"var_name": variable, "instructions": instructions}
        if turn.pipeline.prompts.find(prompts.VALUE.task):
            variables["examples"] = await self._similar_flows(f"${variable} = ")
        return answers.value(await _ask_exactly(turn, prompts.VALUE, variables))

    async def _message_variables(self, turn: Turn, intent: str, instructions: str) -> dict[str, Any]:
        variables = {
            "bot_intent": intent,
            "bot_instructions": instructions,
            "recent_messages": _recent_messages(turn),
            "action_results": _action_results(turn),
            "already_said": "\n".join(turn.replies),
        }
        if turn.pipeline.prompts.find(prompts.BOT_MESSAGE.task):
            samples = reversed(await self._bot_samples.nearest(intent, EXAMPLES))
            variables["examples"] = "".join(
                f'bot {item.text}\n  "{item.meta["text"]}"\n\n' for item in samples
            )
        return variables

    def _defined(self, intent: str) -> str:
        """A capital or a full stop from the model must not take a message past the flow that guards it."""
        return intent if intent in self._intents else self._spellings.get(_bare(intent), intent)

    async def _labelled(self, text: str) -> dict[str, Any]:
        """The nearest sample comes last, next to the message that it is to explain."""
        samples = (await self._user_samples.nearest(text, EXAMPLES))[::-1]
        near = list(dict.fromkeys(item.meta["intent"] for item in samples))
        return {
            "examples": "".join(f'user "{item.text}"\n  {item.meta["intent"]}\n\n' for item in samples),
            "labelled_messages": [
                {"role": role, "content": content}
                for item in samples
                for role, content in (
                    ("user", prompts.LABEL_REQUEST + item.text),
                    ("assistant", item.meta["intent"]),
                )
            ],
            "message_to_label": text,
            "potential_user_intents": ", ".join(near),
            # All of them where they fit, since a search by words misses a message put in other words.
            "known_user_intents": ", ".join(self._intents if len(self._intents) <= LISTED_INTENTS else near),
        }

    async def _similar_flows(self, text: str) -> str:
        return "".join(
            f"{item.meta['flow']}\n\n" for item in reversed(await self._flows.nearest(text, EXAMPLES))
        )


def _bare(intent: str) -> str:
    return intent.strip("\"'`*. ").casefold()


async def _ask_exactly(turn: Turn, prompt: TaskPrompt, variables: dict[str, Any], **parameters: Any) -> str:
    return await model_calls.ask(
        turn, prompt.task, variables, prompt, **{"temperature": turn.config.lowest_temperature} | parameters
    )


def can_stream(turn: Turn, default: TaskPrompt) -> bool:
    """An output parser needs the whole answer."""
    return turn.pipeline.prompts.select(default.task, default).output_parser is None


def _stream(
    turn: Turn, default: TaskPrompt, variables: dict[str, Any], parameters: dict[str, Any]
) -> streaming.Pieces:
    prompt = turn.pipeline.prompts.select(default.task, default)
    return streaming.model_text(turn, prompt.task, model_calls.prepare(turn, prompt, variables, parameters))


def _recent_messages(turn: Turn) -> list[dict[str, str]]:
    """Starts and ends with the user, as some providers insist. The latest message is never left out."""
    recent: list[dict[str, str]] = []
    room = _RECENT_CHARS
    for message in turn.messages[: -2 * prompts.RECENT_TURNS : -1]:
        text = message.text
        room -= len(text)
        if room < 0 and recent:
            break
        if text and message.role != Role.TOOL:
            recent.append({"role": message.role, "content": text})
    while recent and recent[-1]["role"] == Role.ASSISTANT:
        recent.pop()
    if not recent or recent[0]["role"] != Role.USER:
        recent.insert(0, {"role": Role.USER, "content": "(Go on.)"})
    return recent[::-1]


def _action_results(turn: Turn) -> str:
    return "\n".join(
        f"{event.get('action_name')}: {event['return_value']}"
        for event in turn.events[-_EVENTS_WITH_RESULTS:]
        if event["type"] == "InternalSystemActionFinished"
        and not event.get("is_system_action")
        and event.get("return_value") is not None
    )
