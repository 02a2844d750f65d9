"""OpenSpiel's MCTS bot, speaking the `bot` protocol: `python bench/wishes_mcts.py SECONDS`.

It has OpenSpiel's usual settings: UCT with c = 2, one random rollout a leaf, and the solver.
Its time is CPU time, so a busy machine doesn't weaken it.
"""

import sys
from time import process_time
from typing import Any

import numpy as np
from open_spiel.python.algorithms import mcts

from fiskedam.adapters.openspiel import state_from_record


class TimeIsUp(Exception):
    """Carries the root of the tree."""


class TimedBot(mcts.MCTSBot):  # type: ignore[misc]
    """OpenSpiel's Python bot counts simulations. This stops it by the clock."""

    def choose(self, state: Any, seconds: float) -> Any:
        self._deadline = process_time() + seconds
        try:
            root = self.mcts_search(state)
        except TimeIsUp as up:
            (root,) = up.args
        return root.best_child().action

    def _apply_tree_policy(self, root: Any, state: Any) -> Any:
        if root.children and process_time() > self._deadline:
            raise TimeIsUp(root)
        return super()._apply_tree_policy(root, state)


def main(seconds: float) -> None:
    random = np.random.RandomState(1)
    for line in sys.stdin:
        state = state_from_record(line)
        rollouts = mcts.RandomRolloutEvaluator(1, random)
        bot = TimedBot(state.get_game(), 2, 10**9, rollouts, random_state=random)
        print(state.action_to_string(bot.choose(state, seconds)), flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]))
