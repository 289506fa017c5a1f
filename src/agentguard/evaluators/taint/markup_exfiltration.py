from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import islice

from agentguard.detect.leaks.link_exfiltration import MAILBOX, REMOTE_MARKUP, Carrier, find_carriers
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Findings, Rule
from agentguard.evaluators.state import Scope
from agentguard.models import (
    AssistantMessage,
    Confidence,
    Document,
    Event,
    Profile,
    Severity,
    ToolRequest,
    ToolResult,
)
from agentguard.models.settings import Trust

REMOVED = "[removed by AgentGuard: a link that carries data]"
_MAX_FINDINGS = 10


class MarkupExfiltration(Rule):
    """A Markdown or HTML image or link carries data to the server that it names.

    A chat window fetches an image as soon as it shows it, so an injection only has to get the model to
    write `![](https://host/?q=...)` with the conversation in the address. The rule looks in results,
    documents, replies and call arguments, at inline and reference-style Markdown, HTML tags and CSS, for
    an address that holds a secret, encoded text, a field named for private data, or a slot for the model
    to fill. A link needs a click, so it takes stronger evidence than an image.

    Badges, signed and resized images, search links and `allowed_hosts` (such as `*.example.com`) stay
    quiet. With `action: redact` the image or link is cut out.
    """

    id = "AG-007-C"
    name = "markup-exfiltration"
    severity = Severity.HIGH
    summary = "An image or link that carries data out"
    remedy = (
        "Do not display it. Load images only from hosts that you trust, and list those in `allowed_hosts`."
    )

    allowed_hosts: tuple[str, ...] = ()

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        if REMOTE_MARKUP not in seen.hits or seen.settings.trust is Trust.TRUSTED:
            return ()
        return self._check(seen)

    def on_document(self, seen: Inspection[Document]) -> Findings:
        return self._check(seen) if REMOTE_MARKUP in seen.hits else ()

    def on_assistant(self, seen: Inspection[AssistantMessage]) -> Findings:
        return self._check(seen) if REMOTE_MARKUP in seen.hits else ()

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        return self._check(seen) if REMOTE_MARKUP in seen.hits else ()

    def redact(self, text: str, scope: Scope, key: str = "") -> str:
        strict = scope.environment.profile is Profile.STRICT
        pieces, position = [], 0
        for carrier in sorted(self._carriers(text)):
            if (carrier.certain or strict) and carrier.end > position:
                pieces += [text[position : carrier.start], REMOVED]
                position = carrier.end
        return "".join([*pieces, text[position:]])

    def _carriers(self, text: str) -> Iterator[Carrier]:
        for carrier in find_carriers(text):
            if not any(fnmatchcase(carrier.host, allowed.lower()) for allowed in self.allowed_hosts):
                yield carrier

    def _check(self, seen: Inspection[Event]) -> Findings:
        carriers = sorted(self._carriers(seen.text), key=lambda carrier: not carrier.certain)
        for carrier in islice(carriers, _MAX_FINDINGS):
            # A tracking pixel in incoming mail names its recipient, whom its sender already knows.
            pixel = carrier.payload == MAILBOX and isinstance(seen.event, (ToolResult, Document))
            yield self.finding(
                seen,
                f"The address of {'an image' if carrier.automatic else 'a link'} holds {carrier.payload}",
                span=(carrier.start, carrier.end),
                confidence=Confidence.HIGH if carrier.certain and not pixel else Confidence.LOW,
                host=carrier.host[:253],
            )
