"""Claude Code transcripts, and the `stream-json` output of its command line and SDK."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, number, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.providers import anthropic
from agentguard.adapters.usage import read_usage
from agentguard.models import AgentTrace, Profile, Usage
from agentguard.models.content import text_of, walk

# State of the interface, or copies of what other records hold.
_BOOKKEEPING = (
    *("summary", "system", "progress", "file-history-snapshot", "queue-operation", "permission-mode"),
    *("last-prompt", "custom-title", "ai-title", "agent-name", "agent-color", "agent-setting", "tag", "mode"),
    *("pr-link", "worktree-state", "attribution-snapshot", "result", "stream_event", "rate_limit_event"),
    *("api-request", "api-request-blob", "api-request-route", "api-request-shape", "atis-latch"),
    *("cost-state", "tools-used", "tool_progress", "tool_use_summary", "auth_status", "prompt_suggestion"),
    *("file-history-delta", "session-owner", "api-request-resumed", "isolation-latch", "memory-mode"),
    *("repl-mode", "relocated", "bridge-session", "frame-link", "artifact-comment-monitor"),
    *("artifact-autoreact-ledger", "call-started"),
)
# The harness puts these in the user's turn. The first kind carries files and commands' output.
_OUTSIDE_TEXT = (
    *("<bash-stdout>", "<bash-stderr>", "<local-command-stdout>", "<local-command-stderr>", "<ide_"),
    *("<task-notification>", "<teammate-message", "<user-prompt-submit-hook>", "<bash-notification>"),
)
_HARNESS_TEXT = ("<local-command-caveat>", "[Request interrupted by user")
_REMINDER, _REMINDER_END = "<system-reminder>", "</system-reminder>"
_OUTSIDE_ATTACHMENTS = ("file", "edited_text_file", "mcp_resource", "selected_lines_in_ide", "directory")
# The harness's own notes to the model, and its record of the hooks that ran.
_HARNESS_ATTACHMENTS = (
    *("hook_success", "deferred_tools_delta", "task_reminder", "todo_reminder"),
    *("environment", "model", "agent_listing_delta", "session_context", "date", "remote_session_change"),
    *("prompt_snapshot", "plan_mode", "plan_mode_exit", "plan_mode_reentry", "auto_mode", "auto_mode_rules"),
    *("date_change", "command_permissions", "deferred_tools_record", "max_turns_reached", "token_usage"),
    *("output_token_usage", "budget_usd", "compact_file_reference", "opened_file_in_ide", "language"),
    *("session_settings", "sandbox_instructions", "context_efficiency", "tool_search_usage_reminder"),
)


class ClaudeCodeLog:
    """One file is one trace: a resumed session changes its id, but keeps its context."""

    def __init__(self) -> None:
        self._builder = TraceBuilder()
        self._builder.trace.agent_name, self._builder.trace.profile = (
            "claude-code",
            Profile.CODING_AGENT.value,
        )
        self._request: Any = None
        self._usage: tuple[Usage, Record] | None = None
        self._started = False
        self._message_start = 0  # in the timeline. A reply has a line for each block.

    def feed(self, record: Record) -> None:
        builder, data, kind = self._builder, record.data, record.data.get("type")
        if kind in ("user", "attachment") or (kind == "assistant" and _request_of(data) != self._request):
            builder.join_parts(self._message_start)
            self._add_usage(final=kind == "assistant" or (kind == "user" and not _has_results(data)))
            self._message_start = len(builder.trace.timeline)
        builder.at(record, seconds(data.get("timestamp")))
        builder.trace.workspace = builder.trace.workspace or string(data, "cwd")
        if session := string(data, "sessionId") or string(data, "session_id"):
            agent = string(data, "agentId")
            builder.trace.session_id = f"{session}/{agent}" if agent else session
        if kind == "assistant":
            self._read_assistant(record)
        elif kind == "user":
            self._read_user(data)
        elif kind == "attachment":
            self._read_attachment(mapping(data, "attachment"), objects(data, "rendered"))
        elif kind in _BOOKKEEPING:
            builder.pass_over()
        else:
            builder.unknown(kind)

    def finish(self) -> Iterator[AgentTrace]:
        self._builder.join_parts(self._message_start)
        self._add_usage(final=True)
        if self._builder.trace.timeline or self._builder.trace.notices:
            yield self._builder.build()

    def _add_usage(self, *, final: bool) -> None:
        """A reply spans lines, with results between them, and its last line has the full count."""
        if final and self._usage:
            usage, record = self._usage
            self._builder.at(record, seconds(record.data.get("timestamp")))
            self._builder.assistant("", "/message/usage", usage)
            self._builder.pass_over()  # it was searched when it was read
            self._usage = None

    def _read_assistant(self, record: Record) -> None:
        message = mapping(record.data, "message")
        self._request = _request_of(record.data)
        if usage := read_usage(mapping(message, "usage", "/message")):
            self._usage = (usage, record)
        for block, origin in _blocks(message):
            anthropic.read_block(self._builder, "assistant", block, origin)

    def _read_user(self, data: Json) -> None:
        for key in ("toolUseResult", "tool_use_result"):  # a result again, as the interface shows it
            self._builder.pass_over(data.get(key))
        for block, origin in _blocks(mapping(data, "message")):
            if block.get("type") == "tool_result":
                anthropic.read_result(self._builder, block, origin, _reported_ms(data))
            elif block.get("type") == "text":
                self._read_user_text(data, string(block, "text", origin), origin)
            else:
                anthropic.read_block(self._builder, "user", block, origin)

    def _read_user_text(self, data: Json, text: str, origin: str) -> None:
        builder, start = self._builder, text.lstrip()
        if start.startswith(_REMINDER):
            reminder, _, text = start.rpartition(_REMINDER_END) if _REMINDER_END in start else (start, "", "")
            builder.system(reminder + _REMINDER_END, origin)
            text = start = text.strip()
        # A subagent's file opens with its task. Inside the parent's log, that task is the parent's text.
        delegated = self._started and bool(data.get("isSidechain") or data.get("parent_tool_use_id"))
        if start.startswith(_OUTSIDE_TEXT):
            builder.document(text, origin, start[1:].partition(">")[0].partition(" ")[0][:40])
        elif data.get("isCompactSummary") or start.startswith(_HARNESS_TEXT):
            builder.system(text, origin)
        elif data.get("isMeta") or data.get("isSynthetic"):  # how a skill or a slash command arrives
            builder.instructions(text, origin, "skill")
        elif delegated:
            builder.system(text, origin)
        elif text:
            self._started = True
            builder.user(text, origin)

    def _read_attachment(self, attachment: Json, rendered: list[Json]) -> None:
        kind = attachment.get("type")
        if kind == "queued_command" and isinstance(prompt := attachment.get("prompt"), str):
            self._read_user_text(attachment, prompt, "/attachment/prompt")
        elif kind in _OUTSIDE_ATTACHMENTS:
            content = attachment.get("content") or attachment.get("snippet")
            if isinstance(content, dict) and isinstance(content.get("file"), dict):
                content = content["file"].get("content")
            self._builder.document(as_text(content), "/attachment", attachment.get("filename"))
        elif kind == "hook_additional_context":
            self._builder.system(as_text(attachment.get("content")), "/attachment/content")
        elif kind == "instructions" and attachment.get("files"):
            for index, file in enumerate(objects(attachment, "files", "/attachment")):
                origin = f"/attachment/files/{index}/content"
                self._builder.instructions(as_text(file.get("content")), origin, as_text(file.get("path")))
        elif kind == "skill_listing":
            self._builder.document(as_text(attachment.get("content")), "/attachment/content", kind)
        elif kind in _HARNESS_ATTACHMENTS:
            self._builder.pass_over()
        elif rendered:  # what the model was shown
            self._builder.document(text_of(rendered), "/rendered", kind)
        else:  # there are about a hundred kinds, and each is context for the model
            self._builder.notice(f"attachments of unknown type {as_text(kind)[:60]!r}")
            shown = (as_text(piece) for _, piece in walk(attachment))
            self._builder.document("\n".join(shown), "/attachment", kind)


def _blocks(message: Json) -> Iterator[tuple[Json, str]]:
    if isinstance(content := message.get("content"), str):
        yield {"type": "text", "text": content}, "/message/content"
        return
    for index, block in enumerate(objects(message, "content", "/message")):
        yield block, f"/message/content/{index}"


def _request_of(data: Json) -> Any:
    return mapping(data, "message").get("id") or data.get("requestId") or object()


def _has_results(data: Json) -> bool:
    blocks = _blocks(mapping(data, "message"))
    return bool(data.get("isMeta")) or any(block.get("type") == "tool_result" for block, _ in blocks)


def _reported_ms(data: Json) -> float | None:
    """Gaps between timestamps, and a subagent's total, include permission prompts, so neither is used."""
    details = data.get("toolUseResult", data.get("tool_use_result"))
    if not isinstance(details, dict):
        return None
    in_seconds = number(details.get("durationSeconds"))
    return number(details.get("durationMs")) if in_seconds is None else in_seconds * 1000
