"""A running total that starts again with each user message."""

from msgspec import Struct

from agentguard.evaluators.state import Scope


class TurnTotal(Struct):
    turn: int = 0
    spent: float = 0
    overrun_reported: bool = False
    call_reported: bool = False

    def add(self, scope: Scope, amount: float) -> None:
        if self.turn != scope.turn:
            self.turn, self.spent, self.overrun_reported, self.call_reported = scope.turn, 0, False, False
        self.spent += amount

    def newly_over(self, limit: float) -> bool:
        """True once a turn, when the total first passes `limit`."""
        if self.spent <= limit or self.overrun_reported:
            return False
        self.overrun_reported = True
        return True

    def refuses_call(self, scope: Scope, limit: float) -> bool:
        """True for the first call past `limit`, and for each further attempt while calls are stopped."""
        if self.spent <= limit or self.turn != scope.turn:
            return False
        due = not self.call_reported or scope.last_call_blocked
        self.call_reported = True
        return due
