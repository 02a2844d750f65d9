"""What goes wrong on a real evening, and what the board does about it."""

import re
from itertools import combinations, pairwise

from playwright.sync_api import expect

from tests.browser.lobby import join_table, make_table, start_game, take_seat
from tests.browser.screens import check_screen
from tests.browser.wire import Wire
from tests.browser.wishes.board import (
    carry_on,
    code_of,
    expect_money,
    expect_moves,
    exported,
    keep_or_sell,
    open_record,
    play,
    prepare,
)
from tests.browser.wishes.records import FIVE, cut, finished_record, opening, view_after

KEEP = {"do": "keep", "ocean": 0}
HOLDING = opening(
    ["catfish/double", "kingfish/buyer", "starfish/spoil", "monkfish/boat"],
    [{**KEEP, "draw": "angelfish/buyer"}, {**KEEP, "draw": "clownfish/worms"}],
)

NOTE_MOVES = """() => {
    const board = document.querySelector("[data-testid=board]");
    window.shown = [];
    new MutationObserver(() => shown.push({
        at: performance.now(),
        words: document.querySelector("[data-testid=latest] li").textContent,
        flying: document.querySelectorAll(".w-flier").length,
    })).observe(board, { attributeFilter: ["data-moves"] });
}"""

NOTE_ANNOUNCEMENTS = """() => {
    window.heard = [];
    const added = changes => changes.flatMap(change => [...change.addedNodes]);
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=log]")) {
        new MutationObserver(changes => heard.push(...added(changes).map(node => node.textContent)))
            .observe(region, { childList: true, subtree: true });
    }
}"""

# Each piece's outline in white on black, whatever its colour, as a list of lit pixels.
SILHOUETTES = """pieces => pieces.map(piece => {
    const pen = new OffscreenCanvas(32, 32).getContext("2d");
    pen.translate(16, 16);
    pen.fill(new Path2D(piece.querySelector("g > path").getAttribute("d")));
    const { data } = pen.getImageData(0, 0, 32, 32);
    return [...Array(1024).keys()].filter(pixel => data[4 * pixel + 3] > 127);
})"""


class WeakLine:
    """Holds back what the server says, to deliver it all at once."""

    def __init__(self):
        self.held = None

    def __call__(self, page):
        page.route_web_socket(re.compile("/socket$"), self._open)

    def hold(self):
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for text in held:
            self._near.send(text)

    def _open(self, near):
        self._near = near
        near.connect_to_server().on_message(
            lambda text: near.send(text) if self.held is None else self.held.append(text)
        )


def test_e12_the_end_keeps_the_board_itemises_the_score_and_offers_a_rematch(devices):
    record = finished_record(FIVE[:3], "five-markets", seed=2)
    before, last, final = cut(record, -1), record["moves"][-1], view_after(record)
    page = carry_on(devices, before, [None] * 3)
    tv = join_table(devices, code_of(page), kind="tv", locale="nb-NO")
    held = view_after(before).fishers[final.last.seat].holds
    prepare(page, f"boat-{held.index(last['card'])}", "sell", last["market"])
    expect(page.get_by_test_id("forecast")).to_contain_text(re.compile("closes!.*ends the game"))
    check_screen(page, "wishes-last-move")
    page.get_by_test_id("confirm").click()

    expect(page.get_by_test_id("result")).to_contain_text(f"{FIVE[final.score.winners[0]]} won")
    expect(tv.get_by_test_id("place-pier")).to_be_in_viewport()
    expect_money(tv, final)
    for seat, line in enumerate(final.score.lines):
        parts = [part for part in (line.sales, line.prizes, line.wishes, line.worms) if part]
        row = page.get_by_test_id(f"score-{seat}")
        expect(row.locator("dd")).to_have_text([f"${part}" for part in parts])
        expect(row.get_by_test_id("total")).to_have_text(f"${sum(parts)}")
    check_screen(page, "wishes-end")
    check_screen(tv, "wishes-end")
    expect(tv.get_by_test_id("rematch")).to_be_hidden()
    page.get_by_test_id("rematch").click()
    expect_moves(tv, 0)


def test_e13_five_players_differ_in_shape_wherever_their_pieces_are(devices):
    page = open_record(devices, cut(finished_record(FIVE, seed=5), 80), "tv")
    page.evaluate("document.documentElement.style.filter = 'grayscale(1)'")
    shapes = page.locator(".w-name .token").evaluate_all(SILHOUETTES)
    assert len(shapes) == 5
    for one, other in combinations(map(set, shapes), 2):
        assert len(one ^ other) > len(one | other) / 10
    for seat, shape in enumerate(shapes):
        fish = page.locator(f"[data-owner='{seat}']").evaluate_all(SILHOUETTES)
        assert fish
        assert all(piece == shape for piece in fish)
    check_screen(page, "wishes-greyscale")


def test_e14_a_bots_move_is_announced_once_and_the_focus_stays(devices):
    # Here a sale wins the game for the bot.
    record = finished_record(FIVE[:3], "five-markets", seed=2)
    page = carry_on(devices, cut(record, -2), [None, None, "medium"])
    before = view_after(cut(record, -2))
    sale = record["moves"][-2]
    page.evaluate(NOTE_ANNOUNCEMENTS)
    play(page, f"boat-{before.fishers[1].holds.index(sale['card'])}", "sell", sale["market"])
    page.get_by_test_id("ocean-2").focus()
    expect_moves(page, len(record["moves"]))
    expect(page.locator(".announcer")).to_contain_text("Cecilie sold")
    assert sum("Cecilie sold" in words for words in page.evaluate("heard")) == 1
    expect(page.get_by_test_id("ocean-2")).to_be_focused()


def test_e15_four_bots_moves_are_shown_one_by_one_even_if_they_arrive_together(devices):
    line = WeakLine()
    record = cut(finished_record(FIVE), 0)
    page = carry_on(
        devices, record, [None, *["easy"] * 4], before=line, reduced_motion="no-preference"
    )
    tv = join_table(devices, code_of(page), kind="tv")
    expect_moves(tv, 0)
    prepare(page, "ocean-0", "keep")
    page.evaluate(NOTE_MOVES)
    line.hold()
    page.get_by_test_id("confirm").click()
    expect_moves(tv, 2)
    line.release()
    expect_moves(page, 5)

    shown = page.evaluate("shown")
    for name, move in zip(FIVE, shown, strict=True):
        assert move["words"].startswith(name)
        assert move["flying"]
    assert all(after["at"] - before["at"] > 1000 for before, after in pairwise(shown))
    page.get_by_test_id("open-log").click()
    log = page.get_by_test_id("log").get_by_role("listitem").all_text_contents()
    assert log == [move["words"] for move in reversed(shown)]
    check_screen(tv, "wishes-five-players")


def test_e28_a_sale_tapped_twice_and_resent_happens_once(devices):
    wire = Wire()
    page = carry_on(devices, HOLDING, [None, None], before=wire)
    prepare(page, "boat-0", "sell")
    wire.lose_answers()
    page.get_by_test_id("confirm").dblclick()
    wire.cut()
    wire.mend()
    expect_moves(page, 3)
    plays = wire.commands("play")
    assert len({command["id"] for command in plays}) == 1 < len(plays)

    # Here the board answers between the taps, so the second lands on another button.
    prepare(page, "boat-0", "sell")
    page.get_by_test_id("confirm").click()
    expect_moves(page, 4)
    page.get_by_test_id("take-back").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_test_id("open-log").click()
    assert [move["do"] for move in exported(page)["moves"]] == ["keep", "keep", "sell", "sell"]


def test_a_wish_can_be_cancelled_and_what_cannot_be_done_says_why(devices):
    page = carry_on(devices, HOLDING, [None, None], "tablet")
    page.get_by_test_id("ocean-2").click()
    check_screen(page, "wishes-verbs")
    page.get_by_test_id("verb-wish").click()
    page.get_by_test_id("place-starfish").click()
    expect(page.locator(".toast")).to_have_text("No buyer stands there.")
    check_screen(page, "wishes-question")
    page.get_by_test_id("place-catfish").click()
    page.get_by_test_id("place-angelfish").click()
    expect(page.get_by_test_id("forecast")).to_contain_text("You pay 2 worms")
    expect(page.get_by_role("heading", name="the $3 buyer to the angelfish")).to_be_visible()
    page.get_by_test_id("cancel").click()
    expect(page.get_by_test_id("your-turn")).to_contain_text("Ann")
    expect_moves(page, 2)

    play(page, "ocean-3", "keep")
    play(page, "ocean-2", "wish", "decline")
    expect(page.get_by_test_id("latest")).to_contain_text(
        "threw back an angelfish and used no wish"
    )
    page.get_by_test_id("ocean-0").click()
    expect(page.get_by_test_id("verb-keep")).to_be_disabled()
    expect(page.get_by_test_id("verb-keep")).to_contain_text("Your boats are full")


def test_a_fish_is_wished_onto_the_heap_and_back_from_a_boat(devices):
    keeps = [{**KEEP, "draw": card} for card in ("catfish/boat", "catfish/worms", "starfish/boat")]
    cards = ["kingfish/buyer", "kingfish/boat"]
    sales = [{"do": "sell", "card": card, "market": "kingfish"} for card in cards]
    record = opening(["catfish/spoil", *cards, "starfish/spoil"], keeps + sales)
    page = carry_on(devices, record, [None, None], locale="nb-NO")
    play(page, "ocean-0", "wish", "kingfish", "0")
    expect(page.get_by_test_id("place-heap").get_by_role("button")).to_have_accessible_name(
        re.compile("1 av 10 fisker: Ann 1")
    )
    play(page, "boat-0", "wish", "heap", "monkfish")
    page.get_by_test_id("open-log").click()
    there, back = exported(page)["moves"][-2:]
    assert (there["market"], there["owner"], there["to"]) == ("kingfish", 0, "heap")
    assert back == {
        "do": "wish",
        "card": "catfish/spoil",
        "market": "monkfish",
        "owner": 0,
        "to": "market",
    }


def test_a_take_back_is_free_against_a_bot(devices):
    page = carry_on(devices, HOLDING, [None, "easy"])
    play(page, "boat-0", "sell")
    expect_moves(page, 4)
    page.get_by_test_id("take-back").click()
    expect_moves(page, 2)
    expect_money(page, view_after(HOLDING))
    page.get_by_test_id("open-log").click()
    expect(page.get_by_test_id("log").get_by_role("listitem")).to_have_count(2)


def test_a_take_back_needs_the_other_players_consent(devices):
    ann = devices.open()
    code = make_table(ann, "wishes")
    take_seat(ann, "Ann")
    bo = join_table(devices, code, "Bo")
    start_game(ann, first="Ann")
    expect(ann.get_by_test_id("take-back")).to_be_disabled()
    keep_or_sell(ann)
    for answer, moves in (("Say no", 1), ("Allow", 0)):
        ann.get_by_test_id("take-back").click()
        expect(ann.get_by_test_id("strip")).to_be_visible()
        bo.get_by_role("button", name=answer).click()
        expect(ann.get_by_test_id("strip")).to_be_hidden()
        expect_moves(ann, moves)
        expect_moves(bo, moves)
