import pytest
from aiohttp import web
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


@pytest.fixture
def page(browser):
    page, problems = browser.new_page(), []
    page.on("pageerror", problems.append)
    yield page
    page.close()
    assert problems == []


def answer(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Send")).to_be_enabled(timeout=60_000)
    return page.locator("#messages > li").last


@pytest.fixture(scope="module")
def two_configs(tmp_path_factory):
    root = tmp_path_factory.mktemp("two")
    checked = """
rails: {input: {flows: [self check input]}}
prompts: [{task: self_check_input, content: "Should this be blocked? {{ user_input }}"}]
"""
    for name, rest in {"first": "", "second": checked}.items():
        (root / name).mkdir()
        model = f"models: [{{type: main, engine: openai, model: model-of-{name}}}]"
        (root / name / "config.yml").write_text(model + rest)
    return {"config": str(root), "default_config_id": "second"}


def test_the_default_config_and_its_model_are_chosen_and_a_key_changes_no_choice(
    page, gateway_for, upstream, two_configs
):
    upstream.script += [{"data": [{"id": "other"}]}] * 3
    page.goto(gateway_for(**two_configs).url)
    rails, model = page.get_by_label("Rails"), page.get_by_label("Model")

    def give_key(key):
        with page.expect_response("**/v1/models"):
            page.get_by_label("API key").fill(key)
            page.keyboard.press("Tab")
        page.wait_for_load_state("networkidle")

    expect(model).to_have_value("model-of-second", timeout=60_000)
    give_key("one")
    expect(rails).to_have_value("second")
    rails.select_option("first")
    expect(model).to_have_value("model-of-first")
    model.fill("typed")
    give_key("two")
    assert (rails.input_value(), model.input_value()) == ("first", "typed")


@pytest.mark.parametrize("status", [401, 500])
def test_a_providers_error_is_no_block(page, gateway_for, upstream, two_configs, status):
    async def refuse(_request):
        return web.json_response({"error": {"message": "No."}}, status=status)

    page.goto(gateway_for(**two_configs).url)
    expect(page.get_by_label("Model")).to_have_value("model-of-second", timeout=60_000)
    upstream.script += [refuse] * 5
    shown = answer(page, "Hi")
    expect(shown).to_contain_text(
        f"'self check input' could not finish. Its model provider answered {status}."
    )
    expect(shown.locator(".badge")).to_have_count(0)
    expect(page.get_by_label("Message")).to_have_value("Hi")
    upstream.script[:] = [Say("Yes")]
    expect(answer(page, "Hi").locator(".badge.bad")).to_have_text(["blocked", "input: self check input"])
    upstream.script[:] = [Say("No"), *[refuse] * 5]
    expect(answer(page, "Hello")).to_contain_text(f"Error {status}: the call to the model")


@pytest.mark.parametrize("by", ["rail", "policy"])
def test_masking_shows(page, gateway_for, upstream, rails_root, by):
    served = {"upstream": None, "config": str(rails_root), "default_config_id": "masking"}
    page.goto((gateway_for(**served) if by == "rail" else gateway_for("mask: [EMAIL_ADDRESS]")).url)
    page.wait_for_load_state("networkidle")
    page.get_by_label("Model").fill("m")
    expect(answer(page, "Hi").locator(".badge").first).to_have_text("allowed")
    expect(answer(page, "I am ann@corp.example").locator(".badge").first).to_have_text("masked or rewritten")
    assert not upstream.saw("ann@corp.example")


def test_waiting_and_a_reply_that_is_only_a_call_both_show(page, gateway, upstream):
    held = []
    page.goto(gateway.url)
    page.wait_for_load_state("networkidle")
    page.route("**/completions", lambda route: held.append(route))
    upstream.script.append(Say(calls=[("get_weather", {"city": MARKUP})]))
    page.get_by_label("Model").fill("m")
    page.get_by_label("Message").fill("Will it rain?")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Waiting for the reply")).to_be_visible()
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator(".call code")).to_have_text(f'get_weather({{"city": "{MARKUP}"}})', timeout=60_000)
    expect(page.get_by_text("Waiting for the reply")).to_have_count(0)
