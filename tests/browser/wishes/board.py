"""Playing wishes by real clicks, in any language."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

LEVELS = (None, "easy", "medium", "hard")


def import_file(page, contents):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": contents.encode()}
    page.locator("input[type=file]").set_input_files(file)


def open_record(devices, record, kind="phone", **options):
    page = devices.open(kind, "/wishes/import", **options)
    import_file(page, json.dumps(record))
    expect(page.get_by_test_id("board")).to_be_visible()
    return page


def carry_on(devices, record, bots, kind="phone", **options):
    """A table that goes on from the record. This device holds the seats whose bot is None."""
    page = open_record(devices, record, kind, **options)
    page.get_by_test_id("play-on").click()
    for seat, level in enumerate(bots):
        page.get_by_role("group").nth(seat).get_by_role("radio").nth(LEVELS.index(level)).check()
    page.get_by_test_id("carry-on").click()
    expect(page.get_by_test_id("game").get_by_test_id("board")).to_be_visible()
    return page


def code_of(page):
    return re.search(r"/t/([A-Z]+)", page.url)[1]


def moves_made(page):
    return int(page.get_by_test_id("board").get_attribute("data-moves"))


def expect_moves(page, count):
    expect(page.get_by_test_id("board")).to_have_attribute("data-moves", str(count))


def expect_money(page, view):
    expect(page.get_by_test_id("money")).to_have_text([str(f.money) for f in view.fishers])


def prepare(page, card, verb, *answers):
    """All of a move but confirming it."""
    page.get_by_test_id(card).click()
    page.get_by_test_id(f"verb-{verb}").click()
    for answer in answers:
        page.get_by_test_id(f"answer-{answer}").click()
    expect(page.get_by_test_id("confirm")).to_be_visible()


def play(page, card, verb, *answers):
    prepare(page, card, verb, *answers)
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("composer")).to_be_hidden()


def keep_or_sell(page):
    """The plainest way to finish a game with a market for each species."""
    if page.get_by_test_id("boat-0").is_visible():
        play(page, "boat-0", "sell")
    else:
        play(page, "ocean-0", "keep")


def exported(page):
    with page.expect_download() as download:
        page.get_by_test_id("export").click()
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))
