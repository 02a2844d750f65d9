import { createRequire } from "node:module";
import { wishes } from "../boardgame-rules.js";
import { frameAt, openingOf, SEATS } from "../tape.js";
import { checkView } from "./views.js";

const require = createRequire(import.meta.url);
/** @type {typeof import("boardgame.io/client")} */
const { Client, LobbyClient } = require("boardgame.io/client");
/** @type {typeof import("boardgame.io/multiplayer")} */
const { SocketIO } = require("boardgame.io/multiplayer");

/** @param {string} server @param {number} numPlayers @param {number} place */
async function join(server, numPlayers, place) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch("wishes", { numPlayers, setupData: { place } });
  const socketOpts = { transports: ["websocket"], forceNew: true, reconnection: false };
  const clients = Array.from({ length: numPlayers }, (_, seat) => {
    const multiplayer = SocketIO({ server, socketOpts });
    return Client({ game: wishes, multiplayer, matchID, playerID: `${seat}`, debug: false });
  });
  for (const client of clients) {
    await new Promise((synced) => {
      const stop = client.subscribe((state) => state && synced(setImmediate(() => stop())));
      client.start();
    });
  }
  const close = () => {
    for (const client of clients) client.stop();
  };
  return { clients, close };
}

/** @type {import("./contract").Clients} */
export const boardgame = {
  async seat(url, table, arrived) {
    let place = openingOf(table);
    let turn = 0;
    const { clients, close } = await join(url, SEATS, place);
    clients.forEach((client, seat) => {
      let seen = place;
      client.subscribe((state) => {
        if (state?.G.place !== seen + 1) return;
        seen++;
        arrived(seat);
      });
    });
    return {
      move: () => clients[turn++ % SEATS].moves.play(frameAt(place++).move),
      check() {
        clients.forEach((client, seat) => {
          const held = /** @type {any} */ (client.getState()?.G);
          checkView(place, seat, held.view, held.mine);
        });
      },
      close,
    };
  },

  // Chat is its one way to relay something without making it a move.
  async easel(url, watchers, saw) {
    const { clients, close } = await join(url, watchers + 1, 0);
    clients.forEach((client, seat) => {
      client.subscribe(() => {
        for (const { payload } of client.chatMessages.splice(0)) {
          if (seat) saw(seat - 1, payload.marks);
        }
      });
    });
    return {
      draw: (start, marks) => clients[0].sendChatMessage({ game: 1, sheet: 1, start, marks }),
      close,
    };
  },
};
