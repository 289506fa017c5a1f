"""Output rails on a reply that is still arriving.

Gates let text through as soon as no match could reach back to it. Rails without a gate judge it in
overlapping windows. At the end all the rails judge the whole reply, as they would without streaming,
and only then is the rest of it sent.
"""

from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing

from agentguard.llm.types import LLMResponse
from agentguard.rails.actions.model_calls import END_THINK, THINK, stream_model
from agentguard.rails.library.registry import GATES
from agentguard.rails.pipeline import generation, runner
from agentguard.rails.pipeline.plan import Rail
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.runtime.stream_gate import StreamGate


async def answer(turn: Turn) -> None:
    """Let the main model reply to the conversation as it stands, as a stream if the caller reads one."""
    if turn.stopped:
        return
    if turn.send and not turn.replies and not turn.pipeline.passthrough_fn:
        await stream_answer(turn)
    else:
        await generation.deliver(turn, await generation.draft(turn))


async def stream_answer(
    turn: Turn, task: str = generation.TASK, prepared: generation.Call | None = None
) -> None:
    try:
        guard = _OutputGuard(turn)
        for rail in turn.selected(Stage.OUTPUT):
            await guard.add(rail)
    except Exception as error:
        turn.fail(error)
        return
    pieces = []
    with turn.activity("generation", "generate bot message" if prepared else "generate user intent"):
        async with aclosing(_source(turn, task, prepared)) as source:
            async for piece in source:
                pieces.append(piece)
                if not await guard.feed(piece):
                    break
    if not turn.stopped:
        reply = turn.response or LLMResponse("".join(pieces))
        await generation.deliver(turn, reply, verbatim=bool(turn.source))
    if guard.stalled and not turn.stopped:  # the reply was cut short, so it must not pass for a whole one
        turn.fail(RuntimeError())


async def _source(turn: Turn, task: str, prepared: generation.Call | None) -> AsyncGenerator[str, None]:
    if turn.source:
        async for piece in turn.source:
            yield piece["text"] if isinstance(piece, dict) else piece
        return
    model = turn.pipeline.model(generation.model_type(turn, task))
    opening = _Opening(tidies=not turn.pipeline.verbatim)
    async with aclosing(stream_model(turn, task, model, *(prepared or generation.request(turn)))) as stream:
        async for piece in stream:
            if text := opening.feed(piece):
                yield text


class _Opening:
    """Keeps back what will not be in the finished reply: reasoning in tags, outer space and outer quotes."""

    def __init__(self, *, tidies: bool) -> None:
        self._tidies = tidies
        self._held = ""
        self._is_open = False
        self._has_thought = False

    def feed(self, piece: str) -> str:
        text = self._held + piece
        if not self._is_open:
            self._held = text = self._after_thinking(text)
            if self._may_be_a_wrapper(text.lstrip()):
                return ""
            self._is_open = True
            text = text.lstrip() if self._tidies or self._has_thought else text
        released = text.rstrip() if self._tidies else text
        self._held = text[len(released) :]
        return released

    def _after_thinking(self, text: str) -> str:
        if self._has_thought or not text.lstrip().startswith(THINK):
            return text
        _, end, rest = text.partition(END_THINK)
        self._has_thought = bool(end)
        return rest if end else THINK + text.lstrip().removeprefix(THINK)[-len(END_THINK) :]

    def _may_be_a_wrapper(self, start: str) -> bool:
        if not start or (not self._has_thought and THINK.startswith(start[: len(THINK)])):
            return True
        inner = start[1:].replace('\\"', "").rstrip()
        return self._tidies and start[0] == '"' and '"' not in inner[:-1]


class _OutputGuard:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._settings = turn.config.rails.output.streaming
        self._gates: list[StreamGate] = []
        self._windowed: list[Rail] = []
        self._holds_all = False
        self._window: list[str] = []
        self._overlap = min(self._settings.context_size, self._settings.chunk_size)
        self._unchecked = 0

    @property
    def stalled(self) -> bool:
        return any(gate.stalled and gate.stall_blocks for gate in self._gates)

    async def add(self, rail: Rail) -> None:
        flow, pipeline = rail.builtin, self._turn.pipeline
        if flow and flow.only_if and not self._turn.context.get(flow.only_if):
            return
        made = (
            GATES[flow.action](self._turn)
            if flow and flow.action in GATES and pipeline.is_local(rail)
            else None
        )
        if gate := await made if isinstance(made, Awaitable) else made:
            self._gates.append(gate)
        elif flow and (flow.needs_whole_text or flow.rewrites):
            self._holds_all |= flow.rewrites or not self._settings.stream_first
        else:
            self._windowed.append(rail)

    async def feed(self, piece: str) -> bool:
        """Whether the rest of the reply is still wanted."""
        if self._holds_all:
            return True
        try:
            for gate in self._gates:
                piece = gate.feed(piece)
        except Exception as error:
            self._turn.fail(error)
            return False
        if piece and (not self._windowed or self._settings.stream_first):
            await self._send(piece)
        if piece and self._windowed:
            self._window.append(piece)
            self._unchecked += 1
            if self._unchecked >= self._settings.chunk_size:
                await self._check_window()
        return not (self._turn.stopped or self.stalled)

    async def _check_window(self) -> None:
        """The end of a window stays unsent until the next one has passed, since a match may start in it."""
        turn, fork = self._turn, self._turn.fork()
        fork.context["bot_message"] = text = "".join(self._window)
        if not await runner.run_stage(fork, Stage.OUTPUT, self._windowed):
            runner.absorb(turn, [fork])
        elif fork.context["bot_message"] != text:  # overlapping rewrites cannot be joined
            self._holds_all = True
        else:
            cut = len(self._window) - self._overlap
            if not self._settings.stream_first:
                await self._send("".join(self._window[:cut]))
            self._window, self._unchecked = self._window[cut:], 0

    async def _send(self, text: str) -> None:
        if text and self._turn.send:
            await self._turn.send(text)
