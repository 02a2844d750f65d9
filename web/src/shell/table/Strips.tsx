// What the table has to ask or tell this device, in strips under the bar.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { announce } from "../../ui/notices";
import { screenSize } from "../../ui/screen";
import { seatsHere } from "../connection/table";
import { listOf, type Text, t } from "../language";
import { WORDS } from "../seats/words";
import type { Claim, RoomView, Scene } from "../wire";
import { type AtTable, hasSay, isHost, isPaused, isUnderWay, namesAt } from "./place";

const T = {
  yes: { en: "Allow", da: "Tillad", nb: "Tillat" },
  no: { en: "Say no", da: "Sig nej", nb: "Si nei" },
  cancel: { en: "Never mind", da: "Glem det", nb: "Glem det" },
  hide: { en: "Hide", da: "Skjul", nb: "Skjul" },
  claim: {
    en: "Another device asks to play as {name}.",
    da: "En anden enhed beder om at spille som {name}.",
    nb: "En annen enhet ber om å spille som {name}.",
  },
  claiming: {
    en: "You asked to play as {name}. Another player must allow it. If nobody can, run “fiskedam rescue {code}” on the host's computer.",
    da: "Du har bedt om at spille som {name}. En anden spiller skal tillade det. Kan ingen det, så kør “fiskedam rescue {code}” på værtens computer.",
    nb: "Du har bedt om å spille som {name}. En annen spiller må tillate det. Hvis ingen kan, kjør «fiskedam rescue {code}» på vertens datamaskin.",
  },
  takeBack: {
    en: "{name} asks to take back a move.",
    da: "{name} beder om at fortryde et træk.",
    nb: "{name} ber om å angre et trekk.",
  },
  waiting: { en: "Waiting for {names}.", da: "Venter på {names}.", nb: "Venter på {names}." },
  watching: { en: "You are watching.", da: "Du ser med.", nb: "Du ser på." },
  openSeats: {
    en: "Some seats are open.",
    da: "Der er ledige pladser.",
    nb: "Det er ledige plasser.",
  },
  takeSeat: { en: "Take a seat", da: "Tag en plads", nb: "Ta en plass" },
  held: {
    en: "The sand waits for {name}, whose screen is locked or offline.",
    da: "Timeglasset venter på {name}, hvis skærm er låst eller uden forbindelse.",
    nb: "Timeglasset venter på {name}, som har låst eller frakoblet skjerm.",
  },
  offline: {
    en: "Waiting for {names}: no connection.",
    da: "Venter på {names}: ingen forbindelse.",
    nb: "Venter på {names}: ingen forbindelse.",
  },
} satisfies Record<string, Text>;

function Strip({ text, children }: { text: string; children?: ComponentChildren }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class="table-strip" data-testid="strip">
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

function Question({ text, answer }: { text: string; answer: (agree: boolean) => void }) {
  return (
    <Strip text={text}>
      <Button onClick={() => answer(false)}>{t(T.no)}</Button>
      <Button kind="lake" onClick={() => answer(true)}>
        {t(T.yes)}
      </Button>
    </Strip>
  );
}

function ClaimStrip({ table, room, claim }: AtTable & { claim: Claim }) {
  const values = { name: room.seats[claim.seat]?.name ?? "", code: room.code };
  const answer = (agree: boolean) =>
    table.send({ do: "answer-claim", device: claim.device, agree });
  if (claim.device === room.you) {
    return (
      <Strip text={t(T.claiming, values)}>
        <Button onClick={() => answer(false)}>{t(T.cancel)}</Button>
      </Strip>
    );
  }
  const seat = room.seats[claim.seat];
  const mayAnswer =
    seat?.online && !seat.bot ? isHost(room) || seat.device === room.you : hasSay(room);
  return mayAnswer ? <Question text={t(T.claim, values)} answer={answer} /> : null;
}

function TakeBackStrip({ table, room }: AtTable) {
  if (!room.take_back) return null;
  const { seat, waiting } = room.take_back;
  const text = t(T.takeBack, { name: room.seats[seat]?.name ?? "" });
  const answer = (agree: boolean) => table.send({ do: "answer-take-back", agree });
  if (waiting.includes(room.you)) return <Question text={text} answer={answer} />;
  const names = listOf(waiting.flatMap((device) => namesAt(room, device)));
  return (
    <Strip text={`${text} ${t(T.waiting, { names })}`}>
      {room.seats[seat]?.device === room.you && (
        <Button onClick={() => answer(false)}>{t(T.cancel)}</Button>
      )}
    </Strip>
  );
}

function holdUp(room: RoomView, scene: Scene): string | null {
  const artist = room.seats[scene.easel?.artist ?? -1];
  if (scene.hold)
    return scene.hold === "waiting" && artist ? t(T.held, { name: artist.name }) : null;
  const awaited = scene.awaited.flatMap((seat) => room.seats[seat] ?? []);
  const stuck = awaited.length > 0 && awaited.every(({ online, bot }) => !online && !bot);
  if (!stuck || scene.left_ms !== null) return null;
  return t(T.offline, { names: listOf(awaited.map(({ name }) => name)) });
}

type SeatStripProps = AtTable & { showPlayers: () => void };

/** Offers a newcomer a seat, or tells the players who is holding them up. */
function SeatStrip({ table, room, showPlayers }: SeatStripProps) {
  const [hidden, setHidden] = useState(false);
  const scene = table.scene.value;
  if (!scene || !isUnderWay(table) || room.claims.length > 0) return null;
  const open = room.seats.some(({ device, bot, away }) => device === null && !bot && !away);
  const watching = !hasSay(room) && screenSize.value !== "tv";
  if (!hidden && scene.hold !== "waiting" && (open || watching)) {
    return (
      <Strip text={t(open ? T.openSeats : T.watching)}>
        <Button onClick={showPlayers}>
          {t(namesAt(room, room.you).length > 0 ? WORDS.players : T.takeSeat)}
        </Button>
        <IconButton kind="quiet" icon="close" label={t(T.hide)} onClick={() => setHidden(true)} />
      </Strip>
    );
  }
  const text = holdUp(room, scene);
  if (!text) return null;
  return (
    <Strip text={text}>
      {hasSay(room) && <Button onClick={showPlayers}>{t(WORDS.players)}</Button>}
    </Strip>
  );
}

export function Strips({ table, room, showPlayers }: SeatStripProps) {
  const scene = table.scene.value;
  // A strip would move the sheet under the artist's finger.
  if (!isPaused(table) && seatsHere(room).includes(scene?.easel?.artist ?? -1)) return null;
  return (
    <>
      {room.claims.map((claim) => (
        <ClaimStrip key={claim.device} table={table} room={room} claim={claim} />
      ))}
      <TakeBackStrip table={table} room={room} />
      <SeatStrip table={table} room={room} showPlayers={showPlayers} />
    </>
  );
}
