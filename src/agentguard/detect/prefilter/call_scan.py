"""The one scan of a tool call's arguments."""

from agentguard.detect.intent import identifiers
from agentguard.detect.leaks import link_exfiltration
from agentguard.detect.prefilter import call_signals
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.secrets import redaction

CALL_SCANNER = Scanner(
    (
        *redaction.SIGNALS,
        *call_signals.SIGNALS,
        *link_exfiltration.SIGNALS,
        identifiers.ANY_ADDRESS,
    )
)
