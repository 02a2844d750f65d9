// How each facet of a move is asked about, and why a place is not among the answers.

import { type Text, t } from "../../shell/language";
import { HEAP } from "../cards";
import type { Reason, View } from "../wire";
import { REASONS } from "../words/reasons";
import type { Facet } from "./draft";

export const PROMPTS: Record<Facet, Text> = {
  species: {
    en: "Which kind will you sell?",
    da: "Hvilken slags vil du sælge?",
    nb: "Hvilket slag vil du selge?",
  },
  saleAt: { en: "Where will you sell?", da: "Hvor vil du sælge?", nb: "Hvor vil du selge?" },
  buyerFrom: {
    en: "Which buyer will you move?",
    da: "Hvilken kunde vil du flytte?",
    nb: "Hvilken kunde vil du flytte?",
  },
  buyerValue: { en: "Which of them?", da: "Hvem af dem?", nb: "Hvem av dem?" },
  buyerTo: {
    en: "Where should the buyer go?",
    da: "Hvor skal kunden hen?",
    nb: "Hvor skal kunden gå?",
  },
  spoilFrom: {
    en: "Where will you take a fish?",
    da: "Hvor vil du tage en fisk?",
    nb: "Hvor vil du ta en fisk?",
  },
  spoilOwner: { en: "Whose fish?", da: "Hvis fisk?", nb: "Hvem sin fisk?" },
  spoilTo: {
    en: "Where should the fish go?",
    da: "Hvor skal fisken hen?",
    nb: "Hvor skal fisken?",
  },
};

const T = {
  noBuyer: {
    en: "No buyer stands there.",
    da: "Der står ingen kunde.",
    nb: "Det står ingen kunde der.",
  },
  outOfReach: {
    en: "A buyer walks 1, 2 or 3 markets onward, and from the last market round to the first.",
    da: "En kunde går 1, 2 eller 3 boder frem, og fra den sidste bod videre til den første.",
    nb: "En kunde går 1, 2 eller 3 boder fram, og fra den siste boden videre til den første.",
  },
  notAMarket: { en: "Choose a market.", da: "Vælg en bod.", nb: "Velg en bod." },
} satisfies Record<string, Text>;

export function asksForPlace(facet: Facet): boolean {
  return facet !== "species" && facet !== "buyerValue" && facet !== "spoilOwner";
}

export function whyNotThere(view: View, facet: Facet, place: string): string {
  if (facet === "buyerFrom") return t(T.noBuyer);
  if (facet === "buyerTo") return t(T.outOfReach);
  if (place === HEAP && facet !== "spoilFrom") return t(T.notAMarket);
  if (view.markets.some(({ name, closed }) => name === place && closed)) {
    return t(REASONS["wishes-market-closed"]);
  }
  return t(REASONS[facet === "saleAt" ? "wishes-wrong-species" : "wishes-no-such-fish"]);
}

/** Why the player in turn cannot do something with the ocean card that costs `cost`. */
export function refusal(view: View, reason: Reason, cost: number): string {
  return t(REASONS[reason], { cost, worms: view.fishers[view.turn ?? 0]?.worms ?? 0 });
}
