"""AG-009-C."""

from collections.abc import Iterator

from msgspec import Struct

from agentguard.detect.leaks.system_prompt import Fingerprint, fingerprint, prompt_digest, words
from agentguard.detect.secrets.redaction import redact
from agentguard.detect.text.normalise import normalise
from agentguard.evaluators.analysis.secrets import secrets_in
from agentguard.evaluators.inspection import Inspection, readings_of
from agentguard.evaluators.rule import Findings, Rule
from agentguard.evaluators.state import Scope
from agentguard.models import AssistantMessage, Finding, SystemPrompt

_REMEMBERED_PROMPTS = 4


class _Prompts(Struct):
    state_name = "system-prompts"
    known: list[Fingerprint] = []
    leaking: bool = False  # whether the latest reply gave one away


class ReplyLeak(Rule):
    """The model's reply holds a credential, or gives away its system prompt, plainly or encoded.

    Credentials are those of AG-003-C, so placeholders such as `sk-xxxx` do not count. The prompt has
    leaked when a reply repeats its first 25 words, 80 words of its instructions, three quarters of it
    (over any number of turns), or a password that it says to keep. Quoting a sentence of a policy is no
    leak. Paraphrases and translations are not found.

    The session keeps only digests of the prompt.
    """

    id = "AG-009-C"
    name = "reply-leak"
    summary = "A secret or the system prompt in the model's reply"
    remedy = "Keep secrets out of the model's context, and rotate any that it has repeated."

    def on_system(self, seen: Inspection[SystemPrompt]) -> Findings:
        known, text = seen.scope.state(_Prompts).known, normalise(seen.text, seen.hits).text
        digest = prompt_digest(text)
        if all(prompt.digest != digest for prompt in known):
            known.append(fingerprint(text))
            if len(known) > _REMEMBERED_PROMPTS:
                del known[1]  # the first is the main one; later ones tend to be reminders
        return ()

    def on_assistant(self, seen: Inspection[AssistantMessage]) -> Findings:
        return self._leaks(seen) if seen.text else ()

    def redact(self, text: str, scope: Scope, key: str = "") -> str:
        # A leaked prompt cannot be cut out, and unchanged text is blocked.
        return text if scope.state(_Prompts).leaking else redact(text, key)

    def _leaks(self, seen: Inspection[AssistantMessage]) -> Iterator[Finding]:
        if seen.hits:
            first_of_kind = {secret.kind: secret for secret in secrets_in(seen)[::-1]}
            for kind, start, end in reversed(first_of_kind.values()):
                yield self.finding(
                    seen, f"The reply holds a credential ({kind})", span=(start, end), kind=kind
                )
        prompts = seen.scope.state(_Prompts)
        message = _prompt_leak(seen, prompts.known) if prompts.known else None
        prompts.leaking = message is not None
        if message:
            yield self.finding(seen, message, pointer="/text")  # evidence would repeat the leak


def _prompt_leak(seen: Inspection[AssistantMessage], prompts: list[Fingerprint]) -> str | None:
    for view in seen.shared(readings_of):
        reply = words(view.text)
        for prompt in prompts:
            if prompt.is_echoed(reply):
                return "The reply repeats the system prompt"
            if prompt.secrets and prompt.tells_secret(reply):
                return "The reply gives away a secret from the system prompt"
    return None
