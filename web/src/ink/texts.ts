import type { Text } from "../shell/language";
import type { Joint, Mood } from "./skeleton";

export const TEXT = {
  drawHere: { da: "Tegn her", nb: "Tegn her", en: "Draw here" },
  colours: { da: "Farver", nb: "Farger", en: "Colours" },
  tools: { da: "Værktøj", nb: "Verktøy", en: "Tools" },
  fine: { da: "Tynd streg", nb: "Tynn strek", en: "Fine line" },
  broad: { da: "Bred streg", nb: "Bred strek", en: "Broad line" },
  eraser: { da: "Viskelæder", nb: "Viskelær", en: "Eraser" },
  undo: { da: "Fortryd", nb: "Angre", en: "Undo" },
  redo: { da: "Gør om", nb: "Gjør om", en: "Redo" },
  clear: { da: "Ryd papiret", nb: "Tøm arket", en: "Clear the sheet" },
  puppet: { da: "Dukken", nb: "Dukken", en: "The puppet" },
  moods: { da: "Dukkens ansigt", nb: "Dukkens ansikt", en: "The puppet's face" },
  standUp: { da: "Stå ret", nb: "Stå rett", en: "Stand straight" },
} satisfies Record<string, Text>;

export const MOOD_NAMES: Readonly<Record<Mood, Text>> = {
  happy: { da: "Glad", nb: "Glad", en: "Happy" },
  sad: { da: "Ked af det", nb: "Lei seg", en: "Sad" },
  angry: { da: "Vred", nb: "Sint", en: "Angry" },
  amazed: { da: "Overrasket", nb: "Overrasket", en: "Amazed" },
  asleep: { da: "Sover", nb: "Sover", en: "Asleep" },
};

export const JOINT_NAMES: Readonly<Record<Joint, Text>> = {
  hip: { da: "Hele dukken", nb: "Hele dukken", en: "Whole puppet" },
  neck: { da: "Overkrop", nb: "Overkropp", en: "Chest" },
  head: { da: "Hoved", nb: "Hode", en: "Head" },
  leftElbow: { da: "Venstre albue", nb: "Venstre albue", en: "Left elbow" },
  leftHand: { da: "Venstre hånd", nb: "Venstre hånd", en: "Left hand" },
  rightElbow: { da: "Højre albue", nb: "Høyre albue", en: "Right elbow" },
  rightHand: { da: "Højre hånd", nb: "Høyre hånd", en: "Right hand" },
  leftKnee: { da: "Venstre knæ", nb: "Venstre kne", en: "Left knee" },
  leftFoot: { da: "Venstre fod", nb: "Venstre fot", en: "Left foot" },
  rightKnee: { da: "Højre knæ", nb: "Høyre kne", en: "Right knee" },
  rightFoot: { da: "Højre fod", nb: "Høyre fot", en: "Right foot" },
};
