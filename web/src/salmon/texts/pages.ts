import type { Text } from "../../shell/language";

export const GALLERY = {
  title: { en: "Gallery", da: "Galleri", nb: "Galleri" },
  back: { en: "Back to the table", da: "Tilbage til bordet", nb: "Tilbake til bordet" },
  playAll: { en: "Replay all", da: "Afspil alle", nb: "Spill av alle" },
  saveAll: { en: "Save all as a poster", da: "Gem alle som plakat", nb: "Lagre alle som plakat" },
  play: { en: "Replay {card}", da: "Afspil {card}", nb: "Spill av {card}" },
  again: { en: "Again", da: "Igen", nb: "Igjen" },
  save: { en: "Save picture", da: "Gem billede", nb: "Lagre bilde" },
  next: { en: "Next", da: "Næste", nb: "Neste" },
  previous: { en: "Previous", da: "Forrige", nb: "Forrige" },
  empty: {
    en: "Nothing has been drawn on a screen in this game.",
    da: "Der er ikke tegnet noget på en skærm i dette spil.",
    nb: "Det er ikke tegnet noe på skjerm i dette spillet.",
  },
  offSheet: {
    en: "Mimed, or drawn on paper",
    da: "Mimet eller tegnet på papir",
    nb: "Mimet eller tegnet på papir",
  },
  notSaved: {
    en: "This browser could not make the picture.",
    da: "Browseren kunne ikke lave billedet.",
    nb: "Nettleseren klarte ikke å lage bildet.",
  },
} satisfies Record<string, Text>;

export const PRACTICE = {
  title: { en: "Practice pad", da: "Øveblok", nb: "Øveblokk" },
  what: {
    en: "Draw the card, and the bot guesses.",
    da: "Tegn kortet, så gætter robotten.",
    nb: "Tegn kortet, så gjetter roboten.",
  },
  looking: {
    en: "I only see your ink, not the card.",
    da: "Jeg ser kun din streg, ikke kortet.",
    nb: "Jeg ser bare streken din, ikke kortet.",
  },
  guess: { en: "Is it… {name}?", da: "Er det … {name}?", nb: "Er det … {name}?" },
  right: { en: "The bot got it!", da: "Robotten gættede det!", nb: "Roboten gjettet det!" },
  know: { en: "I know: {name}!", da: "Nu ved jeg det: {name}!", nb: "Nå vet jeg det: {name}!" },
  stumped: {
    en: "I couldn't see it. Try another!",
    da: "Jeg kunne ikke se det. Prøv et andet!",
    nb: "Jeg så det ikke. Prøv et annet!",
  },
  tally: {
    en: "Guessed: {won} of {tried}",
    da: "Gættet: {won} af {tried}",
    nb: "Gjettet: {won} av {tried}",
  },
  next: { en: "Next card", da: "Næste kort", nb: "Neste kort" },
} satisfies Record<string, Text>;
