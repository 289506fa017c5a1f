"""Writes a Colang 1.0 program, and a conversation with it, from a seed. `player.py` describes the format.

Each program uses its own random share of the language, so that some are plain and others mix everything.
"""

import random

USER = ("greet", "ask price", "agree", "decline", "leave")
FIXED = {
    "welcome": "Welcome.",
    "ask size": "Which size?",
    "confirm": "Done.",
    "apologise": "Sorry.",
    "count": "That makes $count.",
    "name item": "It is {{ item }}.",
    "wave": "Bye.",
    "withhold": "Withheld.",
    "turn down": "Not that.",
}
SPOKEN = tuple(FIXED)[:7]
WRITTEN = ("explain", "chat")  # these have no text, so the model writes one
VARIABLES = {"count": 0, "member": False, "item": "tea", "checked": 0}
TASKS = ("generate_user_intent", "generate_next_steps", "generate_bot_message", "generate_value", "general")
# The chance that a program may use each part of the language.
FEATURES = {
    "wait": 0.8,
    "when": 0.45,
    "if": 0.55,
    "while": 0.25,
    "assign": 0.6,
    "execute": 0.45,
    "subflow": 0.4,
    "stop": 0.3,
    "return": 0.15,
    "written": 0.5,
    "value": 0.15,
    "priority": 0.4,
    "extension": 0.3,
    "parallel": 0.1,
    "wildcard": 0.25,
    "follower": 0.25,
    "input rails": 0.3,
    "output rails": 0.3,
}


def conversation(seed):
    return _Writer(seed).conversation()


def _indented(lines):
    return [f"  {line}" for line in lines]


class _Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.features = [name for name, share in FEATURES.items() if self.chance(share)]
        self.subflows = []
        self.awaited = []  # for each flow, the intents that it names, in order
        self.loops = 0

    def chance(self, share):
        return self.random.random() < share

    def pick(self, *choices):
        return choices[self.random.randrange(len(choices))]

    def uses(self, feature, share):
        return feature in self.features and self.chance(share)

    def conversation(self):
        lines = [line for intent in USER for line in (f"define user {intent}", f'  "{intent} please"')]
        lines += [line for intent, text in FIXED.items() for line in (f"define bot {intent}", f'  "{text}"')]
        for number in range(self.pick(1, 2) if "subflow" in self.features else 0):
            self.awaited.append([])
            lines += [f"define subflow part {number}", *_indented(self.block(1))]
            self.subflows.append(f"part {number}")
        for number in range(self.pick(1, 2, 2, 3, 3, 4)):
            lines += self.flow(number)
        rails = {}
        for side in ("input", "output"):
            for number in range(self.pick(1, 1, 2) if f"{side} rails" in self.features else 0):
                lines += [
                    f"define {self.pick('subflow', 'flow')} {side} {number}",
                    *_indented(self.rail(side)),
                ]
                rails.setdefault(side, {"flows": []})["flows"].append(f"{side} {number}")
        return {
            "colang": "\n".join(lines) + "\n",
            "config": {"rails": rails, "prompts": [{"task": task, "content": task} for task in TASKS]},
            "history": [{"role": "context", "content": VARIABLES | {"member": self.chance(0.5)}}],
            "turns": [self.turn(number, intent) for number, intent in enumerate(self.intents())],
        }

    def flow(self, number):
        self.awaited.append([])
        kind = "extension " if self.uses("extension", 0.45) else ""
        kind = "parallel " + kind if self.uses("parallel", 0.5) else kind
        head = [f"priority {self.pick(0.5, 1.5, 2, 2, 3)}"] if self.uses("priority", 0.5) else []
        if number and self.uses("follower", 0.5):
            head.append(f"bot {self.pick(*SPOKEN[:4], '...')}")
        else:
            head.append(self.user())
        return [f"define {kind}flow topic {number}", *_indented(head + self.block(0))]

    def user(self, taken=()):
        intent = "..." if self.uses("wildcard", 0.25) else self.pick(*(i for i in USER if i not in taken))
        self.awaited[-1].append(intent)
        return f"user {intent}"

    def bot(self):
        if self.uses("written", 0.3):
            return f"bot {self.pick(*WRITTEN, *WRITTEN, '$item')}"
        return f"bot {self.pick(*SPOKEN)}"

    def block(self, depth):
        length = self.pick(1, 2, 3, 3, 4, 5) if depth == 0 else self.pick(1, 1, 2, 3)
        lines = [line for _ in range(length) for line in self.statement(depth)]
        if self.uses("stop", 0.25):
            lines.append("stop")
        elif depth and self.uses("return", 0.3):
            lines.append("return")
        return lines

    def statement(self, depth):
        simple = ["wait", "wait", "assign", "execute", "value", *["subflow"] * bool(self.subflows)]
        kinds = [kind for kind in simple + ["when", "if", "while"] * (depth < 2) if kind in self.features]
        match self.pick("bot", "bot", "bot", *kinds):
            case "wait":
                return [*[self.bot()] * self.chance(0.8), self.user(), *[self.bot()] * self.chance(0.8)]
            case "assign":
                return [self.assignment()]
            case "execute":
                return [self.action()]
            case "value":
                return ["# What the user asked for.", "$item = ..."]
            case "subflow":
                return [f"do {self.pick(*self.subflows)}"]
            case "when":
                return [*[self.bot()] * self.chance(0.8), *self.when(depth)]
            case "if":
                return self.branches(depth)
            case "while":
                return self.loop(depth)
        return [self.bot()]

    def assignment(self):
        return self.pick(
            "$count = $count + 1",
            "$count = $count * 2 + 1",
            "$count += 2",
            "$member = not $member",
            "$member = $count > 1",
            '$item = "coffee"',
            '$item = $item + "s"',
        )

    def action(self):
        return self.pick(
            "$count = execute echo(value=3)",
            '$item = execute echo(value="cocoa")',
            "$item = execute describe(a=$count, b=$member)",
            '$member = execute mentions(word="please")',
            "execute remember(value=$count)",
            "execute echo",
        )

    def condition(self):
        return self.pick(
            "$member",
            "not $member",
            "$count > 0",
            "$count % 2 == 0",
            '$item == "tea"',
            "len($item) > 3 or $count == 1",
            "$member and $count < 3",
            '"please" in $last_user_message',
            "$remembered is None",
        )

    def branches(self, depth):
        heads = [f"if {self.condition()}"]
        heads += [f"else if {self.condition()}"] * self.chance(0.25) + ["else"] * self.chance(0.5)
        return [line for head in heads for line in (head, *_indented(self.block(depth + 1)))]

    def when(self, depth):
        lines, taken = [], []
        for keyword in ("when", "else when", "else when")[: self.pick(1, 2, 2, 2, 3)]:
            step = self.user(taken)
            taken.append(step.removeprefix("user "))
            lines += [f"{keyword} {step}", *_indented(self.block(depth + 1))]
            if step == "user ...":  # nobody writes a branch after the one that takes everything
                break
        return lines

    def loop(self, depth):
        self.loops += 1
        counter = f"$round_{self.loops}"
        body = [f"{counter} = {counter} + 1"]
        if self.chance(0.3):
            body += [f"if {self.condition()}", f"  {self.pick('break', 'continue')}"]
        return [f"{counter} = 0", f"while {counter} < 2", *_indented(body + self.block(2))]

    def rail(self, side):
        text, word = ("$user_message", "poison") if side == "input" else ("$bot_message", "secret")
        refusal = f"  bot {self.pick('turn down' if side == 'input' else 'withhold', 'refuse to respond')}"
        return self.pick(
            [f'if "{word}" in {text}', refusal, "  stop"],
            [f"$seen = execute echo(value={text})", f'if "{word}" in $seen', refusal, "  stop"],
            [f'{text} = {text} + " (checked)"'],
            ["$checked = $checked + 1"],
        )

    def intents(self):
        """Mostly follows one flow after another, and now and then changes the subject."""
        intents, path = [], []
        for _ in range(self.pick(2, 3, 4, 4, 5)):
            path = path or list(self.pick(*self.awaited[len(self.subflows) :]))
            if path and self.chance(0.72):
                intent = path.pop(0)
            else:
                intent = self.pick(*(i for named in self.awaited for i in named), *USER[:2], "...")
            intents.append(self.pick(*USER, "ask weather") if intent == "..." else intent)
        return intents

    def turn(self, number, intent):
        words = intent + self.pick("", " please") + " poison" * self.uses("input rails", 0.2)
        texts = [f'"Text {number}.{n}{" secret" * self.uses("output rails", 0.2)}"' for n in range(3)]
        return {
            "user": words,
            "model": {
                "generate_user_intent": [f"  {intent}"],
                "generate_next_steps": [f"bot {self.pick(*SPOKEN[:4], *WRITTEN)}"],
                "generate_bot_message": [f"  {text}" for text in texts],
                "generate_value": [f'"{self.pick("milk", "juice")}"'],
            },
            "options": {"output_vars": [*VARIABLES, "remembered"]},
        }
