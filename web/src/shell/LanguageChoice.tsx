import { useState } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { Choice } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { chooseLanguage, language, type Text, t } from "./language";
import type { Language } from "./wire";

const LANGUAGE: Text = { en: "Language", da: "Sprog", nb: "Språk" };
const OWN_NAMES: readonly (readonly [Language, string])[] = [
  ["da", "Dansk"],
  ["nb", "Norsk"],
  ["en", "English"],
];

export function LanguageChoice({ hideLabel = false }) {
  return (
    <Choice
      label={t(LANGUAGE)}
      hideLabel={hideLabel}
      value={language.value}
      options={OWN_NAMES.map(([value, name]) => ({
        value,
        label: <span lang={value}>{name}</span>,
      }))}
      onChange={chooseLanguage}
    />
  );
}

export function LanguageButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton kind="quiet" icon="globe" label={t(LANGUAGE)} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t(LANGUAGE)} onClose={() => setOpen(false)}>
          <LanguageChoice hideLabel />
        </Dialog>
      )}
    </>
  );
}
