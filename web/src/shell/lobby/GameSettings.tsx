import { useState } from "preact/hooks";
import { Choice } from "../../ui/controls";
import { GAMES, type GameName, TITLES } from "../games";
import { Cover } from "../home/art";
import { type Text, t } from "../language";
import { type AtTable, isHost } from "../table/place";
import { WithGame } from "../WithGame";

const T = {
  game: { en: "The game", da: "Spillet", nb: "Spillet" },
  hostChooses: { en: "The host chooses", da: "Værten vælger", nb: "Verten velger" },
} satisfies Record<string, Text>;

export function GameSettings({ table, room, game }: AtTable & { game: GameName }) {
  // Shown until the server has answered, so that quick taps build on each other.
  const [draft, setDraft] = useState<{ game: GameName; options: unknown } | null>(null);
  const host = isHost(room);
  const change = async (options: unknown) => {
    const sent = { game, options };
    setDraft(sent);
    await table.send({ do: "choose", ...sent });
    setDraft((latest) => (latest === sent ? null : latest));
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="lobby-game panel stack" aria-label={t(T.game)} tabIndex={0}>
      <div class="lobby-heading">
        <h2>{t(T.game)}</h2>
        {!host && <span class="chip">{t(T.hostChooses)}</span>}
      </div>
      {host ? (
        <Choice
          class="lobby-games"
          label={t(T.game)}
          hideLabel
          value={game}
          options={GAMES.map((name) => ({
            value: name,
            label: (
              <>
                <Cover game={name} />
                {t(TITLES[name])}
              </>
            ),
          }))}
          onChange={(name) => table.send({ do: "choose", game: name, options: {} })}
        />
      ) : (
        <Cover game={game} />
      )}
      <WithGame name={game}>
        {({ Options }) => (
          <Options
            room={room}
            options={draft?.game === game ? draft.options : room.options}
            change={host ? change : undefined}
          />
        )}
      </WithGame>
    </section>
  );
}
