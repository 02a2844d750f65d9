import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { type Text, t } from "../language";
import { WORDS } from "../seats/words";
import type { Hold as Reason, Scene } from "../wire";
import { type AtTable, hasSay } from "./place";

const TITLES: Readonly<Record<Reason, Text>> = {
  asked: { en: "Paused", da: "Pause", nb: "Pause" },
  outage: { en: "Welcome back!", da: "Velkommen tilbage!", nb: "Velkommen tilbake!" },
  waiting: { en: "Waiting for {name}", da: "Venter på {name}", nb: "Venter på {name}" },
};

const WHY: Readonly<Record<Reason, Text>> = {
  asked: {
    en: "Take your time. The game is saved, and any player can resume it.",
    da: "Tag jer god tid. Spillet er gemt, og alle spillere kan sætte det i gang igen.",
    nb: "Ta dere god tid. Spillet er lagret, og alle spillere kan sette det i gang igjen.",
  },
  outage: {
    en: "The game paused while the connection was gone. Resume when everyone is ready.",
    da: "Spillet holdt pause, mens forbindelsen var væk. Fortsæt, når alle er klar.",
    nb: "Spillet tok pause mens forbindelsen var borte. Fortsett når alle er klare.",
  },
  waiting: {
    en: "Their screen is locked or offline. The game goes on as soon as it is back.",
    da: "Skærmen er låst eller uden forbindelse. Spillet fortsætter, så snart den er tilbage.",
    nb: "Skjermen er låst eller frakoblet. Spillet fortsetter så snart den er tilbake.",
  },
};

const T = {
  resume: { en: "Resume", da: "Fortsæt", nb: "Fortsett" },
  left: { en: "{seconds} s left", da: "{seconds} s tilbage", nb: "{seconds} s igjen" },
} satisfies Record<string, Text>;

/** Covers the game while its time stands still. */
export function Hold(props: AtTable & { scene: Scene; showPlayers: () => void }) {
  const { table, room, scene, showPlayers } = props;
  const reason = scene.hold ?? "asked";
  const title = t(TITLES[reason], { name: room.seats[scene.easel?.artist ?? -1]?.name ?? "…" });
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => announce(title), [title]);
  useEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.closest("[inert]")) notice.current?.focus();
  }, []);
  return (
    <div class="table-hold" data-testid="hold">
      <div ref={notice} class="shell-notice panel stack pop-in" tabIndex={-1}>
        <span class="table-hold-sign">
          <Icon name={reason === "waiting" ? "hourglass" : "pause"} />
        </span>
        <h2>{title}</h2>
        <p>{t(WHY[reason])}</p>
        {scene.left_ms !== null && (
          <p>
            <span class="chip">{t(T.left, { seconds: Math.ceil(scene.left_ms / 1000) })}</span>
          </p>
        )}
        {hasSay(room) && reason !== "waiting" && (
          <Button
            kind="primary"
            big
            icon="play"
            data-testid="resume"
            onClick={() => table.send({ do: "pause", paused: false })}
          >
            {t(T.resume)}
          </Button>
        )}
        <Button icon="people" onClick={showPlayers}>
          {t(WORDS.players)}
        </Button>
      </div>
    </div>
  );
}
