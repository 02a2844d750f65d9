import type { ComponentChildren } from "preact";
import { type Text, t } from "../../shell/language";
import { ChallengeDie, Die, FACES } from "../art/Die";
import { Hourglass } from "../art/Hourglass";
import { Pawn } from "../art/Pawn";
import { Pictogram } from "../art/Pictogram";
import { CardBack, Coin, Salmon } from "../art/Salmon";
import { RULES } from "../texts/rules";
import { FACE_NAMES, FACE_TASKS, FIELD_NAMES, FIELD_TASKS, FIELDS } from "../texts/tasks";

type Entry = readonly [picture: ComponentChildren, text: Text, name?: Text];

function Section({ title, entries }: { title: Text; entries: readonly Entry[] }) {
  return (
    <section class="stack">
      <h3>{t(title)}</h3>
      <ul class="plain-list">
        {entries.map(([picture, text, name]) => (
          <li key={text.en}>
            <span class="s-rule-picture">{picture}</span>
            <p>
              {name && <b>{t(name)}</b>} {t(text)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Rules() {
  return (
    <div class="s-rules stack">
      <p class="s-aim">
        <Salmon />
        {t(RULES.aim)}
      </p>
      <Section
        title={RULES.turn}
        entries={[
          [<Die pips={4} />, RULES.roll],
          [<CardBack />, RULES.take],
          [<Hourglass left={0.6} running />, RULES.perform],
          [<Pictogram sign="shout" />, RULES.guess],
        ]}
      />
      <Section
        title={RULES.fields}
        entries={FIELDS.map((kind) => [
          <Pictogram sign={kind} />,
          FIELD_TASKS[kind],
          FIELD_NAMES[kind],
        ])}
      />
      <Section
        title={RULES.challenge}
        entries={FACES.map((face) => [
          <ChallengeDie face={face} />,
          FACE_TASKS[face],
          FACE_NAMES[face],
        ])}
      />
      <Section
        title={RULES.scoring}
        entries={[
          [<CardBack />, RULES.card],
          [<Coin />, RULES.point],
          [<Pawn colour="red" />, RULES.lap],
        ]}
      />
      <Section
        title={RULES.fair}
        entries={[
          [<Pictogram sign="no-letters" />, RULES.letters],
          [<Pictogram sign="no-speaking" />, RULES.speaking],
          [<Pictogram sign="nod" />, RULES.doubts],
        ]}
      />
      <h3>{t(RULES.teams)}</h3>
      <p>{t(RULES.teamRules)}</p>
      <h3>{t(RULES.ours)}</h3>
      <p>{t(RULES.oursWhat)}</p>
      <p class="soft">{t(RULES.credit)}</p>
    </div>
  );
}
