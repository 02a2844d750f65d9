import { useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { TITLES } from "../games";
import { language, listOf, type Text, t } from "../language";
import { forgetVisits, type Visit, visits } from "../visits";

const FEW = 3;

const T = {
  unfinished: { en: "Carry on", da: "Spil videre", nb: "Spill videre" },
  past: { en: "Past games", da: "Tidligere spil", nb: "Tidligere spill" },
  won: { en: "{names} won", da: "{names} vandt", nb: "{names} vant" },
  lobby: { en: "Not started", da: "Ikke startet", nb: "Ikke startet" },
  all: { en: "Show all {count}", da: "Vis alle {count}", nb: "Vis alle {count}" },
  forget: {
    en: "Take {code} off this list",
    da: "Fjern {code} fra listen",
    nb: "Fjern {code} fra listen",
  },
  how: { en: "How it works", da: "Sådan gør I", nb: "Slik gjør dere" },
} satisfies Record<string, Text>;

const STEPS: readonly Text[] = [
  {
    en: "Make a table, on a TV or any screen.",
    da: "Lav et bord på tv'et eller en anden skærm.",
    nb: "Lag et bord på TV-en eller en annen skjerm.",
  },
  {
    en: "The others scan its QR code.",
    da: "De andre scanner QR-koden.",
    nb: "De andre skanner QR-koden.",
  },
  {
    en: "Type a name and play. No app, no account.",
    da: "Skriv et navn, og spil. Ingen app, ingen konto.",
    nb: "Skriv et navn og spill. Ingen app, ingen konto.",
  },
];

function Row({ visit, onForget }: { visit: Visit; onForget: () => void }) {
  const { code, game, number, players, winners, at } = visit;
  const day = new Date(at).toLocaleDateString(language.value, { day: "numeric", month: "short" });
  const who = winners?.length ? t(T.won, { names: listOf(winners) }) : listOf(players);
  return (
    <li class="home-visit">
      <a href={winners ? `/${game}/replay/${code}/${number}` : `/t/${code}`}>
        <Icon name={winners ? "trophy" : "play"} />
        <span>
          <b>{t(TITLES[game])}</b>
          <span class="soft">{[code, day, number === null ? t(T.lobby) : who].join(" · ")}</span>
        </span>
      </a>
      <IconButton kind="quiet" icon="close" label={t(T.forget, { code })} onClick={onForget} />
    </li>
  );
}

function List(props: { title: string; listed: Visit[]; forget: (visit: Visit) => void }) {
  const { title, listed, forget } = props;
  const [showAll, setShowAll] = useState(false);
  if (listed.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <ul class="plain-list" aria-label={title}>
        {listed.slice(0, showAll ? undefined : FEW).map((visit) => (
          <Row key={`${visit.code}/${visit.number}`} visit={visit} onForget={() => forget(visit)} />
        ))}
      </ul>
      {!showAll && listed.length > FEW && (
        <Button onClick={() => setShowAll(true)}>{t(T.all, { count: listed.length })}</Button>
      )}
    </section>
  );
}

/** This device's games, or how to get one. */
export function Visits() {
  const [all, setAll] = useState(visits);
  const forget = ({ code, number }: Visit) => {
    forgetVisits((visit) => visit.code === code && visit.number === number);
    setAll(visits());
  };
  if (all.length === 0) {
    return (
      <section class="home-how panel stack">
        <h2>{t(T.how)}</h2>
        <ol class="plain-list stack">
          {STEPS.map((step) => (
            <li key={step.en}>{t(step)}</li>
          ))}
        </ol>
      </section>
    );
  }
  return (
    <>
      <List title={t(T.unfinished)} listed={all.filter((v) => !v.winners)} forget={forget} />
      <List title={t(T.past)} listed={all.filter((v) => v.winners)} forget={forget} />
    </>
  );
}
