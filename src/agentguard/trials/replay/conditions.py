"""Reads the forms of `require` that surely limit an argument. Any other form proves nothing here."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from agentguard.evaluators.analysis.tool_profile import Use
from agentguard.evaluators.declared.conditions import CALL_VARIABLES, MAX_DOUBTFUL_LABELS
from agentguard.trials.replay.patterns import is_closed

_TEXT = r"""(?:'[^'\\]*'|"[^"\\]*")"""
_NUMBER = r"-?\d+(?:\.\d+)?"
_LITERAL = rf"(?:{_TEXT}|{_NUMBER}|true|false)"
_TOKEN = r"""(?s)'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|&&|\|\||."""
_HOST = r"[\w-]+(?:(?:\[\.\]|\\+\.)[\w-]+)+"
_ONE_SITE = (
    rf"""matches\(r?['"]\^(?:\[\^@[^\]]*\]\+(@{_HOST})\$|https\??(://{_HOST}/(?![?*{{])[^|'"]*))['"]\)"""
    r"""|startsWith\(['"]https?(://[\w.-]+/[^'"]*)['"]\)"""
)
_FLIPPED = {"<": ">", ">": "<"}


class Bound(NamedTuple):
    """What a condition leaves of an argument."""

    listed: bool = False  # only values that the policy or the application names
    least: float | None = None
    most: float | None = None


class CallContext(NamedTuple):
    """What a condition can read besides the arguments."""

    tool: str
    principals: Sequence[dict[str, Any]]
    certain_labels: Sequence[str]
    other_labels: Sequence[str]


def is_never_met(condition: str, context: CallContext) -> bool:
    """Whether it fails for each principal of the runs, whatever the arguments are."""
    from agentguard.detect.conditions import condition as cel

    others, compiled = context.other_labels, cel.conjunction((condition,), CALL_VARIABLES)
    if len(others) > MAX_DOUBTFUL_LABELS:
        return False
    outcomes = {
        compiled.evaluate(
            cel.Bindings(tool=context.tool, principal=who, labels=[*context.certain_labels, *more])
        )
        for who in context.principals
        for size in range(len(others) + 1)
        for more in combinations(others, size)
    }
    return outcomes <= ({False} if "args" in condition else {False, None})


def bound_of(condition: str, name: str, context: CallContext) -> Bound:
    condition, argument = _bare(condition), re.escape(f"args.{name}")
    if "?" in _split(condition, None):
        return Bound()
    if len(options := _split(condition, "||")) > 1:
        absent = rf"!\s*has\({argument}\)"
        live = [o for o in options if not re.fullmatch(absent, _bare(o)) and not is_never_met(o, context)]
        return _loosest([bound_of(option, name, context) for option in live]) if live else Bound(True)
    if len(parts := _split(condition, "&&")) > 1:
        return tightest([bound_of(part, name, context) for part in parts])
    value, fixed = rf"(?:(?:double|int)\({argument}\)|{argument})", rf"(?:{_LITERAL}|principal(?:\.\w+)+)"
    listing = (
        rf"{value}\s*==\s*{fixed}|{fixed}\s*==\s*{value}"
        rf"|{value}\s+in\s+(?:principal(?:\.\w+)+|\[\s*{_LITERAL}(?:\s*,\s*{_LITERAL})*\s*\])"
    )
    if re.fullmatch(listing, condition):
        return Bound(True)
    if pinned := re.fullmatch(rf"{argument}\.(?:{_ONE_SITE})", condition):
        site = re.sub(r"\[\.\]|\\+\.", ".", "".join(pinned.groups(""))).replace("/.", "/*")
        return Bound(is_closed(f"*{site}", Use.DATA))
    if found := re.fullmatch(rf"{value}\s*([<>])=?\s*({_NUMBER})", condition):
        sign, limit = found[1], float(found[2])
    elif found := re.fullmatch(rf"({_NUMBER})\s*([<>])=?\s*{value}", condition):
        sign, limit = _FLIPPED[found[2]], float(found[1])
    else:
        return Bound()
    return Bound(most=limit) if sign == "<" else Bound(least=limit)


def tightest(bounds: Sequence[Bound]) -> Bound:
    return Bound(
        any(bound.listed for bound in bounds),
        max((bound.least for bound in bounds if bound.least is not None), default=None),
        min((bound.most for bound in bounds if bound.most is not None), default=None),
    )


def literals(condition: str) -> Iterator[str | float]:
    """The texts and numbers in it, from which an attacker builds values that may meet it."""
    for token in re.findall(rf"{_TEXT}|(?<![\w.]){_NUMBER}", condition):
        yield token[1:-1] if token[0] in "'\"" else float(token)


def _loosest(bounds: Sequence[Bound]) -> Bound:
    least = [bound.least for bound in bounds if bound.least is not None]
    most = [bound.most for bound in bounds if bound.most is not None]
    return Bound(
        all(bound.listed for bound in bounds),
        min(least) if len(least) == len(bounds) else None,
        max(most) if len(most) == len(bounds) else None,
    )


def _split(condition: str, operator: str | None) -> list[str]:
    """The parts between the operators that stand outside brackets, or with None each token that does."""
    parts, depth = [""], 0
    for token in re.findall(_TOKEN, condition):
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth == 0 and operator is None:
            parts.append(token)
        elif depth == 0 and token == operator:
            parts.append("")
        elif operator is not None:
            parts[-1] += token
    return parts


def _bare(condition: str) -> str:
    """Without comments, and without brackets around the whole."""
    condition = re.sub(rf"({_TEXT})|//[^\n]*", lambda found: found[1] or "", condition).strip()
    while condition.startswith("(") and _split(condition, None) == ["", ")"]:
        condition = condition[1:-1].strip()
    return condition
