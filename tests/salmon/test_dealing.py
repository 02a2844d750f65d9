from itertools import permutations
from random import Random

import msgspec
import pytest

from fiskedam.cards.pack import load_pack
from fiskedam.core.ink import Piece
from fiskedam.core.own_cards import OwnCard
from fiskedam.core.players import LANGUAGES
from fiskedam.core.refusal import Refusal
from fiskedam.games.salmon.dealing import deal
from fiskedam.games.salmon.judge import judge
from fiskedam.games.salmon.reasons import Reason
from fiskedam.games.salmon.setup import Card, Options
from tests.salmon.games import BOX, begin, played_out, set_up, steps
from tests.salmon.table import PACK, own_card, three


def own_cards(*names):
    return [OwnCard(str(number), name, (), ()) for number, name in enumerate(names)]


def many_own_cards(count):
    return own_cards(*(f"family joke {number}" for number in range(count)))


def card_ids(match):
    return [result.card.id for result in BOX.export(match).results]


def test_s2_the_lake_is_picked_at_random():
    assert set_up(three(), seed=1).pack != set_up(three(), seed=2).pack


def test_s2_the_lake_can_hold_every_card_and_no_more():
    assert len(set_up(three(), cards=len(load_pack())).pack) == len(load_pack())
    with pytest.raises(Refusal) as caught:
        set_up(three(), own=many_own_cards(2), cards=5000)
    assert caught.value.reason == Reason.TOO_FEW_CARDS
    assert caught.value.details == {"cards": len(load_pack()) + 2}


def test_a_header_keeps_only_the_cards_that_the_game_can_need():
    setup = set_up(three(), own=many_own_cards(1000), own_cards="first")
    assert len(setup.own) == 20
    assert len(setup.pack) < 100
    assert len(msgspec.json.encode(setup)) < 30_000


def test_s3_own_cards_are_shuffled_in_with_the_rest_unless_the_table_says_otherwise():
    own = many_own_cards(len(load_pack()))
    assert 30 < len(set_up(three(), own=own, cards=100).own) < 70
    assert len(set_up(three(), own=own, cards=100, own_cards="first").own) == 100
    assert set_up(three(), own=own, cards=100, own_cards="none").own == ()


def test_s3_a_drawn_card_shows_its_picture():
    picture = (Piece(0, 0, 0, 12, (1, 2, 3, 4)),)
    own = [OwnCard("7", "Farmor", ("bedste",), picture)]
    first, *_ = BOX.export(played_out(begin(three(), own=own, own_cards="first", cards=1))).results
    assert (first.card.names["nb"], first.card.code, first.card.ink) == ("Farmor", None, picture)


def test_e1_too_few_own_cards_are_topped_up_from_the_pack():
    match = begin(three(), own=many_own_cards(3), own_cards="first", cards=8)
    assert b"joke" not in msgspec.json.encode(BOX.game.view(match.state))
    cards = set(card_ids(played_out(match)))
    assert len(cards) == 8
    assert cards > {"own:0", "own:1", "own:2"}


@pytest.mark.parametrize("seed", range(3))
def test_e2_e3_the_real_pack_suits_every_task_of_a_table_of_children(seed):
    motifs = {motif.code: motif for motif in load_pack()}
    children = three(child=dict.fromkeys(range(3), True))
    match = played_out(begin(children, child_easy_cards=True, unseen_hook=True, seed=seed), seed)
    results = BOX.export(match).results
    assert all(motifs[result.card.code].difficulty == 1 for result in results)
    assert {motifs[r.card.code].mime for r in results if r.task.medium == "mime"} == {True}


def test_e4_no_card_comes_twice_in_three_games_but_for_the_hook():
    seen, own = (), many_own_cards(25)
    for seed in range(3):
        positions = list(steps(begin(three(), own=own, own_cards="first", seen=seen, seed=seed)))
        hooks = [BOX.game.view(match.state).hook for match in positions]
        cards = card_ids(positions[-1])
        twice = {card for card in cards if cards.count(card) > 1}
        assert twice == {hook.card.id for hook in hooks if hook and hook.card}
        assert set(cards).isdisjoint(seen)
        seen += BOX.seen(positions[-1])
    assert len(seen) == 60


def test_e4_when_the_cards_run_short_those_seen_longest_ago_return():
    seen = [card.id for card in PACK[5:]]
    setup = deal(Options(cards=8), (), PACK, seen, LANGUAGES, Random(0))
    assert {card.id for card in setup.pack[:8]} == {card.id for card in PACK[:8]}
    assert set(setup.stale) == {card.id for card in setup.pack} & set(seen)


def test_e4_a_card_in_hand_counts_as_seen():
    match = next(match for match in steps(begin(three())) if BOX.game.view(match.state).task)
    performer = match.status.awaited[0]
    assert BOX.seen(match) == (BOX.game.seat_view(match.state, performer).card.id,)


def test_no_answer_wins_two_cards_own_ones_included():
    cat = Card("1F408", {"en": ("cat",), "da": ("kat",), "nb": ("katt",)}, "1F408")
    own = [own_card("Katten"), own_card("hund", "vovse"), own_card("en vovse"), own_card("hest")]
    setup = deal(Options(cards=4, own_cards="first"), own, (cat, *PACK), (), ["da"], Random(0))
    assert cat not in setup.pack
    assert len(setup.own) == 3


def test_no_answer_wins_two_cards_across_the_languages_at_the_table():
    names = own_cards("cats", "Hunden", "ice cream", "is", "ape")
    players = three(language={0: "da", 1: "nb"})
    setup = set_up(players, own=names, own_cards="first", cards=5)
    for one, other in permutations((*setup.own, *setup.pack[:25]), 2):
        for answer in {answer for answers in one.answers.values() for answer in answers}:
            assert "right" not in {judge(other.answers[each], answer, each) for each in LANGUAGES}
    whole = set_up(players, own=names, own_cards="first", cards=len(load_pack()) * 3 // 4)
    assert not {"cat", "dog", "ice cream"} & {card.answers["en"][0] for card in whole.pack}
