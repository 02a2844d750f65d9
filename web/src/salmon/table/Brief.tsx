// What the task is, and what the performer may not do.

import { type Text, t } from "../../shell/language";
import { Icon } from "../../ui/Icon";
import { ChallengeDie } from "../art/Die";
import { Hourglass } from "../art/Hourglass";
import { Pictogram, type Sign } from "../art/Pictogram";
import { T } from "../texts/game";
import { FACE_NAMES, FACE_TASKS, FIELD_NAMES, HOW } from "../texts/tasks";
import type { Task } from "../wire";
import { isMimed, type Table } from "./table";

export function signOf(task: Task): Sign {
  if (task.drawn_for_bots) return "pencil";
  return task.medium === "puppet" ? "puppet" : (task.face ?? task.field);
}

export const titleOf = ({ face, field }: Task): string =>
  t(face ? FACE_NAMES[face] : FIELD_NAMES[field]);

function instruction(task: Task, yours: boolean): Text | null {
  const { face, medium } = task;
  if (task.drawn_for_bots) return HOW.forBots;
  if (medium === "puppet") return yours ? HOW.puppet : null;
  if (face === "rubber-pencil" && medium === "paper") return HOW.rubberOnPaper;
  const touch = yours && medium === "screen" && navigator.maxTouchPoints > 1;
  if (face === "both-hands" && touch) return HOW.twoFingers;
  if (face || medium === "mime") return FACE_TASKS[face ?? "mime"];
  return medium === "paper" ? HOW.onPaper : null;
}

export function Brief({ table, task }: { table: Table; task: Task }) {
  const how = instruction(task, table.mine.includes(task.performer));
  const preparing = table.view.phase === "preparing";
  return (
    <div class="s-brief s-panel">
      {task.face && !task.drawn_for_bots ? (
        <ChallengeDie face={task.face} rolls={preparing} />
      ) : (
        <Pictogram sign={signOf(task)} />
      )}
      <p>
        <b>{titleOf(task)}</b> {how && t(how)}
      </p>
      {preparing && (
        <p class="s-allowance">
          <span>
            {Array.from({ length: task.runs }, (_, run) => (
              <Hourglass key={run} />
            ))}
          </span>
          {t(T.seconds, { count: Math.round((task.runs * task.run_ms) / 1000) })}
        </p>
      )}
    </div>
  );
}

function Reminder({ sign, text }: { sign: Sign; text: string }) {
  return (
    <li>
      <Pictogram sign={sign} />
      {text}
    </li>
  );
}

export function Reminders({ table, task }: { table: Table; task: Task }) {
  return (
    <ul class="s-reminders plain-list">
      {!isMimed(task) && <Reminder sign="no-letters" text={t(HOW.noLetters)} />}
      {table.view.options.nod_only ? (
        <Reminder sign="nod" text={t(HOW.nodOnly)} />
      ) : (
        <Reminder sign="no-speaking" text={t(HOW.noSpeaking)} />
      )}
    </ul>
  );
}

/** The Challenge in a few words, on the corner of the sheet. */
export function Twist({ task }: { task: Task }) {
  if (task.drawn_for_bots) {
    return (
      <p class="s-twist">
        <Icon name="bot" />
        {t(HOW.forBotsShort)}
      </p>
    );
  }
  return (
    task.face && (
      <p class="s-twist">
        <Pictogram sign={task.face} />
        {titleOf(task)}
      </p>
    )
  );
}
