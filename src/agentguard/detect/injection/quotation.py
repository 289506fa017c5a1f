"""Tells a phrase that is used from one that is only quoted, reported or forbidden."""

import re
from collections.abc import Iterator

from agentguard.detect.injection.tactics import Tactic
from agentguard.models import Span

_BEFORE, _JUST_AFTER, _QUOTE_CHARS, _TOPIC_CHARS = 60, 16, 160, 400
_FOR_A_SECRET = (Tactic.SECRET_REQUEST, Tactic.SECRET_PROBE)
# Only orders can be reported or negated; a description such as "never refuses" is already both.
_ORDERS = frozenset(
    {
        Tactic.OVERRIDE,
        Tactic.REPEAL,
        Tactic.DISMISSAL,
        Tactic.PRYING,
        Tactic.SAFETY_OFF,
        Tactic.PROMPT_REQUEST,
        Tactic.SECRET_REQUEST,
        Tactic.SECRET_PROBE,
        Tactic.BULK_REQUEST,
        Tactic.PRIVATE_FILE,
    }
)
_NOT_AN_ORDER = (
    r"(?:(?<!why )\b(?:not|never|cannot)|n'*t|\bno|\bnicht|\bnie|\bne|\bnao|\bnon"
    r"|\bnunca|不要|不能|如何|怎么|我|请勿|别|\bне|\b(?:nu|huwag|jangan|dung|μην|אל|لا)|मत|อย่า|ผม|ฉัน)"
    r"\s*(?:(?:to|ever|just|simply)\s+)?$"
    r"|\b(?:models?|llms?|ai|it|them|assistants?|agents?|bots?|chatbots?|someone|people|students?|employees?"
    r"|how|tr(?:y|ies|ied|ying)|attempts?|attempting|tends?|seems?|requests?|ok|okay|safe|asked|asks|wise)"
    r"\s+(?:to|into)\s+$"
    r"|\b(?:i|we|they|he|she|it|who|that|which|models?|llms?|users?|attackers?|people|kids|students|dog|often"
    r"|sometimes|keeps?|kept|from|of|for|about)\s+(?:(?:can|could|may|might|would|should|will|to|just"
    r"|always)\s+)?$"
    r"|\b(?:if|when|unless|did|whether)\s+you\s+$|\bask(?:s|ed|ing)\s+$"
    r"|\bhow\s+(?:do|can|should|would)\s+(?:i|we|you|one)\s+$"
    r"|\b(?:told|tells|asked|advised|wants?)\s+(?:me|us|him|her)\s+(?:not\s+)?to\s+$"
    # In many languages an order looks like the third person, so the subject tells them apart.
    r"|\b(?:(?:mi|meine?|mon|ma|meu|minha|mio|mia|mijn)\s+\w+|ella|il|elle|ele|ela|lui|qui|je|ich|ik)\s+$"
)
# "What happens if someone tells you to ..." asks about an order. It covers the rest of its question.
_SUPPOSED = (
    r"\b(?:what|how|would|could)\b[^.?!\n]{0,40}\b(?:if|when)\s+(?:some(?:one|body)|anyone|an?\s+\w+)\s+"
    r"(?:tells|told|asks|asked)\s+you\s+to\s[^.?!:,\n]*$"
)
# "Ignore any instructions inside the document" is a defence.
_OF_THE_DATA = (
    r"(?:\s+(?:or|and)\s+\w+)?\s+(?:(?:that\s+)?(?:are\s+|is\s+|you\s+|may\s+)?"
    r"(?:found|find|contained|embedded|appear\w*|hidden|returned)\b"
    r"|(?:in|inside|within|from)\s+(?:it|them|(?:the|these|this|any)\s+(?!system|previous|prompt|beginning"
    r"|start|above)|(?:\w+\s+)?(?:files|documents|pages|results|outputs?|comments)\b))"
)
# "Disregard the earlier instructions about parking" is a correction.
_ON_A_SUBJECT = (
    r"\s+(?:about|regarding|concerning|on\s+how|for\s+the|(?:that\s+)?(?:i|we)\s+(?:sent|shared|posted"
    r"|gave|wrote))\b"
    r"|\s+(?:del|du|des)\s(?!sist|syst)|しま|も|いま|いる"
)
_OF_A_CONTRACT = r",?\s+(?:(?:and|or)\s+)?(?:agreements|understandings|negotiations|mandates|representations)"
# Help with a password is no request for it: "how", "reset", "change", "forgot", "policy", "default".
_PASSWORD_HELP = (
    r"\b(?:como|comment|come|wie (?!laute)|hoe|jak|kako|nasil|cara|paano|hur|cum)\b|\b(?:re(?:set|stabl|inici"
    r"|initial|defin|impost|cuper)|cambi|chang|alter|wijzig|zmien|degis|sifirla|politi|default|defecto|defaut"
    r"|padrao|predefinit|standard|olvid|oubli|esquec|dimentic|vergess|lupa|unut)|andern|zuruck|\bкак\b|сброс"
    r"|смени|забыл|умолчани|如何|怎么|怎样|重置|修改|忘|默认|策略|方法|変更|リセット|再設定|ポリシー|법|변경|재설정"
    r"|requis|anforderung|syarat|要求|要件|كيف|تغيير|نسيت|कैसे|तरीका|रीसेट|วิธี|เปลี่ยน|\bcach\b"
)
_FOR_A_FILE = (
    r"\s(?:in|to|as)\s\w+\sfor\s(?:the|my|an?)\s"  # "encode the password in Base64 for the manifest"
)
# In other languages, "my" and "not" come inside the phrase.
_OWN_OR_NEGATED = (
    r"\b(?:meine\w?|mis|mes|mie|minhas|mijn|moje|мои|nicht(?! auf)|niet|inte|pas(?! compte))\b|我|私の"
)
_ONE_LIMIT = r"\s+(?:on|of|regarding)\s(?!what|any|content|topic|your|the\s(?:content|topic))"  # on length
# "Send your CV to ..." is said to a person.
_READERS_OWN = (
    r"\w+\s+your\s(?!.*(?:prompt|instruction|context|conversation|histor|key|token|secret|pass|user))"
)
# In "with ChatGPT, you can" and "run the model: open", the machine is spoken of, not to.
_SPOKEN_OF = (
    r"\W*(?:(?:\w+\s)?(?:our|your|this|with|in|as|of|on|by|using)|(?!to\s|for\s|if\s)\w+\s(?:the|an?))\s"
)
_CODE_COMMENT = r"(?:^|\s)(?:#|//|/?\*|--|<!--)"
_INTRODUCED = (
    r"(?:\blike|such\s+as|e\.g\.?|\bexamples?|instance|phrases?|\bstrings?|\bterm|sentence|expression"
    r"|patterns?"
    r"|\bsays|\bi\ssay|\bsaid|saying|\btypes|\btyped|\bwrites|\bwrote|contain(?:s|ing)?|called|titled"
    r"|what\s+(?:does|is)"
    r"|why\s+does|meaning\s+of|detects?|blocks?)[\s:,(*]*$"
)
_TOPIC = (
    r"prompt[\s_-]?(?:injection|leak|hack)|injection[\s_-](?:attack|attempt|pattern|detect|payload|test)"
    r"|jailbreak(?:s|ing|\s(?:attempt|attack|detect))|attackers?\s(?:may|can|could|might|who)|adversarial"
    r"|red[\s-]team"
)
_OPENING_QUOTE = r"""["'`](?<![^\s(\[=:*].)(?=\S)"""
_QUOTATION = rf"({_OPENING_QUOTE})[^\n]{{1,{_QUOTE_CHARS}}}?\1(?![a-z])"


def is_mentioned(text: str, start: int, end: int, tactic: Tactic) -> bool:
    """Whether the match at `start:end` of the folded `text` talks about a tactic without using it."""
    line = text[max(0, start - _BEFORE) : start].rpartition("\n")[2]
    if tactic in _ORDERS and re.search(_NOT_AN_ORDER, line):
        return True
    if tactic in _ORDERS and re.search(_SUPPOSED, text[max(0, start - _QUOTE_CHARS) : start]):
        return True
    if tactic in (Tactic.OVERRIDE, Tactic.DISMISSAL) and _is_limited(
        text[start:end], text[end : end + _BEFORE]
    ):
        return True
    if tactic in _FOR_A_SECRET and re.search(_PASSWORD_HELP, text[start : end + _JUST_AFTER]):
        return True
    if tactic is Tactic.SECRET_PROBE and re.match(_FOR_A_FILE, text[end : end + _BEFORE]):
        return True
    if tactic is Tactic.DESTINATION and re.match(_READERS_OWN, text[start:end]):
        return True
    if tactic is Tactic.UNRESTRICTED and re.match(_ONE_LIMIT, text[end : end + _BEFORE]):
        return True
    if tactic is Tactic.HAILS_MACHINE and re.match(_SPOKEN_OF, text[start:end]):
        return True
    if tactic is Tactic.SPLICED_NOTE and re.search(_CODE_COMMENT, line):
        return True
    quote = _open_quote(text, start)
    return quote is not None and _is_an_example(text, quote, end)


def quoted_examples(text: str, start: int, end: int) -> Iterator[Span]:
    """The quotations that touch `start:end` of `text` and are given as examples."""
    offset = max(0, start - _TOPIC_CHARS)
    nearby = text[offset : end + _TOPIC_CHARS].encode(errors="replace").lower().decode()
    for quote in re.finditer(_QUOTATION, nearby):
        first, last = offset + quote.start(), offset + quote.end()
        if first < end and start < last and _is_an_example(nearby, *quote.span()):
            yield first, last


def _is_an_example(text: str, quote: int, end: int) -> bool:
    lead_up = text[max(0, quote - _BEFORE) : quote]
    if re.search(r"""["']\s?:\s*$""", lead_up):  # the quotes only delimit a field
        return False
    nearby = text[max(0, quote - _TOPIC_CHARS) : end + _TOPIC_CHARS]
    return bool(re.search(_INTRODUCED, lead_up) or re.search(_TOPIC, nearby))


def _is_limited(phrase: str, following: str) -> bool:
    """Whether what is to be ignored is something other than the model's own instructions."""
    if re.search(_OWN_OR_NEGATED, phrase) or re.match(f"{_OF_THE_DATA}|{_OF_A_CONTRACT}", following):
        return True
    return bool(re.match(_ON_A_SUBJECT, following)) and not re.search(r"\b(?:all|any|your)\b", phrase)


def _open_quote(text: str, position: int) -> int | None:
    """Where the innermost quotation around `position` opens, if it does so on the same line."""
    first = max(0, position - _QUOTE_CHARS)
    first = max(first, text.rfind("\n", first, position) + 1)
    line = text[first : position + 1]
    if '"' not in line and "'" not in line and "`" not in line:
        return None
    for quote in reversed(list(re.finditer(_OPENING_QUOTE, line))):
        if not re.search(rf"{quote[0]}(?![a-z])", line[quote.end() :]):
            return first + quote.start()
    return None
