"""A socket on a bad day."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from crashes_rig.ledger import Json

_FATES = {"sent": 0.795, "dropped": 0.05, "delayed": 0.1, "doubled": 0.05, "cut": 0.005}
_ANSWERS_DROPPED = 0.05
_LONGEST_DELAY_SECONDS = 0.4


class BadLine:
    def __init__(self, socket: ClientConnection, random: Random, mishaps: Counter[str]) -> None:
        self._socket = socket
        self._random = random
        self._mishaps = mishaps
        self._under_way: set[asyncio.Task[None]] = set()

    def send(self, message: Json) -> None:
        [fate] = self._random.choices(list(_FATES), list(_FATES.values()))
        self._mishaps[fate] += 1
        if fate in ("sent", "doubled", "cut"):
            self._deliver(message, 0, then_cut=fate == "cut")
        if fate in ("delayed", "doubled"):  # Later messages overtake it.
            self._deliver(message, self._random.uniform(0, _LONGEST_DELAY_SECONDS))

    def loses_answer(self) -> bool:
        lost = self._random.random() < _ANSWERS_DROPPED
        self._mishaps["answers dropped"] += lost
        return lost

    def _deliver(self, message: Json, delay: float, *, then_cut: bool = False) -> None:
        async def deliver() -> None:
            await asyncio.sleep(delay)
            with suppress(ConnectionClosed):
                await self._socket.send(msgspec.json.encode(message), text=True)
            if then_cut:
                self._socket.transport.abort()

        task = asyncio.create_task(deliver())
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
