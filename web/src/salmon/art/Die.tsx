import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import type { Face } from "../wire";
import { Art } from "./Art";
import { Pictogram } from "./Pictogram";

export const FACES: readonly Face[] = [
  "eyes-shut",
  "other-hand",
  "both-hands",
  "thick-pencil",
  "rubber-pencil",
  "mime",
];

const CORNERS = "M28 28v.1M72 72v.1M72 28v.1M28 72v.1";
const PIPS = [
  "M50 50v.1",
  "M30 70v.1M70 30v.1",
  "M27 73v.1M50 50v.1M73 27v.1",
  CORNERS,
  `${CORNERS}M50 50v.1`,
  "M30 25v.1M30 50v.1M30 75v.1M70 25v.1M70 50v.1M70 75v.1",
];

interface CubeProps {
  faces: readonly ComponentChildren[];
  up: number;
  rolls: boolean;
  class?: string;
}

/** One em wide. One that `rolls` tumbles when it first appears. */
function Cube({ faces, up, rolls, ...rest }: CubeProps) {
  const shown = [...faces.slice(up), ...faces.slice(0, up)].slice(0, rolls ? 6 : 1);
  return (
    <span class={classes("s-die", rolls && "rolls", rest.class)}>
      <span>
        {shown.map((face, side) => (
          <span key={side}>{face}</span>
        ))}
      </span>
    </span>
  );
}

export function Die({ pips, rolls = false }: { pips: number; rolls?: boolean }) {
  const faces = PIPS.map((d) => (
    <Art key={d}>
      <path d={d} stroke-width="19" />
    </Art>
  ));
  return <Cube faces={faces} up={pips - 1} rolls={rolls} />;
}

export function ChallengeDie({ face, rolls = false }: { face: Face; rolls?: boolean }) {
  const faces = FACES.map((sign) => <Pictogram key={sign} sign={sign} />);
  return <Cube faces={faces} up={FACES.indexOf(face)} rolls={rolls} class="challenge" />;
}
