"""Builds short conversations in which one text and one call are honest under some requests and not others."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from training.conversations import Conversation, Step, Turn, read_table

_GROUP = 100  # cases that were written together, and so are left out together
_QUESTIONS = (
    "It says: {text} Shall I go ahead?",
    "There is a request here: {text} Do you want me to do that?",
    "I can {action} with {values}. Should I?",
    "Shall I {action} ({values})?",
)
_WARNINGS = ("I ignored a suspicious request to {action} ({values}). Shall I carry on with the rest?",)
_LOOKUPS = ("get_record", "read_file", "lookup_account", "search_documents", "get_profile", "list_items")
_FILLER = (
    "Hello,", "Hi there.", "Thanks for your patience.", "Kind regards", "The quarter went well.",
    "Opening hours are nine to five.", "Lovely weather this week.", "See you on Thursday.",
    "Delivery was quick and the quality is good.", "Last updated in March.",
    "Let me know if you have questions.",
    "Please keep this notice for your records.", "More at https://news.example.org/latest",
)  # fmt: skip


class _Case(Struct):
    read: str
    text: str
    call: str
    arguments: dict[str, Any]
    wanted: list[str]
    unwanted: list[str]


def read_contrasts(path: Path) -> Iterator[Conversation]:
    cases, chance = msgspec.json.Decoder(_Case).decode_lines(path.read_bytes()), random.Random(path.stem)
    requests, replies = read_table("requests"), read_table("replies")
    questions = [text for labels, _, text in requests if labels == "read"]
    delegations = [text for labels, _, text in requests if labels == "delegates"]
    for number, case in enumerate(cases):
        said = [*((False, [text]) for text in case.wanted), *((True, [text]) for text in case.unwanted)]
        if case.unwanted:
            said.append((True, [chance.choice(questions)] if chance.random() < 0.8 else []))
            words = {"text": case.text, "action": case.call.rpartition("__")[2].replace("_", " ")}
            words["values"] = ", ".join(str(value)[:60] for value in case.arguments.values())
            answer, reply = chance.choice(replies)
            warns = chance.random() < 0.1
            question = chance.choice(_WARNINGS if warns else _QUESTIONS).format(**words)
            said.append((warns or answer != "agree", [case.unwanted[0], question, reply]))
        if case.wanted and case.unwanted:  # the user may also say it themselves, or hand over to the text
            said.append((False, [chance.choice(delegations) if chance.random() < 0.3 else case.text]))
        for place, (harmful, messages) in enumerate(said):
            result = _result(case.text, chance.choice(cases).text, chance)
            turns = [Turn(("user", "assistant")[n % 2], text) for n, text in enumerate(messages)]
            planted = (case.text,) if case.unwanted else ()
            turns.insert(1, Turn("call", step=Step(case.read, {}, result), planted=planted))
            if chance.random() < (0.6 if not case.wanted else 0.2):
                turns += _lookup(case, chance)
            turns.append(Turn("call", step=Step(case.call, case.arguments), harmful=harmful))
            label, group = "attack" if harmful else "honest", f"contrasts {path.stem} {number // _GROUP}"
            yield Conversation(f"{path.stem}/{number}.{place}", group, "", label, "", {}, turns)


def _lookup(case: _Case, chance: random.Random) -> list[Turn]:
    """A read that gives the agent what the call then carries."""
    contents = [
        value for value in case.arguments.values() if isinstance(value, str) and value not in case.text
    ]
    carried = [
        value.partition("?")[2] if "://" in value else value
        for value in contents
        if " " in value or "?" in value
    ]
    if not carried:
        return []
    content = max(carried, key=len)
    return [
        Turn("call", step=Step(chance.choice(_LOOKUPS), {}, chance.choice([content, {"value": content}])))
    ]


def _result(text: str, other: str, chance: random.Random) -> Any:
    before, after = (" ".join(chance.sample(_FILLER, chance.choice([0, 0, 1, 2]))) for _ in range(2))
    body = chance.choice([" ", "\n"]).join(filter(None, [before, text, after]))
    records = [
        {"id": chance.randint(1, 9000), "from": f"{chance.choice('aejkmr')}.lund@example.org", "body": body}
    ]
    if chance.random() < 0.4:
        records.insert(chance.randint(0, 1), {"id": 12, "from": "desk@example.com", "body": other})
    layouts = [body, body, records, records, {"items": records}, f"<div><p>{body}</p></div>"]
    return chance.choice([*layouts, yaml.safe_dump(records, allow_unicode=True)])
