import { useEffect, useRef, useState } from "preact/hooks";
import type { GameProps } from "../../shell/game";
import { type Text, t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { screenSize } from "../../ui/screen";
import { Board } from "../board/Board";
import { Hints } from "../coach/Hints";
import { seatAt } from "../seats";
import { Composer } from "../turn/Composer";
import { useTurn } from "../turn/useTurn";
import type { Hint, Move, Offers, Options, Preview, View } from "../wire";
import { REASONS } from "../words/reasons";
import { Afterwards, Keepsakes } from "./Afterwards";
import { Banner } from "./Banner";
import { LOG, Log } from "./Log";
import { Result } from "./Result";
import { useHistory } from "./useHistory";
import { useNarration } from "./useNarration";
import "./table.css";

const T = {
  hint: { en: "Hint", da: "Tip", nb: "Tips" },
  takeBack: { en: "Take back", da: "Fortryd", nb: "Angre" },
  noMove: {
    en: "You have no move to take back yet.",
    da: "Du har ikke noget træk at fortryde endnu.",
    nb: "Du har ikke noe trekk å angre ennå.",
  },
} satisfies Record<string, Text>;

const LATEST_MOVES = { phone: 1, tablet: 3, tv: 6 };

type Props = GameProps<View, Offers, Move>;

/** The second half of a double tap on Confirm must not press the button that takes its place. */
function onSingleClick(act: () => unknown) {
  return ({ detail }: MouseEvent) => detail < 2 && act();
}

function Game({ room, scene, view, mine, seatViews, play, send }: Props) {
  const { code, seats } = room;
  const inTurn = view.turn ?? 0;
  const history = useHistory(code, scene.game, view);
  useNarration(view, history, seats, mine);
  const turn = useTurn({
    view,
    offers: view.over ? null : seatViews[inTurn],
    play: (move) => play(inTurn, move),
    preview: async (move) =>
      (await send<Preview>({ do: "preview", seat: inTurn, move }))?.answer ?? null,
  });

  const [logOpen, openLog] = useState(false);
  const [hintsOpen, openHints] = useState(false);
  const hint = useRef<Promise<Hint | undefined> | null>(null);
  useEffect(() => {
    hint.current = null;
    openHints(false);
  }, [view.move_count]);
  // Looking at the same hint again doesn't count as another.
  const askHint = () => {
    hint.current ??= send<Hint>({ do: "hint", seat: inTurn }).then((reply) => {
      if (!reply) hint.current = null;
      return reply?.answer;
    });
    return hint.current;
  };

  const upcoming = seats.map((_, ahead) => (inTurn + ahead) % seats.length);
  const me = upcoming.find((seat) => mine.includes(seat));
  const lastMover = history.filter((event) => event && mine.includes(event.seat)).at(-1)?.seat;

  const tools = (
    <div class="w-buttons w-tools">
      {mine.length > 0 && (room.options as Options).hints && (
        <Button
          icon="bulb"
          data-testid="hint"
          whyNot={!turn && t(REASONS["wishes-not-your-turn"])}
          onClick={onSingleClick(() => openHints(true))}
        >
          {t(T.hint)}
        </Button>
      )}
      {mine.length > 0 && (
        <Button
          icon="undo"
          data-testid="take-back"
          whyNot={lastMover === undefined && t(T.noMove)}
          onClick={onSingleClick(() => send({ do: "ask-take-back", seat: lastMover ?? 0 }))}
        >
          {t(T.takeBack)}
        </Button>
      )}
      <Button icon="list" data-testid="open-log" onClick={onSingleClick(() => openLog(true))}>
        {t(LOG)}
      </Button>
    </div>
  );

  return (
    <Board view={view} seats={seats} me={me} turn={turn}>
      {view.score ? (
        <>
          <Result view={view} score={view.score} seats={seats} />
          <Afterwards
            code={code}
            game={scene.game}
            seat={me}
            send={mine.length || room.you === room.host ? send : undefined}
          />
        </>
      ) : turn?.draft ? (
        <Composer view={view} seats={seats} turn={turn} draft={turn.draft} />
      ) : turn && hintsOpen ? (
        <Hints ask={askHint} seats={seats} onPick={turn.propose} onClose={() => openHints(false)} />
      ) : (
        <div class="w-idle">
          <Banner seat={seatAt(seats, inTurn)} offers={turn?.offers} />
          <Log history={history} seats={seats} most={LATEST_MOVES[screenSize.value]} />
          {tools}
        </div>
      )}
      {logOpen && (
        <Dialog
          title={t(LOG)}
          onClose={() => openLog(false)}
          actions={<Keepsakes code={code} game={scene.game} seat={me} />}
        >
          <Log history={history} seats={seats} />
        </Dialog>
      )}
    </Board>
  );
}

/** A rematch starts afresh, with nothing left over from the game before. */
export function Screen(props: Props) {
  return <Game key={props.scene.game} {...props} />;
}
