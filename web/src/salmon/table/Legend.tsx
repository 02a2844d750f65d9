import { t } from "../../shell/language";
import { Pictogram } from "../art/Pictogram";
import { FIELD_NAMES, FIELD_TASKS, FIELDS } from "../texts/tasks";

/** What the fields mean. Wide screens have room for it while the table rolls to start. */
export function Legend() {
  return (
    <ul class="s-legend s-panel plain-list">
      {FIELDS.map((kind) => (
        <li key={kind}>
          <Pictogram sign={kind} />
          <p>
            <b>{t(FIELD_NAMES[kind])}</b> {t(FIELD_TASKS[kind])}
          </p>
        </li>
      ))}
    </ul>
  );
}
