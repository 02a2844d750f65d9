import json

import pyspiel
import pytest
from pettingzoo.test import api_test, seed_test

from fiskedam.adapters.openspiel import state_from_record
from fiskedam.adapters.pettingzoo import env
from tests.wishes.tables import FINISHED, UNFINISHED


# PettingZoo frowns on dictionary observations, but for its own games with action masks.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize(("players", "preset"), [(2, "stalls"), (5, "five-markets")])
def test_pettingzoo_passes_its_own_tests(players, preset):
    api_test(env(players, preset), num_cycles=300)
    seed_test(lambda: env(players, preset), num_cycles=100)


def test_pettingzoo_rewards_the_winner_and_refuses_an_illegal_action():
    game, rewards = env(render_mode="ansi"), {}
    game.reset(seed=1)
    with pytest.raises(ValueError, match="not legal"):
        game.step(game.last()[0]["action_mask"].argmin())
    for agent in game.agent_iter():
        seen, rewards[agent], over, _, _ = game.last()
        game.step(None if over else seen["action_mask"].argmax())
    assert sorted(rewards.values()) == [-1, 1]
    assert game.render().endswith(f"{max(rewards, key=rewards.get)} wins.")


@pytest.mark.parametrize("settings", [{}, {"players": 4, "preset": "five-markets"}])
def test_openspiel_passes_its_own_test(settings):
    game = pyspiel.load_game("python_wishes", settings)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_openspiel_agrees_with_the_cases():
    for case in UNFINISHED[::4]:
        state = state_from_record(json.dumps(case))
        moves = {state.action_to_string(action) for action in state.legal_actions()}
        assert len(moves) == case["expect"]["legal_moves"]
    for case in FINISHED[::4]:
        returns = state_from_record(json.dumps(case)).returns()
        best = [seat for seat, it in enumerate(returns) if it == max(returns)]
        assert best == case["expect"]["winners"]
