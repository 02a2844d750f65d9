import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/controls";
import { Confirm, Dialog } from "../../ui/Dialog";
import { mute, muted } from "../../ui/sound";
import type { Table } from "../connection/table";
import { LanguageChoice } from "../LanguageChoice";
import { type Text, t } from "../language";
import { INVITE, Invite } from "../lobby/Invite";
import { AddSeats } from "../seats/AddSeats";
import { SeatList } from "../seats/SeatList";
import { WORDS } from "../seats/words";
import { type AtTable, hasSay, isHost, isUnderWay, mayTakeControls, namesAt } from "./place";

export const MENU: Text = { en: "Menu", da: "Menu", nb: "Meny" };

const T = {
  table: { en: "Table {code}", da: "Bord {code}", nb: "Bord {code}" },
  invite: { en: "Invite", da: "Inviter", nb: "Inviter" },
  sound: { en: "Sound", da: "Lyd", nb: "Lyd" },
  lock: { en: "Lock the table", da: "Lås bordet", nb: "Lås bordet" },
  lockHint: {
    en: "No new devices can come in.",
    da: "Ingen nye enheder kan komme ind.",
    nb: "Ingen nye enheter slipper inn.",
  },
  takeControls: { en: "Take over as host", da: "Overtag som vært", nb: "Ta over som vert" },
  toLobby: { en: "Back to the lobby", da: "Tilbage til lobbyen", nb: "Tilbake til lobbyen" },
  abandon: { en: "Stop this game?", da: "Stop dette spil?", nb: "Stoppe dette spillet?" },
  abandonWhy: {
    en: "It ends for everyone, with no winner. To finish it another day, just leave it: it is saved.",
    da: "Det slutter for alle, uden en vinder. Vil I spille færdig en anden dag, så lad det bare stå: Det er gemt.",
    nb: "Det avsluttes for alle, uten vinner. Vil dere spille ferdig en annen dag, er det bare å la det stå: Det er lagret.",
  },
  stop: { en: "Stop the game", da: "Stop spillet", nb: "Stopp spillet" },
  delete: { en: "Delete the table", da: "Slet bordet", nb: "Slett bordet" },
  deleteWhy: {
    en: "Its games and drawings are deleted for everyone. This can't be undone.",
    da: "Bordets spil og tegninger slettes for alle. Det kan ikke fortrydes.",
    nb: "Bordets spill og tegninger slettes for alle. Det kan ikke angres.",
  },
} satisfies Record<string, Text>;

export type Panel = "menu" | "players" | "invite" | "abandon" | "delete";

type PanelProps = AtTable & { show: (panel: Panel | null) => void };

export function TakeControls({ table }: { table: Table }) {
  return (
    <Button kind="primary" icon="crown" onClick={() => table.send({ do: "take-controls" })}>
      {t(T.takeControls)}
    </Button>
  );
}

function Menu({ table, room, show }: PanelProps) {
  const host = isHost(room);
  const inGame = table.scene.value !== null;
  const underWay = isUnderWay(table);
  const toLobby = () => {
    show(underWay ? "abandon" : null);
    if (!underWay) void table.send({ do: "to-lobby" });
  };
  return (
    <Dialog title={t(T.table, { code: room.code })} onClose={() => show(null)}>
      {inGame && (
        <div class="seat-adders">
          <Button icon="people" onClick={() => show("players")}>
            {t(WORDS.players)}
          </Button>
          <Button icon="qr" onClick={() => show("invite")}>
            {t(T.invite)}
          </Button>
        </div>
      )}
      <LanguageChoice />
      <Switch label={t(T.sound)} value={!muted.value} onChange={(on) => mute(!on)} />
      {host && (
        <Switch
          label={t(T.lock)}
          hint={t(T.lockHint)}
          value={room.locked}
          onChange={(locked) => table.send({ do: "lock", locked })}
        />
      )}
      {mayTakeControls(room) && <TakeControls table={table} />}
      {inGame && (underWay ? host : hasSay(room)) && (
        <Button icon="back" onClick={toLobby}>
          {t(T.toLobby)}
        </Button>
      )}
      {host && (
        <Button class="table-delete" kind="quiet" icon="trash" onClick={() => show("delete")}>
          {t(T.delete)}
        </Button>
      )}
    </Dialog>
  );
}

function PlayersDialog({ table, room, show }: PanelProps) {
  // It makes way for a new claim's strip, and for the game once a newcomer has a seat.
  const claims = room.claims.length;
  const seated = namesAt(room, room.you).length > 0;
  const before = useRef({ claims, seated });
  useEffect(() => {
    if (claims > before.current.claims || (seated && !before.current.seated)) show(null);
    before.current = { claims, seated };
  }, [claims, seated, show]);
  return (
    <Dialog title={t(WORDS.players)} onClose={() => show(null)}>
      <SeatList table={table} room={room} />
      {room.features.come_and_go && <AddSeats table={table} room={room} />}
    </Dialog>
  );
}

/** The table's menu, and the dialogs that it leads to. */
export function Panels({ panel, ...props }: PanelProps & { panel: Panel }) {
  const { table, room, show } = props;
  const close = () => show(null);
  switch (panel) {
    case "menu":
      return <Menu {...props} />;
    case "players":
      return <PlayersDialog {...props} />;
    case "invite":
      return (
        <Dialog title={t(INVITE)} onClose={close}>
          <Invite table={table} room={room} />
        </Dialog>
      );
    case "abandon":
      return (
        <Confirm
          danger
          title={t(T.abandon)}
          confirm={t(T.stop)}
          onConfirm={() => table.send({ do: "to-lobby" })}
          onClose={close}
        >
          <p>{t(T.abandonWhy)}</p>
        </Confirm>
      );
    case "delete":
      return (
        <Confirm
          danger
          title={`${t(T.delete)}?`}
          confirm={t(T.delete)}
          onConfirm={() => table.send({ do: "delete-table" })}
          onClose={close}
        >
          <p>{t(T.deleteWhy)}</p>
        </Confirm>
      );
  }
}
