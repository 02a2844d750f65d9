from fiskedam.games.salmon.moves import Accept, EndEarly, Ready, Roll, Skip, Swap
from fiskedam.games.salmon.reasons import Reason
from tests.salmon.table import MIME, PACK, PENCIL, Table, own_card, three, two_teams

WITH_A_CHILD = three(child={0: True})


def first_cards(players, steps=PENCIL, **options):
    tables = [Table(players, seed=seed, **options) for seed in range(20)]
    for table in tables:
        table.prepare(steps)
    return [table.card for table in tables]


def test_e2_a_child_sees_performs_and_scores_an_easy_picture_without_typing():
    table = Table(WITH_A_CHILD, child_easy_cards=True)
    table.prepare()
    assert table.seat(0).card.code is not None
    assert "easy" in table.card.traits
    table.play(0, Ready())
    table.play(0, Accept(1))
    table.perform()
    table.play(1, Accept(0))
    assert table.side("red").score == 2


def test_e2_e3_a_childs_mime_is_both_easy_and_mimeable():
    cards = first_cards(WITH_A_CHILD, MIME, child_easy_cards=True)
    assert all({"easy", "mime"} <= set(card.traits) for card in cards)


def test_e2_the_card_is_easy_when_children_alone_guess():
    cards = first_cards(two_teams(child={1: True}), child_easy_cards=True)
    assert all("easy" in card.traits for card in cards)


def test_e2_a_child_gets_more_time_and_an_adult_does_not():
    table = Table(WITH_A_CHILD, child_more_time=True)
    table.perform()
    assert table.status.deadline == 90_000
    table.play(0, Accept(1))
    assert table.perform().run_ms == 30_000


def test_e2_the_childrens_options_are_off_by_default():
    assert not all("easy" in card.traits for card in first_cards(WITH_A_CHILD))
    table = Table(WITH_A_CHILD)
    assert table.prepare().run_ms == 30_000
    assert table.seat(0).moves == (Ready(),)


def test_a_child_may_swap_once_a_turn_and_an_adult_never():
    table = Table(WITH_A_CHILD, child_swap=True)
    table.prepare()
    first, view = table.card, table.view
    table.play(0, Swap())
    assert table.card != first
    assert table.view == view
    assert table.refusal(0, Swap()).reason == Reason.NOT_NOW
    table.play(1, Skip())
    table.prepare()
    assert Swap() not in table.seat(1).moves


def test_the_last_card_can_be_swapped_if_the_pack_has_another():
    table = Table(WITH_A_CHILD, own=[own_card("farmor")], cards=1, child_swap=True)
    table.prepare()
    table.play(0, Swap())
    assert (table.card in PACK, table.view.lake) == (True, 0)
    table = Table(WITH_A_CHILD, pack=PACK[:1], cards=1, child_swap=True)
    table.prepare()
    assert Swap() not in table.seat(0).moves


def test_a_child_skips_or_ends_the_game_only_with_no_adult_there():
    assert Table(WITH_A_CHILD).seat(0).moves == (Roll(),)
    children = three(child=dict.fromkeys(range(3), True))
    assert Table(children).seat(0).moves == (Roll(), Skip(), EndEarly())
