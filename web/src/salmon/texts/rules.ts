import type { Text } from "../../shell/language";

export const RULES = {
  aim: {
    en: "Draw or mime a secret card so that the others guess it. When the lake is empty, whoever has most salmon cards and salmon points together wins.",
    da: "Tegn eller mim et hemmeligt kort, så de andre gætter det. Når søen er tom, vinder den, der har flest laksekort og laksepoint tilsammen.",
    nb: "Tegn eller mim et hemmelig kort, slik at de andre gjetter det. Når sjøen er tom, vinner den som har flest laksekort og laksepoeng til sammen.",
  },
  turn: { en: "A turn", da: "En tur", nb: "En tur" },
  roll: {
    en: "Roll, and your pawn moves clockwise.",
    da: "Slå, så rykker din brik med uret.",
    nb: "Kast, så flytter brikken din med klokka.",
  },
  take: {
    en: "Take a card from the lake. Keep it secret!",
    da: "Tag et kort fra søen. Hold det hemmeligt!",
    nb: "Ta et kort fra sjøen. Hold det hemmelig!",
  },
  perform: {
    en: "Draw or mime while the sand runs.",
    da: "Tegn eller mim, mens sandet løber.",
    nb: "Tegn eller mim mens sanden renner.",
  },
  guess: {
    en: "The others guess as often as they like, aloud or typed.",
    da: "De andre gætter, så tit de vil, højt eller på skrift.",
    nb: "De andre gjetter så ofte de vil, høyt eller skriftlig.",
  },
  fields: { en: "The fields", da: "Felterne", nb: "Feltene" },
  challenge: { en: "The Challenge die", da: "Challenge-terningen", nb: "Challenge-terningen" },
  scoring: { en: "Points", da: "Point", nb: "Poeng" },
  card: {
    en: "If your card is guessed, you win it. If not, it leaves the game.",
    da: "Bliver dit kort gættet, vinder du det. Ellers går det ud af spillet.",
    nb: "Blir kortet ditt gjettet, vinner du det. Ellers går det ut av spillet.",
  },
  point: {
    en: "The first to guess right gets 1 salmon point.",
    da: "Den første, der gætter rigtigt, får 1 laksepoint.",
    nb: "Den første som gjetter riktig, får 1 laksepoeng.",
  },
  lap: {
    en: "Passing your own corner gives 1 salmon point, unless you play with free direction.",
    da: "Du får 1 laksepoint for at passere dit eget hjørne, medmindre I spiller med fri retning.",
    nb: "Du får 1 laksepoeng for å passere ditt eget hjørne, med mindre dere spiller med fri retning.",
  },
  fair: { en: "Fair play", da: "Fair play", nb: "Rent spill" },
  letters: {
    en: "A drawing may have no letters.",
    da: "En tegning må ikke have bogstaver.",
    nb: "En tegning kan ikke ha bokstaver.",
  },
  speaking: {
    en: "A mime may not speak.",
    da: "Den, der mimer, må ikke tale.",
    nb: "Den som mimer, får ikke snakke.",
  },
  doubts: {
    en: "Doubts are settled together before the next roll: tap “Disagree?”.",
    da: "Tvivl afgøres i fællesskab før næste slag: tryk på »Uenig?«.",
    nb: "Tvil avgjøres i fellesskap før neste kast: trykk på «Uenig?».",
  },
  teams: { en: "Teams", da: "Hold", nb: "Lag" },
  teamRules: {
    en: "Three or four can play each for themselves, and four to eight in teams. One of the team takes the card, only their team-mates guess, and the team wins the card.",
    da: "Tre eller fire kan spille hver for sig, og fire til otte på hold. Én fra holdet tager kortet, kun holdkammeraterne gætter, og holdet vinder kortet.",
    nb: "Tre eller fire kan spille hver for seg, og fire til åtte på lag. Én på laget tar kortet, bare lagkameratene gjetter, og laget vinner kortet.",
  },
  ours: { en: "Our own rulings", da: "Vores egne afgørelser", nb: "Våre egne avgjørelser" },
  oursWhat: {
    en: "These are our choices, not part of the published rules: the order of the fields; 30 seconds to an hourglass; landing on your corner counts as passing it; no guesser's point in teams; how the Challenge faces work on a screen; voting, where more yes than no carries; skipping turns and ending early; and that a tie is a shared win.",
    da: "Dette er vores valg og ikke en del af de udgivne regler: felternes rækkefølge; 30 sekunder pr. timeglas; at lande på sit hjørne tæller som at passere det; intet gættepoint på hold; hvordan Challenge virker på en skærm; afstemninger, hvor flere ja end nej vinder; at springe ture over og slutte før tid; og at uafgjort er en delt sejr.",
    nb: "Dette er våre valg, og ikke en del av de utgitte reglene: rekkefølgen på feltene; 30 sekunder per timeglass; at det å lande på hjørnet sitt teller som å passere det; ingen gjettepoeng på lag; hvordan Challenge virker på skjerm; avstemninger, der flere ja enn nei vinner; å hoppe over turer og slutte før tiden; og at uavgjort er delt seier.",
  },
  credit: {
    en: "The cards' pictures are by OpenMoji (CC BY-SA 4.0).",
    da: "Kortenes billeder er fra OpenMoji (CC BY-SA 4.0).",
    nb: "Bildene på kortene er fra OpenMoji (CC BY-SA 4.0).",
  },
} satisfies Record<string, Text>;
