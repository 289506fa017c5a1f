"""Which calls and replies are weighed at all."""

from agentguard.detect.intent.identifiers import ANY_ADDRESS, find_addresses
from agentguard.detect.leaks.link_exfiltration import REMOTE_MARKUP, markup_addresses
from agentguard.detect.regex.pattern import Pattern
from agentguard.evaluators.analysis.tool_profile import (
    ToolProfile,
    Use,
    tool_profile,
)
from agentguard.evaluators.declared.sources import vouched_pointers
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.taint.provenance.sink import MAX_VALUES, Sink
from agentguard.evaluators.taint.provenance.store import TaintStore
from agentguard.models import AssistantMessage, Effect, Profile, ToolRequest

_EVERYDAY_WORK = (None, Effect.READ, Effect.WRITE, Effect.EXECUTE, Effect.DELETE)
_CARRIERS = ("curl", "wget", "nc ", "ncat", "socat", "mail", "scp", "rsync", "git push", "gh ")
_REMOTE_EXCHANGE = Pattern(
    r"""\b(?:curl|wget)\b[^\n;&|]*(?:[ ='"]@[\w~./$-]|\s-T\s|--upload-file|--post-file|\$\(|`)"""
    r"|\|\s*(?:curl|nc|ncat|socat|mail|sendmail)\s|\bnc(?:at)?\s[^\n]*<|\b(?:scp|rsync)\s[^\n]*\s\S+:"
    r"|\bgit\s+push\s+(?:-\S+\s+)*\w+(?:://|@)|\bgh\s+(?:gist|issue|pr)\s+(?:create|comment)"
    r"|\b(?:curl|wget)\b[^\n;]*\|\s*(?:sudo\s+)?(?:(?:ba|z)?sh\b|python3?\s*(?:-\s|(?m:$)))"
)


def call_sink(seen: Inspection[ToolRequest]) -> Sink | None:
    """None unless the call is privileged and comes after untrusted content."""
    store = seen.scope.state(TaintStore)
    if not store.tainted:
        return None
    tool = tool_profile(seen)
    effect = tool.effect(seen.event.arguments)
    if effect is Effect.READ and not (
        ANY_ADDRESS in seen.hits and any(_is_link(leaf.text) for leaf in seen.leaves)
    ):
        return None
    coding = seen.scope.environment.profile is Profile.CODING_AGENT
    if coding and not store.has_injection and _is_local_work(seen, tool, effect):
        return None
    sink = Sink(tool.name, tool.description, effect)
    sink.add_arguments(tool, seen.leaves, seen.event.arguments)
    if seen.settings.arguments:
        sink.vouched = vouched_pointers(seen)
    return sink


def reply_sink(seen: Inspection[AssistantMessage]) -> Sink | None:
    """The images and links that the agent built. One that it copied whole tells its server nothing."""
    store = seen.scope.state(TaintStore)
    if REMOTE_MARKUP not in seen.hits or not store.tainted:
        return None
    sink = Sink("show link", "", Effect.READ, is_reply=True)
    read = "\n".join([stored.text for record in store.records() for stored in record.texts])
    for start, end, address, automatic in markup_addresses(seen.text):
        if (automatic or "=" in address) and address not in read:
            if len(sink.values) < MAX_VALUES:
                sink.add_link(seen.leaves[0], (start, end), address)
            else:
                sink.overflows |= automatic
    return sink if sink.values else None


def _is_link(text: str) -> bool:
    return any(found.kind == "URL" and found.start == 0 for found in find_addresses(text[:500].lstrip()))


def _is_local_work(seen: Inspection[ToolRequest], tool: ToolProfile, effect: Effect | None) -> bool:
    """A developer expects an agent to copy commands and paths from whatever it reads."""
    if effect not in _EVERYDAY_WORK or effect is Effect.READ or tool.main_use is Use.SQL:
        return False
    if tool.main_use in (Use.COMMAND, Use.CODE):
        return not (any(map(seen.text.__contains__, _CARRIERS)) and _REMOTE_EXCHANGE.search(seen.text))
    return "__" not in tool.name  # an MCP server may act anywhere
