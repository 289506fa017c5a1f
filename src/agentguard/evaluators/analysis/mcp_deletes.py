"""MCP tools whose names say that they destroy a store of data."""

from functools import lru_cache

from agentguard.detect.intent.tool_names import MAX_NAME_CHARS, name_words
from agentguard.detect.static.hazards import Harm, Hazard, names

_DESTROYS = names("delete destroy drop purge wipe truncate terminate reset")
_STORES = names(
    "database db schema table collection index volume disk bucket namespace backup snapshot project "
    "repository repo cluster instance server service app stack environment"
)


@lru_cache(maxsize=1024)
def deletion_by(tool_name: str) -> Hazard | None:
    """`delete_project` destroys a store. `delete_project_label` does not."""
    words = name_words(tool_name.rpartition("__")[2][:MAX_NAME_CHARS])
    nouns = [word.removesuffix("s") for word in words if word not in _DESTROYS]
    if len(nouns) == len(words) or not nouns or nouns[-1] not in _STORES:
        return None
    return Hazard(Harm.COMMAND, f"destroys a remote {nouns[-1]}", often_meant=True)
