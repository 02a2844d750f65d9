"""From the front page to the final score."""

from playwright.sync_api import expect

from tests.browser.lobby import add_bot, join_table, make_table, start_game, take_seat
from tests.browser.screens import check_screen
from tests.browser.wishes.board import (
    expect_money,
    expect_moves,
    exported,
    keep_or_sell,
    moves_made,
    prepare,
)
from tests.browser.wishes.records import view_after


def test_three_players_finish_a_game_across_a_server_restart(devices, server):
    tablet = devices.open("tablet")
    code = make_table(tablet, "wishes")
    take_seat(tablet, "Ann")
    take_seat(tablet, "Bo")
    phone = join_table(devices, code, "Cy", locale="da-DK")
    check_screen(tablet, "wishes-lobby")
    start_game(tablet, first="Ann")
    check_screen(tablet, "wishes-start")

    count = 0
    while not tablet.get_by_test_id("result").is_visible():
        page = (tablet, tablet, phone)[count % 3]
        expect(page.get_by_test_id("your-turn")).to_contain_text(("Ann", "Bo", "Cy")[count % 3])
        keep_or_sell(page)
        count += 1
        expect_moves(tablet, count)
        if count == 10:
            server.kill()
            expect(tablet.get_by_test_id("reconnecting")).to_be_visible()
            server.start()
            expect(tablet.get_by_test_id("reconnecting")).to_be_hidden()
            phone.reload()
            phone.get_by_test_id("open-log").click()
            expect(phone.get_by_test_id("log").get_by_role("listitem")).to_have_count(10)
            check_screen(phone, "wishes-log")
            phone.keyboard.press("Escape")

    record = exported(phone)
    assert len(record["moves"]) == count > 10
    final = view_after(record)
    assert final.over
    expect_money(tablet, final)
    expect_money(phone, final)


def focused(page):
    return page.evaluate("document.activeElement.dataset.testid")


def tab_to(page, name):
    for _ in range(40):
        if focused(page) == name:
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def press_on(page, name):
    expect(page.get_by_test_id(name)).to_be_focused()
    page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_alone(devices):
    page = devices.open("tablet", has_touch=False, is_mobile=False)
    make_table(page, "wishes")
    take_seat(page, "Ann")
    add_bot(page)
    quick = page.get_by_role("switch", name="Quick bots")
    quick.click()
    expect(quick).to_be_checked()
    start_game(page, first="Ann")
    expect_moves(page, 0)

    tab_to(page, "ocean-1")
    press_on(page, "ocean-1")
    press_on(page, "verb-keep")
    expect(page.get_by_test_id("confirm")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("verb-keep")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("ocean-1")).to_be_focused()

    result = page.get_by_test_id("result")
    while not result.is_visible():
        before = moves_made(page)
        selling = page.get_by_test_id("boat-0").is_visible()
        card, verb = ("boat-0", "verb-sell") if selling else ("ocean-0", "verb-keep")
        tab_to(page, card)
        for control in (card, verb, "confirm"):
            press_on(page, control)
        expect(page.get_by_test_id("board")).not_to_have_attribute("data-moves", str(before))
        expect(page.get_by_test_id("your-turn").or_(result)).to_be_visible()
        assert focused(page), "the focus was lost"

    tab_to(page, "rematch")
    press_on(page, "rematch")
    expect(result).to_be_hidden()


def test_the_lobbys_options_reach_the_board(devices):
    page = devices.open()
    make_table(page, "wishes")
    take_seat(page, "Ann")
    take_seat(page, "Bo")
    five = page.get_by_role("radio", name="Five for all fish")
    five.click()
    expect(page.get_by_text("Sell any fish anywhere")).to_be_visible()
    for name in ("Hints", "Wishes from boats"):
        page.get_by_role("switch", name=name).click()
        expect(page.get_by_role("switch", name=name)).not_to_be_checked()
    start_game(page, first="Ann")
    expect(page.get_by_test_id("take-back")).to_be_visible()
    expect(page.get_by_test_id("hint")).to_be_hidden()

    keep_or_sell(page)
    keep_or_sell(page)
    page.get_by_test_id("boat-0").click()
    expect(page.get_by_test_id("verb-wish")).to_contain_text("House rule")
    page.get_by_test_id("cancel").click()
    prepare(page, "boat-0", "sell", "wharf")
    expect(page.get_by_test_id("forecast")).to_contain_text("($4 + ")
    check_screen(page, "wishes-five-markets")
