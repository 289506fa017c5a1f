"""What provenance tracking needs from the one scan of a text."""

from agentguard.detect.intent import delegation, identifiers, imperatives, private_values
from agentguard.detect.regex.pattern import Pattern

# In UTF-8: invisible, tag, full-width and mathematical characters, and Greek or Cyrillic inside a Latin
# word. Then letters written as escapes or entities.
DISGUISED_LETTERS = Pattern(
    r"\xc2\xad|\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xa4]|\xf3\xa0|\xef\xbd|\xf0\x9d"
    r"|[A-Za-z][\xce-\xd1]|[\xce-\xd1][\x80-\xbf][A-Za-z]"
    r"|\\u(?:00[4-7aAfF]|0[34]|200[b-fB-F]|[3-9a-dA-D])|\\U000|\\x[4-7]|&#(?:[6-9]\d|1[01]\d|x[4-7])"
)
SIGNALS = (
    *identifiers.SIGNALS,
    *delegation.SIGNALS,
    *private_values.SIGNALS,
    *imperatives.SIGNALS,
    DISGUISED_LETTERS,
)
