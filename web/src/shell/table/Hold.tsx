import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { type Text, t } from "../language";
import { WORDS } from "../seats/words";
import type { Scene } from "../wire";
import { type AtTable, hasSay } from "./place";

type Reason = "asked" | "outage";

const TITLES: Readonly<Record<Reason, Text>> = {
  asked: { en: "Paused", da: "Pause", nb: "Pause" },
  outage: { en: "Welcome back!", da: "Velkommen tilbage!", nb: "Velkommen tilbake!" },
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
};

const T = {
  resume: { en: "Resume", da: "Fortsæt", nb: "Fortsett" },
  left: { en: "{seconds} s left", da: "{seconds} s tilbage", nb: "{seconds} s igjen" },
} satisfies Record<string, Text>;

/** Covers the game until somebody resumes it. */
export function Hold(props: AtTable & { scene: Scene; showPlayers: () => void }) {
  const { table, room, scene, showPlayers } = props;
  const reason = scene.hold === "outage" ? "outage" : "asked";
  const title = t(TITLES[reason]);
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
          <Icon name="pause" />
        </span>
        <h2>{title}</h2>
        <p>{t(WHY[reason])}</p>
        {scene.left_ms !== null && (
          <p>
            <span class="chip">{t(T.left, { seconds: Math.ceil(scene.left_ms / 1000) })}</span>
          </p>
        )}
        {hasSay(room) && (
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
