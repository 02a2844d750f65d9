import type { Text } from "../language";
import type { Level } from "../wire";

export const LEVELS: readonly Level[] = ["easy", "medium", "hard"];

export const LEVEL_NAMES: Readonly<Record<Level, Text>> = {
  easy: { en: "Easy", da: "Let", nb: "Lett" },
  medium: { en: "Medium", da: "Mellem", nb: "Middels" },
  hard: { en: "Hard", da: "Svær", nb: "Vanskelig" },
};

export const WORDS = {
  players: { en: "Players", da: "Spillere", nb: "Spillere" },
  name: { en: "Name", da: "Navn", nb: "Navn" },
  child: { en: "Child", da: "Barn", nb: "Barn" },
  afar: { en: "On a call", da: "Med på video", nb: "Med på video" },
  away: { en: "Away", da: "Gået fra bordet", nb: "Gått fra bordet" },
} satisfies Record<string, Text>;
