import type { Ink } from "../../../web/src/shell/wire";

export type Marks = Ink["marks"];

/** Four clients at a running game. */
export interface GameTable {
  /** Make the next move. It must end in one call of `arrived` for each client. */
  move(): void;
  /** Throw unless every client holds the view that it should. */
  check(): void;
  close(): void;
}

/** An artist and seven watchers. */
export interface Easel {
  draw(start: number, marks: Marks): void;
  close(): void;
}

/** One server's clients. They throw if refused or cut off, which ends the run. */
export interface Clients {
  seat(url: string, table: number, arrived: (client: number) => void): Promise<GameTable>;
  easel(
    url: string,
    watchers: number,
    saw: (watcher: number, marks: Marks) => void,
  ): Promise<Easel>;
}
