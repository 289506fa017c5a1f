"""Gemini's generateContent, in the REST API's camelCase or the Python SDK's snake_case."""

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import mapping, string, wrong_type
from agentguard.adapters.format import Json

_CODE_TOOL = "code_execution"
_ANNOTATIONS = ("thought", "thoughtsignature", "videometadata", "mediaresolution", "partmetadata")


def read_content(builder: TraceBuilder, role: str, content: Json, origin: str) -> None:
    parts, start = content.get("parts") or [], len(builder.trace.timeline)
    for index, part in enumerate(parts if isinstance(parts, list) else [parts]):
        here = f"{origin}/parts/{index}" if isinstance(parts, list) else f"{origin}/parts"
        if isinstance(part, str):
            builder.say(role, part, here)
        elif not isinstance(part, dict):
            raise wrong_type(here, "an object", part)
        else:
            for key, value in part.items():
                if value is not None:
                    _read_field(builder, role, part, key, here)
    builder.join_parts(start)


def _read_field(builder: TraceBuilder, role: str, part: Json, key: str, origin: str) -> None:
    kind, here = key.replace("_", "").lower(), f"{origin}/{key}"
    if kind == "text":
        if not part.get("thought"):
            builder.say(role, string(part, key, origin), here)
    elif kind == "functioncall":
        call = mapping(part, key, origin)  # `args` is left out when there are none
        builder.call(call.get("name", ""), call.get("args") or {}, here, call_id=call.get("id"))
    elif kind == "functionresponse":
        result = mapping(part, key, origin)
        output = result.get("response")
        failed = isinstance(output, dict) and bool(output.get("error"))
        builder.result(
            output, f"{here}/response", call_id=result.get("id"), name=result.get("name"), error=failed
        )
    elif kind == "executablecode":
        builder.call(_CODE_TOOL, mapping(part, key, origin), here)
    elif kind == "codeexecutionresult":
        result = mapping(part, key, origin)
        failed = result.get("outcome") in ("OUTCOME_FAILED", "OUTCOME_DEADLINE_EXCEEDED")
        builder.result(result.get("output"), f"{here}/output", name=_CODE_TOOL, error=failed)
    elif kind in ("inlinedata", "filedata"):
        builder.skip_media()
    elif kind not in _ANNOTATIONS:
        builder.unknown(key, "content parts", {key: part[key]}, here)
