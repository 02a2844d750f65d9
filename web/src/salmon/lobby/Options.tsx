import type { ComponentChildren } from "preact";
import type { OptionsProps } from "../../shell/game";
import { type Text, t } from "../../shell/language";
import { Choice, Stepper, Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { OPTION } from "../texts/lobby";
import type { Options as Chosen } from "../wire";
import { OwnCards } from "./OwnCards";
import "./lobby.css";

const WAYS = [
  ["phones", "phone"],
  ["one-device", "laptop"],
  ["paper", "pencil"],
] as const;
const FOR_CHILDREN = ["child_easy_cards", "child_more_time", "child_swap"] as const;
const HOUSE_RULES = [
  "majority",
  "nod_only",
  "free_direction",
  "team_point",
  "unseen_hook",
] as const;

// A rough turn: a roll and a look at the card, and then a little over one run of the glass.
const minutesFor = ({ cards, seconds }: Chosen) => Math.ceil((cards * (25 + 1.2 * seconds)) / 60);

function Fold(props: { title: Text; on: number; children: ComponentChildren }) {
  return (
    <details class="s-fold">
      <summary>
        <Icon name="next" />
        {t(props.title)}
        {props.on > 0 && <span class="chip">{t(OPTION.turnedOn, { count: props.on })}</span>}
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

export function Options({ options, room, change }: OptionsProps<Chosen>) {
  const setting = <Key extends keyof Chosen>(key: Key) => ({
    value: options[key],
    onChange: change && ((value: Chosen[Key]) => change({ ...options, [key]: value })),
  });
  const count = (keys: readonly (keyof Chosen)[]) => keys.filter((key) => options[key]).length;
  return (
    <div class="s-options stack">
      <Choice
        class="s-ways"
        label={t(OPTION.way)}
        options={WAYS.map(([value, icon]) => ({
          value,
          label: (
            <>
              <Icon name={icon} />
              {t(OPTION[value])}
            </>
          ),
        }))}
        {...setting("way")}
      />
      <p class="soft">{t(OPTION[`${options.way}Hint`])}</p>
      <Stepper
        label={t(OPTION.cards)}
        hint={t(OPTION.minutes, { count: minutesFor(options) })}
        min={1}
        max={5000}
        step={options.cards < 10 ? 1 : options.cards < 50 ? 5 : 25}
        {...setting("cards")}
      />
      <Stepper
        label={t(OPTION.seconds)}
        hint={t(OPTION.secondsHint)}
        min={5}
        max={300}
        step={options.seconds < 60 ? 5 : 30}
        {...setting("seconds")}
      />
      <Switch label={t(OPTION.apart)} hint={t(OPTION.apartHint)} {...setting("apart")} />
      <Fold title={OPTION.children} on={count(FOR_CHILDREN)}>
        {!room.seats.some(({ child }) => child) && <p class="soft">{t(OPTION.markChild)}</p>}
        {FOR_CHILDREN.map((key) => (
          <Switch key={key} label={t(OPTION[key])} {...setting(key)} />
        ))}
      </Fold>
      <Fold title={OPTION.houseRules} on={count(HOUSE_RULES)}>
        {HOUSE_RULES.map((key) => (
          <Switch
            key={key}
            label={t(OPTION[key])}
            hint={t(OPTION[`${key}Hint`])}
            {...setting(key)}
          />
        ))}
      </Fold>
      <OwnCards room={room} {...setting("own_cards")} />
    </div>
  );
}
