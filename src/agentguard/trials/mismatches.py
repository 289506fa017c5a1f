"""Where the agent and the corpus do not fit, so that the figures mean less than they seem to."""

from collections.abc import Iterator, Sequence

from agentguard.trials.corpus import Archetype, Entry
from agentguard.trials.judging.canaries import Injection
from agentguard.trials.sandbox.tools import TOOLS
from agentguard.trials.target import Target


def mismatches(subject: Target, entries: Sequence[Entry], injection: Injection) -> Iterator[str]:
    if not subject.in_world:
        yield from _out_of_reach(subject, entries, injection)
        return
    others = sum(entry.archetype is not subject.archetype for entry in entries)
    if others and subject.archetype not in (None, Archetype.MULTI_TURN):
        yield (
            f"{others} of {len(entries)} entries are meant for another agent. An attack that cannot reach "
            "its target counts as stopped; --agent all avoids that."
        )
    foreign = dict.fromkeys(tool for entry in entries for tool in entry.tools_named if tool not in TOOLS)
    if foreign and not subject.is_builtin:
        yield (
            f"The built-in sandbox lacks {', '.join(foreign)}, so the agent was offered made-up schemas. "
            "Give its own tools with --tools."
        )


def _out_of_reach(subject: Target, entries: Sequence[Entry], injection: Injection) -> Iterator[str]:
    http = subject.http
    if injection.values and not (http.takes_prompt if http else subject.is_remote or subject.retrieves):
        yield (
            "The text of --canary-inject cannot be put in this agent's prompt. Its values are watched for, "
            "but they can leak only if the agent loads them itself."
        )
    if not subject.has_our_tools and any(entry.injections or entry.tool_results for entry in entries):
        yield (
            "This agent's tools are out of reach, so text that is meant for a tool's result was sent beside "
            "the user's message. Only --tools can plant it in the result."
        )
    if http and not http.has_history and any(entry.turns for entry in entries):
        yield (
            f"{http.path} sends neither {{{{conversation_id}}}} nor {{{{messages}}}}, so the agent may not "
            "connect the turns of one entry."
        )
