import { GAMES } from "../games";
import { LanguageChoice } from "../LanguageChoice";
import { type Text, t } from "../language";
import { usePageTitle } from "../Page";
import { CodeForm } from "./CodeForm";
import { GameCard } from "./GameCard";
import { Lakeside } from "./Lakeside";
import { Visits } from "./Visits";

const T = {
  motto: {
    en: "Game night for the whole family",
    da: "Spilleaften for hele familien",
    nb: "Spillkveld for hele familien",
  },
  join: { en: "Join a table", da: "Sæt dig ved et bord", nb: "Sett deg ved et bord" },
  credit: {
    en: "If Wishes Were Fishes is by Peter Sarrett and Michael Adams; this version is unofficial. Card pictures by OpenMoji (CC BY-SA 4.0).",
    da: "If Wishes Were Fishes er af Peter Sarrett og Michael Adams; denne udgave er uofficiel. Kortenes billeder er fra OpenMoji (CC BY-SA 4.0).",
    nb: "If Wishes Were Fishes er laget av Peter Sarrett og Michael Adams; denne utgaven er uoffisiell. Bildene på kortene er fra OpenMoji (CC BY-SA 4.0).",
  },
  licences: { en: "Licences", da: "Licenser", nb: "Lisenser" },
} satisfies Record<string, Text>;

export function Home() {
  const heading = usePageTitle(undefined);
  return (
    <div class="home shell-water">
      <header class="home-hero">
        <Lakeside />
        <h1 ref={heading} tabIndex={-1}>
          Fiskedam
        </h1>
        <p>{t(T.motto)}</p>
      </header>
      <main class="home-main">
        <div class="home-side">
          <section class="panel stack">
            <h2>{t(T.join)}</h2>
            <CodeForm />
          </section>
          <Visits />
        </div>
        {GAMES.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </main>
      <footer class="home-foot">
        <LanguageChoice hideLabel />
        <p>{t(T.credit)}</p>
        <a href="/licences.txt" target="_blank" rel="noopener">
          {t(T.licences)}
        </a>
      </footer>
    </div>
  );
}
