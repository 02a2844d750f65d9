import { useState } from "preact/hooks";
import { type Text, t } from "../../shell/language";
import { openNewTable } from "../../shell/newTable";
import type { Level } from "../../shell/wire";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { Seats } from "../seats";
import type { GameRecord } from "../wire";

export const CARRY_ON: Text = {
  en: "Play on from here",
  da: "Spil videre herfra",
  nb: "Spill videre herfra",
};

const T = {
  about: {
    en: "This makes a new table. People play on this device, and bots take the other seats.",
    da: "Det laver et nyt bord. Personer spiller på denne enhed, og robotter tager de andre pladser.",
    nb: "Dette lager et nytt bord. Personer spiller på denne enheten, og roboter tar de andre plassene.",
  },
  person: { en: "Person", da: "Person", nb: "Person" },
  easy: { en: "Easy", da: "Let", nb: "Lett" },
  medium: { en: "Medium", da: "Mellem", nb: "Middels" },
  hard: { en: "Hard", da: "Svær", nb: "Vanskelig" },
  start: { en: "Play", da: "Spil", nb: "Spill" },
  nobody: {
    en: "Choose a seat for yourself first.",
    da: "Vælg først en plads til dig selv.",
    nb: "Velg en plass til deg selv først.",
  },
} satisfies Record<string, Text>;

const PLAYERS = [null, "easy", "medium", "hard"] as const;

interface Props {
  record: GameRecord;
  seats: Seats;
  /** The seat that is a person's to begin with. */
  me: number;
  onClose(): void;
}

/** Seats people and bots, and opens a table where the record leaves off. */
export function CarryOn({ record, seats, me, onClose }: Props) {
  const [bots, setBots] = useState<(Level | null)[]>(
    seats.map(({ bot }, seat) => (seat === me ? null : (bot ?? "medium"))),
  );
  const [opening, setOpening] = useState(false);
  const open = async () => {
    setOpening(true);
    await openNewTable("wishes", { record, bots });
    setOpening(false);
  };
  const start = (
    <Button
      kind="primary"
      data-testid="carry-on"
      disabled={opening}
      whyNot={!bots.includes(null) && t(T.nobody)}
      onClick={open}
    >
      {t(T.start)}
    </Button>
  );
  return (
    <Dialog title={t(CARRY_ON)} onClose={onClose} actions={start}>
      <p>{t(T.about)}</p>
      {seats.map(({ name }, seat) => (
        <Choice<Level | null>
          key={seat}
          class="w-seating"
          label={name}
          value={bots[seat] ?? null}
          options={PLAYERS.map((value) => ({ value, label: t(T[value ?? "person"]) }))}
          onChange={(value) => setBots(bots.map((bot, other) => (other === seat ? value : bot)))}
        />
      ))}
    </Dialog>
  );
}
