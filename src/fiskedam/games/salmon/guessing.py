"""While the sand runs (S13)."""

from msgspec.structs import replace

from fiskedam.core.chance import Chance, ReplayError
from fiskedam.core.players import LANGUAGES, Language
from fiskedam.games.salmon import results, roles
from fiskedam.games.salmon.judge import judge
from fiskedam.games.salmon.phases import Asking, Performing
from fiskedam.games.salmon.setup import Card
from fiskedam.games.salmon.state import State
from fiskedam.games.salmon.views import Nodded, Typed

WRONG_KEPT = 30
CLOSE_KEPT = 5  # For each seat, or one seat's list would tell of another's close guesses.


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
            mine = tuple(typed for typed in talk.close if typed.seat == seat)
            others = tuple(typed for typed in talk.close if typed.seat != seat)
            talk = replace(talk, close=others + _added(mine, seat, text, CLOSE_KEPT))
        case "wrong":
            talk = replace(talk, wrong=_added(talk.wrong, seat, text, WRONG_KEPT))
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


def _added(guesses: tuple[Typed, ...], seat: int, text: str, kept: int) -> tuple[Typed, ...]:
    number = guesses[-1].number + 1 if guesses else 1
    return (*guesses, Typed(number, seat, text))[-kept:]
