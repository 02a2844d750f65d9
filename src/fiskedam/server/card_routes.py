"""Own cards. Any player may add to them, but only their owner sees or deletes them."""

import asyncio
from collections.abc import Sequence

import msgspec
from litestar import Response, delete, get, post

from fiskedam.cards.lists import MAX_LIST_BYTES, read_card_list, write_card_list
from fiskedam.core.own_cards import OwnCard
from fiskedam.core.refusal import Refusal
from fiskedam.server.openapi import ANSWER, BODY
from fiskedam.server.requests import AnyRequest, ask_helper, caller_of, gate_of, read_as, read_body
from fiskedam.server.wire import AddedCards, NewCard
from fiskedam.store import reads, writes
from fiskedam.store.writes import Write
from fiskedam.tables import shelf
from fiskedam.tables.reasons import TableReason
from fiskedam.tables.room import digest_of
from fiskedam.tables.table import Table


@get("/tables/{code:str}/cards", opt={ANSWER: list[OwnCard]})
async def list_cards(request: AnyRequest, code: str) -> Response[bytes]:
    cards = await _cards(await _owned_table(request, code))
    return Response(msgspec.json.encode(cards), media_type="application/json")


@get("/tables/{code:str}/cards.csv", media_type="text/csv")
async def export_cards(request: AnyRequest, code: str) -> Response[bytes]:
    cards = await _cards(await _owned_table(request, code))
    headers = {"content-disposition": 'attachment; filename="cards.csv"'}
    body = await asyncio.to_thread(write_card_list, cards)
    return Response(body, media_type="text/csv", headers=headers)


@post("/tables/{code:str}/cards", opt={BODY: NewCard})
async def add_card(request: AnyRequest, code: str) -> AddedCards:
    table = await _joined_table(request, code)
    card = await read_as(request, NewCard)
    added = await _add(request, table, [shelf.drawn_card(card.name, card.also, card.picture)])
    return AddedCards(added, 1 - added)


@post("/tables/{code:str}/card-list", opt={BODY: bytes})
async def add_list(request: AnyRequest, code: str) -> AddedCards:
    table = await _joined_table(request, code)
    found = await ask_helper(request, read_card_list, await read_body(request, MAX_LIST_BYTES))
    added = await _add(request, table, [shelf.listed_card(card) for card in found.cards])
    skipped = len(found.cards) - added + len(found.skipped)
    return AddedCards(added, skipped, found.read_as, found.could_be_list, found.unread_sheets)


@delete("/tables/{code:str}/cards")
async def delete_cards(request: AnyRequest, code: str) -> None:
    table = await _owned_table(request, code)
    async with table.queue:
        await _store(request, table, [writes.drop_cards(table.state.room.owner)])


@delete("/tables/{code:str}/cards/{card:str}")
async def delete_card(request: AnyRequest, code: str, card: str) -> None:
    table = await _owned_table(request, code)
    async with table.queue:
        if all(held.id != card for held in await _cards(table)):
            raise Refusal(TableReason.NO_SUCH_CARD, "That card is not among yours.")
        await _store(request, table, [writes.drop_card(table.state.room.owner, card)])


async def _joined_table(request: AnyRequest, code: str) -> Table:
    gate, address, token = caller_of(request)
    table = await gate.find(code, address, token)
    room = table.state.room
    device = room.device_with(digest_of(token))
    if not device or not (
        device.number == room.host or room.holds_seat(device.number) or device.digest == room.owner
    ):
        raise Refusal(TableReason.NOT_SEATED, "Take a seat first.")
    return table


async def _owned_table(request: AnyRequest, code: str) -> Table:
    gate, address, token = caller_of(request)
    table = await gate.find(code, address, token)
    if digest_of(token) != table.state.room.owner:
        raise Refusal(TableReason.NOT_YOUR_CARDS, "These cards belong to whoever made the table.")
    return table


async def _cards(table: Table) -> list[OwnCard]:
    return await shelf.load_cards(table.house.store, table.state.room.owner)


async def _add(request: AnyRequest, table: Table, cards: Sequence[OwnCard]) -> int:
    async with table.queue:
        additions = await shelf.additions(table.house.store, table.state.room.owner, cards)
        await _store(request, table, additions)
    return len(additions)


async def _store(request: AnyRequest, table: Table, changes: Sequence[Write]) -> None:
    if table.closed:
        raise table.closed
    if changes:
        await table.write(changes)
    owner = table.state.room.owner
    count = await table.house.store.read(reads.shelf_size, owner)
    for sharing in gate_of(request).hall.tables.values():
        if sharing.state.room.owner == owner:
            sharing.own_cards = count
            sharing.publish(room=True)


ROUTES = (list_cards, export_cards, add_card, add_list, delete_cards, delete_card)
