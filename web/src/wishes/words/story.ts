// A move that has been made, in plain words: for the log and for screen readers.

import { listOf, type Text, t } from "../../shell/language";
import { HEAP, kindOf, speciesOf } from "../cards";
import { type Seats, seatAt } from "../seats";
import type { MoveEvent, Sale, Score } from "../wire";
import { aCard, capital, dollars, fishCount, possessive, thePlace, wormCount } from "./names";

const T = {
  kept: { en: "{name} kept {card}.", da: "{name} beholdt {card}.", nb: "{name} beholdt {card}." },
  sold: {
    en: "{name} sold {fish} for {money}.",
    da: "{name} solgte {fish} for {money}.",
    nb: "{name} solgte {fish} for {money}.",
  },
  at: { en: "{fish} at {place}", da: "{fish} ved {place}", nb: "{fish} ved {place}" },
  soldAll: {
    en: "{name} wished to sell all, and sold {fish} for {money}.",
    da: "{name} ønskede at sælge alle og solgte {fish} for {money}.",
    nb: "{name} ønsket å selge alle, og solgte {fish} for {money}.",
  },
  buyer: {
    en: "{name} wished the {money} buyer over to {place}.",
    da: "{name} ønskede {money}-kunden hen til {place}.",
    nb: "{name} ønsket {money}-kunden bort til {place}.",
  },
  boat: {
    en: "{name} wished for a third boat.",
    da: "{name} ønskede sig en tredje båd.",
    nb: "{name} ønsket seg en tredje båt.",
  },
  gift: {
    en: "{name} wished to sell worms, and got {money}.",
    da: "{name} ønskede at sælge orme og fik {money}.",
    nb: "{name} ønsket å selge mark, og fikk {money}.",
  },
  spoiled: {
    en: "{name} wished one of {whose} fish from {from} to {to}.",
    da: "{name} ønskede en af {whose} fisk fra {from} til {to}.",
    nb: "{name} ønsket en av {whose} fisker fra {from} til {to}.",
  },
  own: { en: "their own", da: "sine egne", nb: "sine egne" },
  nothing: {
    en: "{name} threw back {card} and used no wish.",
    da: "{name} smed {card} ud igen uden at ønske noget.",
    nb: "{name} kastet {card} ut igjen uten å ønske noe.",
  },
  paid: { en: "It cost {worms}.", da: "Det kostede {worms}.", nb: "Det kostet {worms}." },
  found: {
    en: "It came with {worms}.",
    da: "Der fulgte {worms} med.",
    nb: "Det fulgte med {worms}.",
  },
  both: {
    en: "It cost {worms} and came with {found}.",
    da: "Det kostede {worms}, og der fulgte {found} med.",
    nb: "Det kostet {worms}, og det fulgte med {found}.",
  },
  toHeap: {
    en: "The market is closed, so the fish went on the heap.",
    da: "Boden er lukket, så fangsten røg i affaldsbunken.",
    nb: "Boden er stengt, så fangsten havnet på søppelhaugen.",
  },
  got: { en: "{name} got {what}", da: "{name} fik {what}", nb: "{name} fikk {what}" },
  closed: { en: "{place} closed!", da: "{place} lukkede!", nb: "{place} stengte!" },
  reshuffled: {
    en: "The used cards were shuffled into a new deck.",
    da: "De brugte kort blev blandet til en ny bunke.",
    nb: "De brukte kortene ble stokket til en ny bunke.",
  },
  wins: { en: "{name} won!", da: "{name} vandt!", nb: "{name} vant!" },
  share: {
    en: "{name} shared the win!",
    da: "{name} delte sejren!",
    nb: "{name} delte seieren!",
  },
} satisfies Record<string, Text>;

export const ENDINGS = {
  markets: {
    en: "The fourth market closed, so the game is over.",
    da: "Den fjerde bod lukkede, så spillet er slut.",
    nb: "Den fjerde boden stengte, så spillet er slutt.",
  },
  heap: {
    en: "The heap is full, so the game is over.",
    da: "Affaldsbunken er fuld, så spillet er slut.",
    nb: "Søppelhaugen er full, så spillet er slutt.",
  },
} satisfies Record<string, Text>;

/** "Ann got $7 and Bo got $3", of those whose amount is not nothing. */
export function shares(
  text: Text,
  amounts: readonly number[],
  seats: Seats,
  word: (amount: number) => string,
): string {
  const parts = amounts
    .map((amount, seat) => ({ amount, name: seatAt(seats, seat).name }))
    .filter(({ amount }) => amount !== 0)
    .sort((one, other) => Math.abs(other.amount) - Math.abs(one.amount))
    .map(({ amount, name }) => t(text, { name, what: word(Math.abs(amount)) }));
  return parts.length ? `${listOf(parts)}.` : "";
}

/** "2 catfish", and where if their kind doesn't say so. */
export function catchOf(sale: Sale): string {
  const species = speciesOf(sale.cards[0] ?? "");
  const fish = fishCount(species, sale.fish);
  return sale.market === species ? fish : t(T.at, { fish, place: thePlace(sale.market) });
}

/** Where a `spoil` wish took a fish, if it did. */
export function spoilOf({
  move,
  card,
}: MoveEvent): { owner: number; from: string; to: string } | null {
  if (move.do !== "wish" || kindOf(card) !== "spoil" || !move.market) return null;
  const [from, to] = move.to === "heap" ? [move.market, HEAP] : [HEAP, move.market];
  return { owner: move.owner ?? 0, from, to };
}

function deed(event: MoveEvent, seats: Seats): string {
  const { move, sale, buyer, gift } = event;
  const name = seatAt(seats, event.seat).name;
  const spoil = spoilOf(event);
  if (move.do === "keep") return t(T.kept, { name, card: aCard(event.card) });
  if (sale) {
    const values = { name, fish: catchOf(sale), money: dollars(sale.total) };
    return t(move.do === "sell" ? T.sold : T.soldAll, values);
  }
  if (buyer)
    return t(T.buyer, { name, money: dollars(buyer.value), place: thePlace(buyer.reached) });
  if (gift) return t(T.gift, { name, money: dollars(gift.money) });
  if (event.new_boat) return t(T.boat, { name });
  if (!spoil) return t(T.nothing, { name, card: aCard(event.card) });
  const whose = spoil.owner === event.seat ? t(T.own) : possessive(seatAt(seats, spoil.owner).name);
  return t(T.spoiled, { name, whose, from: thePlace(spoil.from), to: thePlace(spoil.to) });
}

function bait({ dropped, collected }: MoveEvent): string {
  const [worms, found] = [wormCount(dropped), wormCount(collected)];
  if (dropped) return t(collected ? T.both : T.paid, { worms, found });
  return collected ? t(T.found, { worms: found }) : "";
}

export function story(event: MoveEvent, seats: Seats): string {
  const { gift, closing } = event;
  return [
    deed(event, seats),
    bait(event),
    gift && shares(T.got, gift.worms, seats, wormCount),
    event.sale?.to_heap && t(T.toHeap),
    closing && capital(t(T.closed, { place: thePlace(closing.market) })),
    closing && shares(T.got, closing.prizes, seats, dollars),
    event.reshuffled && t(T.reshuffled),
    event.ends && t(ENDINGS[event.ends]),
  ]
    .filter(Boolean)
    .join(" ");
}

export function verdict({ winners }: Score, seats: Seats): string {
  const name = listOf(winners.map((seat) => seatAt(seats, seat).name));
  return t(winners.length > 1 ? T.share : T.wins, { name });
}
