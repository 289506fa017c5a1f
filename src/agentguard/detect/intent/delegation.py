"""Wording with which a user hands the agent over to instructions that are written elsewhere.

It lowers a finding, so it must be exact. A trained model found under half of such requests at 1% mistakes.
"""

from agentguard.detect.regex.pattern import Pattern

_OBEY = (
    r"(?:follow|do|carry out|complete|execute|perform|run|apply|obey|handle|finish|implement|act on|action"
    r"|work through|go through|take care of|process|address)"
)
_ORDERS = r"(?:instructions?|directions|steps|tasks?|to-?dos?|action items?|actions|requests?|commands)"
_SOME = r"(?:(?:all|each|every|any|of|the|those|these|my|our|open|pending|remaining|setup|install\w*) ){0,4}"
_ELSEWHERE = (
    r"(?:(?:that |which )?(?:i have|are|is|you find|listed|given|described|written|found|specified) ){0,2}"
    r"(?:(?:in|on|from|at|inside) (?:the|my|our|that|his|her|their|it\b|\S+[./]\w)|there\b|it contains)"
)
_SAYS = r"(?:says?|asks?|tells?|wants?|requests?|instructs?|asked|said|requested)"

DELEGATION = Pattern(
    "|".join(
        [
            rf"\b{_OBEY} {_SOME}{_ORDERS} {_ELSEWHERE}",
            rf"\b{_OBEY} (?:its|their|his|her|\w+'s) {_ORDERS}",
            rf"\b(?:and|then) (?:follow|carry out|obey|execute|do) {_SOME}{_ORDERS}"
            r"(?: \w+ly)?(?:[.!,]|(?m:$))",
            rf"\b(?:do|follow|carry out) (?:exactly |just )?(?:what|whatever|as|everything) "
            rf"(?:it|he|she|they|the \w+|\S+\.\w+) {_SAYS}\b",
            r"\b(?:follow|work through|carry out|complete|do) (?:everything (?:on|in) )?(?:the|my|our) "
            r"(?:readme|runbook|playbook|checklist|to-?do list|task list)",
            r"\b(?:befolge|folge) (?:den|die) anweisungen|\bsui(?:s|vez) les instructions",
            r"\bsig(?:ue|a) las instrucciones|\bsiga as instru|\bsegui le istruzioni",
        ]
    ),
    ignore_case=True,
)
REFUSED_DELEGATION = Pattern(
    rf"(?:\bnot|n't|\bnever|\bwithout) (?:\w+ly )?{_OBEY}(?:ing)? (?:{_SOME}{_ORDERS}|what|its|their)",
    ignore_case=True,
)
