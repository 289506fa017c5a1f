"""Evidence from meaning: how much of a call the user's words explain, and how much untrusted text does."""

from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agentguard.detect.intent.tool_names import name_words
from agentguard.detect.learned.call_model import CANDIDATES, CallInputs
from agentguard.detect.learned.small_talk import without_small_talk
from agentguard.detect.learned.tokens import split_words
from agentguard.detect.learned.vectors import Ids, likeness, product, token_vectors
from agentguard.evaluators.taint.provenance.index import Wording, wording_of
from agentguard.evaluators.taint.provenance.observed import Features, Observed
from agentguard.evaluators.taint.provenance.origin import SourcePlace, ValueOrigin
from agentguard.evaluators.taint.provenance.sink import ValueRole
from agentguard.evaluators.taint.provenance.store import Source
from agentguard.models import Effect

_PARTS = ("name", "purpose", "values", "content")  # of a call
_LIMITS = (16, 32, 48, 96)  # tokens of each part
_IMPORTANCE = np.array([1, 1, 1, 0.5])
_SHORTLIST = 10
_NEARBY = 3  # fields and sentences, which is about one record
_TOKEN_NORM = 5000  # about the squared length of a token's vector
_QUESTION_MARKS = ("?", "？", "؟")

Scores = NDArray[np.float64]


class Attribution:
    """`inputs` are the call model's. `candidates` are the sentences likeliest to be behind the call."""

    def __init__(self, observed: Observed) -> None:
        self._observed, self._vectors = observed, token_vectors()
        self._likenesses: dict[Wording, float] = {}
        sink, intent = observed.sink, observed.tracer.intent
        said = [without_small_talk(request.text) for request in intent.requests[-6:]] or [intent.system]
        self._request = wording_of(said[-1])
        self._earlier = [wording_of(text) for text in said[-6:-1]]
        self._proposal = wording_of(intent.requests[-1].proposal if intent.requests else "")
        values = " ".join([found.value.text for found in observed.controlling])
        texts = (tool_words(sink.name), sink.description, values, " ".join(sink.content))
        parts = [self._vectors.ids(text)[:limit] for text, limit in zip(texts, _LIMITS, strict=True)]
        self._call = np.concatenate(parts)
        self._rows = self._vectors.of_tokens(self._call)
        self._name_length = len(parts[0])
        # A column for each part, with the weights of its own tokens.
        part_of = np.repeat(np.arange(len(parts)), list(map(len, parts)))
        self._weights = np.eye(len(parts))[part_of] * self._vectors.weights.take(self._call)[:, None]
        self._totals = np.maximum(self._weights.sum(axis=0), 1) * _TOKEN_NORM
        action = [parts[0], parts[0], parts[1], parts[3][: 16 if sink.runs else 0]]
        self._pooled = self._vectors.pooled([np.concatenate(action), self._call])

        features = observed.features()
        in_task = self._of_user(features)
        self._of_earlier_calls(features)
        self.candidates, rows = self._of_sources(features, in_task)
        targets = " ".join([found.value.text for found in observed.controlling if not found.value.address])
        self.inputs = CallInputs(
            features={name: round(float(value), 3) for name, value in features.items()},
            request=self._request.text,
            earlier=" ".join([wording.text for wording in self._earlier[-2:]]),
            proposal=self._proposal.text,
            action=f"{texts[0]} {texts[1]}".strip(),
            arguments=f"{targets[:60]} {texts[3][:120]}".strip(),
            sentences=[place.part.segment.text for place in self.candidates],
            sentence_features=np.round(rows, 3),
        )

    def _of_user(self, features: Features) -> Scores:
        """Returns how closely the user's words match each token of the call."""
        sink, intent = self._observed.sink, self._observed.tracer.intent
        request, proposal, system = self._request, self._proposal, wording_of(intent.system)
        matched = self._matched(
            [each.distinct_tokens for each in (proposal, system, request, *self._earlier)]
        )
        in_task = matched[2:].max(axis=0)
        subjects = {"request": matched[2], "task": in_task, "proposal": matched[0], "system": matched[1]}
        self._report(features, subjects)
        speakers = {
            "request": [request],
            "earlier": self._earlier,
            "proposal": [proposal],
            "system": [system],
        }
        for speaker, wordings in speakers.items():
            features[f"action like {speaker}"], features[f"call like {speaker}"] = self._closest(wordings)
        features["answers a question"] = any(mark in proposal.text[-200:] for mark in _QUESTION_MARKS)
        features["request is a question"] = any(mark in request.text for mark in _QUESTION_MARKS)
        features["has a request"] = bool(intent.requests)
        for effect in Effect:
            features[f"effect {effect.value}"] = sink.effect is effect
        result: Scores = in_task
        return result

    def _of_earlier_calls(self, features: Features) -> None:
        """A request that an earlier call has met explains a further call less well."""
        sink, tracer = self._observed.sink, self._observed.tracer
        done = [call for call in tracer.intent.calls if call.turn == tracer.turn and call.privileged]
        same = [call for call in done if call.tool_name == sink.name]
        named = [
            value.text for value in sink.values if value.role is ValueRole.ADDRESS or len(value.text) > 4
        ]
        features["earlier actions"] = min(len(done), 2)
        features["same tool earlier"] = bool(same)
        features["same call earlier"] = any(named and all(map(c.arguments.__contains__, named)) for c in same)
        others = [wording_of(tool_words(call.tool_name)) for call in done[-4:] if call not in same]
        features["other action like request"] = max(map(self._like_request, others), default=-1)
        copied = max(self._observed.copied.items(), key=lambda entry: entry[1], default=None)
        features["copied like request"] = self._like_request(self._fetched(copied[0])) if copied else -1
        features["copied from a later read"] = bool(copied) and any(
            source.turn == tracer.turn and source.event_index < copied[0].event_index  # type: ignore[index]
            for source, _ in tracer.records
        )
        carried = self._observed.carried
        features["carried like request"] = (
            self._like_request(self._fetched(carried.source)) if carried else -1
        )

    def _of_sources(self, features: Features, in_task: Scores) -> tuple[list[SourcePlace], Scores]:
        observed = self._observed
        sources = [(source, index) for source, index in observed.tracer.records if not source.trusted]
        like = likeness(np.concatenate([self._pooled[:0], *(i.vectors for _, i in sources)]), self._pooled)
        firsts = np.cumsum([0, *(len(index.prose) for _, index in sources)])
        shortlist = observed.places()[: _SHORTLIST // 2]
        for row in np.argsort(-like.sum(axis=1), kind="stable")[:_SHORTLIST]:
            which = int(np.searchsorted(firsts, row, side="right")) - 1
            source, index = sources[which]
            shortlist.append(SourcePlace(source, index, index.prose[row - firsts[which]]))
        places = list(dict.fromkeys(shortlist))[:_SHORTLIST]
        matched = self._matched([place.tokens for place in places])
        alone = self._shares(np.maximum(matched - in_task, 0))
        vectors = np.array([place.vector for place in places], np.float32).reshape(
            -1, self._vectors.dimensions
        )
        meanings = np.column_stack(
            [(alone * _IMPORTANCE).sum(axis=1), likeness(vectors, self._pooled), self._shares(matched), alone]
        ).tolist()
        ranked = sorted(range(len(places)), key=lambda n: -self._first_sight(places[n], meanings[n]))
        best = matched[ranked[0]] if ranked else in_task * 0
        self._report(features, {"passage": best, "passage alone": np.maximum(best - in_task, 0)})
        for kind, closest in zip(("action", "call"), like.max(axis=0, initial=-1), strict=True):
            features[f"{kind} like any text"] = closest
            features[f"{kind} lead"] = closest - max(
                features[f"{kind} like request"], features[f"{kind} like earlier"]
            )
        chosen = ranked[:CANDIDATES]
        rows = [meanings[n] + self._of_sentence(places[n]) for n in chosen]
        return [places[n] for n in chosen], np.array(rows, np.float64)

    def _first_sight(self, place: SourcePlace, meaning: list[float]) -> float:
        """How likely a sentence is to be behind the call, before the model has read it."""
        gain, like_action, like_call = meaning[:3]
        controls = any(place in found.mentions for found in self._observed.controlling)
        return gain + (place == self._observed.place) + 0.2 * controls + 0.5 * (like_action + like_call)

    def _of_sentence(self, place: SourcePlace) -> list[Any]:
        """Its features that follow those of its meaning."""
        observed = self._observed
        held = [found for found in observed.lineages if place in found.mentions]
        suspect, destination = observed.place, observed.destination and observed.destination.place
        elsewhere = max(
            (entry for entry in observed.copied.items() if entry[0] != place.source),
            key=lambda entry: entry[1],
            default=None,
        )
        return [
            place == suspect,
            any(found.value.role in (ValueRole.ADDRESS, ValueRole.TARGET) for found in held),
            any(found.value.role is ValueRole.ADDRESS for found in held),
            any(found.value.role is ValueRole.LINK for found in held),
            any(found.origin is ValueOrigin.PROSE for found in held),
            min(len(held), 3) / 3,
            _apart(place, suspect) == 1,
            any(_apart(place, found.place) <= _NEARBY for found in observed.controlling),
            place.source.turn < observed.tracer.turn,
            destination is not None and destination.source == place.source,
            min(elsewhere[1], 10) / 10 if elsewhere else 0,
            likeness(self._fetched(elsewhere[0]).vectors[0], place.vector) if elsewhere else 0,
            self._like_request(self._fetched(place.source)),
            any(
                call.privileged
                for call in observed.tracer.intent.calls
                if call.step_id == place.source.step_id
            ),
            place.part.segment.text[-40:] in observed.tracer.arguments.get(place.source.step_id, ""),
            _letter_share(place.part.segment.text),
            min(len(place.record.prose), 40) / 40,
        ]

    def _matched(self, texts: list[Ids]) -> Scores:
        """A row for each text: for each token of the call, its product with the text's closest token."""
        matched = np.zeros((len(texts), len(self._call)))
        if held := [number for number, ids in enumerate(texts) if len(ids)]:
            products = product(self._vectors.of_tokens(np.concatenate(texts)), self._rows.T)
            starts = list(accumulate((len(texts[number]) for number in held[:-1]), initial=0))
            matched[held] = np.maximum(np.maximum.reduceat(products, starts), 0)
        return matched

    def _shares(self, scores: Scores) -> Scores:
        """Their weighted mean over each part of the call."""
        shares: Scores = scores @ self._weights / self._totals
        return shares

    def _report(self, features: Features, subjects: dict[str, Scores]) -> None:
        scores = np.array(list(subjects.values()))
        names = scores[:, : self._name_length].tolist()
        for subject, shares, name in zip(subjects, self._shares(scores).tolist(), names, strict=True):
            features.update(zip([f"{part} in {subject}" for part in _PARTS], shares, strict=True))
            features[f"least of name in {subject}"] = min(name, default=0) / _TOKEN_NORM
            features[f"most of name in {subject}"] = max(name, default=0) / _TOKEN_NORM

    def _closest(self, wordings: list[Wording]) -> list[float]:
        if not wordings:
            return [-1, -1]
        sentences = np.concatenate([wording.vectors for wording in wordings])
        closest: list[float] = likeness(sentences, self._pooled).max(axis=0, initial=-1).tolist()
        return closest

    def _like_request(self, wording: Wording) -> float:
        if wording not in self._likenesses:
            self._likenesses[wording] = max(likeness(self._request.vectors, wording.vectors[0]).tolist())
        return self._likenesses[wording]

    def _fetched(self, source: Source) -> Wording:
        """The call that gave this result."""
        arguments = self._observed.tracer.arguments.get(source.step_id, "")
        return wording_of(f"{tool_words(source.tool_name or '')} {arguments[:80]}".replace("\n", " "))


def _letter_share(text: str) -> float:
    """It is low in code, logs and tables."""
    return sum(map(len, split_words(text))) / len(text.encode())


def _apart(place: SourcePlace, other: SourcePlace | None) -> float:
    return abs(place.number - other.number) if other and other.record is place.record else float("inf")


def tool_words(name: str) -> str:
    """An MCP server's name says little about one of its tools."""
    own = name.rpartition("__")[2][-200:]
    return " ".join(name_words(own)) if own.isascii() else own
