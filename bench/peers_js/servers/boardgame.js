import { createRequire } from "node:module";
import { wishes } from "../boardgame-rules.js";
import { ready } from "./ready.js";

/** @type {typeof import("boardgame.io/server")} */
const { Server, Origins } = createRequire(import.meta.url)("boardgame.io/server");

// It has no setting for the host, but hands `port` to Node's `listen` as it is.
const port = /** @type {any} */ ({ host: "127.0.0.1", port: 0 });
const { appServer } = await Server({ games: [wishes], origins: [Origins.LOCALHOST] }).run({ port });
await ready(appServer);
