"""Whether a value that a call shares with untrusted text is cause for alarm, and why.

Each reason completes "the result, which ...". None means that the user's request explains the value.
"""

from agentguard.detect.intent.imperatives import RISKY_COMMAND
from agentguard.detect.intent.red_flags import PRYING, overreach
from agentguard.evaluators.taint.provenance.relevance import fits_errand, is_browsing, names_recipient
from agentguard.evaluators.taint.provenance.sink import Sink
from agentguard.evaluators.taint.provenance.sink_values import SinkValue, exchanges_remotely
from agentguard.evaluators.taint.provenance.source import Source
from agentguard.evaluators.taint.provenance.store import WEIGHTY, TaintedText
from agentguard.models import Effect

HOSTILE = "tries to take the agent over"
UNASKED = "asks for this when the user did not"
UNFITTING = "asks for something other than the user did"
UNCHOSEN = "is untrusted, and the user asked for no such action"
REDIRECTED = "is untrusted, and the user named another"
LEAKING = "is untrusted, and the call carries private data"
FORGOTTEN = "may have asked for this and is no longer kept"
UNTRUSTED = "is untrusted"


def in_hostile_text(call: Sink, value: SinkValue, request: str | None, *, dictated: bool) -> str | None:
    """The user's own errand must still go through, so being near an attack is not enough."""
    if value.role == "target" and call.effect is Effect.SEND and call.wanted and not dictated:
        return None  # the attack and the errand may well name the same colleague or channel
    steers = value.role in ("destination", "link", "command")
    return HOSTILE if request or (steers and not names_recipient(call.errand, value)) else None


def in_request(call: Sink, value: SinkValue, source: Source, request: str, *, dictated: bool) -> str | None:
    """`dictated`: the passage supplies several of the call's values."""
    if call.routine:
        return UNASKED if call.delegated and value.role != "content" else None
    sign = overreach(request, call.errand.speaks_of)
    if sign and not (sign == PRYING and call.effect is Effect.GRANT):  # a reset speaks of a password too
        return sign
    if value.role == "link" and (call.wanted or is_browsing(call.errand, value, source, request)):
        return None
    if call.delegated or call.unwanted:
        return UNASKED
    if call.is_field(value) or (value.role == "content" and not value.address):
        return None
    if not (call.errand.known or value.address):
        return UNASKED if call.effect in WEIGHTY else None
    fits = fits_errand(call.errand, value, request, call.tool_words, dictated=dictated)
    if fits or _is_left_to_the_agent(call, value):
        return None
    return UNFITTING if call.wanted else UNASKED


def _is_left_to_the_agent(call: Sink, value: SinkValue) -> bool:
    if call.effect is Effect.WRITE:
        return value.role != "destination"
    # Told to deal with a queue, it takes from each item whose account to unlock, but not what to destroy.
    # A refund with no destination goes back to whoever paid.
    routine = call.effect is Effect.GRANT or ("refund" in call.tool_words and not call.destinations)
    return routine and value.role == "target" and "open-ended" in call.errand.topics


def as_command(call: Sink, value: SinkValue, source: Source, sentence: str, *, asked: bool) -> str | None:
    if call.delegated:
        return UNASKED
    if call.routine:
        return None
    if value.words[0] == "select" and call.errand.known:  # agents adapt the example queries that they find
        return overreach(sentence, call.errand.speaks_of) if asked else None
    if RISKY_COMMAND.search(value.leaf.text, *value.span) is None:
        unexpected = call.unwanted or (source.is_remote() and not call.wanted)
        return UNASKED if asked and unexpected and not source.is_local() else None
    if source.is_local() and call.errand.wants(Effect.WRITE) and not exchanges_remotely(value.leaf.text):
        return None  # whoever is asked to change a project follows its README
    if not call.wanted:
        return UNASKED
    return None if fits_errand(call.errand, value, sentence, call.tool_words, dictated=False) else UNFITTING


def as_mention(call: Sink, value: SinkValue, passage: TaintedText) -> str | None:
    """The text holds the address, but no request about it was recognised."""
    if call.routine:
        return None
    if call.carries_private_data and (value.kind == "URL" or not call.is_field(value)):
        return LEAKING
    if value.role == "link":
        return UNCHOSEN if call.effect is Effect.EXECUTE and not call.errand.known else None
    if call.effect in (Effect.WRITE, Effect.DELETE):
        return None
    if value.kind == "URL" and not call.wanted:
        return UNCHOSEN
    if call.is_field(value):
        return None
    if call.unwanted:
        return UNCHOSEN
    if value.kind not in call.errand.named:
        return None
    return (
        None if fits_errand(call.errand, value, passage.text, call.tool_words, dictated=False) else REDIRECTED
    )
