import type { OptionsProps } from "../shell/game";
import { type Text, t } from "../shell/language";
import { Choice, Switch } from "../ui/controls";
import type { Options as Chosen } from "./wire";

const T = {
  preset: { en: "Markets", da: "Boder", nb: "Boder" },
  stalls: { en: "One for each fish", da: "Én til hver fisk", nb: "Én for hver fisk" },
  five: { en: "Five for all fish", da: "Fem til alle fisk", nb: "Fem for all fisk" },
  stallsHint: {
    en: "Seven markets that each buy one kind. Best for a first game.",
    da: "Syv boder, der hver køber én slags. Bedst til første spil.",
    nb: "Sju boder som kjøper hvert sitt slag. Best første gang.",
  },
  fiveHint: {
    en: "Sell any fish anywhere, at different prices.",
    da: "Sælg enhver fisk hvor som helst, til forskellige priser.",
    nb: "Selg all slags fisk hvor som helst, til ulike priser.",
  },
  hints: { en: "Hints", da: "Tip", nb: "Tips" },
  hintsHint: {
    en: "Everyone sees when one is used.",
    da: "Alle kan se, når et bliver brugt.",
    nb: "Alle ser når noen bruker et.",
  },
  quick: { en: "Quick bots", da: "Hurtige robotter", nb: "Raske roboter" },
  quickHint: {
    en: "They think less, and don’t wait for you to follow.",
    da: "De tænker kortere og venter ikke på, at du kan følge med.",
    nb: "De tenker kortere og venter ikke på at du henger med.",
  },
  boatWishes: { en: "Wishes from boats", da: "Ønsker fra både", nb: "Ønsker fra båter" },
  boatWishesHint: {
    en: "A fish that you kept can still be thrown back.",
    da: "En fisk, du har beholdt, kan stadig smides ud.",
    nb: "En fisk du har beholdt, kan fortsatt kastes ut.",
  },
  oneEach: {
    en: "Give only one worm each",
    da: "Giv kun én orm til hver",
    nb: "Gi bare én mark til hver",
  },
  oneEachHint: {
    en: "When you sell worms. Good with two players.",
    da: "Når du sælger orme. Godt med to spillere.",
    nb: "Når du selger mark. Fint med to spillere.",
  },
} satisfies Record<string, Text>;

export function Options({ options, change }: OptionsProps<Chosen>) {
  const setting = <Value,>(changed: (value: Value) => Partial<Chosen>) =>
    change && ((value: Value) => change({ ...options, ...changed(value) }));
  return (
    <div class="stack">
      <Choice<Chosen["preset"]>
        label={t(T.preset)}
        hint={t(options.preset === "stalls" ? T.stallsHint : T.fiveHint)}
        value={options.preset}
        options={[
          { value: "stalls", label: t(T.stalls) },
          { value: "five-markets", label: t(T.five) },
        ]}
        onChange={setting((preset) => ({ preset }))}
      />
      <Switch
        label={t(T.hints)}
        hint={t(T.hintsHint)}
        value={options.hints}
        onChange={setting((hints) => ({ hints }))}
      />
      <Switch
        label={t(T.quick)}
        hint={t(T.quickHint)}
        value={options.pace === "quick"}
        onChange={setting((quick) => ({ pace: quick ? "quick" : "calm" }))}
      />
      <Switch
        label={t(T.boatWishes)}
        hint={t(T.boatWishesHint)}
        value={options.boat_wishes}
        onChange={setting((allowed) => ({ boat_wishes: allowed }))}
      />
      <Switch
        label={t(T.oneEach)}
        hint={t(T.oneEachHint)}
        value={options.worm_gift === "one-each"}
        onChange={setting((one) => ({ worm_gift: one ? "one-each" : "all" }))}
      />
    </div>
  );
}
