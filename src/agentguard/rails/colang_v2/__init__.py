"""Colang 2.x behind the rails pipeline."""

from agentguard.rails.colang_v2.engine import InteractionEngine

__all__ = ["InteractionEngine"]
