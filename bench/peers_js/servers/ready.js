import { createInterface } from "node:readline";

/**
 * Say where the server is, and then collect garbage for each line that comes in.
 * @param {import("node:net").Server | undefined} listener
 */
export async function ready(listener) {
  const address = listener?.address();
  if (!address || typeof address === "string") throw new Error("The server has no port.");
  console.log(`The server is at http://127.0.0.1:${address.port}`);
  for await (const _ of createInterface({ input: process.stdin })) {
    globalThis.gc?.();
    console.log("collected");
  }
  process.exit();
}
