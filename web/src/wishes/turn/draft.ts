// A move in the making. The offers list all that may be done; a draft only narrows them down.

import { HEAP } from "../cards";
import type { Move, Offers, View, Wish, WishOffer } from "../wire";

export interface Source {
  from: "ocean" | "boat";
  index: number;
}

/** One thing in which the moves with a card differ. */
export type Facet =
  | "species"
  | "saleAt"
  | "buyerFrom"
  | "buyerValue"
  | "buyerTo"
  | "spoilFrom"
  | "spoilOwner"
  | "spoilTo";

type Picks = Partial<Record<Facet, string>>;

export interface Draft {
  source: Source;
  verb?: Move["do"];
  picks?: Picks;
}

export interface Question {
  facet: Facet;
  answers: readonly string[];
}

/** The answer that throws a card back without using its wish. */
export const DECLINE = "decline";

/** Its picks are in the order in which they are asked for. */
interface Candidate {
  move: Move;
  picks: Picks;
}

export function cardAt(view: View, { from, index }: Source): string {
  if (from === "ocean") return view.ocean[index]?.card ?? "";
  return view.fishers[view.turn ?? 0]?.holds[index] ?? "";
}

export function sourceOf(view: View, move: Move): Source {
  if (move.do !== "sell" && typeof move.ocean === "number") {
    return { from: "ocean", index: move.ocean };
  }
  const holds = view.fishers[view.turn ?? 0]?.holds ?? [];
  return { from: "boat", index: holds.indexOf(("card" in move && move.card) || "") };
}

export function sameSource(one: Source | undefined, other: Source): boolean {
  return one?.from === other.from && one.index === other.index;
}

export function wishAt(offers: Offers, { from, index }: Source): WishOffer | undefined {
  return (from === "ocean" ? offers.ocean : offers.boats)[index]?.wish;
}

function wishes(view: View, offers: Offers, source: Source): Candidate[] {
  const offer = wishAt(offers, source);
  if (!offer || offer.why_not) return [];
  const where = source.from === "ocean" ? { ocean: source.index } : { card: cardAt(view, source) };
  const plain: Wish = { do: "wish", ...where };
  const chosen = offer.choices.map((choice): Candidate => {
    const { market, species, owner, to } = choice;
    const [spoilFrom, spoilTo] = to === "heap" ? [market, HEAP] : [HEAP, market];
    const picks = species
      ? { species, saleAt: market }
      : { spoilFrom, spoilOwner: String(owner), spoilTo };
    return { move: { ...plain, ...choice }, picks };
  });
  const walks = (offer.kind === "buyer" ? view.buyers : []).flatMap(({ market, value }, buyer) =>
    (offers.buyer_reach[buyer] ?? []).map((buyerTo, index) => ({
      move: { ...plain, buyer, steps: index + 1 },
      picks: { buyerFrom: market, buyerValue: String(value), buyerTo },
    })),
  );
  const used = [...chosen, ...walks];
  const first = Object.keys(used[0]?.picks ?? {})[0];
  return [...used, { move: plain, picks: first ? { [first]: DECLINE } : {} }];
}

function candidates(view: View, offers: Offers, { source, verb }: Draft): Candidate[] {
  if (verb === "wish") return wishes(view, offers, source);
  if (verb === "keep") return [{ move: { do: "keep", ocean: source.index }, picks: {} }];
  const boat = verb === "sell" ? offers.boats[source.index] : undefined;
  if (!boat) return [];
  return boat.markets.map((market) => ({
    move: { do: "sell", card: boat.card, market },
    picks: { saleAt: market },
  }));
}

function agrees(some: Picks | undefined, all: Picks | undefined): boolean {
  return Object.entries(some ?? {}).every(([facet, key]) => all?.[facet as Facet] === key);
}

/** What must be asked next, or the move once nothing is left to ask. */
export function resolve(
  view: View,
  offers: Offers,
  draft: Draft,
): { question?: Question; move?: Move } {
  const left = candidates(view, offers, draft).filter(({ picks }) => agrees(draft.picks, picks));
  for (const facet of Object.keys(left[0]?.picks ?? {}) as Facet[]) {
    const answers = [...new Set(left.map(({ picks }) => picks[facet] ?? DECLINE))];
    if (answers.length > 1) return { question: { facet, answers } };
  }
  return { move: left[0]?.move };
}

export function answered(draft: Draft, facet: Facet, answer: string): Draft {
  return { ...draft, picks: { ...draft.picks, [facet]: answer } };
}

/** The finished draft that makes this move. */
export function draftOf(view: View, offers: Offers, move: Move): Draft {
  const start = { source: sourceOf(view, move), verb: move.do };
  const written = (one: Move) =>
    JSON.stringify(one, ["buyer", "steps", "species", "market", "owner", "to"]);
  const match = candidates(view, offers, start).find((one) => written(one.move) === written(move));
  return { ...start, picks: match?.picks };
}

export function leadsTo(draft: Draft, goal: Draft): boolean {
  const sameVerb = !draft.verb || draft.verb === goal.verb;
  return sameSource(draft.source, goal.source) && sameVerb && agrees(draft.picks, goal.picks);
}
