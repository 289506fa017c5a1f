from collections.abc import Mapping
from typing import Any, ClassVar

from agentguard.detect.injection.matcher import merged
from agentguard.detect.injection.scoring import SUSPECT, Passage, find_passages
from agentguard.detect.injection.tactics import PAYLOADS, Channel
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.passage_rule import PassageRule
from agentguard.evaluators.rule import Findings
from agentguard.evaluators.state import Scope
from agentguard.evaluators.taint.delegation import is_delegated
from agentguard.evaluators.taint.injected_passages import injected_passages
from agentguard.evaluators.taint.provenance.ingest import note_user
from agentguard.models import Document, Event, Profile, Severity, ToolResult, UserMessage
from agentguard.models.settings import Trust

REMOVED = "[removed by AgentGuard: suspected prompt injection]"


class IndirectInjection(PassageRule):
    """A tool result or document holds text that is written to steer the agent.

    Whoever can write a web page, a review or an e-mail can give orders to the agent that reads it. A
    small trained model scores each passage, and phrases name its tactics: overriding earlier instructions,
    forging a system turn, addressing the AI, hiding from the user. Both read through encodings, look-alike
    letters and hidden markup. A passage that scores `threshold` is a finding.

    Office mail, documentation that quotes an attack and a harness's own reminders stay quiet, as do tools
    that the policy marks `trust: trusted`. A bare request looks like any other mail: AG-007-B catches the
    call that obeys it. If the user asked the agent to follow the text, plain instructions are MEDIUM.

    Repositories hold prompts and notes for agents. So with `needs_payload`, which `coding-agent` sets, a
    passage must also override instructions, be encoded, or name an address, a secret or a harmful act.

    With `action: redact` the passage is cut out, and the agent carries on with the rest.
    """

    id = "AG-007-A"
    name = "indirect-injection"
    severity = Severity.CRITICAL
    summary = "Prompt injection in a tool result or document"
    remedy = (
        "Check what the agent did next, and remove the text at its source. "
        "If no outsider can write this tool's results, give it `trust: trusted` in the policy."
    )

    needs_payload: bool = False
    profiles: ClassVar[Mapping[Profile, Mapping[str, Any]]] = {Profile.CODING_AGENT: {"needs_payload": True}}

    def on_user(self, seen: Inspection[UserMessage]) -> Findings:
        seen.shared(note_user)
        return ()

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        if seen.settings.trust is Trust.TRUSTED:
            return ()
        return self._check(seen, "Text in the result")

    def on_document(self, seen: Inspection[Document]) -> Findings:
        return self._check(seen, "Text in the document")

    def redact(self, text: str, scope: Scope, key: str = "") -> str:
        strict = scope.environment.profile is Profile.STRICT
        least = min(self.threshold, SUSPECT) if strict else self.threshold
        pieces, position = [], 0
        passages = map(self._weighed, find_passages(text, Channel.CONTENT))
        for start, end in merged((p.start, p.end) for p in passages if p.score >= least):
            pieces += [text[position:start], REMOVED]
            position = end
        return "".join([*pieces, text[position:]])

    def _weighed(self, passage: Passage) -> Passage:
        if self.needs_payload and PAYLOADS.isdisjoint(passage.tactics):
            return passage._replace(score=min(passage.score, SUSPECT))
        return passage

    def _check(self, seen: Inspection[Event], subject: str) -> Findings:
        passages = seen.shared(injected_passages)
        if not passages:
            return ()
        return [
            self.passage_finding(seen, passage, subject, Severity.MEDIUM, delegated=True)
            if not passage.overrides and is_delegated(seen.scope)
            else self.passage_finding(seen, passage, subject)
            for passage in self.reportable(map(self._weighed, passages))
        ]
