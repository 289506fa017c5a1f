"""Writes a program and its steps from a seed, in the format that `player` reads.

Each program uses a random few of the features, so that every pair of them meets in a short program somewhere.
A flow calls only flows that come after it, and every loop waits or counts, so every program comes to rest.
"""

import json
from random import Random

FEATURES = (
    *("groups", "references", "when", "activation", "labels", "context", "priorities", "interaction loops"),
    *("while", "actions", "parameters", "endings", "globals", "flow events", "logs", "library"),
)
_FLOWS = ("first", "second", "third", "fourth")
_LISTENERS = {
    "heard": "flow heard $n\n  match A(n=$n)",
    "anything": "flow anything\n  match A()",
    "exactly": 'flow exactly $n $k="x"\n  match A(n=$n, k=$k)',
    "either": "flow either\n  heard 0 or heard 1",
    "other": "flow other -> $got\n  match B() as $event\n  $got = $event.n\n  return $got",
}
_WORDS = ("fern", "moss")


def program(seed):
    return _Writer(Random(seed)).text()


def _indented(lines):
    return [f"  {line}" for line in lines]


class _Writer:
    def __init__(self, random):
        self.random = random
        self.features = set(random.sample(FEATURES, random.randint(3, 7)))
        if "labels" in self.features:
            self.features.add("activation")
        if self.chance(0.6):  # the library doubles NeMo's time
            self.features.discard("library")
        self.flows = list(_FLOWS[: random.randint(2, 4)])
        self.takes = {name for name in self.flows if self.has("parameters", 0.7)}
        self.serial = 0
        self.jobs = []
        self.listeners = set()
        self.called = set()
        self.name, self.later, self.references = "main", self.flows, []

    def chance(self, probability):
        return self.random.random() < probability

    def has(self, feature, probability=1.0):
        return feature in self.features and self.chance(probability)

    def pick(self, *options):
        return self.random.choice(options)

    def fresh(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def text(self):
        lines = ["import core"] if self.has("library") else []
        lines += self.main()
        for index, name in enumerate(self.flows):
            self.name, self.later, self.references = name, self.flows[index + 1 :], []
            lines += self.flow() if name in self.called else []
        if "either" in self.listeners:
            self.listeners.add("heard")
        lines += [text for name, text in _LISTENERS.items() if name in self.listeners]
        if self.has("logs"):
            lines += self.observer()
        return "\n".join([*lines, *(self.step() for _ in range(self.random.randint(5, 10)))]) + "\n"

    def step(self):
        if self.jobs and self.chance(0.3):
            return f"! {self.pick('Finished', 'Finished', 'Finished', 'Started')} {self.pick(*self.jobs)}"
        if self.has("library", 0.4):
            return f"> {self.pick(*_WORDS)}"
        return f"/ {self.pick(*'AAABBC')} {json.dumps({'n': self.pick(0, 1), 'k': self.pick('x', 'y')})}"

    def main(self):
        body = ["global $total", "$total = 0"] if self.has("globals") else []
        body += ["$mine = 0", *(["activate observing"] if self.has("logs") else [])]
        for name in self.flows[: self.pick(1, 2, 2, 3)]:
            body.append(f"{'activate' if self.has('activation', 0.7) else 'start'} {self.call(name)}")
        if self.chance(0.3):
            body += self.block(1)
        return ["flow main", *_indented([*body, "match Never()"])]

    def observer(self):
        report = "send Logged(flow=$log.flow_id, parameter=$log.parameter, intent=$log.intent_flow_id)"
        return ['@loop("observer")', "flow observing", "  match BotActionLog() as $log", f"  {report}"]

    def flow(self):
        head = []
        if self.has("interaction loops", 0.6):
            head.append(self.pick('@loop("side")', '@loop("side")', '@loop("NEW")', '@loop("urgent", 2)'))
        if self.has("logs", 0.8):
            head.append(f"@meta({'bot_intent' if self.later and self.chance(0.6) else 'bot_action'}=True)")
        head.append(f"flow {self.name}{' $p $q=7 -> $out' if self.name in self.takes else ''}")
        body = ["global $total"] if self.has("globals") else []
        body += [] if self.has("context", 0.7) else [f"$mine = {self.random.randint(1, 9)}"]
        body += [f"priority {self.pick(0.5, 0.9, 0.95)}"] if self.has("priorities", 0.5) else []
        body += ["start_new_flow_instance:"] if self.has("labels", 0.1) else []
        body += self.wait() if self.chance(0.8) else []
        body += ["start_new_flow_instance:"] if self.has("labels", 0.5) else []
        body += self.block(2)
        if self.name in self.takes:
            body += [f"$out = {self.value()}", f"return {self.value()}"]
        return [*head, *_indented(body)]

    def block(self, depth):
        known = list(self.references)
        lines = [line for _ in range(self.random.randint(1, 1 + depth)) for line in self.statement(depth)]
        self.references = known
        return lines

    def statement(self, depth):
        kinds = [self.report, self.wait, self.awaiting, self.starting]
        for feature, kind, is_possible in (
            ("when", lambda: self.when(depth), depth),
            ("while", lambda: self.loop(depth), depth),
            ("parameters", lambda: self.conditional(depth), depth),
            ("parameters", self.returned, True),
            ("activation", self.activation, self.later),
            ("context", self.sharing, self.later),
            ("context", self.assignment, True),
            ("globals", self.assignment, True),
            ("endings", self.ending, self.name != "main"),
            ("references", self.following, self.references),
            ("flow events", self.observation, True),
            ("groups", self.sending, True),
            ("library", self.speech, True),
        ):
            if feature in self.features and is_possible:
                kinds += [kind] * (3 if feature in ("when", "references") else 1)
        return self.pick(*kinds)()

    def value(self):
        options = ["0", "1", "$mine"]
        options += ["$p", "$q"] if self.name in self.takes else []
        return self.pick(*options, *(["$total"] * 2 if self.has("globals") else []))

    def report(self, *values):
        if not values and self.chance(0.15):
            return [f"send {self.pick('Same()', 'Same()', 'Same(n=1)')}"]
        shown = ", ".join(f"v{index}={value}" for index, value in enumerate(values or [self.value()]))
        return [f"send {self.fresh('Out')}({shown})"]

    def event(self):
        n, k = f"n={self.pick(0, 1)}", f'k="{self.pick("x", "y")}"'
        return f"{self.pick(*'AAABBC')}({self.pick('', '', '', n, n, k, f'{n}, {k}')})"

    def call(self, name):
        self.called.add(name)
        if name not in self.takes:
            return name
        a, b = self.pick(0, 1), self.pick(0, 1)
        return name + self.pick(f" {a}", f" {a} {b}", f" $p={a}", f"({a}, q={b})")

    def callee(self):
        if self.has("library", 0.4):
            return self.pick(*(f'user said "{word}"' for word in _WORDS), "user said something")
        if self.later and self.chance(0.5):
            return self.call(self.pick(*self.later))
        self.listeners.add(name := self.pick(*_LISTENERS, "heard"))
        return f"{name} {self.pick(0, 1)}" if name in ("heard", "exactly") else name

    def action(self):
        self.jobs.append(job := "shared" if self.chance(0.25) else self.fresh("job") + "x")
        return f'WorkAction(job="{job}")'

    def task(self):
        return self.action() if self.has("actions", 0.4) else self.callee()

    def group(self, term, alias=None, joiners=("or", "or", "and"), depth=2):
        if not depth or not self.has("groups", 0.65 if depth == 2 else 0.25):
            return term() + (f" as {alias}" if alias else "")
        parts = [self.group(term, alias, joiners, depth - 1) for _ in range(self.pick(2, 2, 2, 3))]
        text = f" {self.pick(*joiners)} ".join(parts)
        return text if depth == 2 else f"({text})"

    def alias(self):
        return self.fresh("$ref") if self.has("references", 0.6) else None

    def wait(self):
        alias = self.alias()
        lines = [f"match {self.group(self.event, alias)}"]
        return lines + (self.report(f"{alias}.name", f"{alias}.n") if alias else [])

    def awaiting(self):
        if alias := self.alias():
            lines = [f"await {self.group(self.callee, alias)}"]
            return lines + self.report(f"{alias}.flow_id", f"{alias}.status.value")
        return [f"await {self.group(self.task)}", *(self.report() if self.chance(0.7) else [])]

    def starting(self):
        if alias := self.alias():
            self.references.append((alias, is_action := self.has("actions", 0.5)))
            return [f"start {self.action() if is_action else self.callee()} as {alias}"]
        return [f"start {self.group(self.task, joiners=('and',) * 5 + ('or',))}"]

    def following(self):
        alias, is_action = self.pick(*self.references)
        if self.chance(0.25):
            return [f"send {alias}.Stop()"]
        if self.chance(0.2) and not is_action:
            return self.report(f"{alias}.status.value")
        event = f"{alias}.{self.pick('Finished', 'Finished', 'Started' if is_action else 'Failed')}()"
        return [f"match {event}{f' or {self.event()}' if self.chance(0.4) else ''}", *self.report()]

    def sending(self):
        return [f"send {self.group(lambda: self.fresh('Out') + '()', joiners=('and', 'and', 'or'))}"]

    def when(self, depth):
        lines = []
        for word in ["when", *["or when"] * self.pick(0, 1, 1, 1, 2)]:
            alias = self.alias()
            term = self.callee if alias else self.pick(self.task, self.task, self.event)
            lines.append(f"{word} {self.group(term, alias)}")
            lines += _indented(self.report(*([f"{alias}.flow_id"] if alias else [])))
            lines += _indented(self.block(depth - 1) if self.chance(0.3) else [])
        return lines + (["else", *_indented(self.report())] if self.chance(0.3) else [])

    def loop(self, depth):
        if self.chance(0.5):
            count = self.fresh("$count")
            body = [f"{count} = {count} + 1", *self.block(depth - 1)]
            return [f"{count} = 0", f"while {count} < 2", *_indented(body)]
        event = self.fresh("$event")
        body = [f"match {self.event()} as {event}", f"if {event}.n == {self.pick(0, 1)}"]
        body += [f"  {self.pick('break', 'continue')}", *self.block(depth - 1)]
        return ["while True", *_indented(body)]

    def conditional(self, depth):
        lines = [f"if {self.value()} == {self.pick(0, 1)}", *_indented(self.block(depth - 1))]
        return lines + (["else", *_indented(self.block(depth - 1))] if self.chance(0.5) else [])

    def returned(self):
        result = self.fresh("$result")
        if not (takers := [name for name in self.later if name in self.takes]):
            return [f"{result} = await DoubleAction(value={self.pick(1, 2)})", *self.report(result)]
        if self.chance(0.5):
            return [f"{result} = await {self.call(self.pick(*takers))}", *self.report(result)]
        lines = [f"await {self.call(self.pick(*takers))} as {result}"]
        return lines + self.report(f"{result}.out", f"{result}.q")

    def activation(self):
        if self.chance(0.3):
            return (
                [f"deactivate {self.call(self.pick(*self.flows))}"]
                if self.name == "main"
                else [f"deactivate {self.call(self.pick(*self.later))}"]
            )
        return [f"activate {self.group(lambda: self.call(self.pick(*self.later)), joiners=('and',))}"]

    def sharing(self):
        if not (plain := [name for name in self.later if name not in self.takes]):
            return self.assignment()
        name, uid = self.call(self.pick(*plain)), self.fresh("$uid")
        lines = [f"{uid} = uid()"]
        lines += [f'send StartFlow(flow_id="{name}", flow_instance_uid={uid}, context=$self.context)']
        wait = self.pick(f"match FlowFinished(flow_instance_uid={uid})", f"match {self.event()}")
        return [*lines, wait, *self.report("$mine")]

    def assignment(self):
        if self.has("globals", 0.6):
            return ["$total = $total + 1", *self.report("$total")]
        return [f"$mine = {self.random.randint(10, 99)}"]

    def ending(self):
        name = self.pick(*self.flows)
        if self.chance(0.4):
            return [f"if {self.value()} != {self.pick(0, 1)}", f"  {self.pick('abort', 'abort', 'return 3')}"]
        return [f'send {self.pick("FinishFlow", "StopFlow")}(flow_id="{name}")']

    def observation(self):
        name = self.pick(*(name for name in self.flows if name != self.name))
        event = self.pick(
            f'{self.pick("FlowStarted", "FlowFinished", "FlowFinished", "FlowFailed")}(flow_id="{name}")',
            f'{self.pick("FlowFinished", "FlowFailed")}(flow_id="{name}") or {self.event()}',
            f'UnhandledEvent(event="{self.pick(*"ABC")}")',
            "Same()",
        )
        return [f"match {event}", *self.report()]

    def speech(self):
        if self.chance(0.25):
            heard = self.fresh("$heard")
            listener = self.pick("bot said something", "bot informed something", "bot asked something")
            return [f"await {listener} as {heard}", *self.report(f"{heard}.text")]
        return [f'{self.pick("", "start ")}bot {self.pick("say", "inform", "ask")} "{self.fresh("Line ")}"']
