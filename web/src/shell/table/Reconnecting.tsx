import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import type { Table } from "../connection/table";
import { type Text, t } from "../language";
import { explain } from "../problems";
import { REASONS } from "../reasons";

const LONG_MS = 6_000;

const T = {
  lost: { en: "Reconnecting…", da: "Forbinder igen …", nb: "Kobler til igjen …" },
  saved: { en: "Your game is saved.", da: "Dit spil er gemt.", nb: "Spillet ditt er lagret." },
  back: { en: "Connected again.", da: "Forbundet igen.", nb: "Tilkoblet igjen." },
} satisfies Record<string, Text>;

function Lost({ table }: { table: Table }) {
  const [long, setLong] = useState(false);
  const problem = table.gone.value?.problem;
  useEffect(() => {
    announce(t(T.lost));
    const timer = setTimeout(() => setLong(true), LONG_MS);
    return () => {
      clearTimeout(timer);
      if (table.link.peek() === "live") announce(t(T.back));
    };
  }, [table]);
  return (
    <div class="table-lost note bad" data-testid="reconnecting">
      <Icon name="offline" />
      <p>
        <b>{t(T.lost)}</b> {t(T.saved)}{" "}
        {long && (problem ? explain(problem) : t(REASONS.unreachable))}
      </p>
    </div>
  );
}

/** Floats over the game, so that a drawing in progress doesn't move. */
export function Reconnecting({ table }: { table: Table }) {
  return table.link.value === "lost" ? <Lost table={table} /> : null;
}
