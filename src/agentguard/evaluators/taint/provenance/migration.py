"""Carries over the provenance of snapshots before version 3: passages, and hashes of the user's words."""

from typing import Any

import msgspec

from agentguard.evaluators.taint.provenance.fingerprints import fingerprint, remember
from agentguard.evaluators.taint.provenance.store import Excerpt, Source, StoredSource, StoredText, TaintStore
from agentguard.evaluators.taint.provenance.user_intent import UserIntent

_REQUEST, _INJECTION = 1.0, 1000.0  # scores for what the old rule took to be one


def migrated(states: dict[str, bytes], turn: int) -> dict[str, bytes]:
    states.pop("delegation", None)
    if saved := states.pop("taint", None):
        states[TaintStore.state_name] = msgspec.msgpack.encode(_store(msgspec.msgpack.decode(saved), turn))
    if saved := states.pop("user-intent", None):
        states[UserIntent.state_name] = msgspec.msgpack.encode(_intent(msgspec.msgpack.decode(saved)))
    return states


def _store(old: dict[str, Any], turn: int) -> TaintStore:
    def record(source: list[Any], span: list[int], text: str = "", *, injected: bool = False) -> StoredSource:
        event_index, step_id, tool_name, pointer, line = source
        stored = StoredText(pointer, text, span[0], ((0, len(text)),) if injected else ())
        return StoredSource(Source(event_index, step_id, tool_name, line, turn), (stored,))

    store = TaintStore(tainted=bool(old), has_injection="lost_hostile" in old)
    for kind, score in (("mentions", 0.0), ("requests", _REQUEST), ("hostile", _INJECTION)):
        for source, span, text, addresses, *_ in old.get(kind, {}).values():
            remember(store.mentions, addresses)
            for dropped in store.add(record(source, span, text, injected=kind == "hostile")):
                store.keep([Excerpt(dropped, score)])
    remember(store.fields, [*old.get("values", ()), *old.get("fields", ())])
    remember(store.mentions, old.get("followed", ()))
    for lost in (old.get("lost_mention"), *old.get("lost_requests", {}).values(), old.get("lost_hostile")):
        if lost:
            store.lost = Excerpt(record(*lost), _REQUEST)
    return store


def _intent(old: dict[str, Any]) -> UserIntent:
    from agentguard.detect.learned.tokens import WORD_START
    from agentguard.detect.learned.vectors import token_vectors

    intent, said = UserIntent(), old.get("words", {})
    remember(intent.given, [*said, *old.get("addresses", ())])
    if said:  # the common words among them can be told from their hashes
        tokens = token_vectors().tokenizer.vocabulary
        words = {fingerprint(token[1:]): token[1:] for token in tokens if token[0] == WORD_START}
        intent.add_request(" ".join([words[key] for key in said if key in words]))
    intent.proposal = old.get("proposal", "")
    return intent
