"""Chooses the Colang interpreter."""

from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.pipeline.flow_engine import FlowEngine
from agentguard.rails.pipeline.turn import Turn


def load_flow_engine(config: LoadedConfig) -> FlowEngine[Turn] | None:
    """None for a configuration without flows or documents, which then never touches an interpreter."""
    if config.colang_version != "1.0":
        from agentguard.rails.colang_v2.engine import InteractionEngine

        return InteractionEngine(config)
    if not (config.colang or config.docs or config.user_messages or config.flows):
        return None
    from agentguard.rails.colang_v1.engine import DialogEngine

    return DialogEngine(config)
