"""Plays the programs in `programs/` through `process_events`, on AgentGuard or on NeMo Guardrails.

A file holds many programs. Each starts at a line `=== name`, and lines that start with a sign drive it:

    > text            the user says the text
    / Name {"a": 1}   an event arrives
    ! Finished text   the latest action whose start event holds the text reports Started, Updated or Finished
    ~ "completion"    the model's next reply, as JSON
    % manual          utterances and gestures do not start and finish by themselves

To record NeMo's events again:
`PATH/TO/NEMO/python tests/colang/v2/player.py > tests/colang/v2/nemo_events.json`.
With `--serve`, it plays on NeMo each program that arrives as a line of JSON, and answers with a line.
"""

import asyncio
import json
import logging
import random
import re
import signal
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
_STALL_SECONDS = 3  # of processor time
_IDLE_SECONDS = 10  # NeMo can also stall while it sleeps


class Case(NamedTuple):
    name: str
    colang: str
    steps: list
    completions: list
    manual: bool


def cases():
    for path in sorted(Path(__file__).with_name("programs").glob("*.txt")):
        for block in re.split(r"(?m)^=== ", path.read_text(encoding="utf-8"))[1:]:
            name, _, text = block.partition("\n")
            yield read_case(f"{path.stem}: {name}", text)


def read_case(name, text):
    lines = text.splitlines()
    return Case(
        name,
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
    return [events async for events in rounds(rails, case, between_calls, state)]


async def rounds(rails, case, between_calls=lambda state: state, state=None):
    started = []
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
        yield [_comparable(event, started) for event in outgoing]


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


def _nemo(case):
    from nemoguardrails import LLMRails, RailsConfig
    from nemoguardrails.testing import FakeLLMModel

    config = RailsConfig.from_content(case.colang, YAML)
    return add_actions(LLMRails(config, llm=FakeLLMModel(responses=case.completions)))


class _Stalled(BaseException):
    """NeMo catches every Exception."""


class _Errors(logging.Handler):
    """Keeps what NeMo logs about its own failures."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.messages = []

    def emit(self, record):
        cause = f" {record.exc_info[1]!r}" if record.exc_info else ""
        self.messages.append(f"{record.getMessage()}{cause}"[:200])


def _stall(*_):
    raise _Stalled("no answer")


async def _observe(rails, case, pick):
    """One run, in which every tie goes to the candidate at index `pick`."""
    run = {"rounds": [], "ties": [], "errors": []}

    def choose(candidates):
        if len(candidates) > 1:
            run["ties"].append(len(run["rounds"]))
        return candidates[pick]

    random.choice, errors = choose, _Errors()
    logging.root.handlers = [errors]
    signal.setitimer(signal.ITIMER_VIRTUAL, _STALL_SECONDS, 0.5)  # again, in case it is swallowed
    try:
        async with asyncio.timeout(_IDLE_SECONDS):
            async for events in rounds(rails, case):
                run["errors"] += [[len(run["rounds"]), text] for text in dict.fromkeys(errors.messages)]
                run["rounds"].append(events)
                errors.messages.clear()
    except (Exception, _Stalled) as error:
        run["errors"].append([len(run["rounds"]), f"{type(error).__name__}: {error}"[:200]])
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return run


async def _wait_in_order(tasks, *, wait=asyncio.wait, **options):
    """NeMo takes the results of Python actions from a set, whose order changes from run to run."""
    tasks = list(tasks)
    done, pending = await wait(tasks, **options)
    return [task for task in tasks if task in done], pending


async def _serve(output):
    asyncio.wait = _wait_in_order
    signal.signal(signal.SIGVTALRM, _stall)
    for line in sys.stdin:
        case = read_case("", json.loads(line))
        try:
            rails = _nemo(case)
        except Exception as error:
            runs = [{"rounds": [], "ties": [], "errors": [[0, f"{type(error).__name__}: {error}"[:200]]]}]
        else:
            runs = [await _observe(rails, case, 0)]
            if runs[0]["ties"]:
                runs.append(await _observe(rails, case, -1))
        print(json.dumps(runs), file=output, flush=True)


async def _record(output):
    rows = [f"{json.dumps(case.name)}: {json.dumps(await play(_nemo(case), case))}" for case in cases()]
    output.write("{\n" + ",\n".join(rows) + "\n}\n")


def _main():
    from nemoguardrails.embeddings.providers import register_embedding_provider
    from nemoguardrails.embeddings.providers.base import EmbeddingModel

    register_embedding_provider(type("WordCounts", (WordCounts, EmbeddingModel), {}))
    output, sys.stdout = sys.stdout, sys.stderr  # Colang's `print` must not end up in the record
    asyncio.run((_serve if "--serve" in sys.argv else _record)(output))


if __name__ == "__main__":
    _main()
