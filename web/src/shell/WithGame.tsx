import type { VNode } from "preact";
import { Loading } from "../ui/Loading";
import { Broken } from "./DeadEnd";
import { type AnyGame, type GameName, gameModule } from "./games";

export function WithGame(props: { name: GameName; children: (game: AnyGame) => VNode }) {
  const game = gameModule(props.name);
  if (game === "loading") return <Loading />;
  return game === "failed" ? <Broken /> : props.children(game);
}
