"""A reply without what a model puts around it, read whole or as it arrives.

Both ways give the same text. Pieces keep the model's edges, so one that may end the reply waits for the next.
"""

import re

from agentguard.rails.actions.model_calls import END_THINK, THINK

_LABELS = ("Bot message:", "bot ")
_NEXT_TURNS = ('\nuser "', "\nUser message:")
_INDENTED_QUOTE = '  "'  # how Colang writes what the bot says


def trimmed(text: str, *, is_transcript: bool = False) -> str:
    return "".join(Trimmer(is_transcript=is_transcript).feed(text, is_last=True))


class ThinkingFilter:
    """Leaves out the reasoning in tags that a reply starts with, and the space after it."""

    def __init__(self) -> None:
        self._held: list[str] = []
        self._is_open = False
        self._has_thought = False

    def feed(self, piece: str, *, is_last: bool = False) -> list[str]:
        if self._is_open:
            return [piece] if piece else []
        self._held.append(piece)
        start = "".join(self._held).lstrip()
        if not self._has_thought and start.startswith(THINK):
            _, end, rest = start.partition(END_THINK)
            if not end:
                self._held = [THINK + start.removeprefix(THINK)[-len(END_THINK) :]]
                return []
            self._has_thought, start = True, rest.lstrip()
        if self._has_thought:
            self._held, self._is_open = [start], bool(start)
        else:
            self._is_open = is_last or not THINK.startswith(start)
        return list(filter(None, self._held)) if self._is_open else []


class Trimmer:
    """Leaves out outer space and quotes. In a transcript, also a label before and any turn that follows."""

    def __init__(self, *, is_transcript: bool) -> None:
        self._is_transcript = is_transcript
        self._held: list[str] = []
        self._is_quoted: bool | None = None  # until the reply's start has shown it
        self._is_over = False

    def feed(self, piece: str, *, is_last: bool = False) -> list[str]:
        if self._is_over:
            return []
        if self._is_transcript and self._held and self._held[-1].endswith("\\"):  # half of an escape
            piece = self._held.pop() + piece
        self._held.append(piece)
        if self._is_quoted is None:
            if (opening := self._opening("".join(self._held), is_last)) is None:
                return []
            start, self._is_quoted = opening
            self._take(start, whole_pieces=False)
        end, self._is_over = self._end("".join(self._held), is_last)
        pieces = self._take(end, whole_pieces=not self._is_over)
        if self._is_transcript and self._is_quoted:
            return [piece.replace("\\n", "\n") for piece in pieces]
        return pieces

    def _opening(self, text: str, is_last: bool) -> tuple[int, bool] | None:
        """Where the reply starts, and whether it is in quotes."""
        body = text.lstrip()
        if self._is_transcript:
            is_label = any(label.startswith(body) for label in _LABELS)
            if not is_last and (is_label or re.fullmatch(r'bot [^\n"]*(?:\n\s*)?', body)):
                return None
            body = re.sub(r'^(?:bot [^\n"]*\n\s*(?=")|Bot message:\s*)', "", body)
        start = len(text) - len(body)
        if not body.startswith('"'):
            return (start, False) if body or is_last else None
        if text[: start + 1].endswith(_INDENTED_QUOTE) or text[:start].strip():
            return start + 1, True
        is_quoted = self._is_one_quotation(body[1:], is_last)
        return None if is_quoted is None else (start + is_quoted, is_quoted)

    def _is_one_quotation(self, rest: str, is_last: bool) -> bool | None:
        """A reply may also just begin with one, as in `"Yes" is short.`"""
        if self._is_transcript:
            if re.search(r'"[ \t]*\n', rest):
                return True
            return '"' not in rest or rest.rstrip().endswith('"') if is_last else None
        if '"' in rest.replace('\\"', "").rstrip()[:-1]:
            return False
        return (
            rest.rstrip().endswith('"') and '"' not in rest.rstrip()[:-1].replace('\\"', "")
            if is_last
            else None
        )

    def _end(self, text: str, is_last: bool) -> tuple[int, bool]:
        """How much of the text is sure to be in the reply, and whether that is all."""
        if self._is_transcript:
            closing = [r'(?<=")[ \t]*\n'] if self._is_quoted else []
            if found := re.search("|".join([*closing, *_NEXT_TURNS]), text):
                text, is_last = text[: found.start()], True
            elif not is_last:
                before, newline, line = text.rpartition("\n")
                if newline and any(turn.startswith(newline + line) for turn in _NEXT_TURNS):
                    text = before
                text = text.removesuffix("\\")
        text = text.rstrip()
        return len(text.removesuffix('"') if self._is_quoted else text), is_last

    def _take(self, length: int, *, whole_pieces: bool) -> list[str]:
        taken, kept = [], []
        for piece in self._held:
            cut = 0 if whole_pieces and len(piece) > length else max(length, 0)
            taken.append(piece[:cut])
            kept.append(piece[cut:])
            length -= len(piece)
        self._held = list(filter(None, kept))
        return list(filter(None, taken))
