import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import "./art.css";

export const INK = "#17313b";
export const SKIN = "#ffd3a8";
export const SUN = "#ffc845";
export const PINK = "#ff8a66";
export const WOOD = "#c98d52";

interface Props {
  box?: string;
  class?: string;
  children: ComponentChildren;
}

/** Flat colour inside an ink line. It is decoration: the text beside it says what it means. */
export function Art({ box = "0 0 100 100", children, ...rest }: Props) {
  return (
    <svg
      class={classes("s-art", rest.class)}
      viewBox={box}
      aria-hidden="true"
      fill="none"
      stroke={INK}
      stroke-width="4"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {children}
    </svg>
  );
}

/** A thick coloured line with an ink edge, for limbs and the like. */
export function Tube({ d, colour, width }: { d: string; colour: string; width: number }) {
  return (
    <>
      <path d={d} stroke-width={width + 7} />
      <path d={d} stroke={colour} stroke-width={width} />
    </>
  );
}
