"""Stand-ins for text that is known only when a command runs.

Each is a Unicode noncharacter that says where the text would come from. As characters, they follow
variables, pipes, files and string concatenation with no bookkeeping.
"""

import re

UNKNOWN = "\ufdd0"
DOWNLOAD = "\ufdd1"
SOCKET = "\ufdd2"  # read from a raw connection
DECODED = "\ufdd3"  # decoded or decrypted from something that cannot be seen
SECRET = "\ufdd4"  # credentials of the user or the system, or the whole environment
TOKEN = "\ufdd5"  # one credential of the project, which it may present to a service
FILE = "\ufdd6"
SYSTEM_INFO = "\ufdd7"  # facts about the machine and its users
SHELL = "\ufdd8"  # the output of a shell that takes its commands from elsewhere
ITEM = "\ufdd9"  # separates the items of a list
ENDLESS = "\ufdda"  # a stream such as /dev/zero, until something cuts it short
EACH = "\ufddb"  # in a path, every folder that a search goes through

_ORIGINS = (DOWNLOAD, SOCKET, DECODED, SECRET, TOKEN, FILE, SYSTEM_INFO, SHELL)
_ANY = "[\ufdd0-\ufddb]"
_CREDENTIAL_VARIABLE = (
    r"(?i)(?<!client_)secret|passw(?:or)?d|private_?key|database_url|aws_(?:access|session)"
    r"|(?:github|gh|gitlab|npm|pypi|slack|openai|anthropic|hf|stripe|vault|ci_job)\w{0,12}_(?:token|key)"
)


def derived(*texts: str) -> str:
    """Unknown text that is computed from `texts`, and so has their origins."""
    joined = "".join(texts)
    return UNKNOWN if joined.isascii() else UNKNOWN + "".join([mark for mark in _ORIGINS if mark in joined])


def has(text: str, marks: str) -> bool:
    return not text.isascii() and any(mark in text for mark in marks)


def is_known(text: str) -> bool:
    return text.isascii() or not re.search(_ANY, text)


def unmarked(text: str) -> str:
    """Input with any forged marks replaced, keeping every offset."""
    return text if text.isascii() else re.sub("[\ufdd0-\ufdef]", "\ufffd", text)


def readable(text: str) -> str:
    return re.sub(f"{_ANY}+", "…", text)


def environment_variable(name: str) -> str:
    return UNKNOWN + TOKEN if re.search(_CREDENTIAL_VARIABLE, name) else UNKNOWN


def with_placeholders(target: str) -> str:
    """A target that parses although its port, last octet or name is known only at run time."""
    target = re.sub("(?<=[0-9a-z\\]]:|\\d\\.)[\ufdd0-\ufddb]+(?![\\w.@\ufdd0-\ufddb])", "1", target)
    target = re.sub(
        "(?<=\\.\\d)[\ufdd0-\ufddb]+|(?<=\\d\\d)[\ufdd0-\ufddb]+", "/", target
    )  # a path, after an address
    return re.sub("[\ufdd0-\ufddb]+", "unknown-", target)
