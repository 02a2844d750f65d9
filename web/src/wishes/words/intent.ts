// A move that could be made, in a few words.

import { type Text, t } from "../../shell/language";
import { type Seats, seatAt } from "../seats";
import type { MoveEvent } from "../wire";
import { aCard, dollars, possessive, thePlace } from "./names";
import { catchOf, spoilOf } from "./story";

const T = {
  keep: { en: "Keep {card}", da: "Behold {card}", nb: "Behold {card}" },
  sell: { en: "Sell {fish}", da: "Sælg {fish}", nb: "Selg {fish}" },
  sellAll: { en: "Wish: sell {fish}", da: "Ønske: Sælg {fish}", nb: "Ønske: Selg {fish}" },
  buyer: {
    en: "Wish: move the {money} buyer to {place}",
    da: "Ønske: Flyt {money}-kunden til {place}",
    nb: "Ønske: Flytt {money}-kunden til {place}",
  },
  boat: {
    en: "Wish: get a third boat",
    da: "Ønske: Få en tredje båd",
    nb: "Ønske: Få en tredje båt",
  },
  worms: {
    en: "Wish: sell your worms",
    da: "Ønske: Sælg dine orme",
    nb: "Ønske: Selg markene dine",
  },
  spoil: {
    en: "Wish: move {whose} fish from {from} to {to}",
    da: "Ønske: Flyt {whose} fisk fra {from} til {to}",
    nb: "Ønske: Flytt {whose} fisk fra {from} til {to}",
  },
  own: { en: "your", da: "din", nb: "din egen" },
  nothing: {
    en: "Throw back {card} with no wish",
    da: "Smid {card} ud uden ønske",
    nb: "Kast ut {card} uten ønske",
  },
} satisfies Record<string, Text>;

export function intent(event: MoveEvent, seats: Seats): string {
  const { move, sale, buyer } = event;
  const spoil = spoilOf(event);
  if (move.do === "keep") return t(T.keep, { card: aCard(event.card) });
  if (sale) return t(move.do === "sell" ? T.sell : T.sellAll, { fish: catchOf(sale) });
  if (buyer) return t(T.buyer, { money: dollars(buyer.value), place: thePlace(buyer.reached) });
  if (event.gift) return t(T.worms);
  if (event.new_boat) return t(T.boat);
  if (!spoil) return t(T.nothing, { card: aCard(event.card) });
  const whose = spoil.owner === event.seat ? t(T.own) : possessive(seatAt(seats, spoil.owner).name);
  return t(T.spoil, { whose, from: thePlace(spoil.from), to: thePlace(spoil.to) });
}
