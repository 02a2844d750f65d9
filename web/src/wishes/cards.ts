export const SPECIES = [
  "angelfish",
  "kingfish",
  "starfish",
  "monkfish",
  "catfish",
  "clownfish",
  "swordfish",
] as const;
export const KINDS = ["double", "buyer", "sell-all", "boat", "worms", "spoil"] as const;

export type Species = (typeof SPECIES)[number];
export type Kind = (typeof KINDS)[number];

export function isSpecies(name: string): name is Species {
  return (SPECIES as readonly string[]).includes(name);
}

/** A card is written `species/kind`. */
export function speciesOf(card: string): Species {
  return card.split("/")[0] as Species;
}

export function kindOf(card: string): Kind {
  return card.split("/")[1] as Kind;
}
