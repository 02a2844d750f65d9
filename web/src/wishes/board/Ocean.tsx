import { type Text, t } from "../../shell/language";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Worm } from "../art/pieces";
import { upTo } from "../seats";
import { cardName, wormCount } from "../words/names";
import { Card, CardButton } from "./Card";
import type { Scene } from "./scene";

const T = {
  ocean: { en: "The ocean", da: "Havet", nb: "Havet" },
  free: { en: "Free", da: "Gratis", nb: "Gratis" },
  costs: { en: "Costs {worms}", da: "Koster {worms}", nb: "Koster {worms}" },
  bait: { en: "Comes with {worms}", da: "Der følger {worms} med", nb: "Det følger med {worms}" },
  deck: {
    en: "{count} cards in the deck",
    da: "{count} kort i bunken",
    nb: "{count} kort i bunken",
  },
} satisfies Record<string, Text>;

export function Ocean({ scene }: { scene: Scene }) {
  const { view, turn, plan } = scene;
  const picked = turn?.draft?.source;
  const dropped = plan?.event.dropped ?? (picked?.from === "ocean" ? picked.index : 0);
  return (
    <section
      class={classes("w-ocean", view.fishers.length <= 3 && "w-spacious")}
      aria-label={t(T.ocean)}
    >
      {view.ocean.map(({ card, worms }, index) => {
        const cost = t(index ? T.costs : T.free, { worms: wormCount(index) });
        const bait = worms ? `. ${t(T.bait, { worms: wormCount(worms) })}` : "";
        return (
          <div key={index} class="w-berth" data-spot={`ocean-${index}`}>
            <CardButton
              scene={scene}
              source={{ from: "ocean", index }}
              card={card}
              label={`${cardName(card)}. ${cost}${bait}`}
              tooDear={Boolean(turn?.offers.ocean[index]?.wish.why_not)}
            >
              <Card card={card} />
              {(worms > 0 || index < dropped) && (
                <span class={classes("w-bait", !worms && "w-planned")} aria-hidden="true">
                  <Worm />
                  {worms > 0 && worms}
                  {index < dropped && "+1"}
                </span>
              )}
            </CardButton>
            <span class="w-cost" aria-hidden="true">
              {index ? upTo(index).map((worm) => <Worm key={worm} />) : t(T.free)}
            </span>
          </div>
        );
      })}
      <div class="w-deck" data-spot="deck" role="img" aria-label={t(T.deck, { count: view.deck })}>
        <Icon name="fish" />
        {view.deck}
      </div>
    </section>
  );
}
