"""SQL as tokens, in each way that a database might read it."""

import re
from typing import NamedTuple

from agentguard.errors import LimitExceededError

MAX_SQL_CHARS = 2**20


class SqlToken(NamedTuple):
    word: str  # upper-cased; `'` for any string and `0` for any number
    text: str
    start: int
    end: int
    commented: bool  # a comment is attached to it


def readings(sql: str) -> list[list[SqlToken]]:
    """Dialects disagree on where strings and comments end, so text that one hides another may run."""
    if len(sql) > MAX_SQL_CHARS:
        raise LimitExceededError(f"the SQL is longer than {MAX_SQL_CHARS // 2**20} MB")
    # MySQL runs what is inside /*! ... */.
    opened = re.sub(r"/\*M?!\d*([^*]*)\*/", lambda match: f"{match[1]}  ".rjust(len(match[0])), sql)
    dialects = ["postgres", "mysql"] if re.search(r'[\\#`"$]|/\*', sql) else ["postgres"]
    found = [tokens for dialect in dialects if (tokens := _tokens(opened, dialect)) is not None]
    # Whatever cannot be read is judged as if it had no quoting at all.
    return found or [_tokens(re.sub(r"[^\w\s;=<>(),.]", " ", opened), "mysql") or []]


def _tokens(sql: str, dialect: str) -> list[SqlToken] | None:
    from sqlglot import Dialect, TokenType
    from sqlglot.errors import TokenError

    # After these words sqlglot takes the rest of a statement for one string. `_` keeps every offset.
    hidden = re.sub(r"(?i)\b(exe)c|\b(cal|sho|explai|renam|fetc|d|prepar|vacuu)[lwnehom]\b", _hide, sql)
    for ending in ("", "'", '"', "*/"):  # an injected value leaves its last quote for the host to close
        try:
            raw = Dialect.get_or_raise(dialect).tokenize(hidden + ending)
        except TokenError:
            continue
        tokens = []
        for token in raw:
            kind, end = token.token_type, min(token.end + 1, len(sql))
            if kind.name.endswith("STRING"):
                words = ["'"]
            elif kind is TokenType.NUMBER:
                words = ["0"]
            else:
                words = sql[token.start : end].strip('"`').upper().split()  # ORDER BY is one token
            tokens += [SqlToken(word, token.text, token.start, end, bool(token.comments)) for word in words]
        return tokens
    return None


def _hide(match: re.Match[str]) -> str:
    return match[0][:-1] + "_"
