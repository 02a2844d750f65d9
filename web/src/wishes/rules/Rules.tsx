import type { ComponentChildren } from "preact";
import { type Text, t } from "../../shell/language";
import { navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Fish } from "../art/Fish";
import { Pictogram } from "../art/Pictogram";
import { Boat, Buyer, Coin, Cup, Heap, WoodenFish, Worm } from "../art/pieces";
import { Card } from "../board/Card";
import { SPECIES } from "../cards";
import type { Kind } from "../wire";
import { KIND_NAMES, kindHelp } from "../words/names";
import { T } from "./texts";
import "./rules.css";

const SAMPLE_OCEAN = ["kingfish/buyer", "monkfish/spoil", "catfish/double", "starfish/boat"];
const PARTLY_OURS: readonly Kind[] = ["buyer", "spoil"];

function Tile({ art, title, children }: { art: ComponentChildren; title: Text; children: string }) {
  return (
    <li>
      {art}
      <p>
        <b>{t(title)}</b> {children}
      </p>
    </li>
  );
}

function Topic({
  title,
  rule,
  children,
}: {
  title: Text;
  rule: Text;
  children: ComponentChildren;
}) {
  return (
    <section class="w-topic">
      <h3>{t(title)}</h3>
      <div class="w-picture" aria-hidden="true">
        {children}
      </div>
      <p>{t(rule)}</p>
    </section>
  );
}

function learn({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest("dialog")?.close();
  navigate("/wishes/learn");
}

export function Rules() {
  return (
    <div class="w-rules stack">
      <div class="w-parade">
        {SPECIES.map((species) => (
          <Fish key={species} species={species} />
        ))}
      </div>
      <p>{t(T.goal)}</p>
      <Button kind="primary" icon="play" onClick={learn}>
        {t(T.learn)}
      </Button>
      <h3>{t(T.turn)}</h3>
      <ul class="w-tiles plain-list">
        <Tile art={<Boat />} title={T.keep}>
          {t(T.keepRule)}
        </Tile>
        <Tile art={<Coin />} title={T.sell}>
          {t(T.sellRule)}
        </Tile>
        <Tile art={<Fish species="angelfish" />} title={T.wish}>
          {t(T.wishRule)}
        </Tile>
      </ul>
      <Topic title={T.worms} rule={T.wormsRule}>
        {SAMPLE_OCEAN.map((card, index) => (
          <span key={card} class={index === 2 ? "w-sample w-picked" : "w-sample"}>
            <Card card={card} small />
            {index < 2 && <Worm />}
          </span>
        ))}
      </Topic>
      <Topic title={T.prices} rule={T.pricesRule}>
        <b>$2 +</b>
        <Buyer worth={3} />
        <b>$3 =</b>
        <b class="w-price">$5</b>
      </Topic>
      <h3>{t(T.wishes)}</h3>
      <ul class="w-tiles plain-list">
        {(Object.keys(KIND_NAMES) as Kind[]).map((kind) => (
          <Tile key={kind} art={<Pictogram kind={kind} />} title={KIND_NAMES[kind]}>
            {kindHelp(kind) + (PARTLY_OURS.includes(kind) ? "*" : "")}
          </Tile>
        ))}
      </ul>
      <p>{t(T.wishesRule)}</p>
      <Topic title={T.closing} rule={T.closingRule}>
        <WoodenFish colour="red" />
        <WoodenFish colour="red" />
        <WoodenFish colour="red" />
        <b>$7</b>
        <WoodenFish colour="blue" />
        <b>$3</b>
      </Topic>
      <Topic title={T.heap} rule={T.heapRule}>
        <Heap />
      </Topic>
      <Topic title={T.end} rule={T.endRule}>
        <Cup />
      </Topic>
      <p class="soft">{t(T.ours)}</p>
    </div>
  );
}
