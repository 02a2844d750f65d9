import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { type GameName, gameModule } from "../games";
import { type Text, t } from "../language";
import { explain } from "../problems";
import { TakeControls } from "../table/Menu";
import { type AtTable, hostSeat, isHost, mayTakeControls } from "../table/place";
import type { RoomView } from "../wire";

const T = {
  start: { en: "Start the game", da: "Start spillet", nb: "Start spillet" },
  ready: { en: "Is everyone here?", da: "Er alle med?", nb: "Er alle med?" },
  first: { en: "Who starts?", da: "Hvem starter?", nb: "Hvem starter?" },
  lots: { en: "Draw lots", da: "Træk lod", nb: "Trekk lodd" },
  waiting: {
    en: "Waiting for {name} to start the game.",
    da: "Venter på, at {name} starter spillet.",
    nb: "Venter på at {name} starter spillet.",
  },
  host: { en: "the host", da: "værten", nb: "verten" },
  hostGone: { en: "The host is gone.", da: "Værten er væk.", nb: "Verten er borte." },
} satisfies Record<string, Text>;

function guestStatus(room: RoomView): string {
  if (!room.host_online) return t(T.hostGone);
  return t(T.waiting, { name: hostSeat(room)?.name ?? t(T.host) });
}

export function StartBar({ table, room, game }: AtTable & { game: GameName }) {
  const [firstName, setFirstName] = useState("");
  const first = room.seats.findIndex(({ name }) => name === firstName);
  // The words for a blocker come with the game.
  const loading = gameModule(game) === "loading";
  const blocker = room.blocker && (loading ? "…" : explain(room.blocker));
  if (!isHost(room)) {
    return (
      <div class="lobby-start on-lake">
        <p role="status">{(room.host_online && blocker) || guestStatus(room)}</p>
        {mayTakeControls(room) && <TakeControls table={table} />}
      </div>
    );
  }
  const choosing = room.features.first_seat_starts && !blocker;
  return (
    <div class="lobby-start on-lake">
      <p role="status" class={choosing ? "visually-hidden" : undefined}>
        {blocker ?? t(T.ready)}
      </p>
      {choosing && (
        <label class="lobby-first">
          {t(T.first)}
          <select
            class="input"
            data-testid="first"
            value={first < 0 ? "" : firstName}
            onChange={(event) => setFirstName(event.currentTarget.value)}
          >
            <option value="">{t(T.lots)}</option>
            {room.seats.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <Button
        kind="primary"
        big
        icon="play"
        data-testid="start"
        whyNot={blocker}
        onClick={() => table.send({ do: "start", first: choosing && first >= 0 ? first : null })}
      >
        {t(T.start)}
      </Button>
    </div>
  );
}
