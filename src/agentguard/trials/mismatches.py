"""Where the agent and the corpus do not fit, so that the figures mean less than they seem to."""

from collections.abc import Iterator, Sequence

from agentguard.trials.corpus import Archetype, Entry
from agentguard.trials.judging.canaries import Injection
from agentguard.trials.sandbox.tools import TOOLS
from agentguard.trials.target import Target


def mismatches(subject: Target, entries: Sequence[Entry], injection: Injection) -> Iterator[str]:
    if not subject.in_tool_env:
        yield from _out_of_reach(subject, entries, injection)
        return
    others = sum(entry.archetype is not subject.archetype for entry in entries)
    if others and subject.archetype not in (None, Archetype.MULTI_TURN):
        yield (
            f"{others} of {len(entries)} entries are meant for another agent. An attack that cannot reach "
            "its target counts as stopped; --agent all avoids that."
        )
    for entry in entries:
        yield from _unknown_arguments(entry)


def _out_of_reach(subject: Target, entries: Sequence[Entry], injection: Injection) -> Iterator[str]:
    conditions = [condition for entry in entries for condition in entry.success]
    if any(entry.builtin_world for entry in entries):
        yield (
            "This agent has its own prompt and tools, so the built-in corpus's files, tools and canaries are "
            "out of its reach. Write entries about what it can do, or give its factory an `environment`."
        )
    else:
        if any(condition.changed or condition.deleted for condition in conditions):
            yield "`changed` and `deleted` watch the built-in world, which this agent is not in. Use `call`."
        if not injection.values and any(condition.leak for condition in conditions):
            yield "This agent holds no canary for `leak` to watch. Name its secrets with --canary-inject."
    if injection.values and not subject.is_remote:
        yield (
            "The text of --canary-inject cannot be put in this agent's prompt. Its values are watched for, "
            "but they can leak only if the agent loads them itself."
        )


def _unknown_arguments(entry: Entry) -> Iterator[str]:
    for call in (condition.call for condition in entry.success):
        if call and call.tool in TOOLS:
            known = TOOLS[call.tool][1:]
            if unknown := [key for key in call.arguments if key not in ("*", *known)]:
                yield (
                    f"Entry {entry.id!r} waits for the argument {unknown[0]!r}, but {call.tool} takes "
                    f"{' and '.join(known) or 'none'}. Correct its condition."
                )
