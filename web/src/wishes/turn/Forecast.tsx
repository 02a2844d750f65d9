import type { ComponentChildren } from "preact";
import { listOf, type Text, t } from "../../shell/language";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Boat, Buyer, Coin, Cup, Heap, Worm } from "../art/pieces";
import { HEAP, kindOf } from "../cards";
import { type Seats, seatAt } from "../seats";
import type { Kind, MoveEvent, Preview, Sale } from "../wire";
import { capital, dollars, thePlace, wormCount } from "../words/names";
import { REASONS } from "../words/reasons";
import { shares, spoilOf } from "../words/story";

const T = {
  free: { en: "It costs no worms.", da: "Det koster ingen orme.", nb: "Det koster ingen mark." },
  pay: { en: "You pay {worms}.", da: "Du betaler {worms}.", nb: "Du betaler {worms}." },
  collect: {
    en: "You get the card’s {worms}.",
    da: "Du får {worms} fra kortet.",
    nb: "Du får {worms} fra kortet.",
  },
  keep: {
    en: "It goes into your boat.",
    da: "Den kommer i din båd.",
    nb: "Den havner i båten din.",
  },
  sale: {
    en: "{count} fish × {price} = {money}",
    da: "{count} fisk × {price} = {money}",
    nb: "{count} fisk × {price} = {money}",
  },
  withBuyers: {
    en: "({printed} + {buyers} from buyers)",
    da: "({printed} + {buyers} fra kunder)",
    nb: "({printed} + {buyers} fra kunder)",
  },
  toHeap: {
    en: "The market is closed, so the fish go on the heap.",
    da: "Boden er lukket, så fangsten ryger i affaldsbunken.",
    nb: "Boden er stengt, så fangsten havner på søppelhaugen.",
  },
  buyer: {
    en: "Fish pay {money} more there, and {money} less at {place}.",
    da: "Fisk giver {money} mere der og {money} mindre ved {place}.",
    nb: "Fisk gir {money} mer der, og {money} mindre ved {place}.",
  },
  gift: {
    en: "Your worms bring {money}.",
    da: "Dine orme giver {money}.",
    nb: "Markene dine gir {money}.",
  },
  boat: {
    en: "You can hold three cards.",
    da: "Du får plads til tre kort.",
    nb: "Du får plass til tre kort.",
  },
  spoiled: {
    en: "It no longer counts towards that market’s prize.",
    da: "Den tæller ikke længere med til bodens præmie.",
    nb: "Den teller ikke lenger med til bodens premie.",
  },
  rescued: {
    en: "It counts towards that market’s prize.",
    da: "Den tæller med til bodens præmie.",
    nb: "Den teller med til bodens premie.",
  },
  hasBoat: {
    en: "You already have three boats.",
    da: "Du har allerede tre både.",
    nb: "Du har allerede tre båter.",
  },
  wasted: {
    en: "The card is lost for nothing.",
    da: "Kortet går til spilde.",
    nb: "Kortet går til spille.",
  },
  closes: { en: "{place} closes!", da: "{place} lukker!", nb: "{place} stenger!" },
  gets: { en: "{name} will get {what}", da: "{name} får {what}", nb: "{name} får {what}" },
  ends: {
    en: "This ends the game! First place: {name}, with {money}.",
    da: "Det afslutter spillet! Førsteplads: {name} med {money}.",
    nb: "Dette avslutter spillet! Førsteplass: {name} med {money}.",
  },
  after: {
    en: "You will have {money} and {worms}.",
    da: "Så har du {money} og {worms}.",
    nb: "Da har du {money} og {worms}.",
  },
} satisfies Record<string, Text>;

const NOTHING_TO_DO: Partial<Record<Kind, Text>> = {
  boat: T.hasBoat,
  "sell-all": REASONS["wishes-nothing-to-sell"],
  spoil: REASONS["wishes-no-such-fish"],
};

function Line(props: { art: ComponentChildren; loud?: boolean; children: ComponentChildren }) {
  return (
    <li class={classes(props.loud && "w-loud")}>
      {props.art}
      <span>{props.children}</span>
    </li>
  );
}

function reckoning(sale: Sale): string {
  const printed = dollars(sale.printed);
  const buyers = sale.buyers.map(dollars).join(" + ");
  const price = buyers ? t(T.withBuyers, { printed, buyers }) : printed;
  return t(T.sale, { count: sale.fish, price, money: dollars(sale.total) });
}

function Outcome({
  event,
  seats,
  declined,
}: {
  event: MoveEvent;
  seats: Seats;
  declined: boolean;
}) {
  const { sale, buyer, gift } = event;
  const spoil = spoilOf(event);
  if (event.move.do === "keep") return <Line art={<Boat />}>{t(T.keep)}</Line>;
  if (event.new_boat) return <Line art={<Boat />}>{t(T.boat)}</Line>;
  if (spoil) return <Line art={<Heap />}>{t(spoil.to === HEAP ? T.spoiled : T.rescued)}</Line>;
  if (sale) {
    return (
      <Line art={<Coin />}>
        <b>{reckoning(sale)}</b>
      </Line>
    );
  }
  if (buyer) {
    const values = { money: dollars(buyer.value), place: thePlace(buyer.left) };
    return <Line art={<Buyer worth={buyer.value} />}>{t(T.buyer, values)}</Line>;
  }
  if (gift) {
    return (
      <Line art={<Coin />}>
        <b>{t(T.gift, { money: dollars(gift.money) })}</b>{" "}
        {shares(T.gets, gift.worms, seats, wormCount)}
      </Line>
    );
  }
  const cause = !declined && NOTHING_TO_DO[kindOf(event.card)];
  return (
    <Line art={<Icon name="warning" />} loud>
      {cause && t(cause)} {t(T.wasted)}
    </Line>
  );
}

interface Props {
  id: string;
  preview: Preview;
  seats: Seats;
  /** Whether the player chose to skip a wish that could have been used. */
  declined: boolean;
}

/** What a move would cost and bring. */
export function Forecast({ id, preview, seats, declined }: Props) {
  const { event, score, money, worms } = preview;
  const { move, seat, dropped, collected, closing } = event;
  return (
    <ul id={id} class="w-forecast plain-list" data-testid="forecast">
      {"ocean" in move && (
        <Line art={<Worm />}>
          {t(dropped ? T.pay : T.free, { worms: wormCount(dropped) })}{" "}
          {collected > 0 && t(T.collect, { worms: wormCount(collected) })}
        </Line>
      )}
      <Outcome event={event} seats={seats} declined={declined} />
      {event.sale?.to_heap && (
        <Line art={<Heap />} loud>
          {t(T.toHeap)}
        </Line>
      )}
      {closing && (
        <Line art={<Icon name="lock" />} loud>
          <b>{capital(t(T.closes, { place: thePlace(closing.market) }))}</b>{" "}
          {shares(T.gets, closing.prizes, seats, dollars)}
        </Line>
      )}
      {score ? (
        <Line art={<Cup />} loud>
          {t(T.ends, {
            name: listOf(score.winners.map((winner) => seatAt(seats, winner).name)),
            money: dollars(Math.max(...money)),
          })}
        </Line>
      ) : (
        <Line art={<Icon name="next" />}>
          {t(T.after, { money: dollars(money[seat] ?? 0), worms: wormCount(worms[seat] ?? 0) })}
        </Line>
      )}
    </ul>
  );
}
