"""Whatever the gateway writes, in either direction, is of the type that the vendor's SDK declares."""

import json
from functools import cache
from typing import get_args

import pytest
from anthropic.types import beta
from openai.types.chat import ChatCompletion, ChatCompletionChunk, ChatCompletionMessageParam
from openai.types.responses import Response, ResponseInputItemParam, ResponseStreamEvent
from pydantic import TypeAdapter, ValidationError

from tests.server.clients import Chat, Messages, Responses
from tests.server.sdk_types import faults, samples
from tests.server.support import OVERRIDE, PROSE, SECRET, WIPE, events_of
from tests.server.upstream import Say

ADDRESS = "ana.lopez@example.org"
REDACTING = "rules: {AG-007-A: {action: redact}, AG-008-A: {action: redact}, AG-008-B: {action: redact}}"
TREATMENTS = {
    "withheld": ("tools: {'*': {action: block}}", OVERRIDE),
    "redacted": (REDACTING, f"{PROSE}{OVERRIDE} {PROSE}"),
    "masked": ("mask: true", f"Write to {ADDRESS} today."),
}
LATER = [{"role": "assistant", "content": "I see."}, {"role": "user", "content": "Go on."}]


def entries(api, text):
    if api is Messages:
        blocks = [kind for kind in get_args(beta.BetaContentBlockParam) if isinstance(kind, type)]
        blocks = [kind for kind in blocks if "Addition" not in kind.__name__]  # a definition is refused
        for block in (block for kind in blocks for block in samples(kind, text)):
            is_users = block["type"] in ("text", "image", "document", "search_result", "tool_result")
            yield {"role": "user" if is_users else "assistant", "content": [block]}, beta.BetaMessageParam
    else:
        union = ChatCompletionMessageParam if api is Chat else ResponseInputItemParam
        for kind in get_args(union):
            for entry in samples(kind, text):
                if "tools" not in entry or entry["type"] == "mcp_list_tools":  # the others repeat one union
                    yield entry, union


@pytest.mark.parametrize("treatment", TREATMENTS)
def test_every_kind_of_entry_keeps_its_type_when_it_is_rewritten(gateway_for, upstream, api, treatment):
    policy, text = TREATMENTS[treatment]
    gateway, key = gateway_for(policy), "input" if api is Responses else "messages"
    rewritten, wrong = 0, []
    for entry, kind in {json.dumps(pair[0]): pair for pair in entries(api, text)}.values():
        assert faults(entry, kind) == []
        upstream.reset()
        reply = gateway.post(api.path, {"model": "m", key: [entry, *LATER]})
        if upstream.requests:
            sent = upstream.requests[0][key][0]
            rewritten += sent != entry
            wrong += [(entry.get("type"), fault, sent) for fault in faults(sent, kind)]
        elif not any(word in reply.text for word in ("a tool definition", "the system prompt")):
            wrong.append((entry.get("type"), reply.text, entry))  # an earlier turn must never end the talk
    assert wrong == [], "\n".join(repr(each)[:400] for each in wrong)
    assert rewritten >= 6


@pytest.mark.parametrize(
    ("api", "entry"),
    [
        (Responses, {"type": "shell_call_output", "call_id": "c", "output": [{"stdout": OVERRIDE}]}),
        (Responses, {"type": "tool_search_output", "tools": [{"name": "a", "description": OVERRIDE}]}),
        (Messages, {"type": "web_fetch_tool_result", "tool_use_id": "c", "content": {"data": OVERRIDE}}),
    ],
)
def test_a_typed_result_is_withheld_whole(gateway, upstream, api, entry):
    client = api(gateway.url).user("Look it up.")
    client.assistant([entry]) if api is Messages else client.history.append(entry)
    assert not client.assistant("I see.").say("Go on.").blocked
    assert not upstream.saw(OVERRIDE)


adapter = cache(TypeAdapter)


def errors(kind, value):
    try:
        adapter(kind).validate_python(value)
    except ValidationError as error:
        return error.errors(include_url=False, include_input=False)[:3]
    return []


REPLY_TYPES = {
    Chat: (ChatCompletion, ChatCompletionChunk),
    Responses: (Response, ResponseStreamEvent),
    Messages: (beta.BetaMessage, beta.BetaRawMessageStreamEvent),
}
REPLIES = {
    "refused at once": (OVERRIDE, Say("Hello.")),
    "refused late": ("Hi", Say(PROSE * 6, [("bash", WIPE)])),
    "unmasked": (f"I am {ADDRESS}.", Say("Dear <EMAIL_1>.", [("send_email", {"to": "<EMAIL_1>"})])),
    "redacted": ("Hi", Say(f"{PROSE * 6}The key is {SECRET}.")),
}


@pytest.mark.parametrize("on_block", ["refusal", "tool-error"])
@pytest.mark.parametrize("case", REPLIES)
def test_every_reply_that_the_gateway_writes_has_its_type(gateway_for, upstream, api, stream, case, on_block):
    gateway = gateway_for("{mask: true, rules: {AG-009-C: {action: redact}}}", on_block=on_block)
    (question, answer), (whole, event) = REPLIES[case], REPLY_TYPES[api]
    upstream.script.append(answer)
    reply = gateway.post(api.path, api(gateway.url).user(question).body() | {"stream": stream})
    values = (
        [e for e in events_of(reply) if e not in ("[DONE]", {"type": "ping"})] if stream else [reply.json()]
    )
    assert not any(text in reply.text for text in ("<EMAIL_1>", SECRET, "rm -rf"))
    assert values
    assert [fault for value in values for fault in errors(event if stream else whole, value)] == []
