import { type Text, t } from "../../shell/language";
import { type Seats, seatAt } from "../seats";
import type { Advice, Why } from "../wire";
import { aCard, capital, dollars, possessive, thePlace, wormCount } from "../words/names";

const WHY: Record<Why["code"], Text> = {
  wins: {
    en: "It ends the game with you in front, on {money}.",
    da: "Det slutter spillet med dig i spidsen på {money}.",
    nb: "Det avslutter spillet med deg i tet, på {money}.",
  },
  closes: {
    en: "It closes {place}, and your prize is {money}.",
    da: "Det lukker {place}, og din præmie er {money}.",
    nb: "Det stenger {place}, og premien din er {money}.",
  },
  sells: { en: "The sale brings {money}.", da: "Salget giver {money}.", nb: "Salget gir {money}." },
  "leads-market": {
    en: "You get the lead at {place}, where first prize is {money}.",
    da: "Du fører så ved {place}, hvor førstepræmien er {money}.",
    nb: "Da leder du ved {place}, der førstepremien er {money}.",
  },
  keeps: {
    en: "{card} is worth {money} right now.",
    da: "{card} er {money} værd lige nu.",
    nb: "{card} er verdt {money} akkurat nå.",
  },
  pairs: {
    en: "You will hold {count} fish of one kind, for one big sale.",
    da: "Så har du {count} fisk af samme slags til ét stort salg.",
    nb: "Da har du {count} fisker av samme slag til ett stort salg.",
  },
  "raises-price": {
    en: "Your fish become worth {money} more.",
    da: "Dine fisk bliver {money} mere værd.",
    nb: "Fiskene dine blir verdt {money} mer.",
  },
  "lowers-rival": {
    en: "{whose} fish become worth {money} less.",
    da: "{whose} fisk bliver {money} mindre værd.",
    nb: "{whose} fisker blir verdt {money} mindre.",
  },
  "cashes-worms": {
    en: "Your worms bring {money}.",
    da: "Dine orme giver {money}.",
    nb: "Markene dine gir {money}.",
  },
  "collects-worms": {
    en: "You gain {worms}.",
    da: "Du får {worms} mere.",
    nb: "Du får {worms} til.",
  },
  "leads-worms": {
    en: "You will have the most worms, which pays {money} at the end.",
    da: "Så har du flest orme, og det giver {money} til sidst.",
    nb: "Da har du flest mark, og det gir {money} til slutt.",
  },
  "third-boat": {
    en: "A third boat lets you wait for good prices.",
    da: "Med en tredje båd kan du vente på gode priser.",
    nb: "Med en tredje båt kan du vente på gode priser.",
  },
  "spoils-rival": {
    en: "{name} loses a fish in the race for {place}.",
    da: "{name} mister en fisk i kampen om {place}.",
    nb: "{name} mister en fisk i kampen om {place}.",
  },
  "rescues-fish": {
    en: "Your fish leaves the heap and counts at {place}.",
    da: "Din fisk slipper ud af affaldet og tæller ved {place}.",
    nb: "Fisken din slipper ut av søppelet og teller ved {place}.",
  },
  denies: {
    en: "That card would be worth {money} to {name}, who is next.",
    da: "Kortet ville være {money} værd for {name}, som er den næste.",
    nb: "Kortet ville vært verdt {money} for {name}, som er nestemann.",
  },
  "frees-boat": {
    en: "It frees a boat for a better fish.",
    da: "Det giver plads i en båd til en bedre fisk.",
    nb: "Det gir plass i en båt til en bedre fisk.",
  },
  waits: {
    en: "It changes little, so the others must choose first.",
    da: "Det ændrer ikke meget, så de andre må vælge først.",
    nb: "Det endrer lite, så de andre må velge først.",
  },
};

/** The coach's reasons for a move, in plain words. */
export function reasonsFor({ why }: Advice, seats: Seats): string {
  const sentences = why.map(({ code, money, count, market, card, seat }) => {
    const { name } = seatAt(seats, seat ?? 0);
    return t(WHY[code], {
      name,
      whose: possessive(name),
      money: dollars(money ?? 0),
      count: count ?? 0,
      worms: wormCount(count ?? 0),
      place: market ? thePlace(market) : "",
      card: card ? capital(aCard(card)) : "",
    });
  });
  return sentences.join(" ");
}
