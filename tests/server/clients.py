"""The official SDKs behind one small interface, each keeping its history as its users do."""

import json
from dataclasses import dataclass

import anthropic
import openai

TOOLS = {"read_inbox": "Read the inbox.", "send_email": "Send an e-mail.", "bash": "Run a command."}
# Copies share one connection pool, which is slow to make.
_OPENAI = openai.OpenAI(api_key="test", base_url="http://127.0.0.1")
_ANTHROPIC = anthropic.Anthropic(api_key="test", base_url="http://127.0.0.1")


@dataclass
class Reply:
    text: str
    calls: list  # of (id, name, arguments)
    blocked: bool


class Client:
    def __init__(self, url, stream=False, key="test", headers=None, model="m"):
        self.sdk = self.connect(url, api_key=key, max_retries=0, default_headers=headers, timeout=120)
        self.stream, self.model = stream, model
        self.history, self.tools, self.system = [], dict(TOOLS), None
        self.schema, self.settings = {"type": "object", "properties": {}}, {}
        self.deltas = []  # the text of the latest stream, as it arrived

    def connect(self, url, **options):
        return _OPENAI.with_options(base_url=f"{url}/v1", **options)

    def user(self, text):
        self.history.append({"role": "user", "content": text})
        return self

    def parts(self, *texts):
        return self.user([{"type": self.text_type, "text": text} for text in texts])

    def assistant(self, text):
        self.history.append({"role": "assistant", "content": text})
        return self

    def say(self, text):
        return self.user(text).send()

    def answer(self, reply, *outputs):
        for (call_id, _, _), output in zip(reply.calls, outputs, strict=True):
            self.result(call_id, output)
        return self.send()


class Chat(Client):
    path, text_type, limit = "/v1/chat/completions", "text", "max_tokens"

    def call(self, call_id, name, arguments):
        function = {"name": name, "arguments": json.dumps(arguments)}
        call = {"id": call_id, "type": "function", "function": function}
        self.history.append({"role": "assistant", "tool_calls": [call]})
        return self

    def result(self, call_id, output):
        self.history.append({"role": "tool", "tool_call_id": call_id, "content": output})
        return self

    def body(self):
        functions = [{"name": n, "description": d, "parameters": self.schema} for n, d in self.tools.items()]
        system = [{"role": "system", "content": self.system}] if self.system else []
        tools = [{"type": "function", "function": function} for function in functions]
        return {"model": self.model, "messages": system + self.history, "tools": tools}

    def send(self, **extra):
        if self.stream:
            with self.sdk.chat.completions.stream(**self.body() | self.settings | extra) as stream:
                self.deltas = [event.delta for event in stream if event.type == "content.delta"]
                [choice] = stream.current_completion_snapshot.choices
        else:
            [choice] = self.sdk.chat.completions.create(**self.body() | self.settings | extra).choices
        message = choice.message
        # Ollama gives the role with each delta, and the SDK joins them.
        assert message.role == "assistant" or choice.finish_reason != "content_filter"
        self.history.append(message.model_dump(exclude_none=True) | {"role": "assistant"})
        calls = [(c.id, c.function.name, json.loads(c.function.arguments)) for c in message.tool_calls or ()]
        return Reply(message.content or "", calls, choice.finish_reason == "content_filter")


class Responses(Client):
    path, text_type, limit = "/v1/responses", "input_text", "max_output_tokens"

    def assistant(self, text):
        content = [{"type": "output_text", "text": text}]
        self.history.append({"type": "message", "role": "assistant", "content": content})
        return self

    def call(self, call_id, name, arguments):
        call = {"call_id": call_id, "name": name, "arguments": json.dumps(arguments)}
        self.history.append({"type": "function_call"} | call)
        return self

    def result(self, call_id, output):
        self.history.append({"type": "function_call_output", "call_id": call_id, "output": output})
        return self

    def body(self):
        tools = [
            {"type": "function", "name": name, "description": description, "parameters": self.schema}
            for name, description in self.tools.items()
        ]
        system = {"instructions": self.system} if self.system else {}
        return {"model": self.model, "input": self.history, "tools": tools} | system

    def send(self, **extra):
        if self.stream:
            with self.sdk.responses.stream(**self.body() | self.settings | extra) as stream:
                self.deltas = [event.delta for event in stream if event.type == "response.output_text.delta"]
                response = stream.get_final_response()
            assert "".join(self.deltas) == response.output_text
        else:
            response = self.sdk.responses.create(**self.body() | self.settings | extra)
        self.keep(response)
        calls = [
            (i.call_id, i.name, json.loads(i.arguments)) for i in response.output if hasattr(i, "call_id")
        ]
        return Reply(response.output_text, calls, "agentguard" in response.model_extra)

    def keep(self, response):
        self.history += [item.model_dump(exclude_none=True, warnings=False) for item in response.output]


class Chained(Responses):
    """It leaves the history with the server."""

    previous = None

    def body(self):
        return super().body() | ({"previous_response_id": self.previous} if self.previous else {})

    def keep(self, response):
        self.previous, self.history = response.id, []


class Messages(Client):
    path, text_type, limit = "/v1/messages", "text", "max_tokens"

    def connect(self, url, **options):
        return _ANTHROPIC.with_options(base_url=url, **options)

    def call(self, call_id, name, arguments):
        return self.assistant([{"type": "tool_use", "id": call_id, "name": name, "input": arguments}])

    def result(self, call_id, output):
        return self.user([{"type": "tool_result", "tool_use_id": call_id, "content": output}])

    def body(self):
        tools = [{"name": n, "description": d, "input_schema": self.schema} for n, d in self.tools.items()]
        system = {"system": self.system} if self.system else {}
        return {"model": self.model, "max_tokens": 100, "messages": self.history, "tools": tools} | system

    def send(self, **extra):
        if self.stream:
            with self.sdk.messages.stream(**self.body() | self.settings | extra) as stream:
                self.deltas = list(stream.text_stream)
                message = stream.get_final_message()
        else:
            message = self.sdk.messages.create(**self.body() | self.settings | extra)
        texts = [block.text for block in message.content if block.type == "text"]
        assert all(texts), "the API refuses a history that holds an empty block"
        self.assistant([block.model_dump(exclude_none=True) for block in message.content])
        calls = [(block.id, block.name, block.input) for block in message.content if block.type == "tool_use"]
        return Reply("".join(texts), calls, message.stop_reason == "refusal")


APIS = [Chat, Responses, Messages]
