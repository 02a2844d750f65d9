import type { Text } from "../../shell/language";
import type { ListReason } from "../../shell/wire";
import type { Reason } from "../wire";

export const GAME_REASONS: Readonly<Record<Reason, Text>> = {
  "salmon-too-few-players": {
    en: "It takes {fewest} players. Invite someone, or add a bot.",
    da: "I skal være {fewest} spillere. Inviter nogen, eller tilføj en robot.",
    nb: "Dere må være {fewest} spillere. Inviter noen, eller legg til en robot.",
  },
  "salmon-too-many-players": {
    en: "At most {most} can play.",
    da: "Højst {most} kan spille med.",
    nb: "Høyst {most} kan være med.",
  },
  "salmon-no-such-pawn": {
    en: "Pick a red, blue, yellow or green pawn.",
    da: "Vælg en rød, blå, gul eller grøn brik.",
    nb: "Velg en rød, blå, gul eller grønn brikke.",
  },
  "salmon-one-team": {
    en: "Everyone is on the same team. Pick at least two colours.",
    da: "Alle er på samme hold. Vælg mindst to farver.",
    nb: "Alle er på samme lag. Velg minst to farger.",
  },
  "salmon-team-of-one": {
    en: "{name} needs a team-mate: a team is at least two of one colour.",
    da: "{name} mangler en holdkammerat: et hold er mindst to med samme farve.",
    nb: "{name} mangler en lagkamerat: et lag er minst to med samme farge.",
  },
  "salmon-nobody-performs": {
    en: "Someone must be able to draw: not everyone can be on a call.",
    da: "Nogen skal kunne tegne: alle kan ikke være med på videoopkald.",
    nb: "Noen må kunne tegne: alle kan ikke være med på videosamtale.",
  },
  "salmon-bots-need-a-screen": {
    en: "Bots cannot see paper. Draw on a screen, or play without bots.",
    da: "Robotter kan ikke se papir. Tegn på en skærm, eller spil uden robotter.",
    nb: "Roboter kan ikke se papir. Tegn på en skjerm, eller spill uten roboter.",
  },
  "salmon-too-few-cards": {
    en: "The table has only {cards} cards. Put fewer in the lake.",
    da: "Bordet har kun {cards} kort. Læg færre i søen.",
    nb: "Bordet har bare {cards} kort. Legg færre i sjøen.",
  },
  "salmon-pawn-taken": {
    en: "That pawn is taken. Pick a free one.",
    da: "Den brik er taget. Vælg en ledig.",
    nb: "Den brikken er tatt. Velg en ledig.",
  },
  "salmon-sides-are-set": {
    en: "Colours and teams cannot change during a game.",
    da: "Farver og hold kan ikke ændres midt i et spil.",
    nb: "Farger og lag kan ikke endres midt i et spill.",
  },
  "salmon-game-over": { en: "The game is over.", da: "Spillet er slut.", nb: "Spillet er slutt." },
  "salmon-not-your-turn": {
    en: "That is for somebody else to do.",
    da: "Det skal en anden gøre.",
    nb: "Det skal noen andre gjøre.",
  },
  "salmon-not-a-guesser": {
    en: "You cannot type guesses for this card.",
    da: "Du kan ikke skrive gæt til dette kort.",
    nb: "Du kan ikke skrive svar til dette kortet.",
  },
  "salmon-already-guessed": {
    en: "{name} got it first.",
    da: "{name} gættede det først.",
    nb: "{name} gjettet det først.",
  },
  "salmon-sand-ran-out": {
    en: "Too late: the sand has run out.",
    da: "For sent: sandet er løbet ud.",
    nb: "For sent: sanden har rent ut.",
  },
  "salmon-already-proposed": {
    en: "That has already been proposed.",
    da: "Det er allerede foreslået.",
    nb: "Det er allerede foreslått.",
  },
  "salmon-not-now": {
    en: "That cannot be done just now.",
    da: "Det kan ikke lade sig gøre lige nu.",
    nb: "Det går ikke akkurat nå.",
  },
};

/** Why the card reader says no. */
export const LIST_REASONS: Readonly<Record<ListReason, Text>> = {
  "list-too-large": {
    en: "The file is over {megabytes} MB. Save just the words, as .csv or text.",
    da: "Filen fylder over {megabytes} MB. Gem kun ordene, som .csv eller tekst.",
    nb: "Filen er over {megabytes} MB. Lagre bare ordene, som .csv eller tekst.",
  },
  "list-unpacks-too-large": {
    en: "The workbook unpacks to over {megabytes} MB. Save just the words, as .csv.",
    da: "Regnearket fylder over {megabytes} MB udpakket. Gem kun ordene, som .csv.",
    nb: "Regnearket er over {megabytes} MB utpakket. Lagre bare ordene, som .csv.",
  },
  "list-too-many-cards": {
    en: "The list has more than {most} cards. Make it shorter.",
    da: "Listen har mere end {most} kort. Gør den kortere.",
    nb: "Listen har mer enn {most} kort. Gjør den kortere.",
  },
  "list-no-cards": {
    en: "There are no words in the list. Write one on each line.",
    da: "Der er ingen ord på listen. Skriv ét på hver linje.",
    nb: "Det er ingen ord i listen. Skriv ett på hver linje.",
  },
  "list-other-format": {
    en: "This kind of file ({format}) cannot be read. Save it as .xlsx, .csv or text.",
    da: "Den slags fil ({format}) kan ikke læses. Gem den som .xlsx, .csv eller tekst.",
    nb: "Denne typen fil ({format}) kan ikke leses. Lagre den som .xlsx, .csv eller tekst.",
  },
  "list-old-or-locked": {
    en: "The file is in an old Office format or has a password. Save it as .xlsx, without one.",
    da: "Filen er i et gammelt Office-format eller har adgangskode. Gem den som .xlsx uden kode.",
    nb: "Filen er i et gammelt Office-format eller har passord. Lagre den som .xlsx uten passord.",
  },
  "list-damaged": {
    en: "The workbook is damaged. Open it and save it again.",
    da: "Regnearket er beskadiget. Åbn det, og gem det igen.",
    nb: "Regnearket er skadet. Åpne det og lagre det på nytt.",
  },
  "list-not-text": {
    en: "The file is not a word list. Use .xlsx, .csv or text.",
    da: "Filen er ikke en ordliste. Brug .xlsx, .csv eller tekst.",
    nb: "Filen er ikke en ordliste. Bruk .xlsx, .csv eller tekst.",
  },
  "list-unknown-encoding": {
    en: "Line {line} has letters that cannot be read. Save the file as UTF-8.",
    da: "Linje {line} har tegn, der ikke kan læses. Gem filen som UTF-8.",
    nb: "Linje {line} har tegn som ikke kan leses. Lagre filen som UTF-8.",
  },
  "list-open-quote": {
    en: "A quotation mark on line {line} is never closed.",
    da: "Et anførselstegn på linje {line} bliver aldrig lukket.",
    nb: "Et anførselstegn på linje {line} blir aldri lukket.",
  },
  "list-extra-cells": {
    en: "Line {line} has more cells than the heading. Put quotation marks round a cell with commas.",
    da: "Linje {line} har flere celler end overskriften. Sæt anførselstegn om en celle med kommaer.",
    nb: "Linje {line} har flere celler enn overskriften. Sett anførselstegn rundt en celle med komma.",
  },
  "list-no-name-column": {
    en: "Line {line} looks like headings, but none is “name” or “word”. Give the column of cards one of those.",
    da: "Linje {line} ligner overskrifter, men ingen hedder »navn«, »ord« eller »motiv«. Kald kolonnen med kort en af delene.",
    nb: "Linje {line} ligner overskrifter, men ingen heter «navn», «ord» eller «motiv». Kall kolonnen med kort en av delene.",
  },
  "list-two-name-columns": {
    en: "On line {line}, both “{first}” and “{second}” could head the cards. Rename one.",
    da: "På linje {line} kan både »{first}« og »{second}« være kolonnen med kort. Omdøb den ene.",
    nb: "På linje {line} kan både «{first}» og «{second}» være kolonnen med kort. Gi den ene et nytt navn.",
  },
  "list-formula-error": {
    en: "Line {line} holds a spreadsheet error, {text}. Mend that cell.",
    da: "Linje {line} indeholder en regnearksfejl, {text}. Ret cellen.",
    nb: "Linje {line} inneholder en regnearkfeil, {text}. Rett cellen.",
  },
  "card-no-name": {
    en: "The card needs a name.",
    da: "Kortet skal have et navn.",
    nb: "Kortet må ha et navn.",
  },
  "card-name-too-long": {
    en: "“{text}” is longer than {most} letters. Make it shorter.",
    da: "»{text}« er længere end {most} tegn. Gør det kortere.",
    nb: "«{text}» er lengre enn {most} tegn. Gjør det kortere.",
  },
  "card-too-many-also": {
    en: "“{name}” has more than {most} other answers. Remove some.",
    da: "»{name}« har mere end {most} andre svar. Fjern nogle.",
    nb: "«{name}» har mer enn {most} andre svar. Fjern noen.",
  },
};
