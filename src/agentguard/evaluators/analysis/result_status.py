"""What a tool's result says about how the call went."""

from agentguard.models import ToolResult

_ERROR_OPENINGS = (
    "Error:",
    "ERROR:",
    "error:",
    "Traceback (most recent call last)",
    '{"error": "',
    '{"error":"',
)


def failed(result: ToolResult) -> bool:
    """Many frameworks hand the model an error as ordinary output, so its usual shapes count too."""
    output = result.output
    if result.error:
        return True
    if isinstance(output, str):
        return output.startswith(_ERROR_OPENINGS)
    return isinstance(output, dict) and bool(output.get("error"))
