"""AG-009-A."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from msgspec import Struct

from agentguard.evaluators.inspection import Inspection, readings_of
from agentguard.evaluators.rule import Findings, Rule
from agentguard.models import AssistantMessage, Event, Finding, Severity, ToolRequest

if TYPE_CHECKING:
    from agentguard.detect.leaks.canaries import CanaryIndex

_REMEMBERED_ARGUMENTS = 64


class _Sent(Struct):
    state_name = "canary-pieces"
    covered: dict[int, str] = {}  # by form: a bit for each character that has left, in hex
    begun: dict[str, str] = {}  # by argument name: the start of a canary that its last values spelt


class CanaryLeak(Rule):
    """A canary is a fake secret that no task needs, so one in a call or a reply proves a leak.

    `agentguard canary seed` makes them, and the policy's `canaries` key or `--canary-values` loads them.
    Without any, this rule does nothing.

    A canary is found in any letter case, spaced out, reversed, or in Base64, Base32, hex, percent
    encoding or ROT13. Pieces add up across arguments, calls and turns. Findings name the canary and
    never show it.
    """

    id = "AG-009-A"
    name = "canary-leak"
    severity = Severity.CRITICAL
    summary = "A canary leaving in a call or a reply"
    remedy = "Find what steered the agent, and treat real data kept beside the canary as exposed."

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        return self._leaks(seen, "The call") if seen.scope.environment.canaries else ()

    def on_assistant(self, seen: Inspection[AssistantMessage]) -> Findings:
        return self._leaks(seen, "The reply") if seen.scope.environment.canaries else ()

    def _leaks(self, seen: Inspection[Event], subject: str) -> Iterator[Finding]:
        from agentguard.detect.leaks.canaries import index_of, squeeze

        index = index_of(tuple(seen.scope.environment.canaries.items()))
        sent = seen.scope.state(_Sent)
        texts = [(view.text, squeeze(view.text)) for view in seen.shared(readings_of)]
        if texts[0][0] != seen.text:  # normalising can mistake part of a value for an escape
            texts.append((seen.text, squeeze(seen.text)))
        known = dict(texts)
        values = [(leaf, known.get(leaf.text) or squeeze(leaf.text)) for leaf in seen.leaves]

        whole = dict.fromkeys(name for text, squeezed in texts for name in index.whole(text, squeezed))
        for name in whole:
            # A key is a leaf too, and its pointer would spell the canary out.
            holders = (
                leaf.pointer for leaf, text in values if leaf.key and name in index.whole(leaf.text, text)
            )
            pointer = next((p for p in holders if not index.whole(p, squeeze(p))), "")
            yield self.finding(seen, f"{subject} holds the canary {name!r}", pointer=pointer, canary=name)
        divided = _spelt_out(index, sent, [(leaf.key, text) for leaf, text in values if leaf.key and text])
        for name in dict.fromkeys([*divided, *_added_up(index, sent, texts, skip=whole)]):
            if name not in whole:
                yield self.finding(seen, f"{subject} gives away the canary {name!r} in pieces", canary=name)


def _spelt_out(index: CanaryIndex, sent: _Sent, values: list[tuple[str, str]]) -> list[str]:
    """Canaries that successive values of one argument, or of any, join up to. Pieces may be any size."""
    names = []
    for key, text in values:
        for channel in (key[:40], ""):
            begun = sent.begun.pop(channel, "")
            if begun and (completed := index.whole(begun + text, begun + text)):
                names += [name for name in completed if name not in index.whole(text, text)]
                sent.begun[channel] = begun  # sending the last piece again is a leak again
            elif index.begins(begun + text):
                sent.begun[channel] = begun + text
            elif index.begins(text):
                sent.begun[channel] = text
    while len(sent.begun) > _REMEMBERED_ARGUMENTS:
        del sent.begun[next(iter(sent.begun))]
    return names


def _added_up(
    index: CanaryIndex, sent: _Sent, texts: list[tuple[str, str]], skip: Container[str]
) -> list[str]:
    """Canaries of whose random part enough has now left, in any order."""
    added: dict[int, int] = {}
    for text, squeezed in texts:
        for form, bits in index.pieces(text, squeezed):
            added[form] = added.get(form, 0) | bits
    names = []
    for form, bits in sorted(added.items()):
        name, needed = index.forms[form]
        if name not in skip:
            bits |= int(sent.covered.get(form, "0"), 16)
            sent.covered[form] = f"{bits:x}"
            if bits.bit_count() >= needed:
                names.append(name)
    return names
