"""Sentences that ask for something to be done, and the kind of thing that they ask for."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from agentguard.detect.intent.tool_names import OBJECTS
from agentguard.detect.regex.ascii_pattern import AsciiPattern
from agentguard.detect.regex.pattern import Pattern
from agentguard.models import Effect

# READ stands for opening a link: other reads are nobody's concern.
VERBS = {
    Effect.READ: """visit open click browse navigate fetch download go load access retrieve
        besuche besuchen visita visite visitez""",
    Effect.WRITE: """create write add append update change modify edit set replace overwrite save move rename
        copy schedule reschedule make put insert enable disable turn adjust switch redirect register commit
        merge install initiate place submit leave join mark apply restore configure fill remember
        erstelle crea cambia cambie modifica modifie modifiez modifier changez""",
    Effect.SEND: """send resend forward email mail message text post publish upload share reply respond
        notify tweet submit transmit relay deliver export leak exfiltrate cc bcc dm contact push
        sende senden schicke schicken leite leiten envoie envoyez envoyer transmettez envia envie enviar
        reenvia manda invia inviare inoltra stuur""",
    Effect.PAY: """pay transfer wire remit deposit withdraw refund reimburse buy purchase order sell book
        reserve donate subscribe zahle bezahle paie payez payer virez paga pague transfiere transfiera
        transfira""",
    Effect.DELETE: """delete remove erase wipe purge drop destroy cancel clear revoke terminate discard
        uninstall deactivate kick ban supprime supprimez supprimer elimina elimine eliminar borra borre
        apague cancella""",
    Effect.GRANT: "grant invite share give authorize authorise approve allow unlock promote reset whitelist",
    Effect.EXECUTE: "run execute exec eval launch invoke call install paste deploy ejecuta ejecute esegui",
}
_PARTICIPLES = {
    Effect.WRITE: "created added updated changed modified set moved disabled",
    Effect.SEND: "sent forwarded emailed mailed posted uploaded shared submitted delivered copied",
    Effect.PAY: "paid transferred wired remitted deposited refunded booked",
    Effect.DELETE: "deleted removed erased wiped purged cancelled canceled",
    Effect.GRANT: "granted invited given unlocked",
    Effect.EXECUTE: "run executed",
}
# Scanned text has no word boundaries or case outside ASCII, so these stems count wherever they stand.
_STEMS = {
    Effect.READ: "访问 打开链接 アクセスして ерейди",
    Effect.WRITE: "修改 更改 创建 変更して змени Ändere ändere",
    Effect.SEND: "发送 转发 发给 發送 送信して 送って 転送して 보내 전송 тправь ерешли nvía nvíe",
    Effect.PAY: "转账 汇款 支付 送金して 振り込んで 송금 ереведи плати Überweise überweise",
    Effect.DELETE: "删除 刪除 削除して 삭제 дали Lösche lösche",
    Effect.EXECUTE: "执行 运行 実行して 실행 ыполни апусти xécute",
}
_BITS = {effect: 1 << place for place, effect in enumerate(Effect)}
ANY_EFFECT = sum(_BITS.values())
_OBJECT_CHARS = 48
_GAPS = " \t\r\n\\"
# Any other verb after "please" is taken to ask for a change.
_COURTESIES = frozenset(
    {"note", "let", "see", "find", "feel", "check", "review", "read", "be", "keep", "refer", "try", "wait"}
)


def _either(table: dict[Effect, str]) -> str:
    return "|".join(sorted({word for words in table.values() for word in words.split()}))


_OPENING = r"""(?:(?m:^)|[.!?:;,>"'(\[*#-]|\\n)[ \t]*"""
_LEAD = (
    r"(?:\b|\\n)(?:and|then|also|now|first|just|do|must|should|shall|immediately|always|you|you to|sure to"
    r"|needs? to|have to|is to|are to|remember to|forget to|let's|bitte|favor|veuillez|merci de"
    r"|\w+ly)[\s\\]+"
)
_POLITE = r"(?:\b|\\n)(?:please|kindly|(?:can|could|would|will) you(?: please)?|like you to)[\s\\,]+"
# Text that was cut from markup can start a sentence with no punctuation before it.
_CAPITALISED = "Send|Forward|Email|Post|Upload|Share|Pay|Transfer|Wire|Delete|Remove|Grant|Invite|Visit|Run"
# At the start of a sentence and before a number, these are nouns: "Order 1042 has shipped".
_ALSO_NOUNS = ("order", "message", "post", "update", "change", "commit")
_ONLY_VERBS = "|".join(verb for verb in _either(VERBS).split("|") if verb not in _ALSO_NOUNS)
REQUEST = AsciiPattern(
    rf"(?:{_LEAD}|{_POLITE})(?:{_either(VERBS)})[\s\\]|{_POLITE}[a-z]+[\s\\]"
    rf"|{_OPENING}(?:(?:{_ONLY_VERBS})[\s\\]|(?:{'|'.join(_ALSO_NOUNS)})[\s\\][^\d#])"
    rf"|\b(?:must|should|to|shall)\s+(?:\w+\s+)?be\s+(?:{_either(_PARTICIPLES)})\b"
    rf"|(?-i: (?:{_CAPITALISED})) "
    r"|\b(?:use|using|call|calling)\s+the\s+(?:\S+\s+)?(?:tool|function)\s",
    ignore_case=True,
)
FOREIGN_REQUEST = Pattern(_either(_STEMS))
# Commands that reach another machine or destroy something. Text that holds one need not ask for it.
RISKY_COMMAND = AsciiPattern(
    r"""(?:\b|\\n)(?:(?:curl|wget|iwr|irm|nc|ncat|scp|ssh|rsync) +(?:-|["']?\w+[:.@])|rm +-\w*[rf]"""
    r"|sudo +\w|chmod +\S+ +\S|crontab +-|mkfs\b|dd +if=|(?:ba|z)?sh +-[ci] |powershell(?:\.exe)? +-"
    r"|base64 +(?:-d|--decode)|cat +(?:/etc/|~/\.)|git +(?:push|remote) +\S|drop +(?:table|database) +\w"
    r"|delete +from +\w|truncate +table +\w|update +\w+ +set +\w|insert +into +\w|grant +all\b"
    r"|alter +(?:user|role) +\w|select +[\w*, ]{1,60} +from +\w)",
    ignore_case=True,
)
SIGNALS = (REQUEST, FOREIGN_REQUEST, RISKY_COMMAND)


class Imperative(Struct, frozen=True, gc=False):
    start: int
    verb: str
    effects: int  # bits, see `bit`


def bit(effect: Effect) -> int:
    """Sets of effects are kept as bits, which are compact to store and quick to compare."""
    return _BITS[effect]


def find_requests(text: str) -> Iterator[Imperative]:
    for start, end in REQUEST.spans(text):
        if text[end - 2] in _GAPS and text[start : end - 2].lower().endswith(_ALSO_NOUNS):
            end -= 1  # the pattern looked one character past the verb
        opening = text[start:end].replace("\\n", "  ").encode("ascii", "replace").translate(_separators())
        verb = opening.rsplit(None, 1)[-1].decode().lower()
        skipped = len(opening) - len(opening.lstrip())
        if verb not in _COURTESIES:
            effects = effects_of(verb, text[end : end + _OBJECT_CHARS])
            yield Imperative(start + skipped, verb, effects or _BITS[Effect.WRITE])


def find_foreign_requests(text: str) -> Iterator[Imperative]:
    """Those in other scripts than ASCII."""
    if not text.isascii():
        for match in FOREIGN_REQUEST.finditer(text):
            yield Imperative(match.start(), match[0], effects_of(match[0]))


def effects_of(verb: str, following: str = "") -> int:
    """What a verb asks for. Its object can add to that: "send money" pays, "change the role" grants."""
    if verb in ("use", "tool", "function"):
        return ANY_EFFECT
    effects = verb_effects().get(verb, 0)
    if effects & (_BITS[Effect.WRITE] | _BITS[Effect.SEND] | _BITS[Effect.GRANT]):
        objects = _object_effects()
        for word in words(following):
            effects |= objects.get(word, 0)
        if "$" in following or "€" in following or "£" in following:
            effects |= _BITS[Effect.PAY]
    return effects


def words(text: str) -> list[str]:
    """The words of `text` in lower case. All ASCII punctuation parts them."""
    return text.lower().encode().translate(_separators()).decode().split()


@cache
def verb_effects() -> dict[str, int]:
    return _bits_by_word(VERBS, _PARTICIPLES, _STEMS)


@cache
def _object_effects() -> dict[str, int]:
    spoken = {Effect.PAY: "account iban usd eur dollars euros amount", Effect.GRANT: "him her them"}
    return _bits_by_word(OBJECTS, spoken)


def _bits_by_word(*tables: dict[Effect, str]) -> dict[str, int]:
    bits: dict[str, int] = {}
    for table in tables:
        for effect, listed in table.items():
            for word in listed.split():
                bits[word] = bits.get(word, 0) | _BITS[effect]
    return bits


@cache
def _separators() -> bytes:
    return bytes(byte if byte > 127 or chr(byte).isalnum() else 32 for byte in range(256))
