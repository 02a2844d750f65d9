"""The three levels."""

from random import Random

from fiskedam.bots.wishes.easy import plausible
from fiskedam.bots.wishes.medium import best_priced
from fiskedam.bots.wishes.question import Budget, Question
from fiskedam.core.players import Level
from fiskedam.games.wishes.actions import Action
from fiskedam.games.wishes.pieces import FEWEST_SEATS, MOST_SEATS, House, rules_for
from fiskedam.games.wishes.state import begin, shuffled


def choose(level: Level, question: Question, random: Random, budget: Budget) -> Action:
    if level == "easy":
        return plausible(question, random)
    if level == "medium":
        return best_priced(question, random)
    from fiskedam.bots.wishes.search import Search  # Only `hard` needs NumPy.

    return Search(question, random).think(budget)


def warm_up(level: Level) -> None:
    """Load what a level needs, so that its first move is not charged for it."""
    if level == "hard":
        for seats in (FEWEST_SEATS, MOST_SEATS):
            rules, random = rules_for("stalls", House()), Random(0)
            question = Question(rules, begin(shuffled(rules, random), seats).position, 0)
            choose(level, question, random, Budget(0))
