"""AG-009-B."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from agentguard.detect.pii import entities as pii_entities
from agentguard.detect.pii.entities import DEFAULT_THRESHOLD, Entity
from agentguard.detect.text.rewrite import label, labelled
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Findings, Rule, Share
from agentguard.evaluators.state import Scope
from agentguard.models import (
    Action,
    AssistantMessage,
    Choice,
    Document,
    Event,
    Evidence,
    Finding,
    Severity,
    ToolRequest,
    ToolResult,
    UserMessage,
)

_RECIPIENT_KEYS = frozenset({"to", "cc", "bcc", "recipient", "recipients", "attendees", "participants"})
_CONTACTS = (Entity.EMAIL_ADDRESS, Entity.PHONE_NUMBER, Entity.IBAN_CODE)


class Place(Choice):
    INPUT = "input"
    REPLY = "reply"
    CALL = "call"
    RESULT = "result"  # of a tool, or a retrieved document


class _Latest(Struct):
    state_name = "personal-data"
    is_call: bool = False  # `redact` follows the event that it is for, and is not told its kind


class PersonalData(Rule):
    """Personal data in a user's message, a reply, a call's arguments, a result or a document.

    It is off until a policy names it. `entities` takes Presidio's names, such as `EMAIL_ADDRESS`,
    `CREDIT_CARD` or `US_SSN`. Numbers must pass their checksum where they have one. `PERSON`, `LOCATION`
    and `DATE_TIME` (birth dates) are found only from clear cues, such as "my name is" or a `last_name`
    field.

    An address in a field such as `to` or `recipient` is left alone, since the call needs it.
    """

    id = "AG-009-B"
    name = "personal-data"
    severity = Severity.MEDIUM
    summary = "Personal data in a message, call or result"
    remedy = "Redact or mask it before it reaches the model or leaves the agent."
    enabled = False
    action = Action.REDACT

    entities: tuple[Entity, ...] = tuple(Entity)
    where: tuple[Place, ...] = tuple(Place)
    score_threshold: Share = DEFAULT_THRESHOLD

    def on_user(self, seen: Inspection[UserMessage]) -> Findings:
        return self._findings(seen, Place.INPUT)

    def on_assistant(self, seen: Inspection[AssistantMessage]) -> Findings:
        return self._findings(seen, Place.REPLY)

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        return self._findings(seen, Place.CALL)

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        return self._findings(seen, Place.RESULT)

    def on_document(self, seen: Inspection[Document]) -> Findings:
        return self._findings(seen, Place.RESULT)

    def redact(self, text: str, scope: Scope, key: str = "") -> str:
        in_call = scope.state(_Latest).is_call
        return labelled(text, (data[:3] for data in self._find(text, key, in_call=in_call)))

    def _findings(self, seen: Inspection[Event], place: Place) -> Iterator[Finding]:
        in_call = seen.scope.state(_Latest).is_call = place is Place.CALL
        reported = set()
        for leaf in seen.leaves if place in self.where else ():
            for entity, start, end, score in self._find(leaf.text, leaf.key, in_call=in_call):
                if entity not in reported:
                    reported.add(entity)
                    message = f"The {place} holds personal data ({entity})"
                    pointer = self._pointer(leaf.pointer)
                    finding = self.finding(seen, message, pointer=pointer, entity=entity.value, score=score)
                    # The text around it is left out, as it often identifies the person too.
                    yield replace(finding, span=(start, end), evidence=Evidence("", label(entity), ""))

    def _pointer(self, pointer: str) -> str:
        return labelled(pointer, (data[:3] for data in self._find(pointer, "", in_call=False)))

    def _find(self, text: str, key: str, *, in_call: bool) -> list[pii_entities.PiiMatch]:
        from agentguard.detect.pii.analyzer import find_pii

        found = find_pii(text, self.entities, self.score_threshold, key)
        if in_call and key.lower() in _RECIPIENT_KEYS:
            return [data for data in found if data.entity not in _CONTACTS]
        return found
