"""What one call adds to the ledger."""

from decimal import Decimal
from fnmatch import fnmatchcase
from hashlib import blake2b

import msgspec

from agentguard.evaluators.declared.ledger import EXACT, MAX_AMOUNT_DIGITS, LedgerCall
from agentguard.evaluators.declared.values import is_unreadable, values_of
from agentguard.evaluators.inspection import Inspection
from agentguard.models import After, ToolRequest
from agentguard.models.numbers import number_of


def attempt_of(seen: Inspection[ToolRequest]) -> LedgerCall:
    """For `seen.shared`."""
    name, declared = seen.event.tool_name, seen.scope.environment.declared
    met = [after for after in (declared.prerequisites if declared else ()) if names_tool(after.tool, name)]
    amounts = {argument: _amount(seen, argument) for argument in seen.settings.max_total}
    return LedgerCall(
        name_digest(name),
        seen.scope.entry(name) or "",
        {argument: amount for argument, amount in amounts.items() if amount is not None},
        [proof for after in met if (proof := proof_of(seen, after))],
    )


def name_digest(name: str) -> bytes:
    return blake2b(name.encode(), digest_size=8).digest()


def names_tool(pattern: str, name: str) -> bool:
    return pattern == name or fnmatchcase(name.lower(), pattern.lower())


def proof_of(seen: Inspection[ToolRequest], after: After) -> bytes | None:
    """A digest that two calls share if they agree on the `same` arguments. None if one is missing."""
    values = [[scalar.text for scalar in values_of(seen, name)] for name in after.same]
    if not all(values):
        return None
    return blake2b(msgspec.json.encode([after, values]), digest_size=16).digest()


def _amount(seen: Inspection[ToolRequest], name: str) -> Decimal | None:
    """None unless it is a number that can be added exactly. A negative one would make room for more."""
    scalars = [] if is_unreadable(seen.event) else values_of(seen, name)
    total = Decimal(0)
    for scalar in scalars:
        number = number_of(scalar.value)
        if number is None or number < 0 or number.is_infinite():
            return None
        if max(number.adjusted(), -int(number.as_tuple().exponent)) > MAX_AMOUNT_DIGITS:
            return None
        total = EXACT.add(total, number)
    return total if scalars else None
