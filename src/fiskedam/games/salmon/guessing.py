"""While the sand runs (S13)."""

from collections.abc import Sequence

from msgspec.structs import replace

from fiskedam.core.chance import Chance, ReplayError
from fiskedam.core.players import LANGUAGES, Language
from fiskedam.games.salmon import results, roles
from fiskedam.games.salmon.judge import judge
from fiskedam.games.salmon.phases import Asking, Performing
from fiskedam.games.salmon.setup import Card
from fiskedam.games.salmon.state import State
from fiskedam.games.salmon.views import Nodded, Typed

# How many of each seat's latest guesses the views hold. A bot has no other memory of its own.
KEPT_FOR_A_PERSON = 10
KEPT_FOR_A_BOT = 60


def may_guess(state: State, seat: int) -> bool:
    """Whoever shares the performer's device calls out instead of typing."""
    phase = state.phase
    return (
        isinstance(phase, Performing)
        and seat in phase.task.guessers
        and not roles.share_a_device(state, (phase.task.performer, seat))
    )


def guess(state: State, phase: Performing, seat: int, text: str, now: int, chance: Chance) -> State:
    text = " ".join(text.split())
    card, talk = state.cards[phase.drawn.card], state.talk
    match chance.ruling(lambda: _verdict(card, text, _languages(state, seat))):
        case "right":
            return results.settle(state, phase, "guessed", now, guesser=seat, typed=text)
        case "close":
            # Numbered for each seat, or a gap would tell of another's close guess.
            mine = [typed for typed in talk.close if typed.seat == seat]
            close = Typed(_next_number(mine), seat, text)
            talk = replace(talk, close=_added(state, talk.close, close))
        case "wrong":
            wrong = Typed(_next_number(talk.wrong), seat, text)
            talk = replace(talk, wrong=_added(state, talk.wrong, wrong))
        case verdict:
            raise ReplayError(f"a guess cannot be judged {verdict!r}")
    return replace(state, talk=talk)


def nod(state: State, yes: bool) -> State:
    number = state.talk.nod.number + 1 if state.talk.nod else 1
    return replace(state, talk=replace(state.talk, nod=Nodded(number, yes)))


def run_out(state: State, phase: Performing) -> State:
    task = phase.task
    if state.players[task.performer].bot or not roles.people(state, task.guessers):
        return results.settle(state, phase, "time", phase.until)
    # The moment stays, so that a name tapped with the last grain of sand still counts.
    return replace(state, phase=Asking(task, phase.drawn))


def _languages(state: State, seat: int) -> set[Language]:
    if state.players[seat].bot:
        return set(LANGUAGES)
    return {player.language for player in state.players if not player.bot}


def _verdict(card: Card, text: str, languages: set[Language]) -> str:
    verdicts = {judge(card.answers[language], text, language) for language in languages}
    return next(verdict for verdict in ("right", "close", "wrong") if verdict in verdicts)


def _next_number(guesses: Sequence[Typed]) -> int:
    return guesses[-1].number + 1 if guesses else 1


def _added(state: State, guesses: tuple[Typed, ...], new: Typed) -> tuple[Typed, ...]:
    kept = KEPT_FOR_A_BOT if state.players[new.seat].bot else KEPT_FOR_A_PERSON
    dropped = [typed for typed in guesses if typed.seat == new.seat][: 1 - kept]
    return (*(typed for typed in guesses if typed not in dropped), new)
