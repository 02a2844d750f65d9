"""Bots at a table. They get what a person in the seat would, and act through the same queue."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Any, Protocol

from fiskedam.core.ink import Mark
from fiskedam.core.refusal import Refusal
from fiskedam.core.turns import Turn
from fiskedam.tables import jobs
from fiskedam.tables.state import State
from fiskedam.tables.time_source import Time
from fiskedam.tables.workers import Workers

_RETRY_MS = 1000
_LONGEST_RETRY_MS = 30_000

log = logging.getLogger("fiskedam")


class Stage(Protocol):
    state: State

    def turn(self, seat: int) -> Turn: ...

    def bot_draws(self, seat: int, mark: Mark) -> None: ...

    def bot_moves(self, seat: int, move: Any, step: int) -> Awaitable[None]: ...


class BotTurns:
    def __init__(self, stage: Stage, workers: Workers, time: Time) -> None:
        self._stage = stage
        self._workers = workers
        self._time = time
        self._playing: dict[tuple[int, int], asyncio.Task[None]] = {}

    def follow(self, may_act: bool) -> None:
        """Have exactly the awaited bots at work on the present step."""
        state = self._stage.state
        match = state.under_way
        awaited = match.status.awaited if match and may_act and not state.take_back else ()
        wanted = [(seat, state.step) for seat in awaited if state.room.seats[seat].bot]
        for key in [key for key in self._playing if key not in wanted]:
            self._playing.pop(key).cancel()
        for key in wanted:
            if key not in self._playing:
                self._playing[key] = asyncio.create_task(self._keep_playing(*key))

    async def _keep_playing(self, seat: int, step: int) -> None:
        retry_ms = _RETRY_MS
        while True:
            try:
                if await self._play_one_plan(seat, step):
                    continue
            except Refusal as refusal:
                log.debug("a bot was refused", extra={"reason": refusal.reason})
            except Exception:
                log.exception("a bot failed")
                retry_ms = min(2 * retry_ms, _LONGEST_RETRY_MS)
            await self._time.sleep(retry_ms)

    async def _play_one_plan(self, seat: int, step: int) -> bool:
        stage = self._stage
        plan = await self._workers.run(jobs.plan, stage.state.room.game, stage.turn(seat))
        due = self._time.now()
        for action in plan:
            due += action.wait_ms  # By the clock, so that small delays don't add up.
            await self._time.sleep(max(0, due - self._time.now()))
            if action.mark:
                stage.bot_draws(seat, action.mark)
            if action.move is not None:
                await asyncio.shield(stage.bot_moves(seat, action.move, step))
        return bool(plan)
