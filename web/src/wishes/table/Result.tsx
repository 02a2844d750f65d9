import type { ComponentChildren } from "preact";
import { type Text, t } from "../../shell/language";
import { Token } from "../../ui/Token";
import { Cup } from "../art/pieces";
import { type Seats, seatAt } from "../seats";
import type { Score, View } from "../wire";
import { dollars } from "../words/names";
import { ENDINGS, verdict } from "../words/story";

const PARTS = {
  sales: { en: "Fish sold", da: "Solgte fisk", nb: "Solgt fisk" },
  prizes: { en: "Market prizes", da: "Bodpræmier", nb: "Bodpremier" },
  wishes: { en: "Worms sold", da: "Solgte orme", nb: "Solgt mark" },
  worms: { en: "Worm prize", da: "Ormepræmie", nb: "Markpremie" },
  heap: { en: "Heap fine", da: "Affaldsbøde", nb: "Søppelbot" },
} satisfies Record<string, Text>;

const SCORE: Text = { en: "Final score", da: "Slutstilling", nb: "Sluttresultat" };

interface Props {
  view: View;
  score: Score;
  seats: Seats;
  children?: ComponentChildren;
}

/** Who won, and where everyone's money came from. */
export function Result({ view, score, seats, children }: Props) {
  const ranked = [...score.lines.entries()].sort(([, one], [, other]) => other.total - one.total);
  const parts = Object.keys(PARTS) as (keyof typeof PARTS)[];
  return (
    <>
      <div class="w-banner w-yours pop-in" data-testid="result">
        <Cup />
        <div>
          <h2>{verdict(score, seats)}</h2>
          {view.over && <p>{t(ENDINGS[view.over])}</p>}
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="w-reckoning w-scroll" aria-label={t(SCORE)} tabIndex={0}>
        <ol class="w-score plain-list">
          {ranked.map(([seat, line]) => {
            const { name, colour } = seatAt(seats, seat);
            return (
              <li key={seat} class={`colour-${colour}`} data-testid={`score-${seat}`}>
                <p>
                  <Token colour={colour} />
                  <b>{name}</b>
                  <b data-testid="total">{dollars(line.total)}</b>
                </p>
                <dl>
                  {parts
                    .filter((part) => part === "sales" || line[part] !== 0)
                    .map((part) => (
                      <div key={part}>
                        <dt>{t(PARTS[part])}</dt>
                        <dd>{dollars(line[part])}</dd>
                      </div>
                    ))}
                </dl>
              </li>
            );
          })}
        </ol>
        {children}
      </section>
    </>
  );
}
