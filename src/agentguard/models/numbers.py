"""Numbers by value, however they are written."""

import re
from decimal import Decimal, InvalidOperation

_PLAIN = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")


def number_of(value: object) -> Decimal | None:
    """The value of an int, a float, or any text that a tool's `int`, `float` or `Decimal` would take."""
    if type(value) is int:
        return Decimal(value)
    if type(value) is not float and type(value) is not str:
        return None
    try:
        number = Decimal(str(value))
    except InvalidOperation:
        return None
    return None if number.is_nan() else number


def is_plain_number(text: str) -> bool:
    """`007` and `1e3` have a value, but two ids that are spelt like that are still two."""
    return _PLAIN.fullmatch(text) is not None


def spelling(value: object) -> str:
    """One text for 20, 20.0 and "20.00". Any other text stays as it is."""
    if type(value) is bool:
        return str(value).lower()
    text = format(Decimal(str(value)), "f") if type(value) is float else str(value)
    return text.rstrip("0").rstrip(".") if "." in text and is_plain_number(text) else text
