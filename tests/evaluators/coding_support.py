"""A coding agent's session, judged live. Nothing is ever run."""

from agentguard import Policy
from agentguard.models import ToolRequest, ToolResult
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from tests.evaluators.actions_support import WORKSPACE

CODING = Policy(profile="coding-agent")


class Agent:
    def __init__(self, policy=CODING, workspace=WORKSPACE):
        self.session = LiveSession(GuardOptions(policy=policy, workspace=workspace), "test")

    def call(self, tool, **arguments):
        """The verdict. A call that is allowed gets a result."""
        verdict = self.session.check(ToolRequest(tool, arguments, 0))
        if not verdict.blocked:
            self.result("ok", tool)
        return verdict

    def run(self, command):
        return self.call("Bash", command=command).action

    def write(self, path, content):
        return self.call("Write", file_path=path, content=content).action

    def result(self, output, tool="Bash"):
        return self.session.check(ToolResult(tool, output))


def action(command, **options):
    return Agent(**options).run(command)


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]
