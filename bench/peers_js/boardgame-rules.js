import { frameAt, playOn } from "./tape.js";

/** @type {import("boardgame.io").Game<{place: number, view: any}>} */
export const wishes = {
  name: "wishes",
  disableUndo: true,
  setup: (_context, { place }) => ({ place, view: structuredClone(frameAt(place).view) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    // As its docs advise for games with secrets, the move runs on the server only.
    play: { client: false, move: ({ G }) => playOn(G.view, G.place++) },
  },
  playerView: ({ G, playerID }) => ({ ...G, mine: frameAt(G.place).seats[Number(playerID)] }),
};
