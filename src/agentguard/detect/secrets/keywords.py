"""Values that only their name marks as secret. Good enough to hide, not to raise an alarm."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.secrets import flags
from agentguard.detect.text.rewrite import LabelledSpan

SECRET = "secret"

_NAMES = (
    r"pass(?:word|wd|phrase|code)|pwd|[_.-]pass|secret|token|credentials?|authorization|cookie"
    r"|(?:api|access|secret|private|signing|encryption|master|license|subscription|auth|app)[ _-]?key"
)
_QUOTED = r"""\\+"([^"\n]{1,200}?)\\+"|"((?:[^"\\\n]|\\.)+)"|'([^'\n]+)'"""
_VALUE = rf"""(?:{_QUOTED}|["'`]?([^\s"'`\\&;,<>=:][^\s"'`\\<>]*))"""
_ASSIGNS = r"""(?:\\*["']\]?|\*\*|`)?[ \t]*(?:=>|:=|:\*\*|[:=])"""
_SCHEME = r"(?:(?:bearer|basic|token|bot) +)?"
_ASSIGNMENT = Pattern(rf"({_NAMES}){_ASSIGNS}[ \t]*{_SCHEME}{_VALUE}", ignore_case=True)
_OPTION = Pattern(rf"--[a-z-]*?({_NAMES}) +{_VALUE}", ignore_case=True)
_STATEMENT = Pattern(
    rf"\b(pass(?:word|phrase|code)|api key|token|identified)(?: is:?| to| by)? +{_VALUE}", ignore_case=True
)
_ELSEWHERE = Pattern(
    r"""<(?:password|secret|token|api_?key)>([^<\s][^<]*)</"""
    r"""|\bcurl [^\n|;]*?(?:-u|--user)[ =]?["']?[^\s:"']*:([^\s"']+)"""
    r"""|[?&](?:sig|signature|x-amz-signature|x-goog-signature|key)=([\w%+/=-]{20,})"""
    r"""|\bcookie: *([\w.-]+=[^\n"'\\]+)""",
    ignore_case=True,
)
_KEY = Pattern(rf"(?:{_NAMES}|^pass|^auth)$", ignore_case=True)
_PAGING_KEY = Pattern(r"(?:page|next|continuation|sync|[be]os|pad|unk)[_-]?token$", ignore_case=True)
_REFERENCE = Pattern(
    r"^(?:\[(?:REDACTED|TRUNCATED)|\$\{|\$\(|\{\{|\$[A-Z_]+$|%s$|\{\w*\}$|<[\w -]+>$|[*.…]+$|[\[{(|-]+$)"
    r"|^(?i:none|null|nil|true|false|undefined|str|string|int|bool|bytes|any|bearer|basic|await|new)$"
)
_CODE = Pattern(r"^(?:[A-Za-z_][\w.]*[(\[]|(?:self|this|os|process|args|config|settings)\.|--)")
_SHORTEST_TOKEN = 8

_ASSIGNMENT_SIGNAL = Pattern(rf"(?:{_NAMES}){_ASSIGNS}", ignore_case=True)
_SPACED_SIGNAL = Pattern(
    r"(?:pass(?:word|wd|phrase|code)|secret|token|api[ _-]?key|-key|identified) ", ignore_case=True
)
_ELSEWHERE_SIGNAL = Pattern(
    r"</(?:password|secret|token|api_?key)|curl |[?&-](?:sig|signature|key)=|cookie:",
    ignore_case=True,
)
SIGNALS = (_ASSIGNMENT_SIGNAL, _SPACED_SIGNAL, _ELSEWHERE_SIGNAL, flags.SIGNAL)


def find_named_values(text: str, hits: Collection[Pattern]) -> Iterator[LabelledSpan]:
    """Values after `password=`, `--token`, `curl -u name:` and the like."""
    if _ASSIGNMENT_SIGNAL in hits:
        yield from _values(_ASSIGNMENT, text)
    if _SPACED_SIGNAL in hits:
        yield from _values(_OPTION, text)
        yield from _values(_STATEMENT, text)
    if flags.SIGNAL in hits:
        for start, end in flags.find_flag_values(text):
            if not (_REFERENCE.search(text[start:end]) or "[REDACTED" in text[start:end]):
                yield LabelledSpan(SECRET, start, end)
    if _ELSEWHERE_SIGNAL in hits:
        for match in _ELSEWHERE.finditer(text):
            group = match.lastindex or 1
            if not (_REFERENCE.search(match[group]) or "[REDACTED" in match[group]):
                yield LabelledSpan(SECRET, *match.span(group))


def is_secret_entry(key: str, value: str) -> bool:
    """Whether a value is secret because of the key that it is stored under."""
    if not (value and _is_secret_key(key[-40:])) or _REFERENCE.search(value):
        return False
    return not (key.lower().endswith("pwd") and value.startswith("/"))


@lru_cache(maxsize=4096)
def _is_secret_key(key: str) -> bool:
    return bool(_KEY.search(key)) and not _PAGING_KEY.search(key)


def _values(pattern: Pattern, text: str) -> Iterator[LabelledSpan]:
    for match in pattern.finditer(text):
        group = match.lastindex or 1
        name, value, start = match[1].lower(), match[group], match.start(group)
        quoted = group < 5
        if _REFERENCE.search(value) or (name == "pwd" and value.startswith("/")):
            continue
        if not quoted:
            if text[max(0, match.start() - 40) : match.start()].rpartition(" ")[2].count("?"):
                value = value.partition("&")[0]
            value = value.rstrip(".,;:)]}")
            if not value or _REFERENCE.search(value) or _CODE.search(value):
                continue
            if " = " in match[0] and value.lower().rpartition("_")[2] == name:  # self.token = token
                continue
        if _is_plausible(name, value, quoted=quoted, in_prose=pattern is _STATEMENT):
            yield LabelledSpan(SECRET, start, start + len(value))


def _is_plausible(name: str, value: str, *, quoted: bool, in_prose: bool) -> bool:
    has_digit = any(map(str.isdigit, value))
    if in_prose:
        return (quoted and " " not in value and name != "token") or (has_digit and len(value) >= 6)
    if quoted or name not in ("token", "credential", "credentials", "authorization", "cookie"):
        return True
    # Parsers and prose speak of tokens and credentials too.
    return len(value) >= (6 if has_digit else _SHORTEST_TOKEN + 4)
