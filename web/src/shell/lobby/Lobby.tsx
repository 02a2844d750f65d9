import type { GameName } from "../games";
import { t } from "../language";
import type { AtTable } from "../table/place";
import { GameSettings } from "./GameSettings";
import { INVITE, Invite } from "./Invite";
import { Players } from "./Players";
import { StartBar } from "./StartBar";

export function Lobby({ table, room, game }: AtTable & { game: GameName }) {
  return (
    <div class="lobby shell-water" data-testid="lobby">
      <div class="lobby-panels">
        <Players table={table} room={room} />
        <section class="lobby-invite panel stack">
          <h2>{t(INVITE)}</h2>
          <Invite table={table} room={room} />
        </section>
        <GameSettings table={table} room={room} game={game} />
      </div>
      <StartBar table={table} room={room} game={game} />
    </div>
  );
}
