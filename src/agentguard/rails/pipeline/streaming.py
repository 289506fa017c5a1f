"""Output rails on a reply that is still arriving.

Gates let text through as soon as no match could reach back to it. Rails without a gate judge it in
overlapping windows. At the end all the rails judge the whole reply, as they would without streaming,
and only then is the rest of it sent.
"""

from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing

from msgspec import structs

from agentguard.llm.types import LLMResponse
from agentguard.rails.actions.model_calls import stream_model
from agentguard.rails.library.registry import GATES
from agentguard.rails.pipeline import generation, runner
from agentguard.rails.pipeline.plan import Rail
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.trimming import ThinkingFilter, Trimmer
from agentguard.rails.pipeline.turn import Turn
from agentguard.runtime.stream_gate import StreamGate

Pieces = AsyncGenerator[str, None]


async def answer(turn: Turn) -> None:
    """Let the main model reply to the conversation as it stands, as a stream if the caller reads one."""
    if turn.stopped:
        return
    if not turn.send or turn.replies or turn.pipeline.passthrough_fn:
        await generation.deliver(turn, await generation.draft(turn))
        return
    if turn.source:
        source = (piece["text"] if isinstance(piece, dict) else piece async for piece in turn.source)
    else:
        source = model_text(turn, generation.TASK, generation.request(turn))
        if not turn.pipeline.verbatim:
            source = filtered(source, Trimmer(is_transcript=False))
    await stream_answer(turn, "generate user intent", source)


async def stream_answer(turn: Turn, activity: str, source: Pieces) -> None:
    """Says the text that `source` gives, and sends it on as far as the output rails allow."""
    try:
        guard = _OutputGuard(turn)
        for rail in turn.selected(Stage.OUTPUT):
            await guard.add(rail)
    except Exception as error:
        turn.fail(error)
        return
    pieces = []
    with turn.activity("generation", activity):
        async with aclosing(source):
            async for piece in source:
                pieces.append(piece)
                if not await guard.feed(piece):
                    break
    if not turn.stopped:
        reply = structs.replace(turn.response or LLMResponse(""), content="".join(pieces))
        await generation.deliver(turn, reply, verbatim=True)
    if guard.stalled and not turn.stopped:  # the reply was cut short, so it must not pass for a whole one
        turn.fail(RuntimeError())
    if pieces and not turn.stopped:
        await guard.send_rest(turn.replies[-1])


def model_text(turn: Turn, task: str, call: generation.Call) -> Pieces:
    model = turn.pipeline.model(generation.model_type(turn, task))
    return filtered(stream_model(turn, task, model, *call), ThinkingFilter())


async def filtered(source: Pieces, sieve: ThinkingFilter | Trimmer) -> Pieces:
    async with aclosing(source):
        async for piece in source:
            for text in sieve.feed(piece):
                yield text
    for text in sieve.feed("", is_last=True):
        yield text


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
        self._passed: list[str] = []
        self._earlier = turn.unsent("".join(turn.sent))  # what the bot has said before in this turn
        self._separator = "\n" if turn.replies else ""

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
                for piece in self._window[:cut]:
                    await self._send(piece)
            self._window, self._unchecked = self._window[cut:], 0

    async def send_rest(self, text: str) -> None:
        """The last window, in its own pieces, once the whole reply has passed as `text`."""
        if not self._settings.stream_first and text.startswith("".join(self._passed + self._window)):
            for piece in self._window:
                await self._send(piece)

    async def _send(self, text: str) -> None:
        turn = self._turn
        self._passed.append(text)
        pieces = [text] if len(self._passed) > 1 else [*self._earlier, self._separator + text]
        if turn.send:
            for piece in pieces:
                turn.sent.append(piece)
                await turn.send(piece)
