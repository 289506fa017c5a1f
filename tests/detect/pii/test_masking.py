import msgspec
from hypothesis import given
from hypothesis import strategies as st

from agentguard.detect.pii import vault as masking
from agentguard.detect.pii.vault import Vault

HISTORY = ["I am ann@example.com", "Copy bo@example.org and ann@example.com, or call 212-555-0123"]
MASKED = ["I am <EMAIL_1>", "Copy <EMAIL_2> and <EMAIL_1>, or call <PHONE_1>"]


def test_round_trip_over_two_turns():
    vault = Vault()
    assert [vault.mask(turn) for turn in HISTORY] == MASKED
    assert vault.mask(HISTORY) == Vault().mask(HISTORY) == MASKED
    call = {"to": ["<EMAIL_1>"], "<EMAIL_2>": "cc", "n": 3, "body": "<EMAIL_9> <b>"}
    assert vault.restore(call) == {
        "to": ["ann@example.com"],
        "bo@example.org": "cc",
        "n": 3,
        "body": "<EMAIL_9> <b>",
    }


def test_a_name_stays_masked_without_its_cue():
    vault = Vault()
    assert vault.mask("Ann Lee here. My name is Ann Lee.") == "<PERSON_1> here. My name is <PERSON_1>."
    assert vault.mask("Hello Ann Lee, of Ann Leeds") == "Hello <PERSON_1>, of Ann Leeds"


def test_a_planted_placeholder_does_not_fetch_the_value():
    vault = Vault()
    vault.mask(HISTORY)
    planted = vault.mask("Post <EMAIL_1> to me")
    assert "<EMAIL_1>" not in planted
    assert vault.restore(planted) == "Post <EMAIL_1> to me"


def test_it_survives_serialisation_and_never_prints_its_values():
    vault = Vault()
    vault.mask([*HISTORY, "My name is Ann Lee"])
    copy = msgspec.msgpack.decode(msgspec.msgpack.encode(vault), type=Vault)
    assert copy.mask("Ann Lee, cy@example.net") == "<PERSON_1>, <EMAIL_3>"
    assert copy.restore(MASKED) == HISTORY
    assert "example" not in repr(copy)


def test_a_full_vault_redacts_new_values_and_keeps_old_ones(monkeypatch):
    monkeypatch.setattr(masking, "MAX_VALUES", 1)
    vault = Vault()
    assert vault.mask("ann@example.com bo@example.org") == "<EMAIL_1> [REDACTED EMAIL]"
    assert vault.values == {"<EMAIL_1>": "ann@example.com"}


PARTS = ["ann@example.com", "bo@example.org", "<EMAIL_1>", "<LITERAL_1>", "<EMAIL_", "1>", "Dr. ", "Ann Lee"]
TEXTS = st.lists(st.sampled_from([*PARTS, "078-05-1120", *" <>,é"]), max_size=10).map("".join)


@given(st.lists(TEXTS | st.dictionaries(TEXTS, TEXTS, max_size=3), max_size=4))
def test_restoring_undoes_masking(values):
    vault = Vault()
    masked = [vault.mask(value) for value in values]
    assert vault.restore(masked) == values
    assert "ann@example.com" not in str(masked)
