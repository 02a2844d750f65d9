import type { Text } from "../shell/language";

/** The sheet is a square of this many units, whatever the screen. */
export const SHEET = 1000;
export const PAPER = "#fffdf7";
export const ERASER = -1;

export const WIDTHS = { fine: 12, broad: 36, thick: 90, eraser: 70 } as const;

const BLACK = "#26303a";

/** Stored drawings name their colours by place, so colours are only ever added at the end. */
export const PALETTE: readonly { hex: string; name: Text }[] = [
  { hex: BLACK, name: { da: "Sort", nb: "Svart", en: "Black" } },
  { hex: "#e23d32", name: { da: "Rød", nb: "Rød", en: "Red" } },
  { hex: "#f58a1f", name: { da: "Orange", nb: "Oransje", en: "Orange" } },
  { hex: "#f7c91e", name: { da: "Gul", nb: "Gul", en: "Yellow" } },
  { hex: "#36a145", name: { da: "Grøn", nb: "Grønn", en: "Green" } },
  { hex: "#2b7fe0", name: { da: "Blå", nb: "Blå", en: "Blue" } },
  { hex: "#9552cc", name: { da: "Lilla", nb: "Lilla", en: "Purple" } },
  { hex: "#8a5630", name: { da: "Brun", nb: "Brun", en: "Brown" } },
];

export function inkColour(colour: number): string {
  return colour === ERASER ? PAPER : (PALETTE[colour]?.hex ?? BLACK);
}
