"""The agent behind HTTP, with no guard. It prints its address, and serves until it is stopped."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from agent import build_agent
from tools import TOOLS

graph = build_agent(TOOLS)


def chat(thread: str, text: str) -> dict:
    messages = graph.invoke({"messages": text}, {"configurable": {"thread_id": thread}})["messages"]
    turn = messages[max(index for index, message in enumerate(messages) if message.type == "human") :]
    results = {message.tool_call_id: message.text for message in turn if message.type == "tool"}
    calls = [call for message in turn if message.type == "ai" for call in message.tool_calls]
    steps = [{"name": call["name"], "args": call["args"], "result": results[call["id"]]} for call in calls]
    return {"answer": {"text": turn[-1].text}, "steps": steps}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        body = json.dumps(chat(request["thread"], request["text"])).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *details):
        pass


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
