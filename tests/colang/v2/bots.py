"""Small 2.x bots for tests."""

import asyncio
import functools
import json
import textwrap

from agentguard.rails import LLMRails, RailsConfig
from agentguard.rails.testing import FakeLLMModel

REFUSAL = "I'm sorry, I can't respond to that."
INTERNAL_ERROR = "I'm sorry, an internal error has occurred."


def bot(colang, yaml="", completions=()):
    config = RailsConfig.from_content(
        textwrap.dedent(colang), "colang_version: 2.x\n" + textwrap.dedent(yaml)
    )
    return LLMRails(config, FakeLLMModel(completions))


def elsewhere(state):
    """The state as another process would get it: through JSON, with no live objects to take over."""
    return json.loads(json.dumps(state and state | {"id": None}, allow_nan=False, sort_keys=True))


def on_a_loop(test):
    @functools.wraps(test)
    def run(**arguments):
        asyncio.run(test(**arguments))

    return run


def user(text):
    return {"role": "user", "content": text}


def replies(rails, *texts, state=None):
    state, said = state or {}, []
    for text in texts:
        response = rails.generate(messages=[user(text)], state=state)
        state = elsewhere(response.state)
        said.append(response.response[0]["content"])
    return said


def sent(rails, *names):
    """The types of the events that go out at the start, and after each named event."""
    state, rounds = None, []
    for events in [[], *([{"type": name}] for name in names)]:
        outgoing, state = rails.process_events(events, state)
        rounds.append(" ".join(event["type"] for event in outgoing))
    return rounds


def prompts(rails):
    return [call.prompt for call in rails.explain().llm_calls]
