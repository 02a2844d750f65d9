// Our public view as a Colyseus schema, with a typed field for everything on the tape.
import { ArraySchema, schema, t } from "@colyseus/schema";
import { frames, isNested } from "./tape.js";

/** @typedef {{type: any, item?: Shape, fields?: Record<string, Shape>}} Shape */

const viewShape = shapeOf(frames.map((frame) => frame.view));

export const ViewState = viewShape.type;

/** A plain value as Colyseus holds it at that place in the view.
 * @param {any} value @param {string[]} path */
export function toState(value, path) {
  let shape = viewShape;
  for (const key of path) shape = shape.item ?? shape.fields?.[key] ?? shape;
  return built(shape, value);
}

/** @param {any[]} samples @returns {Shape} */
function shapeOf(samples) {
  const values = samples.filter((sample) => sample !== null && sample !== undefined);
  if (!values.some(isNested)) return { type: values.length ? typeof values[0] : "string" };
  if (Array.isArray(values[0])) {
    const item = shapeOf(values.flat());
    return { type: [item.type], item };
  }
  const keys = [...new Set(values.flatMap(Object.keys))];
  const fields = Object.fromEntries(keys.map((key) => [key, shapeOf(values.map((v) => v[key]))]));
  return { type: schema(Object.fromEntries(keys.map((k) => [k, fieldFor(fields[k])]))), fields };
}

/** @param {Shape} shape */
function fieldFor({ type, item, fields }) {
  if (item) return t.array(item.type).optional();
  if (fields) return t.ref(type).optional();
  return t[/** @type {"number"} */ (type)]().optional();
}

/** @param {Shape} shape @param {any} value @returns {any} */
function built({ type, item, fields }, value) {
  if (!isNested(value)) return value ?? undefined;
  if (item) return new ArraySchema(...value.map((/** @type {any} */ each) => built(item, each)));
  const state = new type();
  for (const key in fields) state[key] = built(fields[key], value[key]);
  return state;
}
