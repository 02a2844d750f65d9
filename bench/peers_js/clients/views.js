import { deepStrictEqual } from "node:assert";
import { frameAt } from "../tape.js";

/** Colyseus has no null, so both sides go without. @param {any} value */
const plain = (value) => JSON.parse(JSON.stringify(value, (_key, each) => each ?? undefined));

/** Throw unless a peer's client holds what ours would at that place on the tape.
 * @param {number} place @param {number} seat @param {any} view @param {any} offers */
export function checkView(place, seat, view, offers) {
  const frame = frameAt(place);
  deepStrictEqual(plain(view), plain(frame.view));
  if (frame.seats[seat]) deepStrictEqual(plain(offers), plain(frame.seats[seat]));
}
