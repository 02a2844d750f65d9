import type { Text } from "../../shell/language";
import type { Reason } from "../wire";

export const REASONS: Record<Reason, Text> = {
  "wishes-too-few-players": {
    en: "This game needs {fewest} players. Invite someone, or add a bot.",
    da: "Spillet kræver {fewest} spillere. Invitér nogen, eller tilføj en robot.",
    nb: "Spillet trenger {fewest} spillere. Inviter noen, eller legg til en robot.",
  },
  "wishes-too-many-players": {
    en: "This game has room for {most} players. Remove a seat.",
    da: "Der er plads til {most} spillere. Fjern en plads.",
    nb: "Det er plass til {most} spillere. Fjern en plass.",
  },
  "wishes-same-colour": {
    en: "Each player needs a colour of their own.",
    da: "Hver spiller skal have sin egen farve.",
    nb: "Hver spiller må ha sin egen farge.",
  },
  "wishes-game-over": { en: "The game is over.", da: "Spillet er slut.", nb: "Spillet er slutt." },
  "wishes-not-your-turn": {
    en: "Wait for your turn.",
    da: "Vent, til det er din tur.",
    nb: "Vent til det er din tur.",
  },
  "wishes-too-few-worms": {
    en: "Too few worms: this card costs {cost}, and you have {worms}.",
    da: "For få orme: Kortet koster {cost}, og du har {worms}.",
    nb: "For få marker: Kortet koster {cost}, og du har {worms}.",
  },
  "wishes-boats-full": {
    en: "Your boats are full. Sell a fish first.",
    da: "Dine både er fulde. Sælg en fisk først.",
    nb: "Båtene dine er fulle. Selg en fisk først.",
  },
  "wishes-no-boat-wishes": {
    en: "House rule: a fish in a boat cannot be thrown back.",
    da: "Husregel: En fisk i en båd kan ikke smides ud igen.",
    nb: "Husregel: En fisk i en båt kan ikke kastes ut igjen.",
  },
  "wishes-card-not-held": {
    en: "That card is not in your boats. Pick another.",
    da: "Det kort er ikke i dine både. Vælg et andet.",
    nb: "Det kortet er ikke i båtene dine. Velg et annet.",
  },
  "wishes-wrong-species": {
    en: "That market buys another kind of fish.",
    da: "Den bod køber en anden slags fisk.",
    nb: "Den boden kjøper et annet slag fisk.",
  },
  "wishes-market-closed": {
    en: "That market is closed. Choose an open one.",
    da: "Den bod er lukket. Vælg en åben.",
    nb: "Den boden er stengt. Velg en som er åpen.",
  },
  "wishes-nothing-to-sell": {
    en: "Your boats hold no fish to sell.",
    da: "Der er ingen fisk at sælge i dine både.",
    nb: "Det er ingen fisk å selge i båtene dine.",
  },
  "wishes-no-such-fish": {
    en: "There is no fish to move there.",
    da: "Der er ingen fisk at flytte der.",
    nb: "Det er ingen fisk å flytte der.",
  },
  "wishes-no-such-move": {
    en: "That move is not in the game. Pick a card and try again.",
    da: "Det træk findes ikke. Vælg et kort, og prøv igen.",
    nb: "Det trekket finnes ikke. Velg et kort og prøv igjen.",
  },
  "wishes-hints-off": {
    en: "Hints are switched off at this table.",
    da: "Tip er slået fra ved dette bord.",
    nb: "Tips er slått av ved dette bordet.",
  },
  "wishes-bad-record": {
    en: "This file is not a saved game that can be read. {cause}",
    da: "Filen er ikke et gemt spil, der kan læses. Årsag (på engelsk): {cause}",
    nb: "Filen er ikke et lagret spill som kan leses. Årsak (på engelsk): {cause}",
  },
  "wishes-bad-record-move": {
    en: "Move {move} in the file (counting from 0) breaks the rules. {cause}",
    da: "Træk {move} i filen (talt fra 0) bryder reglerne. Årsag (på engelsk): {cause}",
    nb: "Trekk {move} i filen (telt fra 0) bryter reglene. Årsak (på engelsk): {cause}",
  },
  "wishes-record-too-big": {
    en: "This file is too big to be a saved game. Choose another.",
    da: "Filen er for stor til at være et gemt spil. Vælg en anden.",
    nb: "Filen er for stor til å være et lagret spill. Velg en annen.",
  },
};
