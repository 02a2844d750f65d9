import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { api } from "../api";
import { type Text, t } from "../language";
import { type AtTable, isHost } from "../table/place";
import type { Info } from "../wire";

export const INVITE: Text = { en: "Scan to join", da: "Scan, og vær med", nb: "Skann og bli med" };

const T = {
  qr: { en: "QR code for {link}", da: "QR-kode til {link}", nb: "QR-kode til {link}" },
  open: { en: "Or go to", da: "Eller gå til", nb: "Eller gå til" },
  type: { en: "and type the code", da: "og skriv koden", nb: "og skriv koden" },
  wifi: {
    en: "Phones must be on the same Wi-Fi as the host, not on mobile data.",
    da: "Telefonerne skal være på samme wi-fi som værten, ikke på mobildata.",
    nb: "Telefonene må være på samme wifi som verten, ikke på mobildata.",
  },
  awake: {
    en: "Don't let the computer that runs Fiskedam sleep: lid open, power in.",
    da: "Computeren med Fiskedam må ikke gå i dvale: låget åbent, strøm i.",
    nb: "Maskinen som kjører Fiskedam, må ikke sovne: lokket oppe, strøm i.",
  },
  unreachable: {
    en: "Other devices can't reach this computer. Connect it to Wi-Fi, and start Fiskedam again without --host.",
    da: "Andre enheder kan ikke nå denne computer. Sæt den på wi-fi, og start Fiskedam igen uden --host.",
    nb: "Andre enheter når ikke denne maskinen. Koble den til wifi, og start Fiskedam på nytt uten --host.",
  },
  locked: {
    en: "The table is locked. The host can unlock it in the menu.",
    da: "Bordet er låst. Værten kan låse op i menuen.",
    nb: "Bordet er låst. Verten kan låse opp i menyen.",
  },
} satisfies Record<string, Text>;

const serverInfo = signal<Info | null>(null);

async function refreshInfo(): Promise<void> {
  serverInfo.value = await api.get<Info>("/info").catch(() => serverInfo.peek());
}

/** How to get to this table. The address is the server's, since `localhost` is no use to guests. */
export function Invite({ table, room }: AtTable) {
  const live = table.link.value === "live";
  useEffect(() => {
    if (live) void refreshInfo();
  }, [live]);
  const info = serverInfo.value;
  const address = info?.address ?? "";
  const link = `${address}/t/${room.code}`;
  return (
    <div class="invite stack">
      <div class="invite-qr">
        {info && <img key={address} src={`/api/qr/${room.code}`} alt={t(T.qr, { link })} />}
      </div>
      <p>
        {t(T.open)} <b class="invite-address">{address.replace(/^http:\/\//, "")}</b> {t(T.type)}
      </p>
      <p class="invite-code" data-testid="code">
        {room.code}
      </p>
      {room.locked && (
        <p class="note">
          <Icon name="lock" /> {t(T.locked)}
        </p>
      )}
      {info?.reachable === false && (
        <p class="note bad">
          <Icon name="warning" /> {t(T.unreachable)}
        </p>
      )}
      {info?.reachable && info.home_network && (
        <p class="invite-help soft">
          <Icon name="wifi" /> {t(T.wifi)}
        </p>
      )}
      {info?.home_network && isHost(room) && (
        <p class="invite-help soft">
          <Icon name="laptop" /> {t(T.awake)}
        </p>
      )}
    </div>
  );
}
