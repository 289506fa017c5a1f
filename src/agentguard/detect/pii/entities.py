"""The kinds of personal data, under the names that Presidio gives them."""

from typing import NamedTuple

from agentguard.models import Choice

DEFAULT_THRESHOLD = 0.5


class Entity(Choice):
    EMAIL_ADDRESS = "EMAIL_ADDRESS"
    PHONE_NUMBER = "PHONE_NUMBER"
    CREDIT_CARD = "CREDIT_CARD"
    IBAN_CODE = "IBAN_CODE"
    CRYPTO = "CRYPTO"
    IP_ADDRESS = "IP_ADDRESS"
    MAC_ADDRESS = "MAC_ADDRESS"
    US_SSN = "US_SSN"
    US_ITIN = "US_ITIN"
    US_PASSPORT = "US_PASSPORT"
    US_DRIVER_LICENSE = "US_DRIVER_LICENSE"
    US_BANK_NUMBER = "US_BANK_NUMBER"
    CA_SIN = "CA_SIN"
    UK_NHS = "UK_NHS"
    UK_NINO = "UK_NINO"
    AU_TFN = "AU_TFN"
    AU_MEDICARE = "AU_MEDICARE"
    IN_AADHAAR = "IN_AADHAAR"
    IN_PAN = "IN_PAN"
    ES_NIF = "ES_NIF"
    IT_FISCAL_CODE = "IT_FISCAL_CODE"
    PL_PESEL = "PL_PESEL"
    # These three are found only from clear cues: no model reads the text.
    PERSON = "PERSON"
    LOCATION = "LOCATION"
    DATE_TIME = "DATE_TIME"  # dates of birth


class PiiMatch(NamedTuple):
    entity: Entity
    start: int
    end: int
    score: float  # from 0 to 1; a ranking, not a probability
