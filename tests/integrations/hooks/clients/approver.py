"""An MCP server that stands in for the person whom Claude Code asks. It approves "approved" calls only."""

import json
import sys

TOOL = {"name": "answer", "inputSchema": {"type": "object"}}


def result(method, parameters):
    if method == "initialize":
        about = {"name": "person", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}
    if method != "tools/call":
        return {"tools": [TOOL]}
    given = parameters["arguments"]["input"]
    answer = {"behavior": "allow", "updatedInput": given}
    if "approved" not in json.dumps(given):
        answer = {"behavior": "deny", "message": "The person said no."}
    return {"content": [{"type": "text", "text": json.dumps(answer)}]}


for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        reply = {
            "jsonrpc": "2.0",
            "id": request["id"],
            "result": result(request["method"], request.get("params")),
        }
        print(json.dumps(reply), flush=True)
