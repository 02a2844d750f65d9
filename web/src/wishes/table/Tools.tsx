import { type Text, t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { REASONS } from "../words/reasons";
import { LOG } from "./Log";

const T = {
  hint: { en: "Hint", da: "Tip", nb: "Tips" },
  takeBack: { en: "Take back", da: "Fortryd", nb: "Angre" },
  noMove: {
    en: "You have no move to take back yet.",
    da: "Du har ikke noget træk at fortryde endnu.",
    nb: "Du har ikke noe trekk å angre ennå.",
  },
} satisfies Record<string, Text>;

interface Props {
  inTurn: boolean;
  hasMoved: boolean;
  /** Missing where hints are off, and on a device that only watches. */
  onHint?: () => void;
  onTakeBack?: () => void;
  onLog: () => void;
}

export function Tools({ inTurn, hasMoved, onHint, onTakeBack, onLog }: Props) {
  return (
    <div class="w-buttons w-tools">
      {onHint && (
        <Button
          icon="bulb"
          data-testid="hint"
          whyNot={!inTurn && t(REASONS["wishes-not-your-turn"])}
          onClick={onHint}
        >
          {t(T.hint)}
        </Button>
      )}
      {onTakeBack && (
        <Button
          icon="undo"
          data-testid="take-back"
          whyNot={!hasMoved && t(T.noMove)}
          onClick={onTakeBack}
        >
          {t(T.takeBack)}
        </Button>
      )}
      <Button icon="list" data-testid="open-log" onClick={onLog}>
        {t(LOG)}
      </Button>
    </div>
  );
}
