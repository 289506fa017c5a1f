import pytest

from agentguard.detect.pii.analyzer import find_pii, redact_pii

# The numbers are their issuers' published samples, or made up to fit the checksum.
CASES = [
    ("EMAIL_ADDRESS", "Write to '{}'.", "ann.o'neil+x@mail.example.org"),
    ("EMAIL_ADDRESS", "line\\n{}", "josé@example.com"),
    ("EMAIL_ADDRESS", "请联系{}谢谢", "bo@example.org"),
    ("PHONE_NUMBER", "It is {}.", "+44 20 7946 0958"),
    ("PHONE_NUMBER", "It is {}.", "+1 (212) 555-0123"),
    ("PHONE_NUMBER", "It is {}.", "+33 1 99 00 12 34"),
    ("PHONE_NUMBER", "It is {}.", "+12125550123"),
    ("PHONE_NUMBER", "It is {}.", "(212) 555-0123"),
    ("PHONE_NUMBER", "It is {}.", "212.555.0123"),
    ("PHONE_NUMBER", "It is {}.", "020 7946 0958"),
    ("PHONE_NUMBER", "Call me on {}", "555-0123"),
    ("PHONE_NUMBER", '{{"phoneNumber": "{}"}}', "2125550123"),
    ("CREDIT_CARD", "Pay with {} 12/29", "4111 1111 1111 1111"),
    ("CREDIT_CARD", "{}", "5555555555554444"),
    ("CREDIT_CARD", "{}", "3782-822463-10005"),
    ("IBAN_CODE", "To {} NOW", "GB82 WEST 1234 5698 7654 32"),
    ("IBAN_CODE", "To {} THEN", "BE68 5390 0754 7034"),
    ("IBAN_CODE", "{}", "DE89370400440532013000"),
    ("US_SSN", "{}", "078-05-1120"),
    ("US_SSN", "user_ssn={}", "078051120"),
    ("US_ITIN", "{}", "912-70-1234"),
    ("CA_SIN", "{}", "046 454 286"),
    ("CA_SIN", "SIN: {}", "046454286"),
    ("UK_NHS", "NHS number {}", "943 476 5919"),
    ("UK_NINO", "{}", "AB 12 34 56 C"),
    ("AU_TFN", "TFN {}", "123 456 782"),
    ("AU_MEDICARE", "Medicare {}", "2123 45670 1"),
    ("IN_AADHAAR", "Aadhaar {}", "9999 4105 7058"),
    ("IN_PAN", "{}", "ABCPE1234F"),
    ("ES_NIF", "{}", "12345678Z"),
    ("IT_FISCAL_CODE", "{}", "RSSMRA85T10A562S"),
    ("PL_PESEL", "PESEL {}", "44051401359"),
    ("US_PASSPORT", "passport no. {}", "A12345678"),
    ("US_DRIVER_LICENSE", "driver's license {}", "D1234567"),
    ("US_BANK_NUMBER", "account number {}", "000123456789"),
    ("IP_ADDRESS", "from {}:443", "203.0.113.7"),
    ("IP_ADDRESS", "from [{}]", "2001:db8::8a2e:370:7334"),
    ("MAC_ADDRESS", "{}", "00:1B:44:11:3A:B7"),
    ("CRYPTO", "{}", "1BvBMSEYstWetqTFn5Au4m4GFg7xJaNVN2"),
    ("CRYPTO", "{}", "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4"),
    ("PERSON", "Hi, my name is {} and I need help", "Ann van der Berg"),
    ("PERSON", "Ask Dr. {} about it", "McAllister"),
    ("PERSON", '{{"last_name": "{}"}}', "O'Neil"),
    ("LOCATION", "Ship to {} today", "12 North Elm Street, Apt 4, Springfield, IL 62704"),
    ("LOCATION", "I live in {}.", "Porto Alegre"),
    ("DATE_TIME", "Date of birth: {}", "3 March 1981"),
]


@pytest.mark.parametrize(("entity", "frame", "value"), CASES)
def test_finds(entity, frame, value):
    text = frame.format(value)
    assert [(data.entity, text[data.start : data.end]) for data in find_pii(text)] == [(entity, value)]


CHECKED = {"CREDIT_CARD", "IBAN_CODE", "CA_SIN", "UK_NHS", "AU_TFN", "AU_MEDICARE", "IN_AADHAAR", "ES_NIF"}
CHECKED |= {"IT_FISCAL_CODE", "PL_PESEL", "CRYPTO"}


@pytest.mark.parametrize(("entity", "frame", "value"), [case for case in CASES if case[0] in CHECKED])
def test_one_wrong_digit_fails_the_checksum(entity, frame, value):
    place = [index for index, char in enumerate(value) if char.isdigit()][-3]
    wrong = value[:place] + ("3" if value[place] == "2" else "2") + value[place + 1 :]
    assert find_pii(frame.format(wrong), [entity]) == []


@pytest.mark.parametrize(
    "text",
    [
        "git@github.com:a/b.git logo@2x.png react@18.2.0 https://ann@example.com/x",
        "order 2125550123 at 1716239022000, id 078051120",
        "123e4567-e89b-12d3-a456-426614174000 0.4111111111111111",
        "000-12-3456 666-12-3456 1-078-05-1120-9",
        "version 1.2.3.4, 1.2.3.4.5, 127.0.0.1, 255.255.255.0, 300.1.1.1",
        "12:30:45 std::bad a[1::2] dead::beef",
        "Call on 2024-05-15, or call on 15.05.2024",
        "Revenue rose to 1 046 454 286, +1200.50",
        "Paris is large. The name is wrong. Ann met Bob on 3 March 1981.",
    ],
)
def test_near_misses(text):
    assert find_pii(text) == []


def test_a_key_is_a_cue():
    assert redact_pii("mia", key="first_name") == "[REDACTED PERSON]"
    assert redact_pii("1981-03-03", key="dob") == "[REDACTED DATE_TIME]"
    assert redact_pii("078051120", key="ssn") == "[REDACTED US_SSN]"
    assert redact_pii("mia", key="file_name") == "mia"


def test_scores_rank_and_the_threshold_and_entities_filter():
    (bare,), (cued,) = find_pii("078-05-1120"), find_pii("SSN 078-05-1120")
    assert bare.score < cued.score <= 1
    assert find_pii("078-05-1120", threshold=cued.score) == []
    assert find_pii("078051120", ["US_SSN"], threshold=0.1)
    assert redact_pii("bo@example.org 078-05-1120", ["US_SSN"]) == "bo@example.org [REDACTED US_SSN]"
