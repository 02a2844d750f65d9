// The peers' game: a replay of real games of ours, so their views are ours and they run no rules.
import { readFileSync } from "node:fs";

/** @typedef {{view: any, seats: any[], move: any}} Frame */
/** @typedef {{path: string[], value: any}} Edit */

export const SEATS = 4;

/** @type {Frame[]} */
export const frames = JSON.parse(readFileSync(process.env.TAPE ?? "", "utf8"));

const openings = frames.flatMap((frame, place) => (frame.view.move_count === 0 ? [place] : []));

/** Where on the tape a table begins. @param {number} table */
export const openingOf = (table) => openings[table % openings.length];

/** @param {number} place */
export const frameAt = (place) => frames[place % frames.length];

/** What the move at each place changes in the public view, worked out before any measuring. */
const edits = frames.map((frame, place) => [...changes(frame.view, frameAt(place + 1).view, [])]);

/**
 * Make a move's changes in place, as a game's own rules would.
 * @param {any} view
 * @param {number} place
 * @param {(value: any, path: string[]) => any} [adapt] Puts a new value in the form a peer holds.
 */
export function playOn(view, place, adapt = (value) => value) {
  for (const { path, value } of edits[place % frames.length]) {
    let holder = view;
    for (let depth = 0; depth < path.length - 1; depth++) holder = holder[path[depth]];
    const key = path[path.length - 1];
    if (key === "length") while (holder.length > value) holder.pop();
    else if (Number(key) === holder.length) holder.push(adapt(value, path));
    else if (value === undefined && Object.getPrototypeOf(holder) === Object.prototype) {
      delete holder[key];
    } else holder[key] = adapt(value, path);
  }
}

/** @param {any} value */
export function isNested(value) {
  return typeof value === "object" && value !== null;
}

/** @param {any} before @param {any} after @param {string[]} path @returns {Generator<Edit>} */
function* changes(before, after, path) {
  if (!isNested(before) || !isNested(after)) {
    if (before !== after) yield { path, value: after };
    return;
  }
  if (after.length < before.length) yield { path: [...path, "length"], value: after.length };
  for (const key of Object.keys(Array.isArray(after) ? after : { ...before, ...after })) {
    yield* changes(before[key], after[key], [...path, key]);
  }
}
