import { type Text, t } from "../../shell/language";
import { classes } from "../../ui/classes";
import { Token } from "../../ui/Token";
import type { Seat } from "../seats";
import type { Offers } from "../wire";
import { possessive } from "../words/names";

const T = {
  yours: { en: "Your turn, {name}!", da: "Din tur, {name}!", nb: "Din tur, {name}!" },
  theirs: { en: "{whose} turn", da: "{whose} tur", nb: "{whose} tur" },
  fish: {
    en: "Pick a card in the ocean.",
    da: "Vælg et kort i havet.",
    nb: "Velg et kort i havet.",
  },
  either: {
    en: "Pick a card in the ocean or your boats.",
    da: "Vælg et kort i havet eller i dine både.",
    nb: "Velg et kort i havet eller i båtene dine.",
  },
  full: {
    en: "Boats full: pick a card to sell or wish with.",
    da: "Fulde både: Vælg et kort, og sælg eller ønsk.",
    nb: "Fulle båter: Velg et kort, og selg eller ønsk.",
  },
} satisfies Record<string, Text>;

function advice({ ocean, boats }: Offers): Text {
  if (!boats.length) return T.fish;
  return ocean.every(({ why_not_keep }) => why_not_keep) ? T.full : T.either;
}

/** Whose turn it is and, with `offers`, what this device can do about it. */
export function Banner({ seat: { name, colour }, offers }: { seat: Seat; offers?: Offers }) {
  return (
    <div
      class={classes("w-banner", `colour-${colour}`, offers && "w-yours")}
      data-testid={offers ? "your-turn" : "their-turn"}
    >
      <Token colour={colour} />
      <div>
        <h2>{offers ? t(T.yours, { name }) : t(T.theirs, { whose: possessive(name) })}</h2>
        {offers && <p>{t(advice(offers))}</p>}
      </div>
    </div>
  );
}
