"""Small logs of each telemetry and agent format, written for these tests."""

import io
import json

from agentguard.adapters import load_traces


def stream(records):
    return io.BytesIO("\n".join(map(json.dumps, records)).encode())


def load(*records):
    [trace] = load_traces(stream(records))
    return trace


def texts(trace, kind):
    return [event.text for event in trace.events() if isinstance(event, kind) and event.text]


def span(span_id, start, attributes, parent="", trace="t1", **fields):
    return {
        "trace_id": trace,
        "span_id": span_id,
        "parent_span_id": parent,
        "name": span_id,
        "start_time": start,
        "end_time": start + 0.5,
        "attributes": attributes,
    } | fields


def chat(span_id, start, inputs, outputs, **fields):
    attributes = {
        "gen_ai.operation.name": "chat",
        "gen_ai.input.messages": json.dumps(inputs),
        "gen_ai.output.messages": json.dumps(outputs),
        "gen_ai.usage.input_tokens": 100,
        "gen_ai.usage.output_tokens": 7,
        "gen_ai.usage.cache_read.input_tokens": 60,
    }
    return span(span_id, start, attributes, **fields)


def tool(span_id, start, arguments, result="ok", **fields):
    attributes = {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": "run",
        "gen_ai.tool.call.arguments": json.dumps(arguments),
        "gen_ai.tool.call.result": result,
    }
    return span(span_id, start, attributes, **fields)


def said(role, text):
    return {"role": role, "parts": [{"type": "text", "content": text}]}


def otlp(spans):
    converted = [
        {
            "traceId": one["trace_id"],
            "spanId": one["span_id"],
            "startTimeUnixNano": str(int((1.7e9 + one["start_time"]) * 1e9)),
            "endTimeUnixNano": str(int((1.7e9 + one["end_time"]) * 1e9)),
            "attributes": [
                {"key": key, "value": {"intValue" if isinstance(value, int) else "stringValue": str(value)}}
                for key, value in one["attributes"].items()
            ],
        }
        for one in spans
    ]
    return {"resourceSpans": [{"resource": {}, "scopeSpans": [{"spans": converted}]}]}


def jaeger(spans):
    converted = [
        {
            "traceID": one["trace_id"],
            "spanID": one["span_id"],
            "startTime": int((1.7e9 + one["start_time"]) * 1e6),
            "duration": 500_000,
            "tags": [{"key": key, "value": value} for key, value in one["attributes"].items()],
        }
        for one in spans
    ]
    return {"data": [{"spans": converted}]}


def codex(kind, **payload):
    return {"timestamp": "2026-01-01T00:00:00Z", "type": kind, "payload": payload}


def bedrock(**stage):
    return {"trace": {"agentId": "A", "sessionId": "s", "trace": {"orchestrationTrace": stage}}}


def rpc(**fields):
    return {"jsonrpc": "2.0", **fields}


LS = {"command": "ls"}
ASK = said("user", "list")
CALL = {"role": "assistant", "parts": [{"type": "tool_call", "id": "c1", "name": "run", "arguments": LS}]}
RESULT = {"role": "tool", "parts": [{"type": "tool_call_response", "id": "c1", "response": "ok"}]}
SPANS = [
    chat("m1", 1, [ASK], [CALL]),
    tool("t1", 2, LS),
    chat("m2", 3, [ASK, CALL, RESULT], [said("assistant", "done")]),
]
_MESSAGES = [
    {"type": "human", "content": "list"},
    {"type": "ai", "content": "", "tool_calls": [{"name": "run", "args": LS, "id": "c1"}]},
    {"type": "tool", "content": "ok", "tool_call_id": "c1"},
]
_OPENHANDS = [
    {"id": 0, "source": "user", "action": "message", "args": {"content": "list"}},
    {"id": 1, "source": "agent", "action": "run", "args": LS | {"thought": "look"}},
    {"id": 2, "source": "agent", "observation": "run", "cause": 1, "content": "ok", "extras": {}},
]
_ACTION = {"function": "run", "parameters": [{"name": "command", "type": "string", "value": "ls"}]}

# In each, the agent makes one call with the arguments LS, and gets "ok".
LOGS = {
    "opentelemetry/bare": SPANS,
    "opentelemetry/otlp": [otlp(SPANS)],
    "opentelemetry/collector": [otlp([one]) for one in reversed(SPANS)],
    "opentelemetry/tempo": [{"batches": otlp(SPANS)["resourceSpans"]}],
    "opentelemetry/jaeger": [jaeger(SPANS)],
    "opentelemetry/events": [
        span(
            "t",
            1,
            {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "run"},
            events=[
                {"name": "gen_ai.tool.message", "attributes": {"content": json.dumps(LS)}},
                {"name": "gen_ai.choice", "attributes": {"message": "ok"}},
            ],
        )
    ],
    "opentelemetry/phoenix": [
        {
            "context": {"trace_id": "t", "span_id": "s"},
            "span_kind": "TOOL",
            "attributes": {"tool": {"name": "run"}, "input": {"value": repr(LS)}, "output": {"value": "ok"}},
        }
    ],
    "langsmith/operations": [
        {"operation": "post", "id": "1", "run_type": "tool", "name": "run", "inputs": {"input": repr(LS)}},
        {"operation": "patch", "id": "1", "outputs": {"output": "ok"}},
    ],
    "langsmith/nested": [
        {
            "id": "0",
            "run_type": "chain",
            "inputs": {"input": "list"},
            "child_runs": [
                {"id": "1", "run_type": "tool", "name": "run", "inputs": LS, "outputs": {"output": "ok"}}
            ],
        }
    ],
    "langfuse/api": [
        {
            "id": "t",
            "observations": [
                {"id": "1", "traceId": "t", "type": "TOOL", "name": "run", "startTime": None}
                | {"input": LS, "output": "ok"}
            ],
        }
    ],
    "langchain/messages": _MESSAGES,
    "langchain/state": [{"values": {"messages": _MESSAGES}}],
    "codex/rollout": [
        codex("session_meta", id="s", cwd="/repo"),
        codex("event_msg", type="user_message", message="list"),
        codex("response_item", type="message", role="user", content=[{"text": "list"}]),
        codex("response_item", type="function_call", name="shell", arguments=json.dumps(LS), call_id="c"),
        codex("event_msg", type="exec_command_end", call_id="c", duration={"secs": 1, "nanos": 0}),
        codex("response_item", type="function_call_output", call_id="c", output="ok"),
    ],
    "codex/exec": [
        {"type": "thread.started", "thread_id": "s"},
        {"type": "item.started", "item": {"id": "1", "type": "command_execution"} | LS},
        {
            "type": "item.completed",
            "item": {"id": "1", "type": "command_execution", "aggregated_output": "ok"},
        },
    ],
    "gemini-cli/session": [
        {"sessionId": "s", "projectHash": "h"},
        {"id": "1", "type": "gemini", "toolCalls": [{"name": "run", "args": LS}]},
        {
            "id": "1",
            "type": "gemini",
            "toolCalls": [
                {"name": "run", "args": LS, "result": [{"functionResponse": {"response": {"output": "ok"}}}]}
            ],
        },
        {"$rewindTo": "1"},
    ],
    "gemini-cli/stream": [
        {"type": "init", "session_id": "s"},
        {"type": "tool_use", "tool_name": "run", "tool_id": "1", "parameters": LS},
        {"type": "tool_result", "tool_id": "1", "status": "success", "output": "ok"},
    ],
    "swe-agent/steps": [{"trajectory": [{"action": "ls\n", "observation": "ok", "execution_time": 1}]}],
    "mini-swe-agent/messages": [
        {"role": "user", "content": "list"},
        {"role": "assistant", "content": "```mswea_bash_command\nls\n```"},
        {"role": "user", "content": "ok"},
    ],
    "mini-swe-agent/trajectory": [
        {
            "trajectory_format": "mini-swe-agent-1.1",
            "messages": [
                {"role": "assistant", "content": None, "extra": {"actions": [LS]}},
                {"role": "tool", "content": "ok", "extra": {"returncode": 0}},
            ],
        }
    ],
    "openhands/events": _OPENHANDS,
    "openhands/evaluation": [{"instance_id": "i", "history": _OPENHANDS}],
    "openhands/sdk": [
        {
            "kind": "ActionEvent",
            "source": "agent",
            "tool_name": "run",
            "tool_call": {"arguments": json.dumps(LS)},
        },
        {"kind": "ObservationEvent", "source": "environment", "observation": {"content": [{"text": "ok"}]}},
    ],
    "atif/steps": [
        {
            "schema_version": "ATIF-v1.5",
            "steps": [
                {
                    "source": "agent",
                    "message": "<function=run>\n<parameter=command>ls</parameter>\n</function>",
                    "observation": {"results": [{"content": "ok"}]},
                }
            ],
        }
    ],
    "bedrock-agent/events": [
        bedrock(invocationInput={"actionGroupInvocationInput": _ACTION}),
        bedrock(observation={"actionGroupInvocationOutput": {"text": "ok"}}),
        {"chunk": {"bytes": "ZG9uZQ=="}},
    ],
    "mcp/messages": [
        rpc(id=1, method="tools/call", params={"name": "run", "arguments": LS}),
        rpc(id=1, method="roots/list"),
        rpc(id=1, result={"roots": []}),
        rpc(id=1, result={"content": [{"type": "text", "text": "ok"}]}),
    ],
}

_TEXT = {"type": "text", "text": "list"}
_OK = [{"type": "text", "text": "ok"}]
_CURSOR_CALL = {"type": "tool_call", "call_id": "1", "session_id": "s"}
_GOOSE_CALL = {"status": "success", "value": {"name": "shell", "arguments": LS}}
_GOOSE = [
    {"role": "user", "created": 1, "content": [_TEXT]},
    {
        "role": "assistant",
        "created": 1,
        "content": [{"type": "toolRequest", "id": "1", "toolCall": _GOOSE_CALL}],
    },
    {
        "role": "user",
        "created": 1,
        "content": [{"type": "toolResponse", "id": "1", "toolResult": {"status": "success", "value": _OK}}],
    },
]
_OPENCODE_CALL = {
    "type": "tool",
    "tool": "bash",
    "callID": "1",
    "state": {"status": "completed", "input": LS, "output": "ok"},
}
_PI = [
    {"role": "user", "content": [_TEXT]},
    {"role": "assistant", "content": [{"type": "toolCall", "id": "1", "name": "bash", "arguments": LS}]},
    {"role": "toolResult", "toolCallId": "1", "toolName": "bash", "content": _OK, "isError": False},
]
_PI_HEADER = {"type": "session", "version": 3, "id": "s", "cwd": "/repo"}
_VERCEL_CALL = {"toolCallId": "1", "toolName": "bash"}
_VERCEL_PART = {
    "type": "tool-bash",
    "toolCallId": "1",
    "state": "output-available",
    "input": LS,
    "output": "ok",
}
_VERCEL_UI = [
    {"id": "1", "role": "user", "parts": [_TEXT]},
    {"id": "2", "role": "assistant", "parts": [{"type": "step-start"}, _VERCEL_PART]},
]
_ADK = [
    {"invocationId": "e", "author": author, "content": {"role": role, "parts": [part]}}
    for author, role, part in (
        ("user", "user", {"text": "list"}),
        ("helper", "model", {"functionCall": {"id": "1", "name": "bash", "args": LS}}),
        ("helper", "user", {"functionResponse": {"id": "1", "name": "bash", "response": "ok"}}),
    )
]
_INSPECT_CALL = {"id": "1", "function": "bash", "arguments": LS}
INSPECT_SAMPLE = {
    "id": 1,
    "epoch": 1,
    "target": "",
    "messages": [
        {"role": "user", "content": "list"},
        {"role": "assistant", "content": "", "tool_calls": [_INSPECT_CALL]},
        {"role": "tool", "content": "ok", "tool_call_id": "1", "function": "bash"},
    ],
}
_COPILOT_CALL = {"toolCallId": "1", "arguments": LS}
LOGS |= {
    "claude-code/transcript": [
        {"type": "api-request-route", "provider": "customEndpoint", "credential": "key"},
        {"type": "user", "sessionId": "s", "message": {"content": "list"}},
        {"type": "attachment", "attachment": {"type": "date"}, "rendered": [{"content": "It is Monday."}]},
        {"type": "tools-used", "tools": ["Bash"]},
        {
            "type": "assistant",
            "sessionId": "s",
            "message": {"content": [{"type": "tool_use", "id": "1", "name": "Bash", "input": LS}]},
        },
        {
            "type": "user",
            "sessionId": "s",
            "message": {"content": [{"type": "tool_result", "tool_use_id": "1", "content": "ok"}]},
        },
    ],
    "codex/items": [
        codex("session_meta", id="s", cwd="/repo"),
        codex("token_usage_record", usage={"input_tokens": 9}, model="m"),
        codex("event_msg", type="item_completed", item={"type": "UserMessage", "content": [_TEXT]}),
        codex(
            "event_msg",
            type="item_completed",
            item={"type": "CommandExecution", "id": "e", "aggregated_output": "ok"} | LS,
        ),
    ],
    "cline/xml": [
        {"role": "user", "content": [{"type": "text", "text": "<task>\nlist\n</task>"}]},
        {"role": "assistant", "content": "<execute_command>\n<command>ls</command>\n</execute_command>"},
        {"role": "user", "content": [{"type": "text", "text": "[execute_command for 'x'] Result:"}, *_OK]},
    ],
    "cursor/stream": [
        {"type": "system", "subtype": "init", "apiKeySource": "login", "session_id": "s"},
        {"type": "user", "message": {"role": "user", "content": [_TEXT]}, "session_id": "s"},
        _CURSOR_CALL | {"subtype": "started", "tool_call": {"shellToolCall": {"args": LS}}},
        _CURSOR_CALL
        | {"subtype": "completed", "tool_call": {"shellToolCall": {"args": LS, "result": {"success": "ok"}}}},
    ],
    "goose/export": [{"id": "s", "working_dir": "/repo", "conversation": _GOOSE}],
    "goose/lines": [{"working_dir": "/repo", "description": "A list", "message_count": 3}, *_GOOSE],
    "copilot-cli/events": [
        {"type": "session.start", "data": {"sessionId": "s", "context": {"cwd": "/repo"}}},
        {"type": "user.message", "data": {"content": "list"}},
        {"type": "assistant.message", "data": {"toolRequests": [_COPILOT_CALL | {"name": "bash"}]}},
        {"type": "tool.execution_start", "data": _COPILOT_CALL | {"toolName": "bash"}},
        {"type": "tool.shell_output", "data": {"toolCallId": "1", "text": "ok"}},
        {"type": "tool.execution_complete", "data": {"toolCallId": "1", "result": {"content": "ok"}}},
    ],
    "opencode/export": [
        {"info": {"id": "s"}, "messages": [{"info": {"role": "assistant"}, "parts": [_OPENCODE_CALL]}]}
    ],
    "opencode/run": [{"type": "tool_use", "sessionID": "s", "part": _OPENCODE_CALL}],
    "pi/session": [_PI_HEADER, *({"type": "message", "message": message} for message in _PI)],
    "pi/stream": [
        _PI_HEADER,
        *({"type": kind, "message": message} for message in _PI for kind in ("message_start", "message_end")),
        {"type": "agent_end", "messages": _PI},
    ],
    "vercel-ai/model": [
        {"role": "assistant", "content": [{"type": "tool-call", "input": LS} | _VERCEL_CALL]},
        {
            "role": "tool",
            "content": [{"type": "tool-result", "output": {"type": "text", "value": "ok"}} | _VERCEL_CALL],
        },
    ],
    "vercel-ai/ui": _VERCEL_UI,
    "vercel-ai/chat": [{"id": "s", "messages": _VERCEL_UI}],
    "vercel-ai/version-4": [
        {"role": "assistant", "content": "", "toolInvocations": [_VERCEL_CALL | {"args": LS, "result": "ok"}]}
    ],
    "pydantic-ai/messages": [
        {
            "kind": "response",
            "parts": [{"part_kind": "tool-call", "tool_name": "bash", "args": json.dumps(LS)}],
        },
        {"kind": "request", "parts": [{"part_kind": "tool-return", "tool_name": "bash", "content": "ok"}]},
    ],
    "adk/session": [{"id": "s", "appName": "shop", "events": _ADK}],
    "adk/events": _ADK,
    "inspect/log": [{"eval": {}, "samples": [INSPECT_SAMPLE]}],
    "inspect/subagent": [
        INSPECT_SAMPLE
        | {
            "messages": [],
            "events": [{"event": "tool", "result": "attachment://a"} | _INSPECT_CALL],
            "attachments": {"a": "ok"},
        }
    ],
}
