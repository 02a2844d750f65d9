import { useState } from "preact/hooks";
import { t } from "../../shell/language";
import type { RoomView } from "../../shell/wire";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/controls";
import { CardBack } from "../art/Salmon";
import { OWN } from "../texts/lobby";
import type { Options } from "../wire";
import { BlankCard } from "./BlankCard";
import { CardList } from "./CardList";
import { Shelf } from "./Shelf";

interface Props {
  room: RoomView;
  value: Options["own_cards"];
  onChange?: (value: Options["own_cards"]) => void;
}

const USES = ["first", "mixed", "none"] as const;

export function OwnCards({ room, value, onChange }: Props) {
  const [open, setOpen] = useState<"blank" | "list" | "shelf" | null>(null);
  const { code, own_cards: count, owns_cards: owner, you } = room;
  const mayAdd = owner || you === room.host || room.seats.some(({ device }) => device === you);
  const dialog = { code, onClose: () => setOpen(null) };
  if (!mayAdd && count === 0) return null;
  return (
    <section class="s-own stack">
      <h3>
        <CardBack />
        {count > 0 ? t(OWN.count, { count }) : t(OWN.title)}
      </h3>
      {count === 0 && <p class="soft">{t(OWN.invite)}</p>}
      {mayAdd && (
        <div class="s-buttons">
          <Button icon="pencil" onClick={() => setOpen("blank")}>
            {t(OWN.draw)}
          </Button>
          <Button icon="list" onClick={() => setOpen("list")}>
            {t(OWN.list)}
          </Button>
        </div>
      )}
      {count > 0 && (
        <Choice
          label={t(OWN.use)}
          hint={t(OWN[`${value}Hint`])}
          options={USES.map((use) => ({ value: use, label: t(OWN[use]) }))}
          value={value}
          onChange={onChange}
        />
      )}
      {count > 0 && owner && (
        <Button kind="quiet" icon="eye" onClick={() => setOpen("shelf")}>
          {t(OWN.manage)}
        </Button>
      )}
      {open === "blank" && <BlankCard {...dialog} />}
      {open === "list" && <CardList {...dialog} />}
      {open === "shelf" && <Shelf {...dialog} count={count} />}
    </section>
  );
}
