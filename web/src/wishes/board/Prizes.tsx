import { type Text, t } from "../../shell/language";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Worm } from "../art/pieces";
import type { View } from "../wire";
import { dollars } from "../words/names";
import "./prizes.css";

const T = {
  title: { en: "Prizes", da: "Præmier", nb: "Premier" },
  closesAt: { en: "A market closes at", da: "En bod lukker ved", nb: "Bod stenger ved" },
  fish: { en: "fish", da: "fisk", nb: "fisk" },
  card: {
    en: "{limit} fish: the most wins {first}, the second most {second}.",
    da: "{limit} fisk: Flest vinder {first}, næstflest {second}.",
    nb: "{limit} fisker: Flest vinner {first}, nest flest {second}.",
  },
  now: { en: "Now", da: "Nu", nb: "Nå" },
  used: { en: "Used", da: "Brugt", nb: "Brukt" },
  later: { en: "Later", da: "Senere", nb: "Senere" },
  worms: { en: "Most worms at the end", da: "Flest orme til sidst", nb: "Flest mark til slutt" },
} satisfies Record<string, Text>;

function Pair({ first, second }: { first: number; second: number }) {
  return (
    <span class="w-pair">
      <b>{dollars(first)}</b> <span>{dollars(second)}</span>
    </span>
  );
}

/** The limit cards, and what worms are worth at the end. */
export function Prizes({ view }: { view: View }) {
  const [most, next] = view.worm_prizes;
  return (
    <section class="w-prizes" aria-label={t(T.title)}>
      <p>{t(T.closesAt)}</p>
      <div class="w-limits">
        {view.limits.map(({ limit, first, second }, index) => {
          const age =
            index < view.limits_used ? "used" : index > view.limits_used ? "later" : "now";
          const words = t(T.card, { limit, first: dollars(first), second: dollars(second) });
          return (
            <div
              key={limit}
              class={classes("w-limit", `w-${age}`)}
              role="img"
              aria-label={`${t(T[age])}: ${words}`}
            >
              <b>
                {limit}
                <span> {t(T.fish)}</span>
              </b>
              {age === "used" ? <Icon name="check" /> : <Pair first={first} second={second} />}
            </div>
          );
        })}
      </div>
      <p class="w-worm-prize">
        <Worm />
        <span>{t(T.worms)}</span> <Pair first={most} second={next} />
      </p>
    </section>
  );
}
