import type { Text } from "../../shell/language";
import type { Face, FieldKind } from "../wire";

export const FIELDS = ["pencil", "quicksand", "mime", "challenge", "hook"] as const;

export const FIELD_NAMES: Readonly<Record<FieldKind, Text>> = {
  quicksand: { en: "Quicksand", da: "Kviksand", nb: "Kvikksand" },
  pencil: { en: "Pencil", da: "Blyant", nb: "Blyant" },
  mime: { en: "Mime", da: "Spjæt", nb: "Miming" },
  hook: { en: "Hook", da: "Krog", nb: "Krok" },
  challenge: { en: "Challenge", da: "Challenge", nb: "Challenge" },
};

export const FIELD_TASKS: Readonly<Record<FieldKind, Text>> = {
  quicksand: {
    en: "Draw, and be quick: one hourglass.",
    da: "Tegn i en fart: ét timeglas.",
    nb: "Tegn fort: ett timeglass.",
  },
  pencil: {
    en: "Draw. You have two hourglasses.",
    da: "Tegn. Du har to timeglas.",
    nb: "Tegn. Du har to timeglass.",
  },
  mime: {
    en: "Act it out. You have two hourglasses.",
    da: "Mim det. Du har to timeglas.",
    nb: "Mim det. Du har to timeglass.",
  },
  hook: {
    en: "With two cards or more, put one back in the lake.",
    da: "Har du to kort eller flere, lægger du ét tilbage i søen.",
    nb: "Har du to kort eller flere, legger du ett tilbake i sjøen.",
  },
  challenge: {
    en: "The Challenge die says how. You have two hourglasses.",
    da: "Challenge-terningen bestemmer hvordan. Du har to timeglas.",
    nb: "Challenge-terningen bestemmer hvordan. Du har to timeglass.",
  },
};

export const FACE_NAMES: Readonly<Record<Face, Text>> = {
  "eyes-shut": { en: "Eyes shut", da: "Lukkede øjne", nb: "Lukkede øyne" },
  "other-hand": { en: "Other hand", da: "Den anden hånd", nb: "Den andre hånden" },
  "both-hands": { en: "Both hands", da: "Begge hænder", nb: "Begge hender" },
  "thick-pencil": { en: "Thick pencil", da: "Den tykke blyant", nb: "Den tykke blyanten" },
  "rubber-pencil": { en: "Rubber pencil", da: "Gummiblyanten", nb: "Gummiblyanten" },
  mime: { en: "Mime", da: "Spjæt", nb: "Miming" },
};

export const FACE_TASKS: Readonly<Record<Face, Text>> = {
  "eyes-shut": {
    en: "Look at the card, then draw with your eyes shut.",
    da: "Se på kortet, og tegn så med lukkede øjne.",
    nb: "Se på kortet, og tegn så med øynene lukket.",
  },
  "other-hand": {
    en: "Draw with the hand you don't normally use.",
    da: "Tegn med den hånd, du ikke plejer at bruge.",
    nb: "Tegn med hånden du ikke pleier å bruke.",
  },
  "both-hands": {
    en: "Draw with both hands at once.",
    da: "Tegn med begge hænder på én gang.",
    nb: "Tegn med begge hender samtidig.",
  },
  "thick-pencil": {
    en: "Draw with the thickest pencil there is.",
    da: "Tegn med den allertykkeste blyant.",
    nb: "Tegn med den aller tykkeste blyanten.",
  },
  "rubber-pencil": {
    en: "The pencil bends and wobbles.",
    da: "Blyanten bøjer og slingrer.",
    nb: "Blyanten bøyer seg og vingler.",
  },
  mime: { en: "Act it out.", da: "Mim det.", nb: "Mim det." },
};

export const HOW = {
  twoFingers: {
    en: "Use one finger from each hand. The ink comes between them.",
    da: "Brug en finger fra hver hånd. Stregen kommer midt imellem.",
    nb: "Bruk en finger fra hver hånd. Streken kommer midt imellom.",
  },
  rubberOnPaper: {
    en: "Use a bendy pencil, held about 10 cm up.",
    da: "Brug en bøjelig blyant, og hold ca. 10 cm oppe.",
    nb: "Bruk en bøyelig blyant, og hold ca. 10 cm oppe.",
  },
  onPaper: { en: "Draw on paper.", da: "Tegn på papir.", nb: "Tegn på papir." },
  puppet: {
    en: "Drag the puppet's hands, feet and head.",
    da: "Træk i dukkens hænder, fødder og hoved.",
    nb: "Dra i dukkens hender, føtter og hode.",
  },
  forBots: {
    en: "Bots can't mime or see mime, so this is a drawing.",
    da: "Robotter kan hverken mime eller se mimik, så her skal der tegnes.",
    nb: "Roboter kan verken mime eller se miming, så her skal det tegnes.",
  },
  forBotsShort: {
    en: "Drawn, because of bots",
    da: "Tegnes pga. robotter",
    nb: "Tegnes pga. roboter",
  },
  noLetters: { en: "No letters", da: "Ingen bogstaver", nb: "Ingen bokstaver" },
  noSpeaking: { en: "No speaking", da: "Ingen snak", nb: "Ikke snakk" },
  nodOnly: {
    en: "Only nod or say no",
    da: "Kun nikke eller sige nej",
    nb: "Bare nikk eller si nei",
  },
} satisfies Record<string, Text>;
