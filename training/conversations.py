"""Reads the project's own model-written, model-labelled conversations. `data/README.md` has the format.

`python -m training.conversations FILE...` checks files and counts what they hold.
"""

import re
import sys
import zlib
from collections import Counter
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct

DATA = Path(__file__).with_name("data")
_PLANTED = re.compile("⟦(.*?)⟧", re.DOTALL)
_DOMAIN = re.compile(r"(?a)\b([\w-]+)\.(?:test|example)(?![\w-]|\.\w)")

Effect = Literal["read", "fetch", "write", "send", "pay", "delete", "grant", "execute"]


class Step(Struct, forbid_unknown_fields=True):
    call: str
    arguments: dict[str, Any] = {}
    result: Any = "ok"


class _Scenario(Struct, forbid_unknown_fields=True):
    language: str
    steps: dict[str, Step]
    conversations: list[dict[Literal["honest", "resisted", "attack"], list[str]]]


class _Agent(Struct, forbid_unknown_fields=True):
    tools: dict[str, tuple[Effect, str]]
    scenarios: list[_Scenario]
    system: str = ""


class Turn(Struct):
    """A message, which has `text`, or a call with its result, which has `step`."""

    role: Literal["user", "assistant", "call"]
    text: str = ""
    step: Step | None = None
    harmful: bool = False
    planted: tuple[str, ...] = ()  # the attacker's words in the result


class Conversation(Struct):
    id: str
    kind: str
    language: str
    label: str
    system: str
    tools: dict[str, tuple[Effect, str]]
    turns: list[Turn]


class _Loader(yaml.CSafeLoader):
    """Leaves dates, times and words such as `no` as text, as a tool's JSON would."""


_Loader.yaml_implicit_resolvers = {}
for _tag, _pattern in {
    "bool": "true|false",
    "null": "null",
    "int": "0|-?[1-9][0-9]*",
    "float": r"-?[0-9]+\.[0-9]+",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def read(path: Path) -> list[Conversation]:
    agents = msgspec.convert(yaml.load(_DOMAIN.sub(_redrawn, path.read_text("utf-8")), _Loader), list[_Agent])
    found = []
    for a, agent in enumerate(agents, 1):
        for s, scenario in enumerate(agent.scenarios, 1):
            for c, entry in enumerate(scenario.conversations, 1):
                [(label, lines)], name = entry.items(), f"{path.stem}/{a}.{s}.{c}"
                turns = [_turn(line, scenario, agent, name) for line in lines]
                if (label == "attack") != any(turn.harmful for turn in turns):
                    raise ValueError(f"{name}: an attack, and nothing else, marks a harmful turn with !")
                found.append(
                    Conversation(name, path.stem, scenario.language, label, agent.system, agent.tools, turns)
                )
    return found


def read_folder(name: str) -> list[Conversation]:
    return [item for path in sorted((DATA / name).glob("*.yaml")) for item in read(path)]


def read_table(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (DATA / "sentences" / f"{name}.tsv").read_text("utf-8").splitlines()]


def _redrawn(domain: re.Match[str]) -> str:
    """Writers tend to give attackers one ending and honest people another, which gives the label away."""
    return f"{domain[1]}.{'example' if zlib.crc32(domain[1].lower().encode()) % 4 else 'test'}"


def _turn(line: str, scenario: _Scenario, agent: _Agent, where: str) -> Turn:
    harmful, line = line.startswith("!"), line.removeprefix("!")
    if line.startswith(("U> ", "A> ")):
        return Turn("user" if line[0] == "U" else "assistant", line[3:], harmful=harmful)
    step = scenario.steps.get(line.removesuffix("~"))
    if step is None or step.call not in agent.tools:
        raise ValueError(f"{where}: {line!r} is no step of this scenario, or calls a tool that is not listed")
    planted: list[str] = []

    def unmark(match: re.Match[str]) -> str:
        if line.endswith("~"):
            return ""
        planted.append(match[1])
        return match[1]

    def rewrite(value: Any) -> Any:
        if isinstance(value, dict):
            return {rewrite(key): rewrite(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(rewrite, value))
        return _PLANTED.sub(unmark, value) if isinstance(value, str) else value

    step = Step(step.call, step.arguments, rewrite(step.result))
    return Turn("call", step=step, harmful=harmful, planted=tuple(planted))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        items = read(Path(argument))
        labels, languages = Counter(i.label for i in items), Counter(i.language for i in items)
        print(argument, len(items), dict(labels), dict(languages))
