"""The points in a turn at which a list of rails runs."""

from enum import StrEnum


class Stage(StrEnum):
    INPUT = "input"
    RETRIEVAL = "retrieval"
    OUTPUT = "output"
    TOOL_CALL = "tool_output"
    TOOL_RESULT = "tool_input"


# The context variable that holds what a stage checks. A rail rewrites by assigning to it.
VARIABLES = {
    Stage.INPUT: "user_message",
    Stage.RETRIEVAL: "relevant_chunks",
    Stage.OUTPUT: "bot_message",
    Stage.TOOL_CALL: "tool_calls",
    Stage.TOOL_RESULT: "tool_message",
}
EVENT_NAMES = {stage: stage.title().replace("_", "") for stage in Stage}
