import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Text, t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { Board } from "../board/Board";
import { type Lesson, Review } from "../coach/Review";
import type { Seats } from "../seats";
import { cutTo, fetchReview, saveRecord } from "../services";
import { AFTERWARDS } from "../table/Afterwards";
import { Told } from "../table/Log";
import { Result } from "../table/Result";
import type { GameRecord, Review as Reviewed, Shown } from "../wire";
import { dollars } from "../words/names";
import { CARRY_ON, CarryOn } from "./CarryOn";
import { Chart } from "./Chart";
import { Transport } from "./Transport";
import "./pages.css";

const T = {
  money: { en: "Money", da: "Penge", nb: "Penger" },
  start: {
    en: "Before the first move.",
    da: "Før det første træk.",
    nb: "Før det første trekket.",
  },
  unfinished: {
    en: "A game can be reviewed once it is over.",
    da: "Et spil kan analyseres, når det er slut.",
    nb: "Et spill kan analyseres når det er slutt.",
  },
} satisfies Record<string, Text>;

export type Tab = "replay" | "review";

interface Props {
  record: GameRecord;
  positions: readonly Shown[];
  seats: Seats;
  /** Whose game to look at first. */
  me?: number;
  tab?: Tab;
  startAt?: number;
  /** The button that leads back to where the game came from. */
  exit: ComponentChildren;
}

/** Round figures below, through and above all the money in a game. */
function ticksFor(rows: readonly (readonly number[])[]): number[] {
  const amounts = rows.flat();
  const high = 20 * Math.ceil(Math.max(1, ...amounts) / 20);
  const low = Math.min(0, ...amounts);
  return [...(low < 0 ? [10 * Math.floor(low / 10)] : []), 0, high / 2, high];
}

/** A recorded game, to step through and, once it is over, to review. */
export function Study({ record, positions, seats, exit, ...first }: Props) {
  const last = positions.length - 1;
  const over = Boolean(positions[last]?.view.over);
  const [tab, setTab] = useState<Tab>(over ? (first.tab ?? "replay") : "replay");
  const [at, setAt] = useState(first.startAt ?? (tab === "review" ? last : 0));
  const [seat, setSeat] = useState(first.me ?? 0);
  const [lesson, setLesson] = useState<Lesson>();
  const [carryingOn, carryOn] = useState(false);
  const reviewed = useRef<Reviewed | null>(null);

  const view = positions[at]?.view;
  if (!view) return null;
  const seek = (to: number) => {
    setLesson(undefined);
    setAt(Math.max(0, Math.min(last, to)));
  };
  const review = async () => {
    reviewed.current ??= await fetchReview(record);
    return reviewed.current;
  };
  const money = positions.map((shown) => shown.view.fishers.map((fisher) => fisher.money));

  return (
    <Board view={view} seats={seats} plan={lesson?.advice.preview} roomy>
      <div class="w-buttons">
        {exit}
        {(["replay", "review"] as const).map((name) => (
          <Button
            key={name}
            aria-pressed={tab === name}
            whyNot={name === "review" && !over && t(T.unfinished)}
            data-testid={`tab-${name}`}
            onClick={() => {
              setLesson(undefined);
              setTab(name);
            }}
          >
            {t(AFTERWARDS[name])}
          </Button>
        ))}
      </div>
      <div key={tab} class="w-study w-scroll stack">
        {tab === "review" ? (
          <Review
            ask={review}
            seats={seats}
            seat={seat}
            at={at}
            lesson={lesson}
            onSeek={seek}
            onTryAgain={() => carryOn(true)}
            onSeat={(other) => {
              setLesson(undefined);
              setSeat(other);
            }}
            onLesson={(next) => {
              setLesson(next);
              if (next) setAt(next.mistake.index);
            }}
          />
        ) : (
          <>
            <div class="w-caption" aria-live="polite" data-testid="caption">
              {view.last ? <Told event={view.last} seats={seats} /> : <p>{t(T.start)}</p>}
            </div>
            <figure>
              <figcaption>{t(T.money)}</figcaption>
              <Chart
                label={t(T.money)}
                rows={money}
                ticks={ticksFor(money)}
                format={dollars}
                seats={seats}
                at={at}
                onSeek={seek}
              />
            </figure>
            <div class="w-buttons">
              {!view.over && (
                <Button icon="bot" data-testid="play-on" onClick={() => carryOn(true)}>
                  {t(CARRY_ON)}
                </Button>
              )}
              <Button icon="download" data-testid="export" onClick={() => saveRecord(record)}>
                {t(AFTERWARDS.save)}
              </Button>
            </div>
            {view.score && <Result view={view} score={view.score} seats={seats} />}
          </>
        )}
      </div>
      <Transport at={at} last={last} onSeek={seek} />
      {carryingOn && (
        <CarryOn
          record={cutTo(record, at)}
          seats={seats}
          me={lesson ? seat : (first.me ?? view.turn ?? 0)}
          onClose={() => carryOn(false)}
        />
      )}
    </Board>
  );
}
