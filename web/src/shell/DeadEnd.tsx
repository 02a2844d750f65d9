import type { ComponentChildren } from "preact";
import { Button, LinkButton } from "../ui/Button";
import { EmptyHook } from "./home/art";
import { type Text, t } from "./language";

const T = {
  title: { en: "No bite", da: "Intet bid", nb: "Ikke napp" },
  home: { en: "Go to the front page", da: "Gå til forsiden", nb: "Gå til forsiden" },
  notFound: {
    en: "There is no page at this address.",
    da: "Der er ingen side på denne adresse.",
    nb: "Det finnes ingen side på denne adressen.",
  },
  broken: {
    en: "This screen couldn't be shown. Check your Wi-Fi and reload: your game is saved.",
    da: "Skærmen kunne ikke vises. Tjek dit wi-fi, og genindlæs: Dit spil er gemt.",
    nb: "Skjermen kunne ikke vises. Sjekk wifi og last inn på nytt: Spillet ditt er lagret.",
  },
  reload: { en: "Try again", da: "Prøv igen", nb: "Prøv igjen" },
} satisfies Record<string, Text>;

/** Says why this leads nowhere, and offers ways on. */
export function DeadEnd({ message, children }: { message: string; children?: ComponentChildren }) {
  return (
    <div class="shell-centre shell-water">
      <div class="shell-notice panel stack">
        <EmptyHook />
        <h2>{t(T.title)}</h2>
        <p role="alert">{message}</p>
        {children}
        <LinkButton href="/" icon="home">
          {t(T.home)}
        </LinkButton>
      </div>
    </div>
  );
}

export function ReloadButton() {
  return (
    <Button kind="primary" icon="replay" onClick={() => location.reload()}>
      {t(T.reload)}
    </Button>
  );
}

export function NotFound() {
  return <DeadEnd message={t(T.notFound)} />;
}

export function Broken() {
  return (
    <DeadEnd message={t(T.broken)}>
      <ReloadButton />
    </DeadEnd>
  );
}
