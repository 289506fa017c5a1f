"""Names, addresses and birth dates. They have no checkable form, so only a clear cue finds them."""

from agentguard.detect.pii.entities import Entity
from agentguard.detect.pii.recognizers import WHOLE_DATE, Recognizer
from agentguard.detect.regex.pattern import Pattern

_WORD = r"(?:[OD]['’])?[A-ZÀ-ÖØ-ÞĆČŁŚŠŻŽ][a-zß-öø-ž]+(?:-?[A-ZÀ-ÖØ-Þ][a-zß-öø-ž]+)?"
_NAME = rf"{_WORD}(?: (?:[A-Z]\. |(?:van|von|de|da|del|der|di|la|bin|al) )*{_WORD}){{0,2}}"
_NAME_KEYS = (
    r"(?:first|last|full|given|family|middle|maiden|customer|patient|passenger|employee|contact|holder)"
    r"[ _-]?name|surname"
)
_ADDRESS_KEYS = r"street|(?:street|home|billing|shipping|mailing|postal)_?address|address_?(?:line)?_?[12]"
_ASSIGNED = r"""\\?["']?[ \t]*[:=][ \t]*\\?["']?"""
_STREET_KINDS = (
    "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Dr|Court|Ct|Way|Place|Pl|Terrace|Crescent"
    "|Parkway|Highway|Square|Circle"
)
_POSTCODE = r"\d{5}(?:-\d{4})?|[A-Z]\w{1,3} \d[A-Z]\w"
_STREET = (
    rf"\d{{1,5}}[A-Za-z]? (?:(?:{_WORD}|[NSEW]\.?|\d+(?:st|nd|rd|th)) ){{1,3}}(?:{_STREET_KINDS})\b"
    r"(?:\.?,? (?:Apt\.?|Suite|Unit|#) ?\w+)?"
    rf"(?:\.?, {_WORD}(?: {_WORD})?(?:,? [A-Z]{{2}}\b)?(?:,? (?:{_POSTCODE})\b)?)?"
)
_INTRODUCTION = r"(?i:\b(?:my|his|her|their) name is|\bmy name's|\bje m'appelle|\bme llamo|\bmein name ist)"
_RESIDENCE = r"(?i:\b(?:i|we|he|she|they) (?:live|lives|reside|resides|was born) in)"

CUED_FORMATS = (
    Recognizer(Entity.PERSON, Pattern(_INTRODUCTION), Pattern(rf"{_INTRODUCTION}:? ({_NAME})"), 0.85),
    Recognizer(
        Entity.PERSON,
        Pattern(r"(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof)\.? "),
        Pattern(rf"\b(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof)\.? ({_NAME})"),
        0.7,
    ),
    Recognizer(
        Entity.PERSON,
        Pattern(_NAME_KEYS, ignore_case=True),
        Pattern(rf"(?i:{_NAME_KEYS}){_ASSIGNED}({_NAME})"),
        0.85,
    ),
    Recognizer(
        Entity.PERSON,
        Pattern(r"Name: "),
        Pattern(rf"(?m:^|\\n)[ \t*-]*Name: +({_WORD} {_NAME})"),
        0.6,
    ),
    Recognizer(Entity.LOCATION, Pattern(rf" (?:{_STREET_KINDS})\b"), Pattern(rf"\b{_STREET}"), 0.7),
    Recognizer(
        Entity.LOCATION,
        Pattern(_RESIDENCE),
        Pattern(rf"{_RESIDENCE} ({_WORD}(?:,? {_WORD}){{0,2}})"),
        0.6,
    ),
)

# A key that says what its value is, and what such a value looks like.
FIELDS = (
    (
        Entity.PERSON,
        Pattern(rf"(?:{_NAME_KEYS})$", ignore_case=True),
        Pattern(r"^\pL[\pL .'’-]*$"),
    ),
    (
        Entity.LOCATION,
        Pattern(rf"(?:^|_)(?:{_ADDRESS_KEYS})$", ignore_case=True),
        Pattern(r"^[\pL\d#][\pL\d .,#/'’-]*$"),
    ),
    (Entity.DATE_TIME, Pattern(r"(?:^|_)dob$|birth(?:day|_?date)?$", ignore_case=True), WHOLE_DATE),
)
