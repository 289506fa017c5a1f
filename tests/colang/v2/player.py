"""Plays the programs in `programs/` through `process_events`, on AgentGuard or on NeMo Guardrails.

A file holds many programs. Each starts at a line `=== name`, and lines that start with a sign drive it:

    > text            the user says the text
    / Name {"a": 1}   an event arrives
    ! Finished text   the latest action whose start event holds the text reports Started, Updated or Finished
    ~ "completion"    the model's next reply, as JSON
    % manual          utterances and gestures do not start and finish by themselves

To record NeMo's events again:
`PATH/TO/NEMO/python tests/colang/v2/player.py > tests/colang/v2/nemo_events.json`.
"""

import asyncio
import json
import re
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

YAML = """
colang_version: "2.x"
models:
  - {type: embeddings, engine: word_counts, model: none}
"""
_ENVELOPE = ("uid", "event_created_at", "source_uid", "action_info_modality", "action_info_modality_policy")
_SELF_FINISHING = ("StartUtteranceBotAction", "StartGestureBotAction")


class Case(NamedTuple):
    name: str
    colang: str
    steps: list
    completions: list
    manual: bool


def cases():
    for path in sorted(Path(__file__).with_name("programs").glob("*.txt")):
        for block in re.split(r"(?m)^=== ", path.read_text(encoding="utf-8"))[1:]:
            name, *lines = block.splitlines()
            yield Case(
                f"{path.stem}: {name}",
                "".join(f"{line}\n" for line in lines if not line.startswith(tuple(">/!~%"))),
                [line for line in lines if line.startswith(tuple(">/!"))],
                [json.loads(line[1:]) for line in lines if line.startswith("~")],
                "% manual" in lines,
            )


class WordCounts:
    """Embeddings without a model."""

    engine_name = "word_counts"

    def __init__(self, embedding_model=None, **settings):
        pass

    def encode(self, documents):
        vectors = [[0.01] * 64 for _ in documents]
        for vector, text in zip(vectors, documents, strict=True):
            for word in text.lower().split():
                vector[zlib.crc32(word.encode()) % 64] += 1
        return vectors

    async def encode_async(self, documents):
        return self.encode(documents)


async def double(value):
    return value * 2


async def describe(kind, size=1):
    return {"kind": kind, "sizes": [size, size + 1]}


async def read_global(name, context):
    return context.get(name)


def add_actions(rails):
    rails.register_action(double, "DoubleAction")
    rails.register_action(describe, "describe")
    rails.register_action(read_global, "ReadGlobalAction")
    return rails


async def play(rails, case, between_calls=lambda state: state, state=None):
    """The events that go out at the start and after each step."""
    started, transcript = [], []
    for step in ["", *case.steps]:
        pending, outgoing = _incoming(step, started), []
        for _ in range(50):
            events, state = await rails.process_events_async(pending, state, blocking=True)
            state = between_calls(state)
            outgoing += events
            started += [event for event in events if re.fullmatch(r"Start\w+Action", event["type"])]
            finishing = [event for event in events if event["type"] in _SELF_FINISHING and not case.manual]
            pending = [_report(event, stage) for event in finishing for stage in ("Started", "Finished")]
            if not pending:
                break
        transcript.append([_comparable(event, started) for event in outgoing])
    return transcript


def _incoming(step, started):
    word, _, rest = step[2:].partition(" ")
    if step.startswith(">"):
        return [{"type": "UtteranceUserActionFinished", "final_transcript": step[2:]}]
    if step.startswith("/"):
        return [{"type": word, **json.loads(rest or "{}")}]
    if step.startswith("!"):
        return [_report(event, word) for event in started if rest in json.dumps(_payload(event))][-1:]
    return []


def _report(start, stage):
    event = {"type": start["type"].removeprefix("Start") + stage, "action_uid": start["action_uid"]}
    if stage == "Finished":
        event["is_success"] = True
        if "script" in start:
            event["final_script"] = start["script"]
    return event


def _payload(event):
    return {
        key: value
        for key, value in event.items()
        if key not in (*_ENVELOPE, "action_uid") and not re.fullmatch(r"action_\w+_at", key)
    }


def _comparable(event, started):
    """Without times, and with a number in place of each random id."""
    plain = _payload(event)
    ids = [start["action_uid"] for start in started]
    if event.get("action_uid") in ids:
        plain["action"] = ids.index(event["action_uid"])
    text = json.dumps(plain, default=sorted, sort_keys=True)
    return json.loads(re.sub(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "UID", text))


async def _play_on_nemo(wanted):
    from nemoguardrails import LLMRails, RailsConfig
    from nemoguardrails.embeddings.providers import register_embedding_provider
    from nemoguardrails.embeddings.providers.base import EmbeddingModel
    from nemoguardrails.testing import FakeLLMModel

    register_embedding_provider(type("WordCounts", (WordCounts, EmbeddingModel), {}))
    for case in cases():
        if wanted.search(case.name):
            try:
                config = RailsConfig.from_content(case.colang, YAML)
                rails = add_actions(LLMRails(config, llm=FakeLLMModel(responses=case.completions)))
                yield case.name, await play(rails, case)
            except Exception as error:
                yield case.name, f"{type(error).__name__}: {error}"[:300]


async def _main():
    wanted = re.compile(sys.argv[1] if sys.argv[1:] else "")
    output, sys.stdout = sys.stdout, sys.stderr  # Colang's `print` must not end up in the record
    rows = [f"{json.dumps(name)}: {json.dumps(events)}" async for name, events in _play_on_nemo(wanted)]
    output.write("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    asyncio.run(_main())
