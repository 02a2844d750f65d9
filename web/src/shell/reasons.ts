import type { Text } from "./language";
import type { BoxReason, TableReason } from "./wire";

/** Each says what went wrong and what to do about it. */
export const REASONS: Readonly<Record<TableReason | BoxReason | "unreachable", Text>> = {
  "no-such-table": {
    en: "No table has that code. Check it against the host's screen.",
    da: "Der er intet bord med den kode. Tjek den på værtens skærm.",
    nb: "Ingen bord har den koden. Sjekk den på vertens skjerm.",
  },
  "no-such-game": {
    en: "That game isn't here. Go to the front page and pick another.",
    da: "Det spil findes ikke her. Gå til forsiden, og vælg et andet.",
    nb: "Det spillet finnes ikke her. Gå til forsiden og velg et annet.",
  },
  "no-such-seat": {
    en: "That player has left the table. Pick another.",
    da: "Den spiller har forladt bordet. Vælg en anden.",
    nb: "Den spilleren har forlatt bordet. Velg en annen.",
  },
  "no-such-card": {
    en: "That card is already gone. Open the list again.",
    da: "Det kort er allerede væk. Åbn listen igen.",
    nb: "Det kortet er allerede borte. Åpne listen på nytt.",
  },
  "table-full": {
    en: "The table is full: this game seats {most}. You can watch, or ask the host to free a seat.",
    da: "Bordet er fyldt: Spillet har plads til {most}. Du kan se med eller bede værten om at gøre plads.",
    nb: "Bordet er fullt: Spillet har plass til {most}. Du kan se på eller be verten om å gjøre plass.",
  },
  "table-crowded": {
    en: "Too many screens are at this table. Close one and try again.",
    da: "Der er for mange skærme ved bordet. Luk en af dem, og prøv igen.",
    nb: "Det er for mange skjermer ved bordet. Lukk en av dem og prøv igjen.",
  },
  "table-locked": {
    en: "The table is locked. Ask the host to unlock it, then try again.",
    da: "Bordet er låst. Bed værten om at låse op, og prøv igen.",
    nb: "Bordet er låst. Be verten om å låse opp, og prøv igjen.",
  },
  "table-damaged": {
    en: "This table's saved game cannot be read. Restore a backup, or make a new table.",
    da: "Bordets gemte spil kan ikke læses. Gendan en sikkerhedskopi, eller lav et nyt bord.",
    nb: "Bordets lagrede spill kan ikke leses. Gjenopprett en sikkerhetskopi, eller lag et nytt bord.",
  },
  "table-deleted": {
    en: "The host has deleted this table. You can make a new one on the front page.",
    da: "Værten har slettet bordet. Du kan lave et nyt på forsiden.",
    nb: "Verten har slettet bordet. Du kan lage et nytt på forsiden.",
  },
  "table-elsewhere": {
    en: "The table is moving to another server. Try again in a moment.",
    da: "Bordet flytter til en anden server. Prøv igen om lidt.",
    nb: "Bordet flyttes til en annen server. Prøv igjen om litt.",
  },
  "too-many-tables": {
    en: "There is no room for more tables just now. Use one that you have, or try later.",
    da: "Der er ikke plads til flere borde lige nu. Brug et af dem, du har, eller prøv senere.",
    nb: "Det er ikke plass til flere bord akkurat nå. Bruk et du har, eller prøv senere.",
  },
  "too-many-codes": {
    en: "Too many wrong codes have been tried. Wait a minute, then try again.",
    da: "Der er prøvet for mange forkerte koder. Vent et minut, og prøv igen.",
    nb: "Det er prøvd for mange feil koder. Vent et minutt og prøv igjen.",
  },
  "too-many-cards": {
    en: "There is room for {most} cards of your own. Delete some, or use a shorter list.",
    da: "Der er plads til {most} egne kort. Slet nogle, eller brug en kortere liste.",
    nb: "Det er plass til {most} egne kort. Slett noen, eller bruk en kortere liste.",
  },
  "too-fast": {
    en: "That was too fast. Wait a second and try again.",
    da: "Det gik for hurtigt. Vent et sekund, og prøv igen.",
    nb: "Det gikk for fort. Vent et sekund og prøv igjen.",
  },
  "too-large": {
    en: "That is too large to send. Try something smaller.",
    da: "Det er for stort til at sende. Prøv med noget mindre.",
    nb: "Det er for stort til å sendes. Prøv med noe mindre.",
  },
  "sheet-full": {
    en: "The sheet can hold no more ink. Let them guess from what is there.",
    da: "Der kan ikke være flere streger på papiret. Lad dem gætte ud fra det, der er.",
    nb: "Det er ikke plass til flere streker på arket. La dem gjette ut fra det som er der.",
  },
  busy: {
    en: "The server is busy. Try again in a moment.",
    da: "Serveren har travlt. Prøv igen om lidt.",
    nb: "Serveren er opptatt. Prøv igjen om litt.",
  },
  removed: {
    en: "The host has removed you from this table. Ask them if it was a mistake.",
    da: "Værten har fjernet dig fra bordet. Spørg, om det var en fejl.",
    nb: "Verten har fjernet deg fra bordet. Spør om det var en feil.",
  },
  "not-host": {
    en: "Only the host can do that. Ask them to.",
    da: "Det kan kun værten gøre. Spørg værten.",
    nb: "Det kan bare verten gjøre. Spør verten.",
  },
  "host-is-here": {
    en: "The host is still here. Ask them instead.",
    da: "Værten er her stadig. Spørg værten i stedet.",
    nb: "Verten er her fortsatt. Spør verten i stedet.",
  },
  "not-seated": {
    en: "Only players can do that. Take a seat first.",
    da: "Det kan kun spillerne gøre. Tag en plads først.",
    nb: "Det kan bare spillerne gjøre. Ta en plass først.",
  },
  "not-your-seat": {
    en: "That seat is played on another device. Ask for it under Players in the menu.",
    da: "Den plads spilles på en anden enhed. Bed om den under Spillere i menuen.",
    nb: "Den plassen spilles på en annen enhet. Be om den under Spillere i menyen.",
  },
  "not-your-cards": {
    en: "Those cards belong to whoever made the table. Use their device.",
    da: "Kortene tilhører den, der lavede bordet. Brug den enhed, bordet blev lavet på.",
    nb: "Kortene tilhører den som lagde bordet. Bruk enheten bordet ble laget på.",
  },
  "bad-name": {
    en: "Type a name of 1 to {most} characters.",
    da: "Skriv et navn på 1 til {most} tegn.",
    nb: "Skriv et navn på 1 til {most} tegn.",
  },
  "name-taken": {
    en: "Someone here has that name. Add a letter, or pick another.",
    da: "Der er allerede en med det navn. Tilføj et bogstav, eller vælg et andet.",
    nb: "Noen her har allerede det navnet. Legg til en bokstav, eller velg et annet.",
  },
  "colour-taken": {
    en: "That colour isn't free. Pick another.",
    da: "Den farve er ikke ledig. Vælg en anden.",
    nb: "Den fargen er ikke ledig. Velg en annen.",
  },
  "game-under-way": {
    en: "A game is under way. Wait until it is over.",
    da: "Et spil er i gang. Vent, til det er slut.",
    nb: "Et spill er i gang. Vent til det er ferdig.",
  },
  "no-game-under-way": {
    en: "No game is under way. Start one first.",
    da: "Der er ikke noget spil i gang. Start et først.",
    nb: "Ingen spill er i gang. Start et først.",
  },
  paused: {
    en: "The game is paused. Resume it first.",
    da: "Spillet er sat på pause. Tryk på Fortsæt først.",
    nb: "Spillet er satt på pause. Trykk på Fortsett først.",
  },
  stale: {
    en: "The game moved on before that arrived. Have a look, and try again.",
    da: "Spillet nåede at gå videre. Se efter, og prøv igen.",
    nb: "Spillet rakk å gå videre. Se etter, og prøv igjen.",
  },
  "nothing-to-take-back": {
    en: "There is no move to take back. Play on.",
    da: "Der er ikke noget træk at fortryde. Spil videre.",
    nb: "Det er ikke noe trekk å angre. Spill videre.",
  },
  "nothing-to-answer": {
    en: "That has already been settled. Play on.",
    da: "Det er allerede afgjort. Spil videre.",
    nb: "Det er allerede avgjort. Spill videre.",
  },
  "bad-ticket": {
    en: "That rescue link is used or too old. Ask whoever runs the server for a new one.",
    da: "Redningslinket er brugt eller for gammelt. Bed den, der kører serveren, om et nyt.",
    nb: "Redningslenken er brukt eller for gammel. Be den som kjører serveren, om en ny.",
  },
  "bad-password": {
    en: "That is not the host password. Ask whoever runs the server.",
    da: "Det er ikke værtens adgangskode. Spørg den, der kører serveren.",
    nb: "Det er ikke vertspassordet. Spør den som kjører serveren.",
  },
  "bad-origin": {
    en: "This page was opened at an address that the server doesn't know. Scan the QR code again.",
    da: "Siden er åbnet på en adresse, som serveren ikke kender. Scan QR-koden igen.",
    nb: "Siden er åpnet på en adresse som serveren ikke kjenner. Skann QR-koden på nytt.",
  },
  malformed: {
    en: "The server didn't understand that. Reload the page and try again.",
    da: "Det forstod serveren ikke. Genindlæs siden, og prøv igen.",
    nb: "Det forsto ikke serveren. Last inn siden på nytt og prøv igjen.",
  },
  "not-stored": {
    en: "That couldn't be saved, so nothing changed. Free some disk space on the server and try again.",
    da: "Det kunne ikke gemmes, så intet er ændret. Frigør diskplads på serveren, og prøv igen.",
    nb: "Det kunne ikke lagres, så ingenting er endret. Frigjør diskplass på serveren og prøv igjen.",
  },
  "not-in-this-game": {
    en: "This game doesn't have that. Play on without it.",
    da: "Det findes ikke i dette spil. Spil videre uden.",
    nb: "Det finnes ikke i dette spillet. Spill videre uten.",
  },
  unreachable: {
    en: "The server doesn't answer. Check your Wi-Fi and that the host's computer is awake.",
    da: "Serveren svarer ikke. Tjek dit wi-fi, og at værtens computer er vågen.",
    nb: "Serveren svarer ikke. Sjekk wifi, og at vertens datamaskin er våken.",
  },
};
