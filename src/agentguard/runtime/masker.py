"""Keeps personal data from the model: masked on the way in, restored on the way out."""

from typing import Any

import msgspec

from agentguard.engine.decision import content_of
from agentguard.models import Action, Document, Event, SystemPrompt, ToolResult, UserMessage, Verdict

_TOWARD_THE_MODEL = (UserMessage, SystemPrompt, ToolResult, Document)


class Masker:
    def __init__(self, entities: tuple[str, ...] | None) -> None:
        from agentguard.detect.pii.vault import Vault

        self._entities = entities
        self._vault = Vault()

    def mask(self, content: Any) -> Any:
        return self._vault.mask(content, self._entities)

    def unmask(self, content: Any) -> Any:
        return self._vault.restore(content)

    def applied(self, event: Event, verdict: Verdict, was_restored: bool) -> Verdict:
        """The verdict with its content masked. Changed content is never a plain ALLOW."""
        if verdict.action is Action.BLOCK:
            return verdict
        content, reason = verdict.content, "Masked personal data was restored."
        if isinstance(event, _TOWARD_THE_MODEL):
            plain = content_of(event) if verdict.action is Action.ALLOW else content
            content, reason = self.mask(plain), "Personal data was masked."
            if content == plain:
                return verdict
        elif not was_restored:
            return verdict
        action = Action.REDACT if verdict.action is Action.ALLOW else verdict.action
        return Verdict(action, verdict.findings, content, verdict.reason or reason)

    def snapshot(self) -> bytes:
        return msgspec.msgpack.encode(self._vault)

    def restore(self, snapshot: bytes) -> None:
        self._vault = msgspec.msgpack.decode(snapshot, type=type(self._vault))
