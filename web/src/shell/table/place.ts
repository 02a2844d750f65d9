import type { Table } from "../connection/table";
import type { RoomView } from "../wire";

/** What most of a table's screens are given. */
export interface AtTable {
  table: Table;
  room: RoomView;
}

export const isHost = (room: RoomView): boolean => room.host === room.you;

/** The names of the seats that a device holds. */
export function namesAt(room: RoomView, device: number): string[] {
  return room.seats.filter((seat) => seat.device === device).map(({ name }) => name);
}

/** Hosts and players have a say at the table. Others only watch. */
export const hasSay = (room: RoomView): boolean =>
  isHost(room) || namesAt(room, room.you).length > 0;

export function isUnderWay(table: Table): boolean {
  const scene = table.scene.value;
  return scene !== null && scene.winners === null;
}

export function hasTeams({ seats }: RoomView): boolean {
  return new Set(seats.map(({ colour }) => colour)).size < seats.length;
}
