import json

import pytest

from fiskedam.bots.wishes import coach
from fiskedam.bots.wishes.advice import Why
from fiskedam.bots.wishes.why import reasons_for
from fiskedam.games.wishes.moves import Keep, Sell, Wish
from fiskedam.games.wishes.record import read_record, states_of
from tests.wishes.tables import FINISHED, OCEAN, offered, played, table

NEARLY_OVER = {"fish": {"catfish": [3, 3]}, "closed": ["angelfish", "kingfish", "starfish"]}


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(coach, "HINT_VISITS", 200)
    monkeypatch.setattr(coach, "MOST_MOVE_VISITS", 30)


def test_a_hint_is_three_legal_moves_best_first_and_repeatable():
    state = played(table(4), Keep(1), Keep(0))
    hint = coach.hint(state)
    chances = [round(advice.chance, 2) for advice in hint.moves]
    assert (hint.move_count, len({advice.move for advice in hint.moves})) == (2, 3)
    assert 1 > chances[0] >= chances[1] >= chances[2] > 0
    for advice in hint.moves:
        assert advice.move in offered(state)
        assert advice.why and advice.preview.event.drawn is None
    assert coach.hint(state) == hint


@pytest.mark.parametrize(
    ("setting", "move", "why"),
    [
        ({}, Keep(0), Why("keeps", 6, market="catfish", card="catfish/double")),
        ({"holds": [["catfish/boat"]]}, Keep(0), Why("pairs", count=3, card="catfish/double")),
        ({}, Wish(1), Why("third-boat")),
        ({}, Wish(2), Why("waits", count=2)),
        ({}, Wish(0), Why("denies", 6, card="catfish/double", seat=1)),
        ({"bait": [3]}, Keep(0), Why("collects-worms", count=3)),
        ({"bait": [3]}, Keep(0), Why("leads-worms", 8, 9)),
        ({"holds": [["catfish/worms"]]}, Wish(card="catfish/worms"), Why("cashes-worms", 6)),
        ({"holds": [OCEAN[::2]]}, Wish(card=OCEAN[2]), Why("frees-boat", card=OCEAN[2])),
        ({"holds": [OCEAN[:1]]}, Sell(OCEAN[0], "catfish"), Why("sells", 6, 2, "catfish")),
        ({"holds": [OCEAN[:1]]}, Sell(OCEAN[0], "catfish"), Why("leads-market", 7, 2, "catfish")),
        (
            {"holds": [OCEAN[:1]], "fish": {"catfish": [0, 2]}},
            Sell(OCEAN[0], "catfish"),
            Why("closes", 5, market="catfish"),
        ),
        (
            {"holds": [OCEAN[:1]]},
            Wish(2, buyer=2, steps=2),
            Why("raises-price", 4, market="catfish"),
        ),
        (
            {"holds": [[], ["angelfish/double"]]},
            Wish(2, buyer=0, steps=1),
            Why("lowers-rival", 6, market="angelfish", seat=1),
        ),
        (
            {"fish": {"catfish": [0, 2]}},
            Wish(3, market="catfish", owner=1, to="heap"),
            Why("spoils-rival", market="catfish", seat=1),
        ),
        (
            {"heap": [1]},
            Wish(3, market="catfish", owner=0, to="market"),
            Why("rescues-fish", market="catfish"),
        ),
    ],
)
def test_reasons_come_from_the_position(setting, move, why):
    state = table(**setting)
    assert why in reasons_for(state, played(state, move))


def test_a_review_finds_the_win_that_was_thrown_away():
    start, win = table(holds=[OCEAN[:1], OCEAN[:1]], **NEARLY_OVER), Sell(OCEAN[0], "catfish")
    review = coach.review([start, played(start, Wish(1)), played(start, Wish(1), win)])
    (mistake,) = review.seats[0].mistakes
    assert (mistake.index, mistake.played.move, mistake.better.move) == (0, Wish(1), win)
    assert mistake.better.why[0] == Why("wins", 22)
    assert (review.seats[0].lost, review.seats[1].gifts) == pytest.approx((1, 1), abs=0.05)
    assert review.seats[0].luck == pytest.approx(0, abs=0.05)


def test_a_review_accounts_for_a_whole_game():
    case = min(FINISHED, key=lambda case: len(case["moves"]))
    review = coach.review(list(states_of(read_record(json.dumps(case).encode()))))
    assert len(review.chances) == len(review.costs) + 1 == len(case["moves"]) + 1
    assert all(sum(row) == pytest.approx(1, abs=1e-3) for row in review.chances)
    assert [seat for seat, it in enumerate(review.chances[-1]) if it] == case["expect"]["winners"]
    for seat, it in enumerate(review.seats):
        own = sorted(review.costs[seat :: len(review.seats)], reverse=True)
        assert [mistake.cost for mistake in it.mistakes] == [c for c in own[:3] if c >= coach.SLIP]
        assert it.lost == pytest.approx(sum(own), abs=0.01)
