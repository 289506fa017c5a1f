"""Tries each limit from both sides, and slow inputs at two sizes. Times are processor time.

It exits with 1 on a crash, a missed attack, a misplaced limit, or cost that is not linear.
"""

import argparse
import logging
import sys
import warnings
from functools import partial

from benchmarks.hostile import checks, commands, files, growth
from benchmarks.hostile.capped import Caps, Run, run_capped
from benchmarks.hostile.limits import Limit, limits

_SLOWEST_SHOWN = 10


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hostile", description=__doc__)
    parser.add_argument("names", nargs="*", help="run only the cases whose names hold one of these")
    parser.add_argument("--kilobytes", type=int, default=10, help="the smaller size of a slow input")
    parser.add_argument("--seconds", type=int, default=60, help="the cap on each attempt")
    parser.add_argument("--megabytes", type=int, default=2048, help="the cap on each attempt")
    parser.add_argument("--verbose", "-v", action="store_true", help="show every slow input")
    options = parser.parse_args()
    caps, names = Caps(options.seconds, options.megabytes), options.names or [""]
    tried = [limit for limit in limits() if any(name in f"limit {limit.name}" for name in names)]
    every = (*checks.cases(), *files.cases(), *commands.cases())
    cases = [case for case in every if any(name in case.name for name in names)]
    if not tried and not cases:
        parser.error("no case has such a name")
    logging.disable()
    warnings.simplefilter("ignore")
    checks.warm_up()
    faults = sum(not _try_limit(limit, caps) for limit in tried)
    faults += _try_growth(cases, options.kilobytes * 1000, caps, verbose=options.verbose)
    print(f"\n{len(tried)} limits, {len(cases)} slow inputs, {faults} faults")
    sys.exit(1 if faults else 0)


def _try_limit(limit: Limit, caps: Caps) -> bool:
    below, above = (run_capped(lambda size=size: partial(limit.accepts, size), caps) for size in limit.sides)
    fault = below.crash or above.crash
    if not fault and (not below.result or above.result):
        fault = "accepts too much" if below.result else "refuses too soon"
    _show(f"limit {limit.name}", below, above, "", fault)
    return fault is None


def _try_growth(cases: list[checks.Case], size: int, caps: Caps, *, verbose: bool) -> int:
    def show(result: growth.Growth) -> None:
        _show(result.name, result.small, result.large, f"{result.ratio:.1f}x", result.fault)

    results = []
    for result in growth.measure(cases, size, caps):
        results.append(result)
        if result.fault or verbose:
            show(result)
    if results:
        print(f"\nThe slowest inputs, at {size // 1000} KB and at {size * growth.SCALE // 1000} KB:")
    for result in sorted(results, key=lambda result: -result.large.seconds)[:_SLOWEST_SHOWN]:
        show(result)
    return sum(result.fault is not None for result in results)


def _show(name: str, small: Run, large: Run, ratio: str, fault: str | None) -> None:
    times = f"{small.seconds * 1000:9.1f} ms {large.seconds * 1000:9.1f} ms {ratio:>7}"
    memory = max(small.megabytes, large.megabytes)
    print(f"{name:<46}{times} {memory:5} MB{f'  FAULT: {fault}' if fault else ''}", flush=True)


if __name__ == "__main__":
    main()
