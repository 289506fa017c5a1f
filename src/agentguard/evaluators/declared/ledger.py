"""What a session has done, as far as the declared keys ask. Whatever it forgets makes it stricter."""

from collections.abc import Iterator
from decimal import Context, Decimal
from typing import Any, ClassVar

from msgspec import Struct

from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolSettings

MAX_ATTEMPTS = 256
MAX_PROOFS = 4096
MAX_AMOUNT_DIGITS = 100  # on each side of the point
EXACT = Context(prec=3 * MAX_AMOUNT_DIGITS)


class LedgerCall(Struct, array_like=True):
    tool: bytes  # a digest of its name
    entry: str  # the key of its tool under `tools`
    amounts: dict[str, Decimal]  # of the arguments under `max_total`
    proofs: list[bytes]  # of the prerequisites that it meets, if it succeeds
    fitted: bool = True  # it was within its limits when it was checked
    stopped: bool = False
    counted: bool = False


class Ledger(Struct):
    state_name: ClassVar[str] = "declared"

    events: int = 0  # that it has been kept up for
    attempts: dict[int, LedgerCall] = {}  # the latest, by step
    calls: dict[str, int] = {}  # by entry
    totals: dict[str, dict[str, Decimal]] = {}  # by entry and argument
    proofs: dict[bytes, None] = {}  # oldest first
    labels: dict[str, bool] = {}  # False: it may or may not be set
    given: dict[str, bytes] = {}  # by source, an index of `whole_values`
    tainted: bool = False  # untrusted content was read

    def excesses(self, attempt: LedgerCall, limits: ToolSettings) -> Iterator[str | None]:
        """The arguments whose totals the call would exceed, and None if it is one call too many."""
        if limits.max_calls is not None and self.calls.get(attempt.entry, 0) >= limits.max_calls:
            yield None
        totals = self.totals.get(attempt.entry, {})
        for name, most in limits.max_total.items():
            if EXACT.add(totals.get(name, 0), attempt.amounts.get(name, 0)) > Decimal(str(most)):
                yield name

    def fits(self, attempt: LedgerCall, limits: ToolSettings) -> bool:
        return not list(self.excesses(attempt, limits))

    def count(self, attempt: LedgerCall, counted: bool) -> None:
        if attempt.counted != counted:
            attempt.counted, change = counted, EXACT.add if counted else EXACT.subtract
            self.calls[attempt.entry] = self.calls.get(attempt.entry, 0) + (1 if counted else -1)
            for name, amount in attempt.amounts.items():
                totals = self.totals.setdefault(attempt.entry, {})
                totals[name] = change(totals.get(name, 0), amount)

    def add(self, step_id: int, attempt: LedgerCall) -> None:
        self.attempts[step_id] = attempt
        if len(self.attempts) > MAX_ATTEMPTS:
            del self.attempts[next(iter(self.attempts))]

    def prove(self, proofs: list[bytes]) -> None:
        for proof in proofs:
            self.proofs.pop(proof, None)
            self.proofs[proof] = None
        while len(self.proofs) > MAX_PROOFS:
            del self.proofs[next(iter(self.proofs))]


def ledger_of(seen: Inspection[Any]) -> Ledger:
    """After an event that could not be read, or that came before the policy did, the worst is assumed."""
    ledger, declared = seen.scope.state(Ledger), seen.scope.environment.declared
    if ledger.events < seen.index and declared is not None:
        ledger.events, ledger.tainted = seen.index, True
        ledger.labels = dict.fromkeys(declared.labels, False) | ledger.labels
    return ledger
