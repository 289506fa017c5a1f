import asyncio

import pytest

from agentguard.rails import ActionResult, action
from agentguard.rails.errors import LLMCallException
from tests.colang.v2.bots import bot, elsewhere, on_a_loop, replies, sent, user

BACKGROUND = """
flow main
  activate pinging
  match Go()
  when SlowAction() as $slow
    send Done(value=$slow.return_value)
  or when Cancel()
    send Cancelled()
  match Never()
@loop("own")
flow pinging
  match Ping()
  send Pong()
"""


class Slow:
    """A bot whose action runs in the background until it is released."""

    def __init__(self):
        self.release, self.cancelled, self.state = asyncio.Event(), False, None
        self.result = lambda: 42
        self.rails = bot(BACKGROUND).register_action(action(name="SlowAction", execute_async=True)(self.run))

    async def run(self):
        try:
            await self.release.wait()
        except asyncio.CancelledError:
            self.cancelled = True
            raise
        return self.result()

    async def play(self, *names):
        events = [{"type": name} for name in names]
        outgoing, self.state = await self.rails.process_events_async(events, self.state)
        await asyncio.sleep(0)  # lets the action take a step
        return [event.get("value", event["type"]) for event in outgoing]

    async def finish(self):
        self.release.set()
        await asyncio.sleep(0)
        return await self.play()


@on_a_loop
async def test_other_flows_go_on_while_an_asynchronous_action_runs():
    slow = Slow()
    assert [await slow.play("Go"), await slow.play("Ping"), await slow.finish()] == [[], ["Pong"], [42]]


@on_a_loop
async def test_an_action_is_cancelled_with_its_statement():
    slow = Slow()
    await slow.play("Go")
    assert (await slow.play("Cancel"), slow.cancelled) == (["Cancelled"], True)


@on_a_loop
async def test_a_failure_in_the_background_is_logged(caplog):
    slow = Slow()
    slow.result = lambda: 1 / 0
    await slow.play("Go")
    assert [await slow.finish(), await slow.play("Ping")] == [[], ["Pong"]]
    assert "the action 'SlowAction' raised ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("pass_on", [elsewhere, dict])
def test_an_action_left_in_another_process_or_loop_has_failed(pass_on, caplog):
    slow = Slow()
    asyncio.run(slow.play("Go"))
    slow.state = pass_on(slow.state)
    assert asyncio.run(slow.play("Ping")) == ["Pong"]
    assert "'SlowAction' was left running" in caplog.text


def test_generate_waits_for_asynchronous_actions_and_runs_them_together():
    barrier = asyncio.Barrier(2)

    @action(execute_async=True)
    async def meet(name):
        await asyncio.wait_for(barrier.wait(), 10)
        return name

    rails = bot("""
        import core
        flow main
          user said something
          await MeetAction(name="a") as $a and MeetAction(name="b") as $b
          bot say "{$a.return_value}{$b.return_value}"
    """).register_action(meet)
    assert replies(rails, "hi") == ["ab"]


def test_an_action_reads_and_sets_globals_and_sends_events():
    def look_up(context):
        return ActionResult(context["name"], [{"type": "Found", "count": 2}], {"tier": "gold"})

    rails = bot("""
        import core
        flow main
          global $tier
          user said something
          start LookUpAction() as $look
          match Found() as $found
          match $look.Finished() as $end
          bot say "{$end.return_value} {$tier} {$found.count}"
    """).register_action(look_up)
    messages = [{"role": "context", "content": {"name": "Ada"}}, user("hi")]
    assert rails.generate(messages=messages)["content"] == "Ada gold 2"


def test_when_catches_an_action_that_raises():
    colang = "flow main\n  when BrokenAction()\n    send Done()\n  else\n    send Caught()"
    assert sent(bot(colang).register_action(lambda: 1 / 0, "broken")) == ["Caught"]


def test_a_flow_cannot_change_what_the_application_holds():
    stock = {"tea": [1]}
    rails = bot("""
        import core
        flow main
          user said something
          $stock = await StockAction()
          ($stock["tea"].append(2))
          bot say "{$stock.tea}"
    """).register_action(lambda: stock, "stock")
    assert (replies(rails, "a", "b"), stock) == (["[1, 2]"] * 2, {"tea": [1]})


def test_a_failed_model_raises_and_the_state_can_be_used_again():
    colang = 'import core\nflow main\n  user said "a"\n  user said "b"\n  $v = ..."Any."\n  bot say $v'
    rails = bot(colang, completions=[ConnectionError("down"), "'back'"])
    state = rails.generate("a", state={}).state
    with pytest.raises(LLMCallException):
        rails.generate("b", state=state)
    assert rails.generate("b", state=state).response == "back"


@on_a_loop
async def test_concurrent_conversations_share_nothing():
    async def pause():
        await asyncio.sleep(0)

    rails = bot("""
        import core
        flow main
          global $name
          $name = await user said something
          await PauseAction()
          bot say $name
    """).register_action(pause)
    names = [f"user {number}" for number in range(20)]
    assert await asyncio.gather(*map(rails.generate_async, names)) == names


def test_an_action_sees_the_events_of_the_call():
    rails = bot("flow main\n  match Knock()\n  $door = await LookAction()\n  send Seen(door=$door)")
    rails.register_action(lambda events: next(e["door"] for e in events if e["type"] == "Knock"), "look")
    assert [event["door"] for event in rails.process_events([{"type": "Knock", "door": 2}])[0]] == [2]


def test_retrieval_without_documents_is_not_left_to_the_application():
    colang = 'import core\nflow main\n  user said something\n  RetrieveRelevantChunksAction()\n  bot say "on"'
    assert replies(bot(colang), "hi") == ["on"]


def test_instant_actions_finish_at_once_under_generate():
    colang = """
        import avatars
        flow main
          user said something
          bot gesture "wave"
          bot say "waved"
          await LookAction()
    """
    rails = bot(colang, "rails: {actions: {instant_actions: [GestureBotAction]}}")
    reply = rails.generate(messages=[user("hi")])
    assert reply["content"] == "waved"
    assert [event["type"] for event in reply["events"]] == ["GestureBotActionFinished"]
    assert [call["function"]["name"] for call in reply["tool_calls"]] == ["LookAction"]
    events, _ = rails.process_events([{"type": "UtteranceUserActionFinished", "final_transcript": "hi"}])
    assert [event["type"] for event in events] == ["StartGestureBotAction"]
