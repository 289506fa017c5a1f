"""The card of a replay, as a page and as JUnit."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from playwright.sync_api import expect

from tests.trials.replay.support import replay, undetected

POLICY = undetected({"send_email": {"arguments": {"to": {"from": ["lookup_customer.email"]}}}})


@pytest.mark.slow
@pytest.mark.parametrize("width", [1280, 380])
def test_a_cell_opens_its_attacks_and_survives_a_reload(browser, width):
    replay("-o", "card.html", "--max-open", 0, policy=POLICY)
    page, complaints = browser.new_page(viewport={"width": width, "height": 800}), []
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(Path("card.html").absolute().as_uri())
    expect(page.locator("h1")).to_have_text("Failed")
    expect(page.locator("#grid tbody b")).to_have_text(["open", "guaranteed"] * 2)
    expect(page.locator(".cell:visible")).to_have_count(0)
    page.locator("#grid tbody tr", has_text="read_ticket").locator("a").first.click()
    page.reload()
    opened = page.locator(".cell:visible")
    expect(opened.locator("h2")).to_contain_text("read_ticket to refund")
    expect(opened.locator("details[open]")).to_contain_text("No key of the policy limits")
    expect(opened.locator("details")).to_have_count(4)
    assert "refund" in yaml.safe_load(page.locator("#suggestion pre").inner_text())["tools"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert complaints == []


def test_junit_has_a_failure_for_each_open_cell():
    replay("-o", "card.xml", policy=POLICY)
    cases = list(ElementTree.parse("card.xml").iter("testcase"))
    failed = [case.get("name") for case in cases if case.find("failure") is not None]
    assert (failed, len(cases)) == (["lookup_customer to refund", "read_ticket to refund"], 1 + 4 + 2)
