"""The listed differences that generated programs run into, and how to tell which one is at work.

Most are switched off in our engine, which must then give NeMo's answers to the whole conversation. Two
cannot be, so they only count if their situation has come up by the first turn that differs.
"""

from contextlib import ExitStack, contextmanager
from itertools import combinations
from unittest import mock

from msgspec import structs

from agentguard.colang.v1 import interpreter, state
from agentguard.rails.colang_v1 import flow_run
from agentguard.rails.colang_v1.dialog import MODEL_STEP


def _drop_steps_after_a_checked_message():
    deliver, spoke = flow_run.FlowRun.deliver_intent, interpreter.FlowScheduler.spoke

    async def deliver_intent(run, *arguments):
        first = len(run.turn.events)

        def drop_first():
            if any(event["type"] == "StartOutputRails" for event in run.turn.events[first:]):
                for thread in [thread for thread in run.scheduler.threads if thread.is_ready]:
                    run.scheduler.drop(thread)
                run.scheduler._tidy()
            spoke(run.scheduler)

        with mock.patch.object(run.scheduler, "spoke", drop_first):
            await deliver(run, *arguments)

    return mock.patch.object(flow_run.FlowRun, "deliver_intent", deliver_intent)


def _take_the_last_branch():
    target = interpreter._target

    def last(step, event, **options):
        if event and isinstance(step, interpreter.Wait):
            fitting = [option for option in step.options if interpreter._fits(event, option[0])]
            step = structs.replace(step, options=fitting[-1:])
        return target(step, event, **options)

    return mock.patch.object(interpreter, "_target", last)


def _keep_the_models_step():
    restore = state.restore
    return mock.patch.object(
        state, "restore", lambda data, flows: restore(data, {**flows, MODEL_STEP.name: MODEL_STEP})
    )


@contextmanager
def _assign_after_a_stop():
    """NeMo's flows see these values from the next turn on, but its texts and its caller do not."""
    build, deliver = flow_run.FlowRun.__init__, flow_run.FlowRun.deliver_intent
    unseen = {}

    def build_with_unseen(run, *arguments):
        build(run, *arguments)

        def assign(variable, value):
            unseen.pop(variable, None)
            run.turn.context[variable] = run.scheduler.assigned[variable] = value

        run.scheduler.variables.maps.insert(0, unseen)
        run.scheduler.assign = assign

    async def deliver_intent(run, thread, event, *more):
        if event["intent"] == "stop":
            run.scheduler.assign = unseen.__setitem__
            run.scheduler.complete(thread, event)
        await deliver(run, thread, event, *more)

    with mock.patch.multiple(flow_run.FlowRun, __init__=build_with_unseen, deliver_intent=deliver_intent):
        yield


def _note_a_flow_that_ends_at_once(note):
    start = interpreter.FlowScheduler._start_flows

    def start_flows(scheduler, *arguments):
        started = start(scheduler, *arguments)
        note(any(not thread.frames for thread in started))
        return started

    return mock.patch.object(interpreter.FlowScheduler, "_start_flows", start_flows)


def _note_a_follower_of_a_rail(note):
    async def deliver_intent(run, thread, event, *more):
        note(event["intent"] != "stop" and bool(run.dialog.dialog_index.candidates(event)))
        await flow_run.FlowRun.deliver_intent(run, thread, event, *more)

    return mock.patch.object(flow_run.RailRun, "deliver_intent", deliver_intent)


# By the first cell of their rows in the manual.
SWITCHES = {
    "A flow has more steps after a message that output rails checked.": _drop_steps_after_a_checked_message,
    "A `when user ...` branch follows one that also fits.": _take_the_last_branch,
    "An extension flow runs an action and later waits for the user.": _keep_the_models_step,
    "A flow has assignments after `stop`, as in the next round of a loop.": _assign_after_a_stop,
}
SITUATIONS = {
    "A flow starts with the bot intent of a rail's refusal.": _note_a_follower_of_a_rail,
    "A flow ends in the step that starts it, as one that only assigns does.": _note_a_flow_that_ends_at_once,
}


def explanation(play, conversation, nemos):
    """The differences that account for NeMo's answers: none if ours are the same, and None if none does."""
    for count in range(len(SWITCHES) + 1):
        for names in combinations(SWITCHES, count):
            with _switched(names):
                if (ours := play(conversation)) == nemos:
                    return list(names)
    same = next(number for number, (one, other) in enumerate(zip(ours, nemos, strict=False)) if one != other)
    for name, watch in SITUATIONS.items():
        notes = []
        with _switched(SWITCHES), watch(notes.append):
            play(conversation | {"turns": conversation["turns"][: same + 1]})
        if any(notes):
            return [name]
    return None


def _switched(names):
    stack = ExitStack()
    for name in names:
        stack.enter_context(SWITCHES[name]())
    return stack
