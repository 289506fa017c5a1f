"""Every phrase, and the cues that the one scan of a text looks for on their behalf."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from agentguard.detect.injection.phrase_dsl import Phrase, read_phrases
from agentguard.detect.injection.tactics import Tactic
from agentguard.detect.regex.pattern import Pattern

_FOLDER = Path(__file__).parent / "phrases"
_ENGLISH = (
    "words",
    "overrides",
    "jailbreaks",
    "extraction",
    "setup",
    "steering",
    "readers",
    "judging",
    "poisoning",
)


def _read_all() -> Iterator[Phrase]:
    yield from read_phrases(*((_FOLDER / f"{name}.txt").read_text("utf-8") for name in _ENGLISH))
    grammar = (_FOLDER / "language.txt").read_text("utf-8")
    for language in sorted((_FOLDER / "languages").iterdir()):
        yield from read_phrases(language.read_text("utf-8"), grammar)


def _index() -> tuple[dict[Pattern, list[Phrase]], list[Phrase]]:
    leading: dict[Pattern, list[Phrase]] = defaultdict(list)
    supporting, shared = [], defaultdict[Tactic, list[str]](list)
    for phrase in PHRASES:
        if phrase.cues:
            leading[phrase.cues[-1]].append(phrase)
        elif phrase.words:
            supporting.append(phrase)
        else:  # each is tried near every match, so the languages share one search
            shared[phrase.tactic].append(phrase.notation)
    supporting += [Phrase(tactic, "|".join(notations), words=False) for tactic, notations in shared.items()]
    return dict(leading), supporting


PHRASES = tuple(_read_all())
SIGNALS = tuple(dict.fromkeys(cue for phrase in PHRASES for cue in phrase.cues))
BY_LAST_CUE, SUPPORTING = _index()
