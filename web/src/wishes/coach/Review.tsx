import { useLayoutEffect, useRef } from "preact/hooks";
import { type Text, t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/controls";
import { Token } from "../../ui/Token";
import { Chart } from "../pages/Chart";
import { useAnswer } from "../pages/useAnswer";
import type { Seats } from "../seats";
import type { Review as Reviewed, SeatReview } from "../wire";
import { intent } from "../words/intent";
import { percent } from "../words/names";
import type { Lesson } from "./Comparison";

const T = {
  waiting: {
    en: "Skipper is going through the game…",
    da: "Skipper gennemgår spillet …",
    nb: "Skipper går gjennom spillet …",
  },
  chances: { en: "Chance of winning", da: "Vinderchance", nb: "Vinnersjanse" },
  player: { en: "Player", da: "Spiller", nb: "Spiller" },
  luckAndSkill: { en: "Luck and skill", da: "Held og dygtighed", nb: "Flaks og dyktighet" },
  best: {
    en: "{best} of {moves} moves were as good as Skipper’s.",
    da: "{best} af {moves} træk var lige så gode som Skippers.",
    nb: "{best} av {moves} trekk var like gode som Skippers.",
  },
  start: { en: "Chance at the start", da: "Chance fra start", nb: "Sjanse fra start" },
  lost: { en: "Own mistakes", da: "Egne fejl", nb: "Egne feil" },
  gifts: { en: "Others’ mistakes", da: "De andres fejl", nb: "De andres feil" },
  luck: { en: "Luck of the cards", da: "Held med kortene", nb: "Flaks med kortene" },
  end: { en: "At the end", da: "Til sidst", nb: "Til slutt" },
  costliest: { en: "Costliest moves", da: "De dyreste træk", nb: "De dyreste trekkene" },
  flawless: {
    en: "Skipper finds nothing worth changing.",
    da: "Skipper finder intet, der er værd at ændre.",
    nb: "Skipper finner ingenting som er verdt å endre.",
  },
  move: { en: "Move {number}", da: "Træk {number}", nb: "Trekk {number}" },
} satisfies Record<string, Text>;

function swing(chance: number): string {
  const sign = Math.abs(chance) < 0.005 ? "" : chance < 0 ? "−" : "+";
  return sign + percent(Math.abs(chance));
}

function Account({ review, seat, own }: { review: Reviewed; seat: number; own: SeatReview }) {
  const rows: [Text, string][] = [
    [T.start, percent(review.chances[0]?.[seat] ?? 0)],
    [T.lost, swing(-own.lost)],
    [T.gifts, swing(own.gifts)],
    [T.luck, swing(own.luck)],
    [T.end, percent(review.chances.at(-1)?.[seat] ?? 0)],
  ];
  return (
    <>
      <h2>{t(T.luckAndSkill)}</h2>
      <p>{t(T.best, { best: own.best_moves, moves: own.moves })}</p>
      <dl class="w-account" data-testid="account">
        {rows.map(([label, figure]) => (
          <div key={label.en}>
            <dt>{t(label)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface Props {
  ask(): Promise<Reviewed>;
  seats: Seats;
  seat: number;
  at: number;
  lesson?: Lesson;
  onSeat(seat: number): void;
  onSeek(at: number): void;
  onLesson(lesson: Lesson): void;
}

export function Review({ ask, seats, seat, at, lesson, onSeat, onSeek, onLesson }: Props) {
  const { answer: review, meanwhile } = useAnswer(ask, t(T.waiting));
  const own = review?.seats[seat];
  const mistakes = useRef<HTMLDivElement>(null);
  // In the wide panel, the comparison opens below this list and would push it out of sight.
  useLayoutEffect(() => {
    if (lesson && mistakes.current?.closest(".w-panel")) {
      mistakes.current.scrollIntoView({ block: "nearest" });
    }
  }, [lesson?.mistake, own]);
  if (!review || !own) return <>{meanwhile}</>;
  return (
    <>
      <h2>{t(T.chances)}</h2>
      <Chart
        label={t(T.chances)}
        rows={review.chances}
        ticks={[0, 0.5, 1]}
        format={percent}
        seats={seats}
        at={at}
        onSeek={onSeek}
      />
      <Choice
        label={t(T.player)}
        hideLabel
        value={seat}
        options={seats.map(({ name, colour }, value) => ({
          value,
          label: (
            <>
              <Token colour={colour} /> {name}
            </>
          ),
        }))}
        onChange={onSeat}
      />
      <h2>{t(T.costliest)}</h2>
      {!own.mistakes.length && <p>{t(T.flawless)}</p>}
      <div ref={mistakes} class="w-verbs">
        {own.mistakes.map((mistake) => (
          <Button
            key={mistake.index}
            class="w-option"
            aria-pressed={lesson?.mistake === mistake}
            data-testid="mistake"
            onClick={() => onLesson({ mistake, advice: mistake.better })}
          >
            <b class="w-chance w-fault">{swing(-mistake.cost)}</b>{" "}
            <span>
              {t(T.move, { number: mistake.index + 1 })}{" "}
              <small>{intent(mistake.played.preview.event, seats)}</small>
            </span>
          </Button>
        ))}
      </div>
      <Account review={review} seat={seat} own={own} />
    </>
  );
}
