import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type Text, t } from "../../shell/language";
import { Button, IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Loading } from "../../ui/Loading";
import { Card } from "../board/Card";
import { speciesOf } from "../cards";
import type { Seats } from "../seats";
import type { View } from "../wire";
import { intent } from "../words/intent";
import { speciesName, wormCount } from "../words/names";
import { Answers } from "./Answers";
import { cardAt, DECLINE, type Draft } from "./draft";
import { Forecast } from "./Forecast";
import { PROMPTS } from "./questions";
import { useEscape } from "./useEscape";
import type { Turn } from "./useTurn";
import { Verbs } from "./Verbs";
import "./turn.css";

const T = {
  free: { en: "{fish}: free", da: "{fish}: gratis", nb: "{fish}: gratis" },
  costs: {
    en: "{fish}: costs {worms}",
    da: "{fish}: koster {worms}",
    nb: "{fish}: koster {worms}",
  },
  held: { en: "{fish} in your boat", da: "{fish} i din båd", nb: "{fish} i båten din" },
  back: { en: "Back", da: "Tilbage", nb: "Tilbake" },
  cancel: { en: "Cancel", da: "Annuller", nb: "Avbryt" },
  keep: { en: "Keep it", da: "Behold den", nb: "Behold den" },
  sell: { en: "Sell", da: "Sælg", nb: "Selg" },
  wish: { en: "Throw it back", da: "Smid den ud", nb: "Kast den ut" },
  wishFor: { en: "Make the wish", da: "Ønsk det", nb: "Ønsk det" },
} satisfies Record<string, Text>;

interface Props {
  view: View;
  seats: Seats;
  turn: Turn;
  draft: Draft;
}

function titleOf({ view, seats, turn, draft: { source } }: Props): string {
  if (turn.preview) return intent(turn.preview.event, seats);
  if (turn.question) return t(PROMPTS[turn.question.facet]);
  const fish = speciesName(speciesOf(cardAt(view, source)));
  if (source.from === "boat") return t(T.held, { fish });
  const cost = turn.offers.ocean[source.index]?.cost ?? 0;
  return t(cost ? T.costs : T.free, { fish, worms: wormCount(cost) });
}

/** Leads from a picked card to a confirmed move, and takes the focus along. */
export function Composer(props: Props) {
  const { view, seats, turn, draft } = props;
  const { question, move, preview } = turn;
  const root = useRef<HTMLElement>(null);
  const id = useId();
  const fruitful = Object.values(draft.picks ?? {}).some((pick) => pick !== DECLINE);
  const granted = fruitful || preview?.event.gift || preview?.event.new_boat;

  useLayoutEffect(() => {
    const first = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
    const next =
      first(".w-pointed, .primary") ?? first(".w-composer-body button:not([aria-disabled])");
    (next ?? root.current)?.focus({ preventScroll: true });
  }, [draft, preview]);

  useEscape(turn.back);

  return (
    <section
      ref={root}
      class="w-composer"
      tabIndex={-1}
      aria-labelledby={id}
      data-testid="composer"
    >
      <header>
        <h2 id={id}>{titleOf(props)}</h2>
        {draft.verb && !move && (
          <IconButton kind="quiet" icon="back" label={t(T.back)} onClick={turn.back} />
        )}
        <IconButton
          kind="quiet"
          icon="close"
          label={t(T.cancel)}
          data-testid="cancel"
          onClick={turn.cancel}
        />
      </header>
      <div class="w-composer-body">
        {!draft.verb && <Card card={cardAt(view, draft.source)} />}
        {!draft.verb && <Verbs view={view} turn={turn} source={draft.source} />}
        {question && <Answers {...props} question={question} />}
        {move && !preview && <Loading />}
        {preview && (
          <Forecast
            id={`${id}-forecast`}
            preview={preview}
            seats={seats}
            declined={Object.values(draft.picks ?? {}).includes(DECLINE)}
          />
        )}
      </div>
      {move && preview && (
        <footer class="w-buttons">
          <Button icon="back" onClick={turn.back}>
            {t(T.back)}
          </Button>
          <Button
            kind="primary"
            icon="check"
            class={classes("w-confirm", turn.pointsAt(draft) && "w-pointed")}
            aria-describedby={`${id}-forecast`}
            data-testid="confirm"
            onClick={turn.confirm}
          >
            {t(move.do === "wish" && granted ? T.wishFor : T[move.do])}
          </Button>
        </footer>
      )}
    </section>
  );
}
