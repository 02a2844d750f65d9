import { useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon, type IconName } from "../../ui/Icon";
import { TEAM_NAMES, Token } from "../../ui/Token";
import { type Text, t } from "../language";
import { type AtTable, hasTeams, hostSeat, isHost } from "../table/place";
import type { RoomView, SeatInfo } from "../wire";
import { SeatDialog } from "./SeatDialog";
import { LEVEL_NAMES, WORDS } from "./words";

const T = {
  here: { en: "This device", da: "Denne enhed", nb: "Denne enheten" },
  host: { en: "Host", da: "Vært", nb: "Vert" },
  bot: { en: "Bot: {level}", da: "Robot: {level}", nb: "Robot: {level}" },
  offline: { en: "Offline", da: "Ingen forbindelse", nb: "Frakoblet" },
  open: { en: "Open seat", da: "Ledig plads", nb: "Ledig plass" },
  claim: { en: "That's me", da: "Det er mig", nb: "Det er meg" },
  adopt: { en: "Play here", da: "Spil her", nb: "Spill her" },
  change: { en: "Change {name}", da: "Rediger {name}", nb: "Endre {name}" },
  empty: { en: "Waiting for a player", da: "Venter på en spiller", nb: "Venter på en spiller" },
} satisfies Record<string, Text>;

function Marks({ room, seat }: { room: RoomView; seat: SeatInfo }) {
  const { bot, device } = seat;
  const marks: [IconName, string | false | null][] = [
    ["people", hasTeams(room) && t(TEAM_NAMES[seat.colour])],
    ["crown", seat === hostSeat(room) && t(T.host)],
    ["phone", device === room.you && !seat.afar && t(T.here)],
    ["bot", bot && t(T.bot, { level: t(LEVEL_NAMES[bot]) })],
    ["child", seat.child && t(WORDS.child)],
    ["call", seat.afar && t(WORDS.afar)],
    ["pause", seat.away && t(WORDS.away)],
    ["offline", !bot && !seat.online && t(device === null ? T.open : T.offline)],
  ];
  return (
    <span class="seat-marks">
      {marks.map(
        ([icon, text]) =>
          text && (
            <span key={icon}>
              <Icon name={icon} /> {text}
            </span>
          ),
      )}
    </span>
  );
}

/** Everyone at the table, teams together. `waitingFor` adds that many empty places. */
export function SeatList({ table, room, waitingFor = 0 }: AtTable & { waitingFor?: number }) {
  // By name, since the numbers shift when someone leaves.
  const [editing, setEditing] = useState<string | null>(null);
  const edited = room.seats.findIndex(({ name }) => name === editing);
  const seats = room.seats.map((seat, index) => ({ seat, index }));
  if (hasTeams(room)) seats.sort((a, b) => a.seat.colour.localeCompare(b.seat.colour));
  const seatless = !room.seats.some(({ device }) => device === room.you);

  const button = (seat: SeatInfo, index: number) => {
    const open = seat.device === null && !seat.bot;
    const mayEdit = isHost(room) || seat.device === room.you;
    const lost = !seat.online && seat.device !== null;
    const mayClaim = open || (!mayEdit && (lost || (seatless && table.scene.value !== null)));
    return (
      <>
        {mayClaim && (
          <Button
            aria-label={`${t(seatless ? T.claim : T.adopt)}: ${seat.name}`}
            onClick={() => table.send({ do: "claim-seat", seat: index })}
          >
            {t(seatless ? T.claim : T.adopt)}
          </Button>
        )}
        {mayEdit && (
          <IconButton
            kind="quiet"
            icon="pencil"
            label={t(T.change, { name: seat.name })}
            onClick={() => setEditing(seat.name)}
          />
        )}
      </>
    );
  };

  return (
    <>
      <ul class="seat-list plain-list" aria-label={t(WORDS.players)}>
        {seats.map(({ seat, index }) => (
          <li
            key={seat.name}
            class={classes("seat pop-in", `colour-${seat.colour}`)}
            data-testid="seat"
          >
            <Token colour={seat.colour} named />
            <span class="seat-text">
              <bdi class="seat-name">{seat.name}</bdi>
              <Marks room={room} seat={seat} />
            </span>
            {button(seat, index)}
          </li>
        ))}
        {Array.from({ length: waitingFor }, (_, place) => (
          <li key={place} class="seat empty">
            {t(T.empty)}
          </li>
        ))}
      </ul>
      {edited >= 0 && (
        <SeatDialog table={table} room={room} index={edited} onClose={() => setEditing(null)} />
      )}
    </>
  );
}
