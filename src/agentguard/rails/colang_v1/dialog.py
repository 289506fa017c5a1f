"""A Colang 1.0 program, made ready for turns to run."""

from agentguard.colang.v1.interpreter import FlowIndex
from agentguard.colang.v1.program import Flow, Program
from agentguard.rails.colang_v1.search import Providers
from agentguard.rails.colang_v1.stages import Stages


class Dialog:
    def __init__(self, program: Program, dialog_flows: list[Flow], providers: Providers) -> None:
        self.bot_messages = program.bot_messages
        self.has_intents = bool(program.user_messages)
        self.dialog_index = FlowIndex(program.flows, dialog_flows)
        self.rail_index = FlowIndex(program.flows)  # starts nothing, so no flow can cut into a rail
        self.stages = Stages(program, dialog_flows, providers)
