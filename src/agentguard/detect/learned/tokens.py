"""Splits text in any script into the tokens that have vectors."""

import string
import unicodedata
from array import array

WORD_START = "▁"
_LONGEST_TOKEN = 20
_LONGEST_CACHED_WORD = 48  # bytes
_MAX_CACHED_WORDS = 50_000
_SEPARATORS = (string.punctuation + string.digits).encode()
_BLANKS = bytes.maketrans(
    _SEPARATORS + string.ascii_uppercase.encode(), b" " * len(_SEPARATORS) + string.ascii_lowercase.encode()
)


def split_words(text: str) -> list[bytes]:
    """Its runs of letters, with ASCII in lower case. Bytes are split several times faster than text."""
    return text.encode(errors="replace").translate(_BLANKS).split()


class Tokenizer(dict[bytes, bytes]):
    """Takes the longest known token at each place. As a dict, it caches the packed ids of each word."""

    def __init__(self, ids: dict[str, int]) -> None:
        self.vocabulary = ids

    def packed(self, text: str) -> bytes:
        """The ids of its tokens, as C ints."""
        return b"".join(map(self.__getitem__, split_words(text)))

    def __missing__(self, word: bytes) -> bytes:
        text, known = WORD_START + unicodedata.normalize("NFKC", word.decode().lower()), self.vocabulary
        ids, start = array("i"), 0
        while start < len(text):
            end = min(len(text), start + _LONGEST_TOKEN)
            while end > start and text[start:end] not in known:
                end -= 1
            if end > start:
                ids.append(known[text[start:end]])
            start = max(end, start + 1)
        packed = ids.tobytes()
        if len(word) <= _LONGEST_CACHED_WORD:
            if len(self) >= _MAX_CACHED_WORDS:
                self.clear()
            self[word] = packed
        return packed
