import json

from benchmarks import comparisons, published


def test_the_docs_show_the_recorded_figures():
    for path, expected in published.pages().items():
        assert path.read_text(encoding="utf-8") == expected, "Run the benchmarks with --refresh."


def test_a_figure_is_recorded_only_on_request_and_judged_against_its_goal(tmp_path, monkeypatch, capsys):
    record = tmp_path / "speed.json"
    record.write_text(json.dumps({"version": 1, "figures": {}}))
    monkeypatch.setattr(comparisons, "RECORD", record)
    comparisons.report("call", 0.0001, 0.005)
    assert comparisons.recorded() == {}
    monkeypatch.setenv(comparisons.REFRESHING, "1")
    comparisons.report("bulk", 0.3, 0.01)
    assert comparisons.recorded() == {"bulk": [0.3, 0.01]}
    slow, quick = capsys.readouterr().out.splitlines()
    assert slow.endswith("100 µs. Armor, 5 ms. 50.0 times as fast. At least 100: missed")
    assert quick.endswith("30.0 times the time. At most 40: met")
