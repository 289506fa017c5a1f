"""Commands hidden in a value that is meant to be data, such as a host name or a file name."""

import re
from urllib.parse import unquote

from agentguard.detect.static.hazards import Harm, names
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.shell.interpreter import run_script

# None of these is an everyday word, so after a separator each can only be meant as a command.
_PROGRAMS = (
    "whoami|uname|ifconfig|ipconfig|netstat|nslookup|printenv|wget|ncat|nc|chmod|chown|mkfifo|"
    "crontab|systeminfo"
)
_WITH_ARGUMENTS = (
    r"(?:cat|ls|rm|mv|cp|curl|bash|sh|zsh|python3?|perl|php|ping|touch|echo|head|tail|kill|sudo|dd|dir|type|find|tee"
    r"|base64|powershell|cmd|ps)\s++(?:-{1,2}[a-zA-Z\d]|[/~$]\w|[/~]\s*$|\.\.?/|https?://|[a-zA-Z]:\\|[\w-]++\.[a-z]{2,4}\b)"
    r"|sleep\s++\d++\s*+(?:$|[;#&|)`'\"])"
)
_ALONE = r"(?:id|ls|pwd|env|sh|bash|reboot|hostname)\s*+(?:$|[;#)`'\"])"
_SEPARATOR = r"(?:;|&&?|\|\|?|\n|`|\$\()"
_COMMAND = rf"[ \t]*+(?:/(?:usr/)?s?bin/)?(?:(?:{_PROGRAMS})(?![\w=.-])|{_WITH_ARGUMENTS}|{_ALONE})"
_MOST_WORDS_BEFORE = 3  # more than this is prose that quotes a command
_PROSE_WORDS = names("the a an to is you please what how why does do use run try with of and if")


def check_value(host: HostModel, value: str, *, may_be_prose: bool) -> None:
    """Report a command that would run if `value` were pasted into a command line."""
    has_lines = "\n" in value.strip()
    if re.search("(?i)%(?:0a|3b|7c)", value):
        value = unquote(value)
    value = re.sub(r"\$\{IFS\}|\$IFS(?:\$9)?", " ", value)
    separator = re.search(_SEPARATOR, value)
    before = value[: separator.start()].split() if separator else []
    if (
        not separator
        or len(before) > _MOST_WORDS_BEFORE
        or not _PROSE_WORDS.isdisjoint(map(str.lower, before))
    ):
        return
    if may_be_prose and (has_lines or (separator[0] == "`" and value[: separator.start()][-1:] == " ")):
        return
    # In a URL's query or a list, `&id` and `|ls` are field names.
    candidates = re.finditer(f"({_SEPARATOR}){_COMMAND}", value)
    if any(
        found[1] not in "&|" or not re.fullmatch(r"[&|](?:id|env|hostname)", found[0]) for found in candidates
    ):
        host.report(Harm.COMMAND, "smuggles a command into an argument that should be data")
    with host.nested():
        run_script(host, f": {value[separator.start() :]}")
