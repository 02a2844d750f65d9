"""Getting to a game by real clicks, in any language."""

import re

from playwright.sync_api import expect


def make_table(page, game):
    """From the home page. The device is the host and holds no seat yet. Returns the code."""
    page.get_by_test_id(f"make-{game}").click()
    page.wait_for_url(re.compile(r"/t/[A-Z]+$"))
    expect(page.get_by_test_id("lobby")).to_be_visible()
    return page.url.rsplit("/", 1)[1]


def seat_row(page, name):
    return page.get_by_test_id("seat").filter(has=page.get_by_text(name, exact=True))


def take_seat(page, name):
    """Seat one more person at this device."""
    field, another = page.get_by_test_id("name"), page.get_by_test_id("add-person")
    expect(field.or_(another).first).to_be_visible()
    if not field.is_visible():
        another.click()
    field.fill(name)
    field.press("Enter")
    expect(seat_row(page, name)).to_be_visible()
    expect(field).to_be_hidden()


def join_table(devices, code, name=None, kind="phone", **options):
    """A new device at the table. Without a name it only watches."""
    page = devices.open(kind, f"/t/{code}", **options)
    if name:
        take_seat(page, name)
    else:
        expect(page.get_by_test_id("table")).to_be_visible()
    return page


def add_bot(host, level="easy"):
    seats = host.get_by_test_id("seat")
    before = seats.count()
    host.get_by_test_id("add-bot").click()
    host.get_by_test_id(f"bot-{level}").click()
    expect(seats).to_have_count(before + 1)


def set_colour(page, name, colour):
    """On the host's device or the seat's own. Those who share a colour are a team."""
    seat_row(page, name).get_by_role("button").click()
    page.get_by_test_id(f"colour-{colour}").locator("xpath=ancestor::label").click()
    page.keyboard.press("Escape")
    expect(seat_row(page, name)).to_have_class(re.compile(f"colour-{colour}"))


def start_game(host, first=None):
    """`first` names who starts, in a game where the table chooses that."""
    if first:
        host.get_by_test_id("first").select_option(label=first)
    host.get_by_test_id("start").click()
    expect(host.get_by_test_id("game")).to_be_visible()
