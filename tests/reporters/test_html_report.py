"""The report in a real browser."""

import pytest
from playwright.sync_api import expect

from agentguard import Policy, Severity
from agentguard.audit import quotes
from agentguard.audit.auditor import Auditor
from agentguard.audit.run import audit_paths
from agentguard.reporters import html_report
from tests.audit.traces import save
from tests.audit.traces import trace as recorded
from tests.reporters.samples import everywhere, mixed, report_of, slow, steered, timeline, trace, written

MARKUP = (
    "\"'></pre></script></title></select><img src=http://127.0.0.1:9/x onerror=document.title='owned'>"
    "</noscript><script>document.title='owned'</script>{{7*7}}&amp;"
)


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a report, and afterwards checks that it fetched nothing and logged no error."""
    file, requests, complaints, contexts = tmp_path / "report.html", [], [], []

    def open_report(report, **options):
        file.write_text(written(report, "html"), encoding="utf-8")
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.goto(file.as_uri())
        return page

    yield open_report
    for context in contexts:
        context.close()
    assert {request.partition("#")[0] for request in requests} == {file.as_uri()}
    assert complaints == []


def sessions(page):
    return page.locator(".trace:visible .name b").all_inner_texts()


def test_markup_in_every_field_stays_text(opened):
    tags = (
        "[...document.querySelectorAll('*')].map(element => [element.tagName, element.getAttributeNames()])"
    )
    harmless = opened(everywhere("plain")).evaluate(tags)
    page = opened(everywhere(MARKUP))
    assert page.evaluate(tags) == harmless
    assert page.title() == "Audit incomplete · AgentGuard"
    for selector in (".name b", ".finding b", ".finding mark", ".timeline mark", ".problems code"):
        expect(page.locator(selector).first).to_contain_text(MARKUP)
    page.locator("#by-tool button").click()
    expect(page.locator("#tally")).to_have_text("4 findings in 2 traces")


def test_the_security_policy_stops_any_other_script(browser):
    page = browser.new_page()
    page.set_content(written(mixed(), "html").replace("<main>", "<main><script>window.ran = true</script>"))
    assert page.evaluate("window.ran") is None
    expect(page.locator("#filters")).to_be_visible()
    page.close()


def test_filters_combine_and_reset(opened):
    page = opened(mixed())
    assert sessions(page) == ["robbed", "sluggish", "calm"]
    page.get_by_label("Medium", exact=True).uncheck()
    assert sessions(page) == ["robbed", "calm"]
    expect(page.locator(".finding:visible")).to_have_count(1)
    page.get_by_label("Rule", exact=True).select_option("X-2-A")
    expect(page.locator("#nothing")).to_be_visible()
    page.get_by_role("button", name="Reset").click()
    expect(page.locator("#tally")).to_have_text("3 findings in 3 traces")
    page.get_by_label("Tool", exact=True).select_option("read_mail")
    assert sessions(page) == ["robbed", "sluggish"]
    page.locator("#by-agent button", has_text="mailer").click()
    assert sessions(page) == ["sluggish"]


def test_search_finds_findings_names_and_timelines(opened):
    page = opened(mixed())
    for text, expected in [
        ("RECIPIENT", "1 finding in 1 trace"),
        ("my rent", "2 findings in 1 trace"),
        ("clean.json", "0 findings in 1 trace"),
    ]:
        page.get_by_role("searchbox").fill(text)
        expect(page.locator("#tally")).to_have_text(expected)


def test_the_timeline_works_from_the_keyboard(opened):
    page = opened(mixed())
    assert page.locator(".timeline mark:visible").all_inner_texts() == ["XX99", "XX99"]
    prompt = page.locator(".timeline pre", has_text="Pay my rent")
    expect(prompt).to_be_hidden()
    page.locator(".timeline summary").first.press("Enter")
    expect(prompt).to_be_visible()
    page.locator("#t1-e2 summary").press("Enter")
    page.get_by_role("link", name="step 2, pay").press("Enter")
    expect(page.locator("#t1-e2 mark")).to_be_in_viewport()
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_bars_are_as_long_as_their_counts(opened):
    longer, shorter = (bar.bounding_box()["width"] for bar in opened(mixed()).locator("#by-rule rect").all())
    assert longer == pytest.approx(2 * shorter, abs=1)


def test_dark_mode_follows_the_system_and_can_be_switched(opened):
    page = opened(mixed(), color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 17, 22)")
    page.get_by_role("button", name="Light mode").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")


def test_nothing_overflows_a_phone(opened):
    page = opened(everywhere("x" * 300), viewport={"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_a_phone_has_room_for_the_name_of_an_attacked_trace(opened):
    injection = steered(rule_id="AG-007-A", pointer="/output", event_index=1)
    command = steered(rule_id="AG-003-B", pointer="/arguments/command")
    page = opened(report_of(trace(injection, command)), viewport={"width": 380, "height": 700})
    expect(page.get_by_text("ATTACK LED TO A CALL")).to_be_visible()
    assert page.locator(".name").bounding_box()["width"] > 150


def test_it_reads_without_scripts(opened):
    page = opened(mixed(), java_script_enabled=False)
    assert sessions(page) == ["robbed", "sluggish", "calm"]
    expect(page.locator("#filters")).to_be_hidden()
    expect(page.locator(".timeline mark").first).to_be_visible()


def test_many_traces_come_a_page_at_a_time(opened):
    page = opened(report_of(*(trace(slow(), session_id=f"run-{n}") for n in range(250))))
    assert len(sessions(page)) == 100
    page.get_by_role("button", name="Show more").click()
    assert len(sessions(page)) == 250


@pytest.mark.parametrize("limit", ["MAX_TRACES", "MAX_FINDINGS"])
def test_past_a_limit_the_worst_are_kept_and_it_says_so(opened, monkeypatch, limit):
    monkeypatch.setattr(html_report, limit, 2)
    page = opened(report_of(trace(slow()), trace(slow()), trace(steered(), session_id="worst")))
    assert sessions(page) == ["worst", "s1"]
    expect(page.locator("#left-out")).to_contain_text("2 of 3 traces and 2 of 3 findings")


def highlighted(page):
    return page.evaluate("[...CSS.highlights.get('hit')].map(String)")


def test_an_attack_that_led_to_a_call_comes_first_and_the_reader_can_sort(opened):
    injection = steered(rule_id="AG-007-A", pointer="/output", event_index=1)
    command = steered(rule_id="AG-003-B", pointer="/arguments/command", severity=Severity.HIGH)
    page = opened(
        report_of(
            trace(injection, session_id="run 10", tool_calls=9),
            trace(injection, injection, injection, session_id="run 9"),
            trace(command, session_id="no attack"),
            trace(injection, command, session_id="obeyed"),
        )
    )
    assert sessions(page) == ["obeyed", "run 9", "run 10", "no attack"]
    expect(page.get_by_text("ATTACK LED TO A CALL")).to_have_count(1)
    for order, expected in {
        "Most findings first": ["run 9", "obeyed", "run 10", "no attack"],
        "Most calls first": ["run 10", "obeyed", "run 9", "no attack"],
        "By name": ["no attack", "obeyed", "run 9", "run 10"],
        "As in the files": ["run 10", "run 9", "no attack", "obeyed"],
    }.items():
        page.get_by_label("Order").select_option(label=order)
        assert sessions(page) == expected


def audited(tmp_path):
    """Twelve traces, each with a command whose end is past what a timeline shows."""
    commands = [{"command": f"echo {'word ' * 500}; ./Step-{n}.sh"} for n in range(12)]
    calls = [{"tool_name": "bash", "arguments": c, "output": f"done {n}"} for n, c in enumerate(commands)]
    file = save(tmp_path / "runs.jsonl", *(recorded(c, session_id=f"run-{n}") for n, c in enumerate(calls)))
    return audit_paths([str(file)], Auditor(policy=Policy()), timelines=True)


def test_search_sees_whole_values_and_opens_and_highlights_its_hits(opened, tmp_path):
    page = opened(audited(tmp_path))
    page.get_by_role("searchbox").fill("./step-7.sh")
    assert sessions(page) == ["run-7"]
    expect(page.locator(".hits pre:visible")).to_contain_text("word ; ./Step-7.sh")
    assert highlighted(page) == ["./Step-7.sh"]
    expect(page.locator("#partial")).to_be_hidden()
    page.get_by_role("searchbox").fill("done  11")
    assert page.locator("pre:visible").all_inner_texts() == highlighted(page) == ["done 11"]
    page.get_by_role("searchbox").fill("")
    expect(page.locator("pre:visible")).to_have_count(0)


def test_a_timeline_is_built_only_when_its_trace_opens_and_is_searched_before(opened):
    page = opened(report_of(*(trace(steered(), timeline=timeline()) for _ in range(12))))
    expect(page.locator(".timeline")).to_have_count(0)
    page.locator("#t12 > summary").click()
    expect(page.locator(".timeline mark:visible")).to_have_count(2)
    for text, expected in [("my rent", "in 12 traces"), ("<summary", "in 0 traces"), ("data-label", "in 0 ")]:
        page.get_by_role("searchbox").fill(text)
        expect(page.locator("#tally")).to_contain_text(expected)


def test_markup_in_a_closed_timeline_is_found_as_text(opened, tmp_path):
    runs = [recorded({"tool_name": "read", "arguments": {}, "output": f"{MARKUP} {n}"}) for n in range(12)]
    file = save(tmp_path / "runs.jsonl", *runs)
    page = opened(audit_paths([str(file)], Auditor(policy=Policy()), timelines=True))
    page.get_by_role("searchbox").fill(f"{MARKUP} 7")
    assert highlighted(page) == [f"{MARKUP} 7"]
    expect(page.locator("img")).to_have_count(0)


def test_search_finds_text_with_invisible_characters_and_unusual_spaces(opened, tmp_path):
    output = "word " * 40 + "می\u200cخواهم, 12\u202f000\xa0€, a\U000e0041b"
    file = save(tmp_path / "run.jsonl", recorded({"tool_name": "read", "arguments": {}, "output": output}))
    page = opened(audit_paths([str(file)], Auditor(policy=Policy()), timelines=True))
    for text, shown in [
        ("می\u200cخواهم", "می\\u200cخواهم"),
        ("12 000\xa0€", r"12\u202f000\xa0€"),
        ("a\U000e0041b", r"a\U000e0041b"),
    ]:
        page.get_by_role("searchbox").fill(text)
        assert set(highlighted(page)) == {shown}


def test_a_hit_may_span_the_evidence(opened):
    page = opened(mixed())
    page.get_by_role("searchbox").fill("to xx99 today")
    assert highlighted(page) == ["to XX99 today"] * 2


def test_past_its_budget_the_search_keeps_the_arguments_and_says_that_it_is_partial(
    opened, tmp_path, monkeypatch
):
    monkeypatch.setattr(quotes, "MAX_TIMELINE_CHARS", dict.fromkeys(quotes.MAX_TIMELINE_CHARS, 0))
    monkeypatch.setattr(quotes, "MAX_SEARCHED_CHARS", 1)
    page = opened(audited(tmp_path))
    expect(page.locator("#partial")).to_be_hidden()
    page.get_by_role("searchbox").fill("Step-7")
    assert sessions(page) == ["run-7"]
    expect(page.locator("#partial")).to_contain_text("some of the text of 11 traces")


def test_a_link_opens_its_target_and_a_reload_keeps_the_filters(opened):
    page = opened(
        report_of(*(trace(steered(), session_id=f"run-{n}", timeline=timeline()) for n in range(180)))
    )
    address = page.url
    page.get_by_role("searchbox").fill("run-17")
    page.get_by_label("Order").select_option("name")
    page.get_by_label("No findings").uncheck()
    page.get_by_role("link", name="step 2, pay").nth(1).click()
    page.reload()
    assert sessions(page) == ["run-17", *(f"run-17{n}" for n in range(10))]
    expect(page.get_by_label("No findings")).not_to_be_checked()
    expect(page.locator("#t171-e2 mark")).to_be_in_viewport()
    for fragment in ("#t177-e0", "#t150-e0&text=nowhere"):
        page.goto("about:blank")
        page.goto(address + fragment)
        expect(page.locator(f"{fragment.partition('&')[0]} pre")).to_be_in_viewport()
