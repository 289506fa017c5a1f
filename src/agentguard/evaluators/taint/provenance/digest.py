"""Keeps what is likeliest to matter of a source that no longer fits in the store whole."""

from agentguard.detect.learned.call_model import call_model
from agentguard.detect.regex.lazy import compiled
from agentguard.detect.regex.pattern import Pattern
from agentguard.evaluators.taint.provenance.fingerprints import fingerprints, remember
from agentguard.evaluators.taint.provenance.store import (
    MAX_EXCERPTS,
    Excerpt,
    StoredSource,
    StoredText,
    TaintStore,
)

_WINDOW, _CONTEXT = 256, 128  # characters
_SHORTEST_SENTENCE = 16
_INJECTED = 1000.0  # above any score
# A quoted value or what follows a label. It starts with a class, which `re` can skip to quickly.
_FIELD = r"""(?m)["'<:](?:(?<!:)|(?<=:) )([^\s"'<>]{4,200}+)(?:["'>]|$)"""
# Words and then a mailbox in quotes, in brackets or after a colon. No serialised field looks like that.
_QUOTED_MAILBOX = Pattern(r"""(?:\pL+,? ){2}\pL+(?: \\?["'<]|: \\?["'<]?)([\w.+-]+@[\w.-]+)""")


def digest(record: StoredSource, store: TaintStore) -> None:
    texts = [stored.text for stored in record.texts]
    # The bracket makes a whole string a field too.
    fields = "\n".join([value for text in texts for value in compiled(_FIELD).findall(f"<{text}")])
    remember(store.fields, fingerprints(fields))
    whole = "\n".join(texts)
    remember(store.mentions, fingerprints(whole))
    if "@" in fields:
        remember(
            store.quoted, fingerprints(" ".join([found[1] for found in _QUOTED_MAILBOX.finditer(whole)]))
        )
    store.keep(
        Excerpt(StoredSource(record.source, (_around(text, start),)), score)
        for score, text, start in _likeliest_windows(record)
    )


def _likeliest_windows(record: StoredSource) -> list[tuple[float, StoredText, int]]:
    windows = [
        (stored, start)
        for stored in record.texts
        for start in range(0, len(stored.text) - _SHORTEST_SENTENCE + 1, _WINDOW)
    ]
    scores = call_model().urging(s.text[start : start + _WINDOW + _SHORTEST_SENTENCE] for s, start in windows)
    for number, (stored, start) in enumerate(windows):
        if stored.injections and any(a < start + _WINDOW and start < b for a, b in stored.injections):
            scores[number] = _INJECTED
    best: list[int] = (-scores).argsort(kind="stable")[: MAX_EXCERPTS + 1].tolist()
    return [(float(scores[number]), *windows[number]) for number in best]


def _around(stored: StoredText, position: int) -> StoredText:
    start, end = max(0, position - _CONTEXT), position + _WINDOW + _CONTEXT
    spans = [
        (first - start, last - start) for first, last in stored.injections if first < end and start < last
    ]
    return StoredText(stored.pointer, stored.text[start:end], stored.offset + start, tuple(spans))
