import { type Text, t } from "./language";
import { REASONS } from "./reasons";
import type { Problem } from "./wire";

const known = new Map<string, Text>(Object.entries(REASONS));

/** A game's reasons are added when it is loaded. Where it shares one, the table's words stand. */
export function learnReasons(reasons: Readonly<Record<string, Text>>): void {
  for (const [reason, text] of Object.entries(reasons)) {
    if (!(reason in REASONS)) known.set(reason, text);
  }
}

/** What to tell the player, in their language. */
export function explain({ reason, message, details }: Problem): string {
  const text = known.get(reason);
  return text ? t(text, details) : message;
}
