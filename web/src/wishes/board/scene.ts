import type { Seats } from "../seats";
import type { Turn } from "../turn/useTurn";
import type { Preview, View } from "../wire";

/** What every part of the board is drawn from. */
export interface Scene {
  view: View;
  seats: Seats;
  /** The seat whose boats this device may reach into. */
  me?: number;
  /** Missing unless this device is to move. */
  turn?: Turn;
  /** A move to sketch on the board without making it. */
  plan?: Preview;
}
