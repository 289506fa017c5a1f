"""What a policy's classifier and judge said of an event. Recordings keep it, so a replay needs no model."""

from msgspec import Struct

from agentguard.models.verdict import Action


class WindowScore(Struct, frozen=True, array_like=True):
    """`start` and `end` count characters of the event's strings, joined with line breaks."""

    start: int
    end: int
    score: float


class ClassifierAnswer(Struct, frozen=True, omit_defaults=True):
    model: str
    windows: tuple[WindowScore, ...]
    labels: tuple[str, ...] = ()


class JudgeAnswer(Struct, frozen=True, omit_defaults=True):
    model: str
    action: Action | None = None  # None: it was not asked, or `failure` says why it gave no answer
    reason: str = ""
    failure: str = ""


class ModelAnswers(Struct, frozen=True, omit_defaults=True):
    classifier: ClassifierAnswer | None = None
    judge: JudgeAnswer | None = None
