// The games that this device has been part of, for the home page.

import { keep, recall } from "../ui/storage";
import { type GameName, gameNamed } from "./games";
import type { RoomView, Scene } from "./wire";

const MOST_VISITS = 100;

export interface Visit {
  code: string;
  game: GameName;
  /** Which of the table's games it is, or null in the lobby. */
  number: number | null;
  players: string[];
  winners: string[] | null;
  at: number;
}

/** Newest first. */
export function visits(): Visit[] {
  try {
    const kept: Visit[] = JSON.parse(recall("visits") ?? "[]");
    return kept.filter((visit) => gameNamed(visit.game) && Array.isArray(visit.players));
  } catch {
    return [];
  }
}

function store(kept: readonly Visit[]): void {
  keep("visits", JSON.stringify(kept.slice(0, MOST_VISITS)));
}

export function noteVisit(game: GameName, room: RoomView, scene: Scene | null): void {
  const { code } = room;
  const number = scene?.game ?? null;
  const players = room.seats.map(({ name }) => name);
  const winners = scene?.winners?.flatMap((seat) => players[seat] ?? []) ?? null;
  const others = visits().filter(
    (visit) => visit.code !== code || (visit.winners && visit.number !== number),
  );
  store([{ code, game, number, players, winners, at: Date.now() }, ...others]);
}

export function forgetVisits(matching: (visit: Visit) => boolean): void {
  store(visits().filter((visit) => !matching(visit)));
}
