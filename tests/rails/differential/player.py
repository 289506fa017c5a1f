"""Plays scripted conversations through an engine with NeMo's interface, and notes what a caller sees.

Run by NeMo's interpreter, `python player.py OUTPUT.json` records NeMo, and `python player.py` answers each
conversation on its input with a line of output. So it imports no engine at the top.

A conversation has `colang`, `config`, `kb` and `turns`, or `bundled`: a bot in NeMo's wheel. A turn is
`[user text, completion, ...]`, or a mapping with `user`, `model` (the completions) and any of `context`,
`event`, `events` and `options`. With `prompts: true`, its own prompts are recorded as the model got them.
`model` may also map each of those prompts to its completions, the last of which is repeated.
"""

import asyncio
import contextlib
import functools
import gc
import json
import pickle
import re
import sys
import tempfile
import zlib
from pathlib import Path
from unittest import mock

import yaml

FOLDER = Path(__file__).parent
MODELS = [
    {"type": "main", "engine": "openai", "model": "scripted"},
    {"type": "embeddings", "engine": "words", "model": "hashed"},
]
# Begins a conversation's own prompts. An engine's built-in prompts are never recorded.
OWN_PROMPT = "Own: "
# What one engine may write into an event and the other not.
PAYLOAD = ("type", "script", "intent", "text", "message", "level", "count")
OWN_EVENTS = ("UserIntent", "BotIntent", "StartUtteranceBotAction", "Listen", "Alarm", "Ping", "Pong")


def conversations():
    found = {}
    for path in sorted((FOLDER / "conversations").glob("*.yaml")):
        for name, conversation in yaml.safe_load(path.read_text(encoding="utf-8")).items():
            found[f"{path.stem}: {name}"] = conversation
    return found


class Words:
    """Embeds a text as its words, so that both engines rank alike with nothing to download."""

    engine_name = "words"

    def __init__(self, embedding_model=None, **parameters):
        pass

    def encode(self, documents):
        vectors = [[0.001] * 256 for _ in documents]
        for vector, document in zip(vectors, documents, strict=True):
            for word in re.findall(r"\w+", document.lower()):
                vector[zlib.crc32(word.encode()) % 256] += 1
        return vectors

    async def encode_async(self, documents):
        return self.encode(documents)


class Script:
    model_name = "scripted"
    provider_name = "scripted"
    provider_url = None

    def __init__(self, response_type):
        self.response_type = response_type
        self.completions = []
        self.prompts = []

    async def generate_async(self, prompt, *, stop=None, **parameters):
        text = prompt if isinstance(prompt, str) else "\n".join(message.content for message in prompt)
        self.prompts.append(text.removeprefix(OWN_PROMPT) if text.startswith(OWN_PROMPT) else None)
        if isinstance(self.completions, dict):
            texts = self.completions[self.prompts[-1]]
            return self.response_type(
                content=texts[min(self.prompts.count(self.prompts[-1]), len(texts)) - 1]
            )
        return self.response_type(content=self.completions.pop(0) if self.completions else "unscripted")

    async def stream_async(self, prompt, *, stop=None, **parameters):
        raise NotImplementedError
        yield


def actions(result_type):
    async def echo(value=None):
        return value

    async def describe(a=None, b=None, c=None):
        return repr([a, b, c])

    async def order(number):
        return {"number": number, "state": "shipped", "items": ["lamp", "rug"], "to": {"city": "Oslo"}}

    async def recall(name, context=None):
        return context.get(name)

    async def mentions(word, context=None):
        return word in (context.get("user_message") or "")

    async def remember(value):
        return result_type(return_value="kept", context_updates={"remembered": value})

    async def announce(kind, text):
        return result_type(events=[{"type": kind, "text": text, "script": text, "intent": text}])

    async def explode():
        raise RuntimeError("no stock system")

    return [echo, describe, order, recall, mentions, remember, announce, explode]


class Player:
    def __init__(self, engine, result_type, bots=None):
        self.engine = engine
        self.result_type = result_type
        self.bots = bots

    def build(self, conversation, folder):
        settings = {
            "models": MODELS[1:] if "bundled" in conversation else MODELS,
            **conversation.get("config", {}),
        }
        settings["prompts"] = [
            p | {"content": OWN_PROMPT + p["content"]} for p in settings.get("prompts", [])
        ]
        (folder / "config.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
        (folder / "rails.co").write_text(conversation.get("colang", ""), encoding="utf-8")
        for name, text in conversation.get("kb", {}).items():
            (folder / "kb").mkdir(exist_ok=True)
            (folder / "kb" / name).write_text(text, encoding="utf-8")
        config = self.engine.RailsConfig.from_path(str(folder))
        if "bundled" in conversation:
            config = self.engine.RailsConfig.from_path(str(Path(self.bots, conversation["bundled"]))) + config
        script = Script(self.engine.LLMResponse)
        rails = self.engine.LLMRails(config, llm=script)
        for action in actions(self.result_type):
            rails.register_action(action, action.__name__)
        return rails, script

    def play(self, conversation):
        with tempfile.TemporaryDirectory() as folder:
            rails, script = self.build(conversation, Path(folder))
            with mock.patch("random.choice", lambda texts: texts[0]):
                return asyncio.run(_Talk(rails, script, conversation).all_turns())


class _Talk:
    def __init__(self, rails, script, conversation):
        self.rails = rails
        self.script = script
        self.conversation = conversation
        self.history = list(conversation.get("history", []))
        self.state = {} if conversation.get("state") else None

    async def all_turns(self):
        seen = []
        for turn in self.conversation["turns"]:
            turn = {"user": turn[0], "model": turn[1:]} if isinstance(turn, list) else turn
            self.script.completions, self.script.prompts = turn.get("model", []).copy(), []
            try:
                seen.append(await (self.events(turn) if "events" in turn else self.messages(turn)))
            except Exception as error:
                print(f"{type(error).__name__}: {error}"[:200], file=sys.stderr)
                return [*seen, {"raised": True}]
            if self.conversation.get("prompts"):
                seen[-1]["prompts"] = self.script.prompts
        return seen

    async def events(self, turn):
        self.history += turn["events"]
        new = await self.rails.generate_events_async(self.history)
        self.history += new
        shown = [{key: e[key] for key in PAYLOAD if key in e} for e in new if e["type"] in OWN_EVENTS]
        return {"events": shown, "calls": len(self.script.prompts)}

    async def messages(self, turn):
        if self.state is not None:
            self.history = []
        if "context" in turn:
            self.history.append({"role": "context", "content": turn["context"]})
        if "event" in turn:
            self.history.append({"role": "event", "event": turn["event"]})
        if "user" in turn:
            self.history.append({"role": "user", "content": turn["user"]})
        options = turn.get("options", {}) | {"log": {"llm_calls": True}}
        result = await self.rails.generate_async(messages=self.history, options=options, state=self.state)
        reply = result.response[0]
        self.history.append(reply)
        if self.state is not None:
            self.state = json.loads(json.dumps(result.state, default=repr))
        content = reply["content"]
        if reply["role"] == "exception":
            content = {key: content[key] for key in PAYLOAD if key in content}
        seen = {"reply": content, "tasks": [call.task for call in result.log.llm_calls or []]}
        return seen | ({"variables": result.output_data} if "output_vars" in options else {})


def nemo_player():
    import nemoguardrails
    from nemoguardrails.actions.actions import ActionResult
    from nemoguardrails.embeddings.providers import register_embedding_provider
    from nemoguardrails.embeddings.providers.base import EmbeddingModel

    register_embedding_provider(type("Words", (Words, EmbeddingModel), {}), "words")
    return Player(nemoguardrails, ActionResult, Path(nemoguardrails.__file__).parent / "examples" / "bots")


def serve(player):
    """NeMo parses its whole library for each engine, which is a third of the time. Here it does so once."""
    from nemoguardrails.rails.llm import llmrails

    parse = llmrails.parse_colang_file
    parsed = functools.cache(lambda *given, **named: pickle.dumps(parse(*given, **named)))
    llmrails.parse_colang_file = lambda *given, **named: pickle.loads(parsed(*given, **named))
    gc.freeze()
    for line in sys.stdin:
        with contextlib.redirect_stdout(sys.stderr):
            seen = player.play(json.loads(line))
        print(json.dumps(seen), flush=True)


def record(player, output):
    seen = {name: player.play(talk) for name, talk in conversations().items()}
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(turns)}" for name, turns in seen.items())
    Path(output).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1:]:
        record(nemo_player(), sys.argv[1])
    else:
        serve(nemo_player())
