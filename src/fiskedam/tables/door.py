"""Screens arriving at a table, and leaving it."""

from msgspec.structs import replace

from fiskedam.core.refusal import Refusal
from fiskedam.store import reads, writes
from fiskedam.store.writes import Write
from fiskedam.tables import devices, limits, shelf
from fiskedam.tables.commands import refuse
from fiskedam.tables.messages import Hello
from fiskedam.tables.reasons import TableReason
from fiskedam.tables.room import digest_of
from fiskedam.tables.screens import Link, Screen
from fiskedam.tables.state import Change
from fiskedam.tables.table import Table
from fiskedam.tables.views import encode


async def enter(table: Table, link: Link, hello: Hello) -> Screen:
    digest, store = digest_of(hello.token), table.house.store
    async with table.queue:
        if table.closed:
            raise table.closed
        ticket = digest_of(hello.ticket or "")
        rescue = bool(hello.ticket) and await store.read(reads.ticket_is_good, table.code, ticket)
        if not rescue:
            devices.need_entry(table.state.room, digest)
        state, device = devices.with_device(table.state, digest, hello.language, table.screens)
        _make_room(table, device)
        now = max(table.clock.now(), state.match.at if state.match else 0)
        if rescue:
            also = [writes.drop_ticket(ticket), *await _hand_over_cards(table, digest)]
            change = devices.rescued(state, device, digest, table.screens, now)
            await table.commit(change, now, also=also)
        elif state.room != table.state.room:
            await table.commit(Change.of_room(state, now), now)
        if rescue or not table.state.match:
            table.own_cards = await store.read(reads.shelf_size, table.state.room.owner)
        if table.closed:
            raise table.closed
        screen = Screen(link, device)
        table.screens.all.append(screen)
        table.screens.hear(screen, table.clock.now(), hidden=False)
        table.publish(room=True)
        if table.sheet:
            link.send(encode(table.sheet.whole()))
        if hello.ticket and not rescue and not table.state.room.is_owner(device):
            message = "That rescue link is used or too old. Ask for your seat, or for a new link."
            refuse(screen, None, Refusal(TableReason.BAD_TICKET, message))
        return screen


def leave(table: Table, screen: Screen) -> None:
    if screen not in table.screens.all:
        return
    table.screens.all.remove(screen)
    if any(claim.device == screen.device for claim in table.state.claims):
        table.spawn(_withdraw_claims(table))
    table.publish(room=True)


def _make_room(table: Table, device: int) -> None:
    own = table.screens.of(device)
    if len(own) >= limits.SOCKETS_A_DEVICE:
        table.screens.all.remove(own[0])
        own[0].link.dismiss(devices.crowded(), retry=False)
    # Watchers cannot crowd out a player who is coming back.
    is_needed = table.state.room.holds_seat(device) or device == table.state.room.host
    if len(table.screens) >= limits.DEVICES and not is_needed:
        raise devices.crowded()


async def _hand_over_cards(table: Table, heir: str) -> list[Write]:
    """They are copied and not moved, since the old device may turn up again."""
    store = table.house.store
    cards = await shelf.load_cards(store, table.state.room.owner)
    return [*await shelf.additions(store, heir, cards), writes.set_shelf(table.code, heir)]


async def _withdraw_claims(table: Table) -> None:
    async with table.queue:
        claims = tuple(claim for claim in table.state.claims if claim.device in table.screens)
        await table.commit(Change(replace(table.state, claims=claims)), table.clock.now())
