import type { Text } from "../../shell/language";

export const T = {
  goal: {
    en: "Catch fish, sell them at the markets, and end with the most money. Or throw a fish back, and it grants you a wish.",
    da: "Fang fisk, sælg dem ved boderne, og slut med flest penge. Eller smid en fisk ud igen, så opfylder den et ønske.",
    nb: "Fang fisk, selg dem i bodene, og ha mest penger til slutt. Eller kast en fisk ut igjen, så oppfyller den et ønske.",
  },
  learn: {
    en: "Learn by playing (5 minutes)",
    da: "Lær ved at spille (5 minutter)",
    nb: "Lær ved å spille (5 minutter)",
  },
  turn: {
    en: "On your turn, do one thing",
    da: "På din tur gør du én ting",
    nb: "På din tur gjør du én ting",
  },
  keep: { en: "Keep", da: "Behold", nb: "Behold" },
  keepRule: {
    en: "Take a card from the ocean into an empty boat. You have two boats, and each holds one card.",
    da: "Tag et kort fra havet op i en tom båd. Du har to både med plads til ét kort i hver.",
    nb: "Ta et kort fra havet opp i en tom båt. Du har to båter med plass til ett kort i hver.",
  },
  sell: { en: "Sell", da: "Sælg", nb: "Selg" },
  sellRule: {
    en: "Sell one card from your boats at a market that buys its kind. Each fish leaves a marker of yours there.",
    da: "Sælg ét kort fra dine både ved en bod, der køber den slags. Hver fisk efterlader en af dine brikker der.",
    nb: "Selg ett kort fra båtene dine i en bod som kjøper det slaget. Hver fisk legger igjen en av brikkene dine der.",
  },
  wish: { en: "Wish", da: "Ønsk", nb: "Ønsk" },
  wishRule: {
    en: "Throw back a card from the ocean or from your boats, and get its wish. You need no empty boat.",
    da: "Smid et kort fra havet eller dine både ud igen, og få dets ønske. Det kræver ingen tom båd.",
    nb: "Kast ut et kort fra havet eller båtene dine, og få ønsket på det. Du trenger ingen tom båt.",
  },
  worms: { en: "Worms", da: "Orme", nb: "Mark" },
  wormsRule: {
    en: "You start with six. The first card in the ocean is free. To take another, drop a worm on each card before it. You get the worms on the card that you take.",
    da: "Du starter med seks. Det første kort i havet er gratis. Vil du have et andet, lægger du en orm på hvert kort foran. Du får ormene på det kort, du tager.",
    nb: "Du starter med seks. Det første kortet i havet er gratis. Vil du ha et annet, legger du en mark på hvert kort foran. Du får markene på kortet du tar.",
  },
  prices: { en: "Prices", da: "Priser", nb: "Priser" },
  pricesRule: {
    en: "Each fish pays the market’s own price* plus every buyer who stands there. The yellow coin on the market shows the sum.",
    da: "Hver fisk giver bodens egen pris* plus alle kunder, der står der. Den gule mønt på boden viser summen.",
    nb: "Hver fisk gir bodens egen pris* pluss alle kundene som står der. Den gule mynten på boden viser summen.",
  },
  wishes: { en: "The wishes", da: "Ønskerne", nb: "Ønskene" },
  wishesRule: {
    en: "You may skip a wish that asks you to choose.* Worms that you give away are dealt round the others, starting with the next player.*",
    da: "Du må droppe et ønske, hvor du skal vælge noget.* Orme, du giver væk, deles rundt til de andre fra den næste spiller.*",
    nb: "Du kan droppe et ønske der du må velge noe.* Mark du gir bort, deles rundt til de andre fra neste spiller.*",
  },
  closing: { en: "Markets close", da: "Boder lukker", nb: "Boder stenger" },
  closingRule: {
    en: "The first market to hold 4 fish closes. Whoever has the most fish there wins $7, and the second most $3. The next markets close at 5, 6 and 7 fish, and both prizes grow by $1 each time.* Tied players share, rounded down.*",
    da: "Den første bod med 4 fisk lukker. Den med flest fisk der vinder $7, og den med næstflest $3. De næste boder lukker ved 5, 6 og 7 fisk, og begge præmier stiger $1 hver gang.* Står man lige, deler man og runder ned.*",
    nb: "Den første boden med 4 fisker stenger. Den med flest fisker der vinner $7, og den med nest flest $3. De neste bodene stenger ved 5, 6 og 7 fisker, og begge premiene øker med $1 hver gang.* Står det likt, deler man og runder ned.*",
  },
  heap: { en: "The heap", da: "Affaldsbunken", nb: "Søppelhaugen" },
  heapRule: {
    en: "If no open market buys your fish, a closed one still pays,* but your markers go on the heap. At 10 fish the game ends, and the two with the most there lose the next market’s prizes.",
    da: "Køber ingen åben bod din fisk, betaler en lukket stadig,* men dine brikker ryger i affaldsbunken. Ved 10 fisk slutter spillet, og de to med flest der mister det, næste bod ville give i præmie.",
    nb: "Kjøper ingen åpen bod fisken din, betaler en stengt bod likevel,* men brikkene dine havner på søppelhaugen. Ved 10 fisker er spillet slutt, og de to med flest der mister det neste bod ville gitt i premie.",
  },
  end: { en: "The end", da: "Slutningen", nb: "Slutten" },
  endRule: {
    en: "The game ends when the fourth market closes or the heap is full. The most worms then win $8, and the second most $4. Fish in boats are worth nothing.* The most money wins!",
    da: "Spillet slutter, når den fjerde bod lukker, eller affaldsbunken er fuld. Flest orme giver så $8 og næstflest $4. Fisk i bådene er intet værd.* Flest penge vinder!",
    nb: "Spillet er slutt når den fjerde boden stenger eller søppelhaugen er full. Flest mark gir da $8, og nest flest $4. Fisk i båtene er ikke verdt noe.* Mest penger vinner!",
  },
  ours: {
    en: "* Our own ruling, wholly or in part. The game is by Peter Sarrett and Michael Adams (Rio Grande Games, 2007). This version is unofficial.",
    da: "* Helt eller delvist vores egen regel. Spillet er af Peter Sarrett og Michael Adams (Rio Grande Games, 2007). Denne udgave er uofficiel.",
    nb: "* Helt eller delvis vår egen regel. Spillet er laget av Peter Sarrett og Michael Adams (Rio Grande Games, 2007). Denne utgaven er uoffisiell.",
  },
} satisfies Record<string, Text>;
