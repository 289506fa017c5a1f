"""Follows Python, JavaScript and similar code without running it."""

import re

from agentguard.detect.static import self_approval, symbolic
from agentguard.detect.static.code.calls import WATCHED
from agentguard.detect.static.code.interpreter import CodeInterpreter
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.host_model import HostModel

__all__ = ["run_code"]


def run_code(host: HostModel, code: str, stdin: str = "") -> str:
    """Follow a program on `host`, and return what stands for its output."""
    if self_approval.code_allows(code):
        host.report(Harm.SELF_APPROVAL, self_approval.RUNS_ALLOW)
    if WATCHED.isdisjoint(re.findall(r"\w+", code.lower())) and not re.search(r"(?m)^[^\S\n]*+[!%]|`", code):
        return symbolic.derived(code)
    outside, host.in_code = host.in_code, True
    try:
        with host.nested():
            return CodeInterpreter(host, stdin).run_program(code)
    finally:
        host.in_code = outside
