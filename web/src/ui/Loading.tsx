import { type Text, t } from "../shell/language";
import { Icon } from "./Icon";

const LOADING: Text = { en: "One moment…", da: "Et øjeblik …", nb: "Et øyeblikk …" };

export function Loading({ text = t(LOADING) }: { text?: string }) {
  return (
    <p class="loading" role="status">
      <Icon name="fish" />
      {text}
    </p>
  );
}
