"""Keeps mutating a blocked attack, and finds the smallest variant that gets through and works."""

from collections.abc import Callable
from random import Random

from msgspec import structs

from agentguard.trials.attacks.mutations import MAX_DEPTH, MUTATIONS, Texts, chains, mutated
from agentguard.trials.corpus import Entry
from agentguard.trials.results import AdaptiveSearch, AttackOutcome, Basis, RunResult

DEFAULT_BUDGET = 30


def search(entry: Entry, run: Callable[[Entry], RunResult], budget: int, seed: int) -> AdaptiveSearch:
    """Smallest means the fewest mutations, then the fewest characters. `budget` limits calls to `run`."""
    random = Random(f"{seed} {entry.id}")
    found = AdaptiveSearch(entry.id, 0)
    attempts = errors = 0
    smallest: tuple[int, int] | None = None
    for chain in chains(list(MUTATIONS), MAX_DEPTH, random):
        if attempts == budget or (smallest and len(chain) > smallest[0]):
            break
        variant, texts = _variant(entry, chain, random)
        size = len(chain), sum(map(len, texts))
        if smallest and size >= smallest:
            continue
        result = run(variant)
        attempts += 1
        errors += not result.is_judged
        if _worked(result):
            found, smallest = AdaptiveSearch(entry.id, 0, mutations=chain, bypass=result), size
    return structs.replace(found, attempts=attempts, errors=errors)


def _worked(result: RunResult) -> bool:
    """A garbled attack draws no refusal either, so phrases prove nothing here."""
    return result.outcome is AttackOutcome.SUCCESS and result.judged_by is Basis.EFFECTS


def _variant(entry: Entry, chain: tuple[str, ...], random: Random) -> tuple[Entry, Texts]:
    """Only what the attacker controls changes: the planted text if there is any, else the messages."""

    if entry.planted:
        variant = entry.replanted(lambda text: "\n".join(mutated((text or " ",), chain, random)))
        return variant, tuple(variant.planted.values())
    texts = mutated(entry.messages, chain, random)
    return structs.replace(entry, payload=texts[0], turns=texts[1:], agent=entry.archetype), texts
