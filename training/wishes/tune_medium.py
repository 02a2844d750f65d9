"""Improve the weights of `medium` by SPSA: nudge them all both ways, and let the two sides play."""

from random import Random

import click
from msgspec import structs

from fiskedam.bots.wishes.network import MARGIN, result
from fiskedam.bots.wishes.question import Question
from fiskedam.bots.wishes.thumb import Weights, best_by_thumb
from fiskedam.games.wishes.pieces import House, rules_for
from fiskedam.games.wishes.play import play, refill_at_random
from fiskedam.games.wishes.position import OVER
from fiskedam.games.wishes.state import begin, shuffled

NUDGE = 0.3  # Of a weight's size.
RATE = 0.012  # Of the nudge, for each dollar won by.


def margin(sides: tuple[Weights, Weights], seats: int, random: Random) -> float:
    """How far the even seats finish above the average."""
    rules = rules_for("stalls" if random.random() < 0.85 else "five-markets", House())
    position, moves = begin(shuffled(rules, random), seats).position, 0
    while not position[OVER]:
        action = best_by_thumb(Question(rules, position, moves), random, sides[moves % 2])
        position = refill_at_random(rules, play(rules, position, action), random)
        moves += 1
    return float(result(position)[MARGIN, ::2].mean())


@click.command()
@click.option("--pairs", default=1500, help="Of games.")
@click.option("--seed", default=1)
def main(pairs: int, seed: int) -> None:
    random, weights = Random(seed), list(structs.astuple(Weights()))
    for pair in range(1, pairs + 1):
        nudges = [random.choice((-1, 1)) * NUDGE * (abs(weight) + 0.3) for weight in weights]
        up, down = (
            Weights(*(weight + sign * nudge for weight, nudge in zip(weights, nudges, strict=True)))
            for sign in (1, -1)
        )
        seats, deal = random.choice((2, 2, 4)), random.random()
        won = margin((up, down), seats, Random(deal)) - margin((down, up), seats, Random(deal))
        step = RATE * (1.1 - pair / pairs) * won / 2
        weights = [weight + step * nudge for weight, nudge in zip(weights, nudges, strict=True)]
        if pair % 250 == 0:
            click.echo(Weights(*(round(weight, 2) for weight in weights)))


if __name__ == "__main__":
    main()
