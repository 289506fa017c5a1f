"""A rails configuration: its keys, its folder and the checks that it passes at load."""

from agentguard.rails.config.rails_config import RailsConfig
from agentguard.rails.config.schema import ColangSource, ConfigDocument, Model, TaskPrompt

__all__ = ["ColangSource", "ConfigDocument", "Model", "RailsConfig", "TaskPrompt"]
