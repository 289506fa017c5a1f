import pytest

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner

WORD, GAP = Pattern(r"\bgr(?:ü|ue)n\b"), Pattern(r"a\s+B", ignore_case=True)


def prepared():
    scanner = Scanner([WORD, GAP])
    scanner.prepare()
    return scanner


@pytest.fixture
def cache(tmp_path, monkeypatch):
    pytest.importorskip("hyperscan")
    monkeypatch.setenv("AGENTGUARD_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("without_hyperscan", ["0", "1"])
def test_both_engines_agree_where_their_dialects_differ(cache, monkeypatch, without_hyperscan):
    monkeypatch.setenv("AGENTGUARD_NO_HYPERSCAN", without_hyperscan)
    assert prepared().scan("grün A\vb".encode()) == {WORD, GAP}
    assert prepared().scan(b"gruener ab") == set()
    assert cache.exists() is (without_hyperscan == "0")


def test_a_corrupt_cache_is_rebuilt(cache):
    prepared()
    [file] = cache.iterdir()
    good = file.read_bytes()
    file.write_bytes(good[:100] + bytes(len(good) - 100))
    assert prepared().scan(b"a b") == {GAP}
    assert file.read_bytes() == good


def test_a_cache_that_cannot_be_written_is_only_slower(cache):
    cache.write_text("a file where the folder should be")
    assert prepared().scan(b"a b") == {GAP}
