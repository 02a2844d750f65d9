"""One game in progress: a header, the events since, and the state that they lead to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

import msgspec
from msgspec import Raw, Struct

from fiskedam.core.chance import Fresh, Outcome, Recorded, ReplayError
from fiskedam.core.game import AnyGame, Status
from fiskedam.core.players import Players
from fiskedam.core.refusal import Refusal

FORMAT = 1


class Header(Struct, frozen=True):
    """Holds the resolved settings, so that editing a preset or a card cannot change an old game."""

    format: int
    game: str
    rules_version: int
    players: Players
    setup: Raw


class _Event(Struct, frozen=True, tag_field="event", omit_defaults=True, gc=False):
    at: int


class Moved(_Event, frozen=True, tag="moved"):
    seat: int
    move: Raw
    outcomes: tuple[Outcome, ...] = ()


class Expired(_Event, frozen=True, tag="expired"):
    outcomes: tuple[Outcome, ...] = ()


class Reseated(_Event, frozen=True, tag="reseated"):
    players: Players


class TakenBack(_Event, frozen=True, tag="taken-back"):
    keep: int  # How many of the standing events remain.


Event = Moved | Expired | Reseated | TakenBack


class Match(Struct, frozen=True):
    """Each step returns a new match and the event to log, and leaves this one as it is."""

    game: AnyGame
    header: Header
    players: Players
    state: Any
    status: Status
    at: int = 0
    standing: int = 0  # How many events have not been taken back.
    history: tuple[Event, Any] | None = None  # A linked list, newest first: adding copies nothing.
    again: tuple[Outcome, ...] = ()  # Draws that were seen and then taken back.

    @classmethod
    def begin(cls, game: AnyGame, setup: Struct, players: Players) -> Match:
        encoded = Raw(msgspec.json.encode(setup))
        return cls.replay(game, Header(FORMAT, game.name, game.rules_version, players, encoded), ())

    @classmethod
    def replay(cls, game: AnyGame, header: Header, events: Iterable[Event]) -> Match:
        if header.format > FORMAT or header.rules_version > game.rules_version:
            raise ReplayError("the game was stored by a newer version of Fiskedam")
        try:
            state = game.begin(setup_of(game, header), header.players)
            match = cls(game, header, header.players, state, game.status(state))
            for event in events:
                match = match._replayed(event)
        except (Refusal, msgspec.DecodeError) as error:
            raise ReplayError(str(error)) from error
        return match

    def play(self, seat: int, move: Any, now: int, random: Random) -> tuple[Match, Moved]:
        chance = Fresh(random, self.again)
        state = self.game.apply(self.state, seat, move, now, chance)
        event = Moved(now, seat, Raw(msgspec.json.encode(move)), tuple(chance.outcomes))
        return self._after(event, state), event

    def expire(self, random: Random) -> tuple[Match, Expired]:
        assert self.status.deadline is not None
        chance = Fresh(random, self.again)
        state = self.game.expire(self.state, chance)
        event = Expired(self.status.deadline, tuple(chance.outcomes))
        return self._after(event, state), event

    def reseat(self, players: Players, now: int) -> tuple[Match, Reseated]:
        event = Reseated(now, players)
        return self._replayed(event), event

    def take_back(self, seat: int, now: int) -> tuple[Match, TakenBack] | None:
        """Go back to just before the seat's last move, if it has made one."""
        for age, event in enumerate(self._newest_first(), 1):
            if isinstance(event, Moved) and event.seat == seat:
                taken = TakenBack(now, self.standing - age)
                return self._replayed(taken), taken
        return None

    def events(self) -> list[Event]:
        """The events that stand, oldest first."""
        return list(self._newest_first())[::-1]

    def moves(self) -> Iterator[tuple[Any, Moved]]:
        """The moves that stand, decoded, each with its event."""
        for event in self.events():
            if isinstance(event, Moved):
                yield msgspec.json.decode(event.move, type=self.game.move_type), event

    def _newest_first(self) -> Iterator[Event]:
        link = self.history
        while link:
            event, link = link
            yield event

    def _replayed(self, event: Event) -> Match:
        if isinstance(event, TakenBack):
            return self._rewound(event)
        if isinstance(event, Reseated):
            return self._after(event, self.game.reseat(self.state, event.players, event.at))
        chance = Recorded(event.outcomes)
        if isinstance(event, Moved):
            move = msgspec.json.decode(event.move, type=self.game.move_type)
            state = self.game.apply(self.state, event.seat, move, event.at, chance)
        elif event.at == self.status.deadline:
            state = self.game.expire(self.state, chance)
        else:
            raise ReplayError(f"no deadline is due at {event.at} ms")
        chance.finish()
        return self._after(event, state)

    def _rewound(self, taken: TakenBack) -> Match:
        events = self.events()
        undone = events[taken.keep :]
        seen = [o for event in undone if isinstance(event, Moved) for o in event.outcomes]
        match = Match.replay(self.game, self.header, events[: taken.keep])
        if match.players != self.players:
            match, _ = match.reseat(self.players, taken.at)
        return msgspec.structs.replace(match, at=taken.at, again=(*seen, *self.again))

    def _after(self, event: Moved | Expired | Reseated, state: Any) -> Match:
        return Match(
            self.game,
            self.header,
            event.players if isinstance(event, Reseated) else self.players,
            state,
            self.game.status(state),
            event.at,
            self.standing + 1,
            (event, self.history),
            self.again if isinstance(event, Reseated) else self.again[len(event.outcomes) :],
        )


def setup_of(game: AnyGame, header: Header) -> Any:
    return msgspec.json.decode(header.setup, type=game.setup_type)
