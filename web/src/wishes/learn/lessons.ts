import type { Text } from "../../shell/language";

export interface Lesson {
  says: Text;
  task: Text;
}

/** One for each of the learner's first moves in `record.json`. Skipper moves in between. */
export const LESSONS: readonly Lesson[] = [
  {
    says: {
      en: "Ahoy, I’m Skipper! We catch fish and sell them, and whoever ends with the most money wins. The first card in the ocean is always free.",
      da: "Ohøj, jeg er Skipper! Vi fanger fisk og sælger dem, og den med flest penge til sidst vinder. Det første kort i havet er altid gratis.",
      nb: "Ohoi, jeg er Skipper! Vi fanger fisk og selger dem, og den som har mest penger til slutt, vinner. Det første kortet i havet er alltid gratis.",
    },
    task: {
      en: "Pick the kingfish, and keep it.",
      da: "Vælg kongefisken, og behold den.",
      nb: "Velg kongefisken og behold den.",
    },
  },
  {
    says: {
      en: "Cards further out cost worms: you drop one on each card that you skip. That catfish counts as two fish, so it is worth it.",
      da: "Kort længere ude koster orme: Du lægger én på hvert kort, du springer over. Kattefisken tæller for to fisk, så den er det værd.",
      nb: "Kort lenger ute koster mark: Du legger én på hvert kort du hopper over. Kattefisken teller som to fisker, så den er verdt det.",
    },
    task: {
      en: "Keep the double catfish.",
      da: "Behold den dobbelte kattefisk.",
      nb: "Behold den doble kattefisken.",
    },
  },
  {
    says: {
      en: "Both your boats are full, so it’s time to sell. Each kind of fish has its own market. It pays $2, and more when a buyer stands there.",
      da: "Begge dine både er fulde, så nu skal der sælges. Hver slags fisk har sin egen bod. Den betaler $2, og mere når der står en kunde.",
      nb: "Begge båtene dine er fulle, så nå må du selge. Hvert slag fisk har sin egen bod. Den betaler $2, og mer når det står en kunde der.",
    },
    task: {
      en: "Pick the kingfish in your boat, and sell it.",
      da: "Vælg kongefisken i din båd, og sælg den.",
      nb: "Velg kongefisken i båten din og selg den.",
    },
  },
  {
    says: {
      en: "Throw a fish back, and it grants the wish on its card! This one moves a buyer. You also get the worm that lies on it.",
      da: "Smider du en fisk ud igen, opfylder den ønsket på kortet! Denne flytter en kunde. Du får også ormen, der ligger på den.",
      nb: "Kaster du en fisk ut igjen, oppfyller den ønsket på kortet! Denne flytter en kunde. Du får også marken som ligger på den.",
    },
    task: {
      en: "Wish with the angelfish: move the chef (+3) to the catfish market.",
      da: "Ønsk med englefisken: Flyt kokken (+3) til boden med kattefisk.",
      nb: "Ønsk med englefisken: Flytt kokken (+3) til boden med kattefisk.",
    },
  },
  {
    says: {
      en: "Now catfish pay $5 each! A boat holds just one card, and another boat lets you gather more before you sell.",
      da: "Nu giver kattefisk $5 stykket! En båd har kun plads til ét kort, så med en båd mere kan du samle flere, før du sælger.",
      nb: "Nå gir kattefisk $5 stykket! En båt har bare plass til ett kort, så med en båt til kan du samle flere før du selger.",
    },
    task: {
      en: "Wish with the swordfish for an extra boat.",
      da: "Ønsk en ekstra båd med sværdfisken.",
      nb: "Ønsk deg en ekstra båt med sverdfisken.",
    },
  },
  {
    says: {
      en: "Every fish sold leaves a marker in the market. At 4 fish the market closes, and whoever has the most there wins $7. I have one at the catfish market. Can you beat that?",
      da: "Hver solgt fisk efterlader en brik i boden. Ved 4 fisk lukker boden, og den med flest vinder $7. Jeg har én ved kattefiskene. Kan du slå det?",
      nb: "Hver solgte fisk legger igjen en brikke i boden. Ved 4 fisker stenger boden, og den med flest vinner $7. Jeg har én hos kattefiskene. Klarer du å slå det?",
    },
    task: {
      en: "Keep the free catfish.",
      da: "Behold den gratis kattefisk.",
      nb: "Behold kattefisken som er gratis.",
    },
  },
  {
    says: {
      en: "You have three catfish. A turn sells only one card, but this wish sells all of one kind at once. That fills the market and closes it.",
      da: "Du har tre kattefisk. Du kan kun sælge ét kort pr. tur, men dette ønske sælger alle af én slags på én gang. Så bliver boden fuld og lukker.",
      nb: "Du har tre kattefisk. Du kan bare selge ett kort per tur, men dette ønsket selger alle av ett slag på én gang. Da blir boden full og stenger.",
    },
    task: {
      en: "Wish with the clownfish, and sell all your catfish.",
      da: "Ønsk med klovnfisken, og sælg alle dine kattefisk.",
      nb: "Ønsk med klovnefisken og selg alle kattefiskene.",
    },
  },
  {
    says: {
      en: "Well done! I sold too late, so my fish went on the heap. If the heap gets to 10, the game ends and those with the most there pay a fine.",
      da: "Flot! Jeg solgte for sent, så min fisk røg i affaldsbunken. Når bunken op på 10, slutter spillet, og de med flest i den får en bøde.",
      nb: "Flott! Jeg solgte for sent, så fisken min havnet på søppelhaugen. Når haugen kommer til 10, er spillet slutt, og de med flest der får bot.",
    },
    task: {
      en: "Wish with the starfish: send my fish from the monkfish market to the heap.",
      da: "Ønsk med søstjernen: Send min fisk fra boden med munkefisk i affaldet.",
      nb: "Ønsk med sjøstjernen: Send fisken min fra boden med munkefisk i søpla.",
    },
  },
  {
    says: {
      en: "Oof! One wish is left: $1 for each of your worms, but then I get them. Take care, for the most worms at the end wins $8.",
      da: "Av! Der er ét ønske tilbage: $1 for hver af dine orme, men så får jeg dem. Pas på, for flest orme til sidst giver $8.",
      nb: "Au! Ett ønske gjenstår: $1 for hver mark du har, men så får jeg dem. Pass på, for flest mark til slutt gir $8.",
    },
    task: {
      en: "Wish with the monkfish, and sell your worms.",
      da: "Ønsk med munkefisken, og sælg dine orme.",
      nb: "Ønsk med munkefisken og selg markene dine.",
    },
  },
];

/** Before the jump to the record's last move. */
export const INTERLUDE: Text = {
  en: "Now you know every move: keep, sell or wish. The game ends when four markets have closed. Let’s jump to the very last turn!",
  da: "Nu kender du alle træk: behold, sælg eller ønsk. Spillet slutter, når fire boder har lukket. Lad os springe til den allersidste tur!",
  nb: "Nå kan du alle trekkene: behold, selg eller ønsk. Spillet er slutt når fire boder har stengt. La oss hoppe til aller siste tur!",
};

export const FINALE: Lesson = {
  says: {
    en: "Three markets have closed, and I’m ahead. But the last one closes at 7 fish and pays $10. Look at the clownfish market…",
    da: "Tre boder har lukket, og jeg fører. Men den sidste lukker ved 7 fisk og giver $10. Se på boden med klovnfisk …",
    nb: "Tre boder har stengt, og jeg leder. Men den siste stenger ved 7 fisker og gir $10. Se på boden med klovnefisk …",
  },
  task: {
    en: "Sell your double clownfish, and win!",
    da: "Sælg din dobbelte klovnfisk, og vind!",
    nb: "Selg den doble klovnefisken og vinn!",
  },
};
