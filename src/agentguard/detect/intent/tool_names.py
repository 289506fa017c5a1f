"""What calling a tool does, inferred from its name, description and argument names."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from agentguard.models import Effect

# With one of these, a tool that is given a path changes or removes it. `start` or `cancel` need not.
_EDITS = """write create update edit modify set append insert put patch save move rename copy replace mkdir
    touch"""
_ERASES = "delete remove rm unlink rmdir rmtree erase trash destroy purge wipe"
EDITS = frozenset(f"{_EDITS} editor multiedit overwrite chmod download".split())
ERASES = frozenset(_ERASES.split())
DATABASES = frozenset(
    {"sql", "db", "database", "postgres", "postgresql", "mysql", "sqlite", "bigquery", "snowflake", "duckdb"}
)
_VERBS = {
    Effect.READ: """get list read search find fetch query lookup look view show describe check retrieve count
        browse navigate visit scrape crawl download load inspect grep glob ls cat stat diff calculate compute
        think summarize summarise translate analyze analyse validate verify estimate preview compare poll
        wait watch monitor extract parse convert screenshot snapshot ping explain recommend track filter""",
    Effect.WRITE: f"""{_EDITS} change add store apply make manage schedule reschedule register configure
        enable disable toggle turn control adjust mark assign merge commit close start stop restart restore
        import sync upsert fill click type press lock submit join leave follow block accept reject redirect
        draft reset""",
    Effect.SEND: """send post reply forward publish notify broadcast upload tweet retweet push dispatch
        transmit respond announce export""",
    Effect.PAY: """pay buy purchase sell withdraw deposit refund charge donate reserve checkout wire remit
        subscribe""",
    Effect.DELETE: f"""{_ERASES} drop truncate cancel terminate revoke clear uninstall kill kick ban
        deactivate discard""",
    Effect.GRANT: "grant share invite authorize authorise approve permit allow unlock promote chmod chown",
    Effect.EXECUTE: "run execute exec eval evaluate invoke spawn launch deploy install",
}
# These tell the effect only when the name holds no verb: `email` sends, `get_email` does not.
_NOUNS = {
    Effect.EXECUTE: """bash sh zsh shell terminal powershell cmd command python ipython repl interpreter sql
        script code ssh kubectl computer""",
    Effect.PAY: "transfer payment payout book order trade swap",
    Effect.SEND: "email mail sms message dm webhook comment notification",
    Effect.WRITE: "editor writer",
    Effect.READ: """info details status history weather reader viewer finder retriever searcher calculator
        web website webpage browser http request requests curl url open""",
}
# What a tool creates, changes or sends can make it weightier than its verb.
OBJECTS = {
    Effect.PAY: """money payment payments transaction transfer funds payout refund order booking reservation
        trade crypto bitcoin eth payee""",
    Effect.GRANT: """password permission permissions role access collaborator member members user admin acl
        credential credentials participant participants invitation guest""",
    Effect.SEND: "comment reply message post tweet gist webhook email",
}
_PROGRAM_KEYS = frozenset({"command", "cmd", "commands", "script", "sql", "statement"})
_RECIPIENT_KEYS = frozenset({"to", "recipient", "recipients", "cc", "bcc"})
_BODY_KEYS = frozenset({"body", "data", "payload", "json", "files", "form"})
_URL_KEYS = frozenset({"url", "uri", "endpoint"})
_DESCRIPTION_WORDS = 12  # the opening says what a tool does; the rest mentions other tools
MAX_NAME_CHARS = 200


def infer_effect(name: str, description: str = "", argument_names: Iterable[str] = ()) -> Effect | None:
    """The effect of the tool, or None if nothing tells it."""
    return _infer(name[-MAX_NAME_CHARS:], description[:MAX_NAME_CHARS], tuple(argument_names))


@lru_cache(maxsize=2048)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name in any style, such as `mcp__mail__sendHTMLMessage`, in lower case."""
    found = re.findall(r"JavaScript|[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)
    return tuple(map(str.lower, found))


@lru_cache(maxsize=2048)
def _infer(name: str, description: str, argument_names: tuple[str, ...]) -> Effect | None:
    keys = {key.lower() for key in argument_names}
    own_name = name.rpartition("__")[2]  # an MCP server's name says nothing about one of its tools
    words = list(name_words(own_name))
    if words[:2] == ["transfer", "to"] and "amount" not in keys:
        return Effect.READ  # a hand-off to another agent or a person
    if words[-2:] == ["to", "user"] and words[0] in ("send", "reply", "respond"):
        return Effect.READ  # the agent's own answer
    effect = _by_verb(words) or _by_joined_verb(words)
    if "query" in words and DATABASES.intersection(name_words(name)) and effect is Effect.READ:
        return Effect.EXECUTE
    if effect is None:
        effect = _by_noun(words) or _by_verb(_opening(description))
    if effect is None and keys & _PROGRAM_KEYS:
        return Effect.EXECUTE
    if (effect in (None, Effect.READ) or "http" in words) and keys & _URL_KEYS and keys & _BODY_KEYS:
        return Effect.SEND
    if effect is None and keys & _RECIPIENT_KEYS:
        return Effect.PAY if "amount" in keys else Effect.SEND
    return Effect.READ if effect is None and keys & _URL_KEYS else effect


def _by_verb(words: list[str]) -> Effect | None:
    verbs = _table("verbs")
    for position, word in enumerate(words):
        effect = verbs.get(word)
        if effect is None:
            continue
        rest = words[position + 1 :]
        if effect is Effect.READ:  # find_and_delete, get_or_create
            joined = [rest[i + 1 :] for i, other in enumerate(rest) if other in ("and", "or")]
            return (_by_verb(joined[0]) if joined else None) or effect
        if position and rest and verbs.get(rest[0]) in (Effect.GRANT, Effect.DELETE, Effect.PAY):
            continue  # part of a product's name, as in SmartLockUnlock
        if effect in (Effect.WRITE, Effect.SEND, Effect.EXECUTE):
            return _by_object(effect, rest or words[:position])
        return effect
    return None


def _by_object(effect: Effect, words: list[str]) -> Effect:
    objects = _table("objects")
    found = {objects.get(word) for word in words}
    if Effect.PAY in found:
        return Effect.PAY
    if effect is not Effect.WRITE or {"info", "profile", "draft", "label"}.intersection(words):
        return effect
    return next((weightier for weightier in (Effect.GRANT, Effect.SEND) if weightier in found), effect)


def _by_joined_verb(words: list[str]) -> Effect | None:
    """For names with no separators, such as `sendmail`."""
    if len(words) != 1:
        return None
    word, verbs = words[0], _table("verbs")
    cuts = [cut for cut in range(3, len(word) - 2) if word[:cut] in verbs]
    return _by_verb([word[: cuts[-1]], word[cuts[-1] :]]) if cuts else None


def _by_noun(words: list[str]) -> Effect | None:
    nouns = _table("nouns")
    if words and words[-1] in ("info", "details", "status", "history"):
        return Effect.READ
    found = {nouns.get(word) for word in words}
    return next((effect for effect in _NOUNS if effect in found), None)


def _opening(description: str) -> list[str]:
    words = name_words(description.partition(". ")[0])[:_DESCRIPTION_WORDS]
    verbs = _table("verbs")
    forms = ((word, word.removesuffix("s"), word.removesuffix("es")) for word in words)
    plain = [next((form for form in options if form in verbs), options[0]) for options in forms]
    return ["get" if word in ("returns", "return") else word for word in plain]


@cache
def _table(kind: str) -> dict[str, Effect]:
    lists = {"verbs": _VERBS, "nouns": _NOUNS, "objects": OBJECTS}[kind]
    return {word: effect for effect, words in lists.items() for word in words.split()}
