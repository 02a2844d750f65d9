"""One person and the real network."""

from playwright.sync_api import expect

from tests.browser.lobby import add_bot
from tests.browser.salmon.party import Party, in_phase, press
from tests.browser.salmon.pens import STROKES, draw
from tests.browser.screens import check_screen
from tests.sketch.strokes import strokes_for


def code_on(page):
    return page.locator(".s-card img").get_attribute("src").split("/")[-1].removesuffix(".svg")


def test_the_bot_guesses_a_drawing_on_the_practice_pad(devices):
    page = devices.open("tablet", "/salmon/practice", before=lambda page: page.clock.install())
    strokes = strokes_for(code_on(page))
    check_screen(page, "practice-card")
    press(page, "Ready!")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))  # A busy machine draws slowly.
    draw(page, *strokes)
    page.clock.resume()
    expect(page.get_by_role("heading", name="The bot got it!")).to_be_visible()
    expect(page.get_by_text("Guessed: 1 of 1")).to_be_visible()
    check_screen(page, "practice-won")

    press(page, "Next card")
    press(page, "Ready!")
    check_screen(page, "practice")
    page.clock.fast_forward(31_000)
    expect(page.get_by_text("Guessed: 1 of 2")).to_be_visible()


def test_the_rules_are_illustrated_and_fit_a_phone(devices):
    page = devices.open("phone", "/salmon/practice", locale="da-DK")
    press(page, "Regler")
    rules = page.get_by_role("dialog")
    for word in ("Kviksand", "Blyant", "Spjæt", "Krog", "laksepoint", "Vores egne afgørelser"):
        expect(rules).to_contain_text(word)
    expect(rules.locator("li:not(:has(svg))")).to_have_count(0)
    check_screen(page, "rules")
