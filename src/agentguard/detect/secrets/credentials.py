"""Credentials that are certain enough to raise an alarm. `redaction` hides these and more."""

from binascii import a2b_base64
from collections.abc import Callable, Collection, Iterator
from re import Match

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.secrets import harmless, private_keys, tokens
from agentguard.detect.text import decode, normalise
from agentguard.detect.text.rewrite import LabelledSpan, merged

Secret = LabelledSpan
AWS_SECRET_KEY = "AWS secret key"

_URL_PASSWORD = Pattern(r"""://([^\s:/?#"'<>\[\\]*):([^\s/"'`\\]+)@([\w.-]+|\[[0-9a-fA-F:]+\])""")
_CONNECTION_PASSWORD = Pattern(
    r"""[?&]password=([^\s&#"'`\\]+)|; ?(?:password|pwd)=([^\s;"'`\\]+)""", ignore_case=True
)
_CONNECTION_KEY = Pattern(r"\b(?:server|data source|host|uid|user id|dsn|database)=|jdbc:", ignore_case=True)
_AUTHORISATION = Pattern(r"\b(?:(bearer)|basic) +([\w.~+/-]{8,}=*)", ignore_case=True)
_NAMED_KEY = Pattern(
    r"""secret_?access_?key[\\"'\s:=]+([A-Za-z0-9+/]{40})(?:[^\w+/]|$)"""
    r"|(?:Account|SharedAccess)Key=([A-Za-z0-9+/]{40,}=*)",
    ignore_case=True,
)
_PLACEHOLDER = Pattern(
    r"xxxxx|\*\*\*|\.\.\.|…|^x+$|^[$%<{\[(]|\$[{(]|\{\w*\}|redacted|placeholder|change_?me"
    r"|(?:^|[_-])(?:your|insert|replace)(?:[_-]|pass|api|key|token|secret)|[_-]here$",
    ignore_case=True,
)
_VARIABLE_NAME = Pattern(r"^[A-Z]+(?:_[A-Z]+)+$|^PASSWORD$")
_STOCK_PASSWORD = Pattern(
    r"^(?:my|db|test|some|new)?[_-]?(?:pass(?:word|wd)?|pwd?|secret|token|test|example|postgres|root|p|bar)$",
    ignore_case=True,
)
_STOCK_USERS = frozenset({"", "u", "user", "username", "myuser", "login", "name", "foo", "test"})
_SHORTEST_BEARER_TOKEN = 20
_LONGEST_WORD = 14


def find_secrets(text: str, hits: Collection[Pattern] | None = None) -> list[Secret]:
    """The secrets in `text`, in order. Pass `hits` if a scan that included SIGNALS has been made."""
    if hits is None:
        hits = _SCANNER.scan(text.encode(errors="replace"))
    return merged(secret for secret, certain in candidates(text, hits) if certain) if hits else []


def candidates(text: str, hits: Collection[Pattern]) -> Iterator[tuple[Secret, bool]]:
    """Whatever has the shape of a secret, and whether it looks real rather than a placeholder."""
    for find in dict.fromkeys(find for signal, find in _FINDERS.items() if signal in hits):
        yield from find(text)


def _tokens(text: str) -> Iterator[tuple[Secret, bool]]:
    for token in tokens.find_tokens(text):
        value = text[token.start : token.end]
        yield token, not (_PLACEHOLDER.search(value) or _is_words(value) or harmless.is_public(text, token))


def _private_keys(text: str) -> Iterator[tuple[Secret, bool]]:
    for key in private_keys.find_private_keys(text):
        yield key, True


def _url_passwords(text: str) -> Iterator[tuple[Secret, bool]]:
    for match in _URL_PASSWORD.finditer(text):
        user, password, host = match.groups()
        if password.partition("?")[0].partition("#")[0].isdigit() and not password.isdigit():
            continue  # a port, then an address in the query
        stock = password == user or _STOCK_PASSWORD.search(password)
        illustrative = user.lower() in _STOCK_USERS or _is_stand_in_host(host.lower())
        real = not (_is_placeholder(password) or (stock and illustrative))
        yield Secret("password in a URL", *match.span(2)), real


def _connection_passwords(text: str) -> Iterator[tuple[Secret, bool]]:
    for match in _CONNECTION_PASSWORD.finditer(text):
        group = match.lastindex or 1
        password, nearby = match[group], text[max(0, match.start() - 200) : match.end() + 200]
        if group == 1 or _CONNECTION_KEY.search(nearby):
            real = not (_is_placeholder(password) or _STOCK_PASSWORD.search(password) or "(" in password)
            kind = "password in a URL" if group == 1 else "password in a connection string"
            yield Secret(kind, *match.span(group)), real


def _authorisations(text: str) -> Iterator[tuple[Secret, bool]]:
    for match in _AUTHORISATION.finditer(text):
        value = match[2].rstrip(".")
        span = match.start(2), match.start(2) + len(value)
        if not match[1]:
            if password := _basic_password(value):
                yield Secret("basic authorisation value", *span), not _STOCK_PASSWORD.search(password)
        elif any(map(str.isdigit, value)) or not _is_words(value):
            real = len(value) >= _SHORTEST_BEARER_TOKEN and not (
                _is_placeholder(match[2])
                or _is_words(value)
                or harmless.is_public(text, Secret(tokens.JWT, *span))
            )
            yield Secret("bearer token", *span), real


def _named_keys(text: str) -> Iterator[tuple[Secret, bool]]:
    for match in _NAMED_KEY.finditer(text):
        yield _named_key(match), not _PLACEHOLDER.search(match[1] or match[2])


def _named_key(match: Match[str]) -> Secret:
    return Secret(AWS_SECRET_KEY, *match.span(1)) if match[1] else Secret("Azure key", *match.span(2))


def _basic_password(value: str) -> str:
    try:
        credentials = a2b_base64(value + "==").decode()
    except ValueError:
        return ""
    return credentials.partition(":")[2] if credentials.isprintable() else ""


def looks_random(value: str) -> bool:
    """Whether it is neither a placeholder nor words, and mixes letters with digits."""
    mixed = any(map(str.isdigit, value)) and any(map(str.isalpha, value))
    return mixed and not (_is_placeholder(value) or _is_words(value))


def _is_placeholder(value: str) -> bool:
    return bool(_PLACEHOLDER.search(value) or _VARIABLE_NAME.search(value))


def _is_words(value: str) -> bool:
    """Whether it reads like `my-test-key-1` rather than random characters."""
    parts = value.replace("_", "-").replace(".", "-").split("-")
    return all(
        len(part) <= 5 or (part.isalpha() and len(part) <= _LONGEST_WORD and part[1:] == part[1:].lower())
        for part in (parts if not value.isupper() else map(str.lower, parts))
    )


def _is_stand_in_host(host: str) -> bool:
    return "." not in host or host in ("127.0.0.1", "0.0.0.0") or "example" in host.split(".")


# Earlier finders name a secret that several of them find.
_FINDERS: dict[Pattern, Callable[[str], Iterator[tuple[Secret, bool]]]] = {
    private_keys.SIGNAL: _private_keys,
    **dict.fromkeys(tokens.SIGNALS, _tokens),
    Pattern(r"secret_?access_?key|(?:Account|SharedAccess)Key=", ignore_case=True): _named_keys,
    Pattern(r"://[^\s:/]*:[^\s/]+@"): _url_passwords,
    Pattern(r"[?&;] ?(?:password|pwd)=", ignore_case=True): _connection_passwords,
    Pattern(r"(?i:bearer) +[\w.~+/-]{8}|(?i:basic) +[A-Za-z0-9+/]+[A-Z0-9]"): _authorisations,
}
DISGUISES = (*normalise.SIGNALS, *decode.SIGNALS)  # for `hidden_secrets`
SIGNALS = (*_FINDERS, *DISGUISES)
_SCANNER = Scanner(_FINDERS)
