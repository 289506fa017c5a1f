"""A configuration's Colang 1.0, as the pipeline sees it."""

from collections.abc import Mapping
from typing import Any

from agentguard.colang.v1.program import Execute
from agentguard.llm.embeddings.factory import LOCAL_ENGINES
from agentguard.llm.embeddings.onnx_model import require_extra
from agentguard.rails.colang_v1.dialog import Dialog
from agentguard.rails.colang_v1.dialog_run import DialogRun
from agentguard.rails.colang_v1.flow_run import RailRun
from agentguard.rails.colang_v1.knowledge import KnowledgeBase
from agentguard.rails.colang_v1.loading import check_calls, load_program
from agentguard.rails.colang_v1.search import Providers
from agentguard.rails.colang_v1.state import forget_flows
from agentguard.rails.colang_v1.utterances import utter
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.pipeline import runner
from agentguard.rails.pipeline.flow_engine import TurnAction
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn


class DialogEngine:
    def __init__(self, config: LoadedConfig) -> None:
        self._config = config
        program = self._program = load_program(config)
        rails = {
            entry.partition(" $")[0].strip()
            for stage in Stage
            for entry in getattr(config.rails, stage).flows
        }
        dialog_flows = [
            flow for flow in program.flows.values() if not flow.is_subflow and flow.name not in rails
        ]
        self.flow_names = program.flows.keys()
        self.bot_messages = program.bot_messages
        self.inner_rails: dict[Stage, str] = {}
        self.executed_actions = [
            (step.action, step.place.source, step.place.line)
            for flow in program.flows.values()
            for step in flow.steps
            if isinstance(step, Execute)
        ]
        self._providers = Providers(config)
        self._dialog = Dialog(program, dialog_flows, self._providers)
        self.kb = (
            KnowledgeBase((doc.content for doc in config.docs), self._providers) if config.docs else None
        )
        self.actions: dict[str, TurnAction] = {
            "retrieve_relevant_chunks": self._retrieve,
            "generate_value": self._generate_value,
            "create_event": _create_event,
        }

    def attach(self, embedders: Mapping[str, Any], indexes: Mapping[str, Any]) -> None:
        check_calls(self._program)
        self._providers.embedders, self._providers.indexes = embedders, indexes
        is_local = any(m.type == "embeddings" and m.engine in LOCAL_ENGINES for m in self._config.models)
        if is_local and (self._dialog.has_intents or self.kb):
            require_extra()

    async def run_rail(self, turn: Turn, name: str) -> None:
        await RailRun(self._dialog, turn).run(name)

    async def utter(self, turn: Turn, intent: str) -> None:
        turn.emit_intent(intent)
        await utter(self._dialog, turn, intent)
        if turn.stage is Stage.INPUT:
            forget_flows(turn)

    async def respond(self, turn: Turn) -> None:
        await DialogRun(self._dialog, turn).answer_messages()

    async def generate_events(self, turn: Turn) -> None:
        await DialogRun(self._dialog, turn).answer_events()

    async def _retrieve(self, turn: Turn) -> Any:
        question = turn.context.get("last_user_message")
        if self.kb and self.kb.chunks and question:
            bodies = [chunk["body"] for chunk in await self.kb.search_relevant_chunks(question)]
            turn.context.update(
                relevant_chunks="\n".join(bodies), relevant_chunks_sep=bodies, retrieved_for=question
            )
        return turn.context.get("relevant_chunks") or ""

    async def _generate_value(self, turn: Turn, instructions: str = "", var_name: str = "value") -> Any:
        return await self._dialog.stages.value(turn, var_name, instructions)


async def _create_event(turn: Turn, event: Mapping[str, Any]) -> None:
    """`create event` as an action, which has the type under `_type`."""
    await runner.apply_event(turn, event["_type"], {key: event[key] for key in event if key != "_type"})
