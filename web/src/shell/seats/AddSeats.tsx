import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Choice, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { TEAM_NAMES, Token } from "../../ui/Token";
import { type Text, t } from "../language";
import { REASONS } from "../reasons";
import { type AtTable, hasTeams, isHost } from "../table/place";
import type { Colour, Level, RoomView } from "../wire";
import { NameForm } from "./NameForm";
import { LEVEL_NAMES, LEVELS, WORDS } from "./words";

const T = {
  person: { en: "Add a player", da: "Tilføj spiller", nb: "Legg til spiller" },
  personHint: {
    en: "They will play on this device. Those with a phone can scan the QR code instead.",
    da: "Spilleren bruger denne enhed. Har man selv en telefon, kan man scanne QR-koden i stedet.",
    nb: "Spilleren bruker denne enheten. De som har telefon, kan skanne QR-koden i stedet.",
  },
  team: { en: "Team", da: "Hold", nb: "Lag" },
  add: { en: "Add", da: "Tilføj", nb: "Legg til" },
  bot: { en: "Add a bot", da: "Tilføj robot", nb: "Legg til robot" },
} satisfies Record<string, Text>;

const LEVEL_HINTS: Readonly<Record<Level, Text>> = {
  easy: { en: "Good for a first game", da: "God til første spil", nb: "Fin til første spill" },
  medium: { en: "Puts up a fight", da: "Giver kamp til stregen", nb: "Gir deg kamp" },
  hard: { en: "Does its very best", da: "Gør sit allerbedste", nb: "Gjør sitt aller beste" },
};

const BOT_NAMES: readonly Text[] = [
  { en: "Bubbles", da: "Boble", nb: "Boble" },
  { en: "Pearl", da: "Perle", nb: "Perle" },
  { en: "Splash", da: "Plask", nb: "Plask" },
  { en: "Shrimp", da: "Reje", nb: "Reke" },
  { en: "Coral", da: "Koral", nb: "Korall" },
  { en: "Kelp", da: "Tang", nb: "Tare" },
  { en: "Nipper", da: "Krabbe", nb: "Krabbe" },
  { en: "Ripple", da: "Bølge", nb: "Bølge" },
];

type DialogProps = AtTable & { onClose: () => void };

/** The teams that a latecomer can join, the smallest first. */
function teamsOf({ seats }: RoomView): Colour[] {
  const size = (colour: Colour) => seats.filter((seat) => seat.colour === colour).length;
  return [...new Set(seats.map(({ colour }) => colour))].sort((a, b) => size(a) - size(b));
}

function PersonDialog({ table, room, onClose }: DialogProps) {
  const [child, setChild] = useState(false);
  const [afar, setAfar] = useState(false);
  const teams = table.scene.value && hasTeams(room) ? teamsOf(room) : [];
  const [colour, setColour] = useState(teams[0] ?? null);
  return (
    <Dialog title={t(T.person)} onClose={onClose}>
      <p>{t(T.personHint)}</p>
      <NameForm
        table={table}
        autofocus
        label={t(WORDS.name)}
        button={t(T.add)}
        action={(name) => ({ do: "add-seat", name, colour, child, afar })}
        onDone={onClose}
      />
      {teams.length > 0 && (
        <Choice
          label={t(T.team)}
          value={colour}
          options={teams.map((team) => ({
            value: team,
            label: (
              <>
                <Token colour={team} /> {t(TEAM_NAMES[team])}
              </>
            ),
          }))}
          onChange={setColour}
        />
      )}
      {room.features.teams && (
        <>
          <Switch label={t(WORDS.child)} value={child} onChange={setChild} />
          <Switch label={t(WORDS.afar)} value={afar} onChange={setAfar} />
        </>
      )}
    </Dialog>
  );
}

function BotDialog({ table, room, onClose }: DialogProps) {
  const add = (bot: Level) => {
    const taken = room.seats.map(({ name }) => name.toLowerCase());
    const name = BOT_NAMES.map((text) => t(text)).find((n) => !taken.includes(n.toLowerCase()));
    void table.send({ do: "add-seat", name: name ?? "", bot });
    onClose();
  };
  return (
    <Dialog title={t(T.bot)} onClose={onClose}>
      {LEVELS.map((level) => (
        <Button
          key={level}
          class={`seat-level ${level}`}
          icon="bot"
          data-testid={`bot-${level}`}
          onClick={() => add(level)}
        >
          <span class="setting-label">
            <b>{t(LEVEL_NAMES[level])}</b> <span class="soft">{t(LEVEL_HINTS[level])}</span>
          </span>
        </Button>
      ))}
    </Dialog>
  );
}

/** Seats one more person at this device or, for the host, a bot. */
export function AddSeats({ table, room, people = true }: AtTable & { people?: boolean }) {
  const [adding, setAdding] = useState<"person" | "bot" | null>(null);
  const { most } = room.features;
  const full = room.seats.length >= most && t(REASONS["table-full"], { most });
  const dialog = { table, room, onClose: () => setAdding(null) };
  if (!people && !isHost(room)) return null;
  return (
    <div class="seat-adders">
      {people && (
        <Button
          icon="plus"
          data-testid="add-person"
          whyNot={full}
          onClick={() => setAdding("person")}
        >
          {t(T.person)}
        </Button>
      )}
      {isHost(room) && (
        <Button icon="bot" data-testid="add-bot" whyNot={full} onClick={() => setAdding("bot")}>
          {t(T.bot)}
        </Button>
      )}
      {adding === "person" && <PersonDialog {...dialog} />}
      {adding === "bot" && <BotDialog {...dialog} />}
    </div>
  );
}
