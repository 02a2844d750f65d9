import { attempt } from "../../shell/api";
import { type Text, t } from "../../shell/language";
import type { Action } from "../../shell/wire";
import { Button, LinkButton } from "../../ui/Button";
import { fetchKept, saveRecord } from "../services";

export const AFTERWARDS = {
  rematch: { en: "Rematch", da: "Revanche", nb: "Omkamp" },
  review: { en: "Review", da: "Analyse", nb: "Analyse" },
  replay: { en: "Replay", da: "Se igen", nb: "Reprise" },
  save: { en: "Export", da: "Eksportér", nb: "Eksporter" },
  lobby: { en: "Lobby", da: "Lobby", nb: "Lobby" },
} satisfies Record<string, Text>;

interface Props {
  code: string;
  game: number;
  /** Whose game the review opens at. */
  seat?: number;
}

export function Keepsakes({ code, game, seat }: Props) {
  const save = async () => {
    const kept = await attempt(fetchKept(code, game));
    if (kept) saveRecord(kept.record);
  };
  return (
    <>
      <LinkButton icon="play" href={`/wishes/replay/${code}/${game}/${seat ?? ""}`}>
        {t(AFTERWARDS.replay)}
      </LinkButton>
      <Button icon="download" data-testid="export" onClick={save}>
        {t(AFTERWARDS.save)}
      </Button>
    </>
  );
}

/** What a finished game offers. A device that only watches has no `send`. */
export function Afterwards({
  code,
  game,
  seat,
  send,
}: Props & { send?: (action: Action) => unknown }) {
  return (
    <div class="w-buttons w-afterwards">
      {send && (
        <Button
          kind="primary"
          icon="replay"
          data-testid="rematch"
          onClick={() => send({ do: "rematch" })}
        >
          {t(AFTERWARDS.rematch)}
        </Button>
      )}
      <LinkButton icon="chart" href={`/wishes/review/${code}/${game}/${seat ?? ""}`}>
        {t(AFTERWARDS.review)}
      </LinkButton>
      <Keepsakes code={code} game={game} seat={seat} />
      {send && (
        <Button icon="people" data-testid="to-lobby" onClick={() => send({ do: "to-lobby" })}>
          {t(AFTERWARDS.lobby)}
        </Button>
      )}
    </div>
  );
}
