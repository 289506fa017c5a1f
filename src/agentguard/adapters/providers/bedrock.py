"""The content blocks of Amazon Bedrock's Converse API. Each has one key, which names its kind."""

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, string
from agentguard.adapters.format import Json
from agentguard.models.content import readable


def read_block(builder: TraceBuilder, role: str, block: Json, origin: str) -> None:
    if "text" in block:
        builder.say(role, string(block, "text", origin), f"{origin}/text")
        return
    kind = next(iter(block), "")
    body, here = mapping(block, kind, origin), f"{origin}/{kind}"
    if kind == "toolUse":
        builder.call(body.get("name", ""), body.get("input"), here, call_id=body.get("toolUseId"))
    elif kind == "toolResult":
        output, failed = readable(body.get("content"), builder.skip_media), body.get("status") == "error"
        builder.result(output, f"{here}/content", call_id=body.get("toolUseId"), error=failed)
    elif kind in ("document", "searchResult"):
        _read_document(builder, body, here)
    elif kind == "guardContent":
        builder.say(role, string(mapping(body, "text", here), "text", f"{here}/text"), f"{here}/text/text")
    elif kind == "citationsContent":
        for index, part in enumerate(objects(body, "content", here)):
            builder.say(role, string(part, "text", here), f"{here}/content/{index}/text")
    elif kind in ("image", "video", "audio"):
        builder.skip_media()
    elif kind not in ("reasoningContent", "cachePoint"):
        builder.unknown(kind, "content blocks", block, origin)


def _read_document(builder: TraceBuilder, body: Json, origin: str) -> None:
    source, name = body.get("source"), body.get("name") or body.get("title")
    if isinstance(source, dict):
        body, origin = source, f"{origin}/source"
    if key := next((key for key in ("text", "content") if body.get(key)), None):
        builder.document(as_text(readable(body[key], builder.skip_media)), f"{origin}/{key}", name)
    else:
        builder.skip_media()
