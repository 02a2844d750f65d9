import { useId } from "preact/hooks";
import { Art, Tube, WOOD } from "./Art";

const GLASS = "M18 12h44c0 26-18 34-18 43s18 17 18 43H18c0-26 18-34 18-43S18 38 18 12z";
const SAND = "#f5a623";

/** `left` is the share of the sand that is still on top. */
export function Hourglass({ left = 1, running = false }: { left?: number; running?: boolean }) {
  const glass = useId();
  // The bulbs narrow towards the neck, so the level falls ever faster.
  const level = 55 - 35 * Math.sqrt(left);
  const heap = 98 - 30 * (1 - left);
  return (
    <Art box="0 0 80 110" class="s-hourglass">
      <clipPath id={glass}>
        <path d={GLASS} />
      </clipPath>
      <path d={GLASS} fill="#eefafa" stroke="none" />
      <g clip-path={`url(#${glass})`} fill={SAND} stroke="none">
        <path d={`M0 ${level}H80V55H0z`} />
        <path
          d={`M0 ${heap + 14}Q30 ${heap + 4} 40 ${heap - 2}Q50 ${heap + 4} 80 ${heap + 14}V120H0z`}
        />
        {running && left > 0 && <path d="M40 54V98" stroke={SAND} stroke-width="2.5" />}
      </g>
      <path d={GLASS} stroke-width="3" />
      <path d="M25 19q1 9 5 15" stroke="#fff" stroke-width="3" />
      <Tube d="M11 8h58M11 102h58" colour={WOOD} width={6} />
    </Art>
  );
}
