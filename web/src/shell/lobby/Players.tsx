import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { playSound } from "../../ui/sound";
import { keep, recall } from "../../ui/storage";
import { Lakeside } from "../home/Lakeside";
import { type Text, t } from "../language";
import { REASONS } from "../reasons";
import { AddSeats } from "../seats/AddSeats";
import { NameForm } from "../seats/NameForm";
import { SeatList } from "../seats/SeatList";
import { WORDS } from "../seats/words";
import { type AtTable, isHost, namesAt } from "../table/place";
import type { RoomView } from "../wire";
import { Teams } from "./Teams";

const T = {
  yourName: { en: "What's your name?", da: "Hvad hedder du?", nb: "Hva heter du?" },
  join: { en: "Join", da: "Vær med", nb: "Bli med" },
  beTv: { en: "Use this screen as the TV", da: "Brug skærmen som tv", nb: "Bruk skjermen som TV" },
  isTv: {
    en: "This screen shows the game to everyone.",
    da: "Denne skærm viser spillet for alle.",
    nb: "Denne skjermen viser spillet for alle.",
  },
  count: { en: "{count} of {most}", da: "{count} af {most}", nb: "{count} av {most}" },
  joined: { en: "{name} has joined.", da: "{name} er med.", nb: "{name} er med." },
} satisfies Record<string, Text>;

function useWelcome({ seats }: RoomView): void {
  const before = useRef(seats.length);
  useEffect(() => {
    for (const { name } of seats.slice(before.current)) {
      announce(t(T.joined, { name }));
      playSound("plop");
    }
    before.current = seats.length;
  }, [seats]);
}

export function Players({ table, room }: AtTable) {
  const [tvAt, setTvAt] = useState(() => recall("tv"));
  const { fewest, most, teams } = room.features;
  const count = room.seats.length;
  const seatless = namesAt(room, room.you).length === 0;
  const asking = seatless && tvAt !== room.code;
  const beTv = () => {
    keep("tv", room.code);
    setTvAt(room.code);
  };
  useWelcome(room);
  return (
    <section class="lobby-players panel stack">
      {asking && count < most && (
        <div class="lobby-welcome">
          <NameForm
            table={table}
            label={t(T.yourName)}
            button={t(T.join)}
            initial={recall("name") ?? ""}
            action={(name) => ({ do: "add-seat", name })}
            onDone={(name) => keep("name", name)}
          />
          <Button kind="quiet" icon="tv" onClick={beTv}>
            {t(T.beTv)}
          </Button>
        </div>
      )}
      {asking && count >= most && !isHost(room) && (
        <p class="note" role="status">
          <Icon name="info" /> {t(REASONS["table-full"], { most })}
        </p>
      )}
      <div class="lobby-heading">
        <h2>{t(WORDS.players)}</h2>
        <span class="chip">{t(T.count, { count, most })}</span>
      </div>
      <SeatList table={table} room={room} waitingFor={Math.max(0, fewest - count)} />
      {teams && isHost(room) && <Teams table={table} room={room} />}
      <AddSeats table={table} room={room} people={!asking} />
      {seatless && !asking && (
        <p class="soft">
          <Icon name="tv" /> {t(T.isTv)}
        </p>
      )}
      <div class="lobby-scene">
        <Lakeside crew={room.seats.map(({ colour }) => colour)} />
      </div>
    </section>
  );
}
