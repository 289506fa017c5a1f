"""The one scan of a message, tool result, document or tool definition."""

from agentguard.detect.injection import catalogue, fragments
from agentguard.detect.leaks import link_exfiltration
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.secrets import redaction
from agentguard.detect.text import decode, markup, normalise

# For system prompts and the model's replies, in which no rule looks for phrases or requests.
OWN_TEXT_SCANNER = Scanner((*redaction.SIGNALS, *link_exfiltration.SIGNALS))
TEXT_SCANNER = Scanner(
    (
        *redaction.SIGNALS,
        *normalise.SIGNALS,
        *decode.SIGNALS,
        *markup.SIGNALS,
        *link_exfiltration.SIGNALS,
        *catalogue.SIGNALS,
        *fragments.SIGNALS,
    )
)
