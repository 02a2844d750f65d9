import { keep, recall } from "../ui/storage";

/** Random hex digits. `crypto.randomUUID` is missing over plain http. */
export function randomId(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret that this device's seats belong to. */
export function deviceToken(): string {
  const known = recall("token");
  if (known && /^[0-9a-f]{64}$/.test(known)) return known;
  const token = randomId(32);
  keep("token", token);
  return token;
}
