from playwright.sync_api import expect

from tests.server.support import OVERRIDE
from tests.server.upstream import Say

MARKUP = "<img src=x onerror=alert(1)> <b>bold</b>"


def test_the_page_shows_what_fired(browser, gateway_for, upstream, rails_root):
    def send(text):
        answered = page.locator(".fired").count()
        page.get_by_label("Message").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator(".fired")).to_have_count(answered + 1, timeout=60_000)
        return page.locator("#messages > li").last

    upstream.script.append(Say(MARKUP))
    page, problems = browser.new_page(), []
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("pageerror", problems.append)
    page.goto(gateway_for(upstream=None, config=str(rails_root)).url)
    expect(page.get_by_label("Model")).to_have_value("house", timeout=60_000)
    page.get_by_label("Rails").select_option("words")

    assert send("Hi").locator(".said").inner_text() == MARKUP
    assert send("A turnip?").locator(".badge.bad").all_inner_texts() == [
        "blocked",
        "input: regex check input",
    ]
    assert "AG-008-A" in send(OVERRIDE).locator(".badge.bad").all_inner_texts()
    assert send("Hi again").locator(".said").inner_text() == "Hello."
    assert "AG-008-A" not in page.locator(".fired").last.inner_text()
    assert problems == []


def test_the_page_can_be_left_out(gateway_for):
    assert gateway_for(chat_page=False).http.get("/").status_code == 404
