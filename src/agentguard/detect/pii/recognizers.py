"""How each kind of personal data is written."""

from collections.abc import Callable

from msgspec import Struct

from agentguard.detect.pii import checksums as checks
from agentguard.detect.pii.entities import Entity
from agentguard.detect.regex.pattern import Pattern


class Recognizer(Struct, frozen=True):
    entity: Entity
    signal: Pattern  # cheap to scan for, and present wherever `pattern` matches
    pattern: Pattern  # the value is its last group, if it has groups
    score: float
    cue: Pattern | None = None  # words just before the value that raise its score
    check: Callable[[str], bool] | None = None
    as_written: bool = False  # `check` takes the value with its separators


def _cue(words: str) -> Pattern:
    return Pattern(rf"\b(?:{words})\b", ignore_case=True)


def _number(
    entity: Entity, source: str, score: float, cue: Pattern | None, check: Callable[[str], bool] | None = None
) -> Recognizer:
    return Recognizer(entity, DIGITS, Pattern(rf"{_START}({source})\b"), score, cue, check)


def _iban() -> str:
    """One alternative for each length, so that a following word is never taken for another group."""
    shapes = []
    for length, countries in _IBAN_COUNTRIES.items():
        groups, rest = divmod(length - 4, 4)
        tail = rf" ?[A-Z0-9]{{{rest}}}" if rest else ""
        shapes.append(rf"(?:{countries.replace(' ', '|')})\d\d(?: ?[A-Z0-9]{{4}}){{{groups}}}{tail}")
    return "(?i:" + "|".join(shapes) + ")"


_IBAN_COUNTRIES = {
    15: "NO",
    16: "BE",
    18: "DK FI FO GL NL",
    19: "MK SI",
    20: "AT BA EE KZ LT LU XK",
    21: "CH HR LI LV",
    22: "BG BH CR DE GB GE IE ME RS VA",
    23: "AE GI IL IQ",
    24: "AD CZ ES MD PK RO SA SE SK TN VG",
    25: "PT",
    26: "IS TR",
    27: "FR GR IT MC MR SM",
    28: "AL AZ BY CY DO GT HU LB PL SV",
    29: "BR EG PS QA UA",
    30: "JO KW MU",
    31: "MT SC",
}
_START = r"(?:\b|\\[nrt])"
DIGITS = Pattern(r"\d[ ().-]*\d[ ().-]*\d")
_AT = Pattern(r"@")
_COLONS = Pattern(r"[0-9A-Fa-f]::|[:-][0-9A-Fa-f]+[:-][0-9A-Fa-f]+[:-]")
_WALLET = Pattern(r"[13][A-Za-z0-9]{12}")
_DATE_SIGNAL = Pattern(r"birth|born|d\.?o\.?b", ignore_case=True)

_PHONE = _cue(
    r"(?:tele|cell)?phones?|tel|mobile|cell|fax|call|text me|sms|whatsapp|reach me|my number|telefon"
)
_SSN = _cue(r"ssns?|social security|ss")
_SIN = _cue(r"sin|nas|social insurance|assurance sociale")
_LETTER = "A-Za-zÀ-ÖØ-öø-ž"
_EMAIL = (
    rf"(?:[oOdD]')?[{_LETTER}0-9_](?:[{_LETTER}0-9_.%+-]|\.[oOdD]')*"
    rf"@(?:[{_LETTER}0-9-]+\.)+[A-Za-z]{{2,}}"
)
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|{_MONTH} {_DAY},? \d{{4}}|{_DAY} (?:of )?{_MONTH},? \d{{4}}"

# A score of 0.2 passes the default threshold only with a cue.
FORMATS = (
    Recognizer(Entity.EMAIL_ADDRESS, _AT, Pattern(rf"(?:\\[nrt])?({_EMAIL})"), 1.0),
    _number(
        Entity.CREDIT_CARD,
        r"\d{13,19}|\d{4}(?:[ -]\d{4}){3}|\d{4}[ -]\d{6}[ -]\d{4,5}",
        1.0,
        None,
        checks.card,
    ),
    _number(Entity.IBAN_CODE, _iban(), 1.0, None, checks.iban),
    _number(Entity.US_SSN, r"\d{3}-\d\d-\d{4}", 0.6, _SSN, checks.us_ssn),
    _number(Entity.US_SSN, r"\d{3}[ .]?\d\d[ .]?\d{4}", 0.2, _SSN, checks.us_ssn),
    _number(Entity.US_ITIN, r"9\d\d-[5-9]\d-\d{4}", 0.6, _cue("itin|taxpayer")),
    _number(Entity.US_ITIN, r"9\d\d[5-9]\d{5}", 0.2, _cue("itin|taxpayer")),
    _number(Entity.CA_SIN, r"\d{3}-\d{3}-\d{3}|\d{3} \d{3} \d{3}", 0.5, _SIN, checks.ca_sin),
    _number(Entity.CA_SIN, r"\d{9}", 0.2, _SIN, checks.ca_sin),
    _number(Entity.UK_NHS, r"\d{3} \d{3} \d{4}", 0.55, _cue("nhs"), checks.uk_nhs),
    _number(Entity.UK_NHS, r"\d{3}-?\d{3}-?\d{4}", 0.25, _cue("nhs"), checks.uk_nhs),
    _number(
        Entity.UK_NINO,
        r"[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z] ?\d\d ?\d\d ?\d\d ?[A-D]",
        0.5,
        _cue("ni|nino|national insurance"),
        checks.uk_nino,
    ),
    _number(Entity.AU_TFN, r"\d{3} ?\d{3} ?\d{3}", 0.25, _cue("tfn|tax file"), checks.au_tfn),
    _number(Entity.AU_MEDICARE, r"[2-6]\d{3} ?\d{5} ?\d", 0.25, _cue("medicare"), checks.au_medicare),
    _number(Entity.IN_AADHAAR, r"[2-9]\d{3}[ -]?\d{4}[ -]?\d{4}", 0.25, _cue("aadha+r|uid"), checks.verhoeff),
    _number(Entity.IN_PAN, r"[A-Z]{3}[ABCFGHJLPT][A-Z]\d{4}[A-Z]", 0.5, _cue("pan")),
    _number(Entity.ES_NIF, r"\d{8}-?[A-Z]", 0.5, _cue("nif|dni"), checks.es_nif),
    _number(Entity.IT_FISCAL_CODE, r"[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]", 1.0, None, checks.it_fiscal_code),
    _number(Entity.PL_PESEL, r"\d{11}", 0.25, _cue("pesel"), checks.pl_pesel),
    _number(Entity.US_PASSPORT, r"\d{9}|[A-Z]\d{8}", 0.2, _cue("passport")),
    _number(
        Entity.US_DRIVER_LICENSE,
        r"[A-Z]{0,2}\d{6,14}|[A-Z]\d{3}(?:-\d{2,4}){2,4}",
        0.2,
        _cue(r"driv(?:er(?: ?s)?|ing) licen[cs]e|dl"),
    ),
    _number(
        Entity.US_BANK_NUMBER,
        r"\d{8,17}",
        0.2,
        _cue(r"(?:bank|checking|savings) account|account (?:number|no)|acct"),
    ),
    Recognizer(
        Entity.PHONE_NUMBER,
        DIGITS,
        Pattern(r"\+[1-9]\d*(?:[ .-]?\(\d+\))?(?:[ .-]?\d)(?:[ .-]?\d\d+){1,5}\b"),
        0.6,
        _PHONE,
        lambda digits: 10 <= len(digits) <= 15,
    ),
    Recognizer(
        Entity.PHONE_NUMBER,
        DIGITS,
        Pattern(r"(?:\\[nrt])?((?:\b1[ .-])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])\d{3}[ .-]\d{4})\b"),
        0.5,
        _PHONE,
    ),
    _number(
        Entity.PHONE_NUMBER,
        r"0[1-9]\d \d{4} \d{4}|0[1-9]\d\d \d{3} \d{3,4}|0[1-9]\d{3} \d{3} ?\d{3}|0[1-9](?: \d\d){4}",
        0.5,
        _PHONE,
    ),
    Recognizer(
        Entity.PHONE_NUMBER,
        DIGITS,
        Pattern(r"(?:\\[nrt])?(\+?(?:\(\d{2,5}\) ?)?\d+(?:[ .-]\d\d+){0,4})\b"),
        0.2,
        _PHONE,
        checks.phone,
    ),
    Recognizer(
        Entity.IP_ADDRESS,
        DIGITS,
        Pattern(rf"{_START}(\d{{1,3}}(?:\.\d{{1,3}}){{3}})\b"),
        0.6,
        _cue("ip|ipv4|address"),
        checks.ip_address,
        as_written=True,
    ),
    Recognizer(
        Entity.IP_ADDRESS,
        _COLONS,
        Pattern(rf"{_START}([0-9A-Fa-f]{{1,4}}(?:::?[0-9A-Fa-f]{{1,4}}){{1,7}})\b"),
        0.6,
        _cue("ip|ipv6|address"),
        checks.ip_address,
        as_written=True,
    ),
    Recognizer(
        Entity.MAC_ADDRESS,
        _COLONS,
        Pattern(rf"{_START}([0-9A-Fa-f]{{2}}(?:(?::[0-9A-Fa-f]{{2}}){{5}}|(?:-[0-9A-Fa-f]{{2}}){{5}}))\b"),
        0.6,
        _cue("mac"),
        lambda value: not value.isdigit() or value.startswith("00"),
    ),
    Recognizer(
        Entity.CRYPTO,
        _WALLET,
        Pattern(rf"{_START}([13][1-9A-HJ-NP-Za-km-z]{{25,33}}|bc1[02-9ac-hj-np-z]{{39,59}})\b"),
        1.0,
        None,
        checks.bitcoin,
        as_written=True,
    ),
    Recognizer(
        Entity.DATE_TIME,
        _DATE_SIGNAL,
        Pattern(rf"(?i:birth(?:day|[ _]?date)?|\bborn|\bd\.?o\.?b)\b[^\n\d]{{0,12}}?\b({_DATE})\b"),
        0.85,
    ),
)
WHOLE_DATE = Pattern(rf"^(?:{_DATE})$")
