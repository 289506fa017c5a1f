"""Programmable rails around a chat model. Folders written for NeMo Guardrails run as they are."""

from agentguard.llm import (
    ChatMessage,
    LLMModel,
    LLMResponse,
    LLMResponseChunk,
    Role,
    ToolCall,
    ToolCallFunction,
    UsageInfo,
    register_provider,
)
from agentguard.rails.actions.model_calls import llm_call
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.actions.user_action import ActionResult, action
from agentguard.rails.compat.work_queue import AsyncWorkQueue
from agentguard.rails.io_rails import Guardrails, IORails
from agentguard.rails.llm_rails import LLMRails
from agentguard.rails.options import GenerationOptions
from agentguard.rails.pipeline.reply_stream import StreamingHandler
from agentguard.rails.rails_config import RailsConfig
from agentguard.rails.response import GenerationResponse, RailsResult, RailStatus, RailType

__all__ = [
    "ActionResult",
    "AsyncWorkQueue",
    "ChatMessage",
    "GenerationOptions",
    "GenerationResponse",
    "Guardrails",
    "IORails",
    "LLMModel",
    "LLMRails",
    "LLMResponse",
    "LLMResponseChunk",
    "RailOutcome",
    "RailStatus",
    "RailType",
    "RailsConfig",
    "RailsResult",
    "Role",
    "StreamingHandler",
    "ToolCall",
    "ToolCallFunction",
    "UsageInfo",
    "action",
    "llm_call",
    "register_provider",
]
