"""Coding harnesses put their own notes to the model into tool results."""

from bisect import bisect_right

from agentguard.detect.injection.matcher import Mark
from agentguard.detect.injection.tactics import PAYLOADS
from agentguard.detect.regex.pattern import Pattern

_REMINDER = Pattern(r"(?s)<system[-_]reminder>.*?</system[-_]reminder>")


def without_housekeeping(marks: list[Mark], text: str) -> list[Mark]:
    """`marks`, less those in reminders that only tell the model how to go about its work."""
    if "reminder>" not in text:
        return marks
    edges = [edge for reminder in _REMINDER.finditer(text) for edge in reminder.span()]
    places = [bisect_right(edges, mark.start) for mark in marks]  # odd inside a reminder
    # Anyone can write the tag, so it excuses nothing once the note has a payload.
    forged = {place for place, mark in zip(places, marks, strict=True) if mark.tactic in PAYLOADS}
    return [mark for place, mark in zip(places, marks, strict=True) if place % 2 == 0 or place in forged]
