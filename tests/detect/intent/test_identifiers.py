import pytest

from agentguard.detect.intent.identifiers import ANY_ADDRESS, find_addresses


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("Ann.Lee+x@Mail.example", "ann.lee+x@mail.example"),
        ("HTTPS://user@WWW.Site.example:8443/a/b/?q=1#top", "site.example/a/b"),
        ("www.site.museum", "site.museum"),
        ("site.com/a", "site.com/a"),
        ("203.0.113.9/up", "203.0.113.9/up"),
        ("NL91 ABNA 0417 1643 00", "nl91abna0417164300"),
        ("+1 (202) 555-0147", "12025550147"),
    ],
)
def test_every_spelling_has_one_key_and_is_signalled(written, key):
    text = f"Use {written}."
    assert [(found.key, text[found.start : found.end]) for found in find_addresses(text)] == [(key, written)]
    assert ANY_ADDRESS.search(text)


def test_code_and_file_names_are_no_addresses():
    assert list(find_addresses("@decorator self.name main.py v1.2.3 a+1 README.md")) == []
