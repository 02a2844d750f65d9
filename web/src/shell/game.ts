// What the shell and a game's screens know of each other.

import type { ComponentType } from "preact";
import type { Text } from "./language";
import type { Action, Mark, RoomView, Scene } from "./wire";

/** The sheet on the easel. It empties when the easel moves on to another. */
export interface Sheet {
  /** All marks so far, this device's own included. Only `subscribe` tells of changes. */
  readonly marks: readonly Mark[];
  subscribe(changed: () => void): () => void;
  /** Adds the artist's marks. They are sent in batches, and again after a reconnect. */
  add(...marks: Mark[]): void;
}

export interface GameProps<View, SeatView, Move> {
  room: RoomView;
  scene: Scene;
  view: View;
  /** The people's seats that this device holds. A TV holds none. */
  mine: readonly number[];
  seatViews: Readonly<Record<number, SeatView | null | undefined>>;
  sheet: Sheet;
  /** Milliseconds to the deadline, by a steady clock that stands still during a hold. */
  timeLeft(): number | null;
  /** Resolves to whether the move was taken. The shell shows the reason if it was not. */
  play(seat: number, move: Move): Promise<boolean>;
  /** Any other action. Resolves to null once the shell has shown why it was refused. */
  send<Answer = undefined>(action: Action): Promise<{ answer: Answer } | null>;
}

export interface OptionsProps<Options> {
  options: Options;
  room: RoomView;
  /** Missing on devices that may only look. */
  change?: (options: Options) => void;
}

export interface PageProps {
  /** The rest of the path: `/wishes/replay/FHJKL/2` gives the page `replay` `["FHJKL", "2"]`. */
  path: readonly string[];
}

/** The default export of `src/GAME/index.ts`, which is loaded when it is first needed. */
export interface GameModule<View = never, SeatView = never, Move = never, Options = never> {
  /** A running or finished game. It fills the window below the shell's bar. */
  Screen: ComponentType<GameProps<View, SeatView, Move>>;
  /** The game's part of the lobby. */
  Options: ComponentType<OptionsProps<Options>>;
  Rules: ComponentType;
  /** Served at `/GAME/NAME`. Every game has `replay`, whose path is a table's code and a game. */
  pages: Readonly<Record<string, ComponentType<PageProps>>>;
  /** What to tell a player for each of the game's reasons. `{name}` is filled from the details. */
  reasons: Readonly<Record<string, Text>>;
}
