import { useState } from "preact/hooks";
import { Picture } from "../../ink/Picture";
import { api, attempt } from "../../shell/api";
import { t } from "../../shell/language";
import type { OwnCard } from "../../shell/wire";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { saveFile } from "../../ui/save";
import { OWN } from "../texts/lobby";

const PAGE = 50;

/** The owner's cards. They stay face down until asked for. */
export function Shelf({ code, count, onClose }: { code: string; count: number; onClose(): void }) {
  const path = `/tables/${code}/cards`;
  const [cards, setCards] = useState<OwnCard[] | null>(null);
  const [shown, setShown] = useState(PAGE);
  const [doomed, doom] = useState<OwnCard | "all" | null>(null);

  const reveal = async () => setCards(await attempt(api.get<OwnCard[]>(path)));
  const save = async () => {
    const list = await attempt(api.blob(`${path}.csv`));
    if (list) saveFile("fiskedam-cards.csv", list);
  };
  const remove = async (what: OwnCard | "all") => {
    const gone = await attempt(api.delete(what === "all" ? path : `${path}/${what.id}`));
    if (gone && what === "all") onClose();
    else if (gone) setCards((held) => held?.filter((card) => card !== what) ?? null);
  };

  const actions = (
    <>
      <Button icon="download" onClick={save}>
        {t(OWN.export)}
      </Button>
      <Button kind="danger" icon="trash" onClick={() => doom("all")}>
        {t(OWN.removeAll)}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={t(OWN.count, { count })} onClose={onClose} actions={actions}>
        <p class="soft">{t(OWN.kept)}</p>
        {!cards && (
          <Button icon="eye" onClick={reveal}>
            {t(OWN.reveal)}
          </Button>
        )}
        <ul class="s-shelf plain-list">
          {cards?.slice(0, shown).map((card) => (
            <li key={card.id}>
              {card.picture.length > 0 && <Picture marks={card.picture} label={card.name} />}
              <p>
                <b>{card.name}</b> <span class="soft">{card.also.join(", ")}</span>
              </p>
              <IconButton
                kind="quiet"
                icon="trash"
                label={t(OWN.remove, { name: card.name })}
                onClick={() => doom(card)}
              />
            </li>
          ))}
        </ul>
        {cards && cards.length > shown && (
          <Button onClick={() => setShown(shown + 4 * PAGE)}>{t(OWN.showMore)}</Button>
        )}
      </Dialog>
      {doomed && (
        <Confirm
          danger
          title={doomed === "all" ? t(OWN.removeAll) : t(OWN.remove, { name: doomed.name })}
          confirm={t(OWN.delete)}
          onConfirm={() => remove(doomed)}
          onClose={() => doom(null)}
        >
          <p>{t(OWN.forGood)}</p>
        </Confirm>
      )}
    </>
  );
}
