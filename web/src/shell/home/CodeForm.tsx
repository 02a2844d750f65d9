import { useId, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { type Text, t } from "../language";
import { navigate } from "../router";

const T = {
  code: { en: "Table code", da: "Bordets kode", nb: "Bordkode" },
  join: { en: "Join", da: "Vær med", nb: "Bli med" },
  empty: {
    en: "Type the letters that the host's screen shows.",
    da: "Skriv de bogstaver, der står på værtens skærm.",
    nb: "Skriv bokstavene som står på vertens skjerm.",
  },
} satisfies Record<string, Text>;

/** The code in what was typed or pasted, be it `fhj kl` or a whole link. */
function codeIn(typed: string): string {
  const inLink = /\/t\/([a-z]+)/i.exec(typed)?.[1];
  return (inLink ?? typed).toUpperCase().replace(/[^A-Z]/g, "");
}

export function CodeForm({ initial = "" }) {
  const [typed, setTyped] = useState(initial);
  const id = useId();
  const code = codeIn(typed);
  const submit = (event: Event) => {
    event.preventDefault();
    if (code === initial) location.reload();
    else navigate(`/t/${code}`, { replace: initial !== "" });
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>{t(T.code)}</label>
      <div class="shell-entry">
        <input
          id={id}
          class="input home-code"
          autocapitalize="characters"
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button kind="lake" type="submit" whyNot={!code && t(T.empty)}>
          {t(T.join)}
        </Button>
      </div>
    </form>
  );
}
