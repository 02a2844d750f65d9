"""The three levels."""

from random import Random

from fiskedam.bots.wishes.question import Budget, Question
from fiskedam.bots.wishes.thumb import best_by_thumb, plausible
from fiskedam.core.players import Level
from fiskedam.games.wishes.actions import Action


def choose(level: Level, question: Question, random: Random, budget: Budget) -> Action:
    if level == "easy":
        return plausible(question, random)
    return best_by_thumb(question, random)
