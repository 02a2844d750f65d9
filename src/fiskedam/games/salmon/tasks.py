"""From landing on a field until the sand starts: performer, medium and card (S10 to S12)."""

from msgspec.structs import replace

from fiskedam.core.chance import Chance
from fiskedam.games.salmon import roles
from fiskedam.games.salmon.lake import Wanted
from fiskedam.games.salmon.phases import Casting, Performing, Preparing
from fiskedam.games.salmon.setup import FACES, Face, Trait
from fiskedam.games.salmon.state import State
from fiskedam.games.salmon.views import Medium, Task


def cast(state: State, chance: Chance) -> State:
    first, *others = roles.performers(state, state.mover)
    return state.enter(Casting()) if others else take(state, first, None, chance)


def take(
    state: State, performer: int, face: Face | None, chance: Chance, but: str | None = None
) -> State:
    # The table sees the card taken first. The die is rolled first here, so that the card can suit.
    if face is None and state.rulings.board[state.mover.field].kind == "challenge":
        face = FACES[chance.roll(len(FACES)) - 1]
    state = replace(state, sheets=state.sheets + 1)
    task = describe(state, performer, face)
    lake, drawn = state.lake.draw(wanted(state, task), state.cards, chance, but)
    return replace(state, lake=lake).enter(Preparing(task, drawn))


def describe(state: State, performer: int, face: Face | None) -> Task:
    options, field = state.options, state.rulings.board[state.mover.field]
    mime = "mime" in (field.kind, face)
    for_bots = bool(state.players[performer].bot) or not roles.people(
        state, roles.audience(state, performer)
    )
    medium: Medium = "screen"
    if mime and not for_bots:
        medium = "puppet" if options.apart else "mime"
    elif options.way == "paper" and not for_bots:
        medium = "paper"
    guessers = able_to_see(state, performer, medium)
    run_ms = options.seconds * 1000
    if options.child_more_time and _for_a_child(state, performer, guessers):
        run_ms = run_ms * state.rulings.child_time_percent // 100
    return Task(
        sheet=state.sheets,
        side=state.mover.colour,
        performer=performer,
        guessers=guessers,
        field=field.kind,
        face=face,
        medium=medium,
        drawn_for_bots=mime and for_bots,
        runs=field.runs,
        run_ms=run_ms,
    )


def able_to_see(state: State, performer: int, medium: Medium) -> roles.Seats:
    """The guessers. Bots see nothing but ink on a screen."""
    audience = roles.audience(state, performer)
    return audience if medium == "screen" else roles.people(state, audience)


def wanted(state: State, task: Task) -> Wanted:
    needs: list[Trait] = ["bot-draws"] if state.players[task.performer].bot else []
    if not roles.people(state, task.guessers):
        needs += ["bot-knows", "bots-share"] if needs else ["bot-knows"]
    likes: list[Trait] = ["mime"] if task.medium in ("mime", "puppet") else []
    if state.options.child_easy_cards and _for_a_child(state, task.performer, task.guessers):
        likes.append("easy")
    return Wanted(tuple(needs), tuple(likes))


def may_swap(state: State, phase: Preparing) -> bool:
    player = state.players[phase.task.performer]
    allowed = state.options.child_swap and player.child and not player.bot and not phase.swapped
    return allowed and state.lake.has_any()


def swap(state: State, phase: Preparing, chance: Chance) -> State:
    lake = state.lake.with_untried(phase.drawn)
    lake, drawn = lake.draw(wanted(state, phase.task), state.cards, chance, but=phase.drawn.card)
    return replace(state, lake=lake).enter(Preparing(phase.task, drawn, swapped=True))


def return_card(state: State, phase: Preparing) -> State:
    """S19"""
    return replace(state, lake=state.lake.with_untried(phase.drawn))


def hand_over(state: State, phase: Preparing, performer: int, chance: Chance) -> State:
    """The team-mate gets another card if there is one, since whoever saw this one now guesses."""
    # A bot may be able to draw no other card.
    another = state.lake.has_any() and not state.players[performer].bot
    but = phase.drawn.card if another else None
    return take(return_card(state, phase), performer, phase.task.face, chance, but)


def turn_the_glass(state: State, phase: Preparing, now: int) -> State:
    task, side = phase.task, state.mover
    rota = (*(seat for seat in side.rota if seat != task.performer), task.performer)
    performing = Performing(task, phase.drawn, now + task.runs * task.run_ms)
    return state.with_side(replace(side, rota=rota)).enter(performing)


def _for_a_child(state: State, performer: int, guessers: roles.Seats) -> bool:
    """A child performs, or children alone guess."""
    children = {seat for seat, player in enumerate(state.players) if player.child}
    return performer in children or children.issuperset(guessers)
