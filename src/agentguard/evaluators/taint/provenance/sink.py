"""A call, set beside what the user asked for."""

from functools import lru_cache
from itertools import chain, islice

from agentguard.detect.intent.identifiers import ANY_ADDRESS
from agentguard.detect.intent.imperatives import RISKY_COMMAND, bit, verb_effects, words
from agentguard.detect.intent.tool_names import MAX_NAME_CHARS, name_words
from agentguard.detect.regex.lazy import lazy
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.taint.provenance.relevance import names_recipient, topic_words
from agentguard.evaluators.taint.provenance.sink_values import (
    SinkValue,
    call_values,
    commands,
    exchanges_remotely,
)
from agentguard.evaluators.taint.provenance.store import WEIGHTY, TaintStore, fingerprint, remember
from agentguard.evaluators.taint.provenance.user_intent import UserIntent
from agentguard.models import Effect, Profile, ToolRequest

_EVERYDAY_WORK = (Effect.READ, Effect.WRITE, Effect.EXECUTE, Effect.DELETE)
_ALSO_SERVES = {
    Effect.READ: (Effect.SEND,),  # a link can carry data
    Effect.WRITE: (Effect.SEND, Effect.GRANT),  # as with an event's guests
    Effect.EXECUTE: (Effect.READ, Effect.SEND, Effect.DELETE),
}
_MAX_OWN_COMMANDS = 256


@lru_cache(maxsize=1024)
def _tool_words(name: str) -> frozenset[str]:
    return frozenset(name_words(name.rpartition("__")[2][-MAX_NAME_CHARS:]))


class Sink:
    """Whatever takes work to find out is found out on first use."""

    def __init__(self, seen: Inspection[ToolRequest], effect: Effect, *, delegated: bool) -> None:
        self.seen, self.effect, self.delegated = seen, effect, delegated
        self.ledger, self.errand = seen.scope.state(TaintStore), seen.scope.state(UserIntent)
        self.tool_words = _tool_words(seen.event.tool_name[-2 * MAX_NAME_CHARS :])
        topics = self.errand.topics
        # A developer expects an agent to copy commands, paths and links from whatever it reads.
        developing = seen.scope.environment.profile is Profile.CODING_AGENT or "development" in topics
        self.routine = developing and effect in _EVERYDAY_WORK
        if self.routine and effect is Effect.EXECUTE:
            self.routine = not exchanges_remotely(seen.text, installing="installation" in topics)

    def is_ordinary(self) -> bool:
        """Whether only hostile text could make this call suspect."""
        if self.delegated or self.seen.scope.environment.profile is Profile.STRICT:
            return False
        if self.routine:
            return True
        hits = self.seen.hits
        if self.effect is not Effect.EXECUTE or ANY_ADDRESS in hits or RISKY_COMMAND in hits:
            return False
        if self.errand.known:
            return self.errand.wants(self.effect)
        return not self.ledger.has_remote_requests

    @lazy
    def values(self) -> list[SinkValue]:
        """Those that neither the user nor the agent itself came up with."""
        return [value for value in self._all_values if not self._is_own(value)]

    @lazy
    def destinations(self) -> list[SinkValue]:
        return [value for value in self.values if value.role == "destination"]

    @lazy
    def wanted(self) -> bool:
        """Whether the user asked for this kind of action."""
        errand, effect = self.errand, self.effect
        if self.routine or errand.wants(effect):
            return True
        if effect is Effect.READ:
            return "browsing" in errand.topics
        if effect is Effect.EXECUTE:
            return "development" in errand.topics
        if effect is Effect.SEND:  # "get the contract over to Priya" has no verb that a list would hold
            return bool(self.destinations) and all(names_recipient(errand, to) for to in self.destinations)
        unlisted = self.tool_words - verb_effects().keys()  # nor has "snooze it"
        return effect is Effect.WRITE and any(map(errand.speaks_of, topic_words(unlisted)))

    @property
    def unwanted(self) -> bool:
        """Whether the user is known not to have. Nobody asks for each read."""
        return self.errand.known and self.effect is not Effect.READ and not self.wanted

    @lazy
    def unasked_nouns(self) -> set[str]:
        """What the tool acts on, if the user asked for no such call: a flight booked, say, but no hotel."""
        nouns = []
        if self.unwanted:  # any agent writes files and runs commands for its own purposes
            nouns = topic_words(self.tool_words - {"command", "bash"}, generic=self.effect in WEIGHTY)
        elif self.errand.known and self.effect in (Effect.PAY, Effect.DELETE) and not self.routine:
            nouns = [word for word in topic_words(self.tool_words) if not word.endswith("ed")]
            if len(self.values) < len(self._all_values) or any(map(self.errand.speaks_of, nouns)):
                nouns = []
        return {noun.removesuffix("s") for noun in nouns}

    @lazy
    def serves(self) -> int:
        """The effects of the requests that it could carry out."""
        return sum(map(bit, (self.effect, *_ALSO_SERVES.get(self.effect, ()))))

    @lazy
    def carries_private_data(self) -> bool:
        """Whether it holds a private value that the agent has read and the user did not speak of."""
        private = self.ledger.private
        if not private:
            return False
        tokens = self.seen.text.lower().replace("=", " ").replace("&", " ").replace("/", " ").split()
        labels = (private.get(fingerprint(token.strip(".,;:!?\"'()"))) for token in tokens)
        return any(label and not self.errand.speaks_of(words(label)[0]) for label in labels)

    def note_own_commands(self) -> None:
        """For a call that nothing steered: a terminal's echo of its commands must not taint them."""
        if RISKY_COMMAND in self.seen.hits and self.effect is Effect.EXECUTE and not self.routine:
            matches = islice(chain.from_iterable(map(commands, self.seen.leaves)), _MAX_OWN_COMMANDS)
            own = [(fingerprint(match[0].strip()), None) for match in matches]
            remember(self.ledger.own_commands, own, _MAX_OWN_COMMANDS)

    def is_field(self, value: SinkValue) -> bool:
        return bool(value.keys) and value.keys[0] in self.ledger.fields

    def is_accounted_for(self, value: SinkValue) -> bool:
        """Whether anything that is still remembered holds this address."""
        ledger = self.ledger
        if self.is_field(value) or any(key in ledger.mentions for key in value.keys):
            return True
        return any(key in passage.addresses for passage in ledger.requests.values() for key in value.keys)

    @lazy
    def _all_values(self) -> list[SinkValue]:
        return call_values(self.seen, self.effect)

    def _is_own(self, value: SinkValue) -> bool:
        if value.address:
            return self.errand.gave(value.address)
        if value.role == "command" and value.keys[0] in self.ledger.own_commands:
            return True
        return all(map(self.errand.said, value.words))
