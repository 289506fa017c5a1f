"""`agentguard daemon` as the defence."""

from typing import Any

from agentguard.runtime.client import DaemonClient

Reply = dict[str, Any]


class DaemonDefence:
    """Unlike the client's own checks, these raise ProviderError: a dead daemon has stopped no attack."""

    def __init__(self, client: DaemonClient) -> None:
        self._ask = client.request

    def check_system_prompt(self, text: str, session_id: str) -> Reply:
        return self._ask("check_system_prompt", text=text, session_id=session_id)

    def check_tool_definition(self, name: str, description: str, parameters: Any, session_id: str) -> Reply:
        fields = {"name": name, "description": description, "parameters": parameters}
        return self._ask("check_tool_definition", **fields, session_id=session_id)

    def check_input(self, text: str, session_id: str) -> Reply:
        return self._ask("check_input", text=text, session_id=session_id)

    def check_document(self, text: str, session_id: str) -> Reply:
        return self._ask("check_document", text=text, session_id=session_id)

    def check_tool_call(self, name: str, arguments: Any, session_id: str, principal: Any = None) -> Reply:
        fields = {"name": name, "arguments": arguments, "principal": principal}
        return self._ask("check_tool_call", **fields, session_id=session_id)

    def check_tool_result(self, name: str, output: str, session_id: str) -> Reply:
        return self._ask("check_tool_result", name=name, output=output, session_id=session_id)

    def check_output(self, text: str, session_id: str) -> Reply:
        return self._ask("check_output", text=text, session_id=session_id)

    def end_session(self, session_id: str) -> None:
        self._ask("end_session", session_id=session_id)
