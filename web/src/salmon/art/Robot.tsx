import { Art, PINK, SUN } from "./Art";

const FACES = {
  curious: "M38 50v6M62 50v6M44 68h12",
  glad: "M31 55q7-10 14 0M55 55q7-10 14 0M39 65q11 11 22 0",
  stumped: "M33 50l9 4M67 50l-9 4M39 70q5-6 11-1t11-2",
};

export function Robot({ mood }: { mood: keyof typeof FACES }) {
  return (
    <Art class="s-sign">
      <path d="M50 28V14" />
      <circle cx="50" cy="11" r="7" fill={PINK} />
      <rect x="4" y="48" width="92" height="22" rx="7" fill={SUN} />
      <rect x="13" y="27" width="74" height="64" rx="20" fill="#b9d3dc" />
      <rect x="22" y="38" width="56" height="42" rx="13" fill="#eefafa" />
      <path d={FACES[mood]} stroke-width="5" />
    </Art>
  );
}
