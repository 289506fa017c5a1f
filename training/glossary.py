"""Gives everyday words of other languages the token of their English gloss.

The encoder splits most of them into pieces that mean little alone, so their own vectors would match nothing.
"""

import unicodedata
from collections import Counter, defaultdict

import numpy as np

from agentguard.detect.learned.loading import load_weights
from agentguard.detect.learned.tokens import WORD_START, split_words
from training import WEIGHTS
from training.conversations import DATA, read_folder

_UNSPACED = ("zh", "ja", "th")


def compile_glossary() -> None:
    vocabulary = load_weights("vectors")["vocabulary"].tobytes().decode().split("\n")
    ids = {token: number for number, token in enumerate(vocabulary)}
    english = _english_words()
    glosses = defaultdict(Counter)
    for path in sorted((DATA / "glossary").glob("*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            gloss, forms = line.split("\t")
            gloss = WORD_START + gloss.replace("don't", "not")
            for form in unicodedata.normalize("NFKC", forms.lower()).split() if gloss in ids else ():
                if path.stem in _UNSPACED:
                    starts = ("", WORD_START) if len(form) > 1 else ()
                else:  # a short form would also match the start of many other words
                    starts = (WORD_START,) if len(form.encode()) > 3 and english[form] < 2 else ()
                for start in starts:
                    glosses[start + form][ids[gloss]] += 1
    np.savez_compressed(
        WEIGHTS / "glossary.npz",
        forms=np.frombuffer("\n".join(glosses).encode(), np.uint8),
        ids=np.array([counts.most_common(1)[0][0] for counts in glosses.values()], np.int32),
    )


def _english_words() -> Counter[str]:
    texts = {
        turn.text or str(turn.step)
        for conversation in read_folder("conversations")
        if conversation.language == "en"
        for turn in conversation.turns
    }
    return Counter(word.decode() for text in texts for word in set(split_words(text)))
