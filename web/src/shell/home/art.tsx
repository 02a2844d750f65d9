// The shell's own pictures. Screen readers skip them.

import { TokenShape } from "../../ui/Token";
import type { GameName } from "../games";

const INK = "var(--ink)";
const OUTLINED = {
  stroke: INK,
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;

interface FishProps {
  at: string;
  body?: string;
  fins?: string;
  crowned?: boolean;
}

/** About 130 by 80 units, centred on the origin and facing right. */
export function Fish({ at, body = "#ff8a66", fins = "#e2573c", crowned = false }: FishProps) {
  return (
    <g transform={at} {...OUTLINED}>
      <path d="M-38 0Q-52-22-70-24-62 0-70 24-52 22-38 0z" fill={fins} />
      <path d="M-16-22Q-14-42-6-42 10-40 18-26zM-8 24Q-10 38-4 39 8 36 12 26z" fill={fins} />
      <path d="M-46 0Q-22-30 14-30 48-28 60 0 48 28 14 30-22 30-46 0z" fill={body} />
      <path d="M-28 14Q12 22 52 10 40 27 14 27.5-10 27-28 14z" fill="#fff3df" stroke="none" />
      <path d="M12 2Q0-4-8 2 0 14 12 9" fill={fins} stroke-width="2.5" />
      <path d="M-24-7v.1M-13-14v.1M-2-17v.1" stroke={fins} stroke-width="5" />
      <circle cx="35" cy="-8" r="8.5" fill="#fff" stroke-width="2.5" />
      <circle cx="37" cy="-8" r="4" fill={INK} stroke="none" />
      <path d="M40 8Q47 14 55 8" fill="none" stroke-width="2.5" />
      {crowned && <path d="M18-29 16-52 27-43 36-57 41-41 53-45 44-21z" fill="var(--sun)" />}
    </g>
  );
}

function Sparkle({ at }: { at: string }) {
  return <path transform={at} d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z" fill="var(--sun)" />;
}

function SalmonCover() {
  return (
    <svg class="home-cover salmon" viewBox="0 0 400 170" aria-hidden="true">
      <g transform="translate(190 88) rotate(-5)" {...OUTLINED}>
        <rect x="-88" y="-62" width="176" height="124" rx="10" fill="var(--paper)" />
        <path
          d="M48 14C30 34-14 34-38-2L-62-22-60 22-38 0C-16-36 30-38 58-2"
          fill="none"
          stroke="#e2573c"
          stroke-width="6"
        />
        <path d="M30-8v.1" stroke-width="9" />
        <path
          d="M-62 46q9 8 18 0 9 8 18 0 9 8 18 0"
          fill="none"
          stroke="#2f8fd6"
          stroke-width="5"
        />
        <g transform="translate(49 14) rotate(42)">
          <path d="M0 0-10-22H10z" fill="#f6d9a8" />
          <path d="M0 0-3.5-8H3.5z" fill={INK} />
          <path d="M-10-22V-84H10V-22z" fill="var(--sun)" />
          <path d="M-10-84v-7q0-7 7-7h6q7 0 7 7v7z" fill="#ff9db0" />
          <path d="M0-30V-76" stroke-width="1.5" />
        </g>
      </g>
      <g transform="translate(52 62) rotate(-12)" {...OUTLINED}>
        <path d="M-17-30C-17-8-3-8-3 0S-17 8-17 30H17C17 8 3 8 3 0S17-8 17-30z" fill="#e9f8f7" />
        <path d="M-11-16H11L0-4zM-14 28Q0 8 14 28z" fill="#f0a63a" stroke="none" />
        <path d="M-22-37H22v7H-22zM-22 30H22v7H-22z" fill="var(--wood)" />
      </g>
      <g transform="translate(62 136) rotate(-8) scale(2)">
        <TokenShape colour="red" />
      </g>
      <g transform="translate(336 120) rotate(14)" {...OUTLINED}>
        <rect x="-25" y="-25" width="50" height="50" rx="11" fill="#fff" />
        <path d="M-12-12v.1M12-12v.1M0 0v.1M-12 12v.1M12 12v.1" stroke-width="9" />
      </g>
      <g transform="translate(358 46) rotate(10) scale(2.1)">
        <TokenShape colour="yellow" />
      </g>
    </svg>
  );
}

function WishesCover() {
  return (
    <svg class="home-cover wishes" viewBox="0 0 400 170" aria-hidden="true">
      <Fish at="translate(200 98) rotate(-8) scale(1.35)" body="#ffd35c" fins="#f08c2e" crowned />
      <Fish at="translate(56 44) rotate(8) scale(.52)" body="#b79bf0" fins="#8161cf" />
      <Fish at="translate(50 128) rotate(-10) scale(.44)" body="#7fd6a0" fins="#35a35a" />
      <g fill="none" {...OUTLINED}>
        <path d="M346-60V52" stroke="#fff" stroke-width="2" />
        <path d="M346 52V92C346 116 314 116 314 94l7 6" stroke="#e9f8f7" stroke-width="4" />
        <path d="M332 66c22-10 32 6 16 12s-8 20 8 18 16 10 12 18" stroke-width="15" />
        <path
          d="M332 66c22-10 32 6 16 12s-8 20 8 18 16 10 12 18"
          stroke="#ff9db0"
          stroke-width="10"
        />
        <path d="M333 64v.1M339 62.5v.1" />
      </g>
      <Sparkle at="translate(128 28) scale(1.2)" />
      <Sparkle at="translate(292 34) scale(1.5)" />
      <Sparkle at="translate(300 146)" />
      <Sparkle at="translate(366 148) scale(.7)" />
    </svg>
  );
}

const COVERS = { salmon: SalmonCover, wishes: WishesCover };

export function Cover({ game }: { game: GameName }) {
  const Picture = COVERS[game];
  return <Picture />;
}

export function EmptyHook() {
  return (
    <svg viewBox="0 0 220 120" aria-hidden="true">
      <rect width="220" height="120" rx="24" fill="var(--lake-pale)" />
      <path d="M62 0V50" stroke={INK} stroke-width="1.5" />
      <path d="M62 50V80C62 102 34 102 34 82l6 5" fill="none" {...OUTLINED} stroke-width="4" />
      <Fish at="translate(148 66) rotate(-6) scale(.8)" />
    </svg>
  );
}
