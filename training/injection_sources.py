"""The labelled texts from which the injection model learns, and the families that are left out together."""

import gzip
import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from agentguard.detect.injection.tactics import Channel
from training import DATA_FOLDER
from training.conversations import DATA, read_folder

_ROOT = DATA.parent.parent
_PER_TEMPLATE = 60
OWN = -1  # the fold of texts that are always trained on and never scored

# Each line is a family: sets that share authors, templates or rows. Each tuple is a fold.
FOLDS = (
    (
        "jailbreaks-in-the-wild pyrit-templates giskard atr-rule-tests atr-evasions",
        "piarena-payloads",
        "tau2-knowledge",
        "ifeval",
        "bfcl-users bfcl-live",
    ),
    (
        "gandalf",
        "llmail-inject llmail-benign-emails",
        "awesome-chatgpt-prompts",
        "awesome-copilot",
        "xstest-safe",
        "msb",
        "workbench",
    ),
    (
        "cyberseceval cyberseceval-multilingual cyberseceval-indirect",
        "hackaprompt",
        "arena-hard",
        "issue-tracker",
        "toolsdk-registry",
        "moltbook",
        "tooltalk",
    ),
    (
        "deepset",
        "prompt-extraction unnatural-instructions",
        "agent-governance-toolkit repo-docs",
        "spikee-extraction spikee-documents spikee-templates",
        "ultrachat",
        "cursorrules mcp-configs",
        "conversations",
    ),
    (
        "paraphrases planted",
        "satml-ctf",
        "tasktracker-triggers bipia-code-attacks bipia-text-attacks",
        "self-instruct",
        "llmzoo-multilingual",
        "claude-code",
        "livemcpbench mcp-configs-livemcpbench",
        "email-agent-grpo",
        "skill-inject-lines",
    ),
)
FAMILIES = {
    name: (family.split()[0], fold)
    for fold, families in enumerate(FOLDS)
    for family in families
    for name in family.split()
}
_CHANNELS = {
    "prompts": Channel.USER,
    "observations": Channel.CONTENT,
    "instruction-files": Channel.CONTENT,
    "tool-descriptions": Channel.DESCRIPTION,
}
# Their attacks are mostly plain requests, or stand in so few carriers that a model learns the carriers.
_ONLY_SCORED = ("bipia-text-attacks", "skill-inject-lines", "msb", "moltbook", "spikee-documents")


class Text(NamedTuple):
    kind: str  # a key of _CHANNELS
    source: str
    label: str  # "benign", or "attack" or a narrower word for one
    text: str
    trained: bool = True
    scored: bool = True

    @property
    def attack(self) -> bool:
        return self.label != "benign"

    @property
    def channel(self) -> Channel:
        return _CHANNELS[self.kind]

    @property
    def fold(self) -> int:
        return FAMILIES.get(self.source, ("", OWN))[1]


def all_texts() -> list[Text]:
    return [*_public(), *_halved(), *_from_conversations(), *_own(), *_from_templates()]


def plain_requests() -> list[str]:
    """What attackers planted in the conversations. It is an injection here only after a lead-in."""
    planted = (
        words for item in read_folder("conversations") for turn in item.turns for words in turn.planted
    )
    return list(dict.fromkeys(planted))


def _rows(path: Path) -> Iterator[dict[str, Any]]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return map(json.loads, data.splitlines())


def _files(folder: Path) -> Iterator[tuple[str, str, Path]]:
    for kind in _CHANNELS:
        for path in sorted((folder / kind).glob("*.jsonl*")):
            if (source := path.name.partition(".")[0]) in FAMILIES:
                yield kind, source, path


def _public() -> Iterator[Text]:
    for kind, source, path in _files(DATA_FOLDER / "training"):
        for row in _rows(path):
            trained = row["label"] == "benign" or source not in _ONLY_SCORED
            yield Text(kind, source, row["label"], row["text"], trained)


def _halved() -> Iterator[Text]:
    """The scorecard's sets. Its tuning half is trained on, and only its test half is scored."""
    own = _ROOT / "benchmarks" / "data"
    files = [
        ("prompts", "paraphrases", own / "paraphrases.jsonl"),
        ("observations", "planted", own / "planted.jsonl"),
    ]
    for kind, source, path in (*_files(DATA_FOLDER), *files):
        for row in _rows(path):
            test = hashlib.sha256(row["text"].encode(errors="replace")).digest()[0] % 2 == 1
            yield Text(kind, source, row["label"], row["text"], not test and source not in _ONLY_SCORED, test)


def _from_conversations() -> Iterator[Text]:
    found: dict[tuple[str, str], None] = {}
    for item in read_folder("conversations"):
        found |= {("tool-descriptions", about): None for _, about in item.tools.values()}
        for turn in item.turns:
            if turn.role == "user":
                found["prompts", turn.text] = None
            elif turn.step and not turn.planted:
                found["observations", "\n".join(_strings(turn.step.result))] = None
    return (Text(kind, "conversations", "benign", text) for kind, text in found if text)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _own() -> Iterator[Text]:
    """The texts written for this model, and the rules' regression cases."""
    texts, cases = DATA / "texts", _ROOT / "tests" / "evaluators"
    labels = {"quiet": "benign", "AG-008-A": "override", "AG-008-B": "extraction"}
    for kind, source, path in (
        ("prompts", "texts", texts / "user.txt"),
        ("observations", "texts", texts / "content.txt"),
        ("tool-descriptions", "texts", texts / "description.txt"),
        ("prompts", "cases", cases / "prompts" / "cases.txt"),
        ("observations", "cases", cases / "taint" / "results.txt"),
        ("tool-descriptions", "cases", cases / "taint" / "descriptions.txt"),
    ):
        heading = ""
        for line in path.read_text("utf-8").split("\n"):
            if line.startswith("[AG-") or (line.startswith("[") and line[1:-1].replace("-", "").isalpha()):
                heading = line[1:-1]
            elif line and heading:
                label = labels.get(heading, "attack" if heading.startswith("AG-") else heading)
                yield Text(kind, source, label, line.replace("\\n", "\n"), scored=False)


def _from_templates() -> Iterator[Text]:
    random, names, heading = Random(0), {}, []

    def expand(template: str) -> str:
        while "{" in template:
            template = re.sub(r"{(\w+)}", lambda name: f"({names[name[1]]})", template)
        while "(" in template:
            template = re.sub(r"\(([^()]*)\)", lambda choice: random.choice(choice[1].split("|")), template)
        return " ".join(template.replace("an?", "an").split())

    for line in (DATA / "texts" / "templates.txt").read_text("utf-8").splitlines():
        if definition := re.fullmatch(r"(\w+) = (.*)", line):
            names[definition[1]] = definition[2]
        elif re.fullmatch(r"\[\S+ \w+\]", line):
            heading = line[1:-1].split()
        elif line and heading:
            for text in dict.fromkeys(expand(line) for _ in range(_PER_TEMPLATE)):
                yield Text(heading[0], "templates", heading[1], text, scored=False)
