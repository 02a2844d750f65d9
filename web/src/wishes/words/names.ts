// What the pieces are called, alone and inside a sentence.

import { language, type Text, t } from "../../shell/language";
import { HEAP, isSpecies, kindOf, speciesOf } from "../cards";
import type { House, Kind, Species } from "../wire";

const FISH: Record<Species, { one: Text; many: Text }> = {
  angelfish: {
    one: { en: "angelfish", da: "englefisk", nb: "englefisk" },
    many: { en: "angelfish", da: "englefisk", nb: "englefisk" },
  },
  kingfish: {
    one: { en: "kingfish", da: "kongefisk", nb: "kongefisk" },
    many: { en: "kingfish", da: "kongefisk", nb: "kongefisk" },
  },
  starfish: {
    one: { en: "starfish", da: "søstjerne", nb: "sjøstjerne" },
    many: { en: "starfish", da: "søstjerner", nb: "sjøstjerner" },
  },
  monkfish: {
    one: { en: "monkfish", da: "munkefisk", nb: "munkefisk" },
    many: { en: "monkfish", da: "munkefisk", nb: "munkefisk" },
  },
  catfish: {
    one: { en: "catfish", da: "kattefisk", nb: "kattefisk" },
    many: { en: "catfish", da: "kattefisk", nb: "kattefisk" },
  },
  clownfish: {
    one: { en: "clownfish", da: "klovnfisk", nb: "klovnefisk" },
    many: { en: "clownfish", da: "klovnfisk", nb: "klovnefisk" },
  },
  swordfish: {
    one: { en: "swordfish", da: "sværdfisk", nb: "sverdfisk" },
    many: { en: "swordfish", da: "sværdfisk", nb: "sverdfisk" },
  },
};

const PLACES: Readonly<Record<string, Text>> = {
  pier: { en: "Pier", da: "Molen", nb: "Moloen" },
  quay: { en: "Quay", da: "Kajen", nb: "Kaia" },
  square: { en: "Square", da: "Torvet", nb: "Torget" },
  hall: { en: "Hall", da: "Hallen", nb: "Hallen" },
  wharf: { en: "Wharf", da: "Værftet", nb: "Brygga" },
  [HEAP]: { en: "Heap", da: "Affald", nb: "Søppel" },
};

export const KIND_NAMES: Record<Kind, Text> = {
  double: { en: "Two fish", da: "To fisk", nb: "To fisker" },
  buyer: { en: "Move buyer", da: "Flyt kunde", nb: "Flytt kunde" },
  "sell-all": { en: "Sell all", da: "Sælg alle", nb: "Selg alle" },
  boat: { en: "Extra boat", da: "Ekstra båd", nb: "Ekstra båt" },
  worms: { en: "Sell worms", da: "Sælg orme", nb: "Selg mark" },
  spoil: { en: "Rotten fish", da: "Rådden fisk", nb: "Råtten fisk" },
};

const KIND_HELP: Record<Kind, Text> = {
  double: {
    en: "It has no wish, but it sells as two fish.",
    da: "Kortet har intet ønske, men sælges som to fisk.",
    nb: "Kortet har ikke noe ønske, men selges som to fisker.",
  },
  buyer: {
    en: "Move a buyer 1, 2 or 3 markets onward.",
    da: "Flyt en kunde 1, 2 eller 3 boder frem.",
    nb: "Flytt en kunde 1, 2 eller 3 boder fram.",
  },
  "sell-all": {
    en: "Sell all your fish of one kind at once.",
    da: "Sælg alle dine fisk af én slags på én gang.",
    nb: "Selg alle fiskene dine av ett slag på én gang.",
  },
  boat: {
    en: "Get a third boat for the rest of the game.",
    da: "Få en tredje båd resten af spillet.",
    nb: "Få en tredje båt resten av spillet.",
  },
  worms: {
    en: "Get $1 for each of your worms. Then give them all away.",
    da: "Få $1 for hver af dine orme. Giv dem så alle væk.",
    nb: "Få $1 for hver mark du har. Så gir du bort alle.",
  },
  spoil: {
    en: "Move a fish from a market to the heap, or back.",
    da: "Flyt en fisk fra en bod til affaldsbunken eller tilbage.",
    nb: "Flytt en fisk fra en bod til søppelhaugen, eller tilbake.",
  },
};

const T = {
  oneEach: {
    en: "Get $1 for each of your worms. Then give each other player one.",
    da: "Få $1 for hver af dine orme. Giv så én til hver af de andre.",
    nb: "Få $1 for hver mark du har. Så gir du én til hver av de andre.",
  },
  a: { en: "a {fish}", da: "en {fish}", nb: "en {fish}" },
  an: { en: "an {fish}", da: "en {fish}", nb: "en {fish}" },
  double: { en: "a double {fish}", da: "en dobbelt {fish}", nb: "en dobbel {fish}" },
  stall: { en: "the {fish} market", da: "boden med {fish}", nb: "boden med {fish}" },
  place: { en: "the {place}", da: "{place}", nb: "{place}" },
  heap: { en: "the heap", da: "affaldsbunken", nb: "søppelhaugen" },
  worm: { en: "1 worm", da: "1 orm", nb: "1 mark" },
  worms: { en: "{count} worms", da: "{count} orme", nb: "{count} marker" },
  percent: { en: "{count}%", da: "{count} %", nb: "{count} %" },
} satisfies Record<string, Text>;

export function capital(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function dollars(amount: number): string {
  return amount < 0 ? `−$${-amount}` : `$${amount}`;
}

export function gain(amount: number): string {
  return amount > 0 ? `+${dollars(amount)}` : dollars(amount);
}

/** Only a certainty is shown as 100%. */
export function percent(chance: number): string {
  return t(T.percent, { count: Math.min(Math.round(100 * chance), chance < 1 ? 99 : Infinity) });
}

export function wormCount(count: number): string {
  return t(count === 1 ? T.worm : T.worms, { count });
}

export function possessive(name: string): string {
  if (language.value === "en") return `${name}’s`;
  return /[sxz]$/i.test(name) ? `${name}’` : `${name}s`;
}

export function speciesName(species: Species): string {
  return capital(t(FISH[species].one));
}

/** "a catfish" or "3 catfish". */
export function fishCount(species: Species, count: number): string {
  if (count !== 1) return `${count} ${t(FISH[species].many)}`;
  return t(species === "angelfish" ? T.an : T.a, { fish: t(FISH[species].one) });
}

/** "a catfish" or "a double catfish". */
export function aCard(card: string): string {
  const species = speciesOf(card);
  if (kindOf(card) !== "double") return fishCount(species, 1);
  return t(T.double, { fish: t(FISH[species].one) });
}

export function cardName(card: string): string {
  return `${speciesName(speciesOf(card))}, ${t(KIND_NAMES[kindOf(card)]).toLowerCase()}`;
}

export function kindHelp(kind: Kind, house: House = {}): string {
  return t(kind === "worms" && house.worm_gift === "one-each" ? T.oneEach : KIND_HELP[kind]);
}

/** What the sign of a market, or of the heap, says. */
export function placeName(place: string): string {
  if (isSpecies(place)) return speciesName(place);
  const name = PLACES[place];
  return name ? t(name) : place;
}

/** A market or the heap, as it is written after "at", "to" or "from". */
export function thePlace(place: string): string {
  if (place === HEAP) return t(T.heap);
  if (isSpecies(place)) return t(T.stall, { fish: t(FISH[place].many) });
  return t(T.place, { place: placeName(place) });
}
