import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Text, t } from "../../shell/language";
import { Button, IconButton } from "../../ui/Button";
import { Loading } from "../../ui/Loading";
import { Fisher } from "../art/pieces";
import type { Seats } from "../seats";
import type { Advice, Hint, Move } from "../wire";
import { intent } from "../words/intent";
import { percent } from "../words/names";
import { reasonsFor } from "./why";
import "./coach.css";

const T = {
  title: { en: "Skipper suggests", da: "Skipper foreslår", nb: "Skipper foreslår" },
  thinking: { en: "Thinking…", da: "Tænker …", nb: "Tenker …" },
  close: { en: "Close", da: "Luk", nb: "Lukk" },
  toWin: { en: "to win", da: "chance", nb: "sjanse" },
} satisfies Record<string, Text>;

/** A move, the chance of winning after it, and why. */
export function AdviceText({
  advice,
  seats,
  lead,
}: {
  advice: Advice;
  seats: Seats;
  lead?: string;
}) {
  return (
    <>
      <span class="w-chance">
        <b>{percent(advice.chance)}</b> <small>{t(T.toWin)}</small>
      </span>{" "}
      <span>
        {lead && <small class="w-lead">{lead} </small>}
        <b>{intent(advice.preview.event, seats)}</b> <small>{reasonsFor(advice, seats)}</small>
      </span>
    </>
  );
}

interface Props {
  ask(): Promise<Hint | undefined>;
  seats: Seats;
  onPick(move: Move): void;
  onClose(): void;
}

export function Hints({ ask, seats, onPick, onClose }: Props) {
  const [hint, setHint] = useState<Hint>();
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    void ask().then((answer) => (answer ? setHint(answer) : onClose()));
  }, []);
  useLayoutEffect(() => {
    const first = root.current?.querySelector<HTMLElement>(".w-option");
    (first ?? root.current)?.focus({ preventScroll: true });
  }, [hint]);
  return (
    <section ref={root} class="w-composer" tabIndex={-1} aria-label={t(T.title)}>
      <header>
        <Fisher />
        <h2>{t(T.title)}</h2>
        <IconButton kind="quiet" icon="close" label={t(T.close)} onClick={onClose} />
      </header>
      <div class="w-composer-body w-verbs">
        {!hint && <Loading text={t(T.thinking)} />}
        {hint?.moves.map((advice, rank) => (
          <Button
            key={rank}
            class="w-option"
            data-testid="advice"
            onClick={() => onPick(advice.move)}
          >
            <AdviceText advice={advice} seats={seats} />
          </Button>
        ))}
      </div>
    </section>
  );
}
