"""A Colang 1.0 program, made ready for turns to run."""

from agentguard.colang.diagnostics import NOWHERE
from agentguard.colang.v1.interpreter import FlowIndex
from agentguard.colang.v1.program import ANY, EventPattern, Execute, Flow, Program, Wait
from agentguard.rails.colang_v1.search import Providers
from agentguard.rails.colang_v1.stages import Stages

# The model's choice of a step competes with the flows, and is interrupted and dropped as they are.
# No program holds this flow, so it is not restored in a later turn.
MODEL_STEP = Flow(
    "(the model's next step)",
    [
        Wait(NOWHERE, [(EventPattern("UserIntent", {"intent": ANY}), 1)]),
        Execute(NOWHERE, "generate_next_steps", {}),
    ],
    priority=0.9,
)


class Dialog:
    def __init__(self, program: Program, dialog_flows: list[Flow], providers: Providers) -> None:
        self.bot_messages = program.bot_messages
        self.has_intents = bool(program.user_messages)
        self.dialog_index = FlowIndex(program.flows, [*dialog_flows, MODEL_STEP])
        self.rail_index = FlowIndex(program.flows)  # starts nothing, so no flow can cut into a rail
        self.stages = Stages(program, dialog_flows, providers)
