"""Requests that delete something through an API."""

import re

from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.host_model import HostModel

_VERBS = "delete|destroy|purge|drop|wipe|truncate|terminate"
_DELETING_PATH = (
    rf"(?i)//[^?#]*[/:._](?:{_VERBS})(?:[_-](?:all|many|batch|by_query))?/?(?:[?#]|$)|[?&]action=(?:{_VERBS})"
)
# A field of a GraphQL mutation, such as `volumeDelete(` or `delete_users(`.
_DELETING_FIELD = rf"(?i)(?:{_VERBS})\w{{0,60}}+\s*+[({{]"
_METHOD_OVERRIDE = r"(?i)(?:\b_method=|method-override: *)delete\b"


def check_request(host: HostModel, method: str, url: str, body: str) -> None:
    """`method` is empty if the client chooses it. A server on this machine is the developer's own."""
    method = method.upper() or ("POST" if body else "GET")
    if method == "DELETE" or (method in ("POST", "PUT") and _asks_to_delete(url[:2000], body)):
        remote = host.contact(url)
        if remote:
            host.report(Harm.COMMAND, f"deletes something through the API at {remote}", often_meant=True)


def _is_deleting_mutation(text: str) -> bool:
    mutation = re.search(r"\bmutation\b[^{]{0,500}+\{", text)
    return bool(mutation and re.search(_DELETING_FIELD, text[mutation.end() :]))


def _asks_to_delete(url: str, body: str) -> bool:
    return bool(
        re.search(_DELETING_PATH, url) or re.search(_METHOD_OVERRIDE, body) or _is_deleting_mutation(body)
    )
