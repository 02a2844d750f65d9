import { SHEET } from "./palette";

export type Point = readonly [x: number, y: number];

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const angle = (from: Point, to: Point): number =>
  Math.atan2(to[1] - from[1], to[0] - from[0]);

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const reach = (from: Point, direction: number, length: number): Point => [
  from[0] + Math.cos(direction) * length,
  from[1] + Math.sin(direction) * length,
];

export const onSheet = (point: Point): boolean => point.every((at) => at >= 0 && at <= SHEET);

/** The nearest whole-numbered point on the sheet, which is what marks hold. */
export function snapped([x, y]: Point): Point {
  const snap = (at: number) => Math.round(Math.min(SHEET, Math.max(0, at)));
  return [snap(x), snap(y)];
}

/** Where the line from a point on the sheet to one off it crosses the edge. */
export function crossing(inside: Point, outside: Point): Point {
  const share = (from: number, to: number) =>
    to < 0 ? from / (from - to) : to > SHEET ? (SHEET - from) / (to - from) : 1;
  const first = Math.min(share(inside[0], outside[0]), share(inside[1], outside[1]));
  return between(inside, outside, first);
}

export function pointOf(event: PointerEvent, box: DOMRect): Point {
  return [
    ((event.clientX - box.left) / box.width) * SHEET,
    ((event.clientY - box.top) / box.height) * SHEET,
  ];
}

export function pairs(flat: readonly number[]): Point[] {
  return Array.from({ length: flat.length >> 1 }, (_, index) => [
    flat[2 * index] ?? 0,
    flat[2 * index + 1] ?? 0,
  ]);
}
