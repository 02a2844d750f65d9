import { useEffect, useState } from "preact/hooks";
import { reducedMotion } from "../../ui/screen";
import { playSound } from "../../ui/sound";
import type { PhaseName, View, Walk } from "../wire";

const DIE_MS = 1100;
const HOP_MS = 260;
const LANDED_MS = 750;

// Once the sand runs, nobody may be kept waiting by a pawn.
const UNHURRIED: readonly PhaseName[] = ["steering", "hooking", "casting", "preparing", "rolling"];

export interface Walking {
  walk: Walk;
  /** How many fields the pawn has hopped. It is -1 while the die tumbles. */
  hops: number;
}

/** The server moves a pawn at once. This plays the roll out, and gives null when it is over. */
export function useWalking({ walk, phase }: View): Walking | null {
  const landed = walk?.path.length ? walk.path.length + 1 : 0;
  const [shown, show] = useState({ number: walk?.number, hops: landed });
  const reached = shown.number === walk?.number ? shown.hops : -1;
  const hops = reducedMotion.value || !UNHURRIED.includes(phase) ? landed : reached;

  const number = walk?.number;
  useEffect(() => {
    if (number === undefined) return;
    if (reached < 0) playSound("roll");
    if (hops >= landed) return show({ number, hops });
    if (hops > 0) playSound("hop");
    const wait = hops < 0 ? DIE_MS : hops === landed - 1 ? LANDED_MS : HOP_MS;
    const timer = setTimeout(() => show({ number, hops: hops + 1 }), wait);
    return () => clearTimeout(timer);
  }, [number, hops, landed]);

  return walk && hops < landed ? { walk, hops } : null;
}
