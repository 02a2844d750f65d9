import { useState } from "preact/hooks";
import { Button, LinkButton } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { type GameName, TITLES } from "../games";
import { type Text, t } from "../language";
import { openNewTable } from "../newTable";
import { Cover } from "./art";

interface Pitch {
  blurb: Text;
  players: Text;
  age: Text;
  pages: readonly (readonly [page: string, icon: IconName, label: Text])[];
}

const MAKE: Text = { en: "Make a table", da: "Lav et bord", nb: "Lag et bord" };

const PITCHES: Readonly<Record<GameName, Pitch>> = {
  salmon: {
    blurb: {
      en: "Draw it, mime it, shout it out! Race the sand and land the most salmon.",
      da: "Tegn, spjæt og råb svaret! Vær hurtigere end timeglasset, og fang flest laks.",
      nb: "Tegn, mim og rop ut svaret! Vær raskere enn timeglasset og fang flest laks.",
    },
    players: { en: "3–8 players", da: "3–8 spillere", nb: "3–8 spillere" },
    age: { en: "No reading needed", da: "Kræver ikke læsning", nb: "Krever ikke lesing" },
    pages: [
      [
        "practice",
        "pencil",
        { en: "Draw for a bot", da: "Tegn for en robot", nb: "Tegn for en robot" },
      ],
    ],
  },
  wishes: {
    blurb: {
      en: "Sell your catch, or let it go for a wish. Play with friends, or alone against bots.",
      da: "Sælg din fangst, eller slip den fri for et ønske. Spil med venner eller mod robotter.",
      nb: "Selg fangsten, eller slipp den fri for et ønske. Spill med venner eller mot roboter.",
    },
    players: { en: "2–5 players", da: "2–5 spillere", nb: "2–5 spillere" },
    age: { en: "From age 10", da: "Fra 10 år", nb: "Fra 10 år" },
    pages: [
      ["learn", "bulb", { en: "Learn to play", da: "Lær spillet", nb: "Lær spillet" }],
      ["import", "upload", { en: "Open a file", da: "Åbn en fil", nb: "Åpne en fil" }],
    ],
  },
};

export function GameCard({ game }: { game: GameName }) {
  const { blurb, players, age, pages } = PITCHES[game];
  const [busy, setBusy] = useState(false);
  const make = async () => {
    if (busy) return;
    setBusy(true);
    await openNewTable(game);
    setBusy(false);
  };
  return (
    <section class="home-game panel">
      <Cover game={game} />
      <div class="stack">
        <h2 id={`title-${game}`}>{t(TITLES[game])}</h2>
        <p class="row">
          <span class="chip">
            <Icon name="people" />
            {t(players)}
          </span>
          <span class="chip">{t(age)}</span>
        </p>
        <p class="home-blurb">{t(blurb)}</p>
        <Button
          kind="primary"
          big
          icon="play"
          data-testid={`make-${game}`}
          aria-describedby={`title-${game}`}
          aria-busy={busy}
          onClick={make}
        >
          {t(MAKE)}
        </Button>
        <div class="home-extras">
          {pages.map(([page, icon, label]) => (
            <LinkButton key={page} kind="quiet" icon={icon} href={`/${game}/${page}`}>
              {t(label)}
            </LinkButton>
          ))}
        </div>
      </div>
    </section>
  );
}
