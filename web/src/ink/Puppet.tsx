import { angle } from "./geometry";
import { type Joint, type Mood, type Stance, unpacked } from "./skeleton";

const LINE = "#26303a";
const WOOD = "#f3c98b";

interface Limb {
  joints: readonly Joint[];
  colour: string;
  width: number;
}

const BODY: readonly Limb[] = [
  { joints: ["neck", "head"], colour: WOOD, width: 26 },
  { joints: ["hip", "leftKnee", "leftFoot"], colour: "#3d7fb8", width: 40 },
  { joints: ["hip", "rightKnee", "rightFoot"], colour: "#3d7fb8", width: 40 },
  { joints: ["hip", "neck"], colour: "#f2785c", width: 84 },
];

const ARMS: readonly Limb[] = [
  { joints: ["neck", "leftElbow", "leftHand"], colour: "#f79a7f", width: 34 },
  { joints: ["neck", "rightElbow", "rightHand"], colour: "#f79a7f", width: 34 },
];

const EYES = "M-28-14v10M28-14v10";
const FACES: Readonly<Record<Mood, string>> = {
  happy: `${EYES}M-32 24Q0 56 32 24`,
  sad: `${EYES}M-26 44Q0 18 26 44M-44-28l22-10M44-28l-22-10`,
  angry: `${EYES}M-24 38h48M-44-40l28 14M44-40l-28 14`,
  amazed: `${EYES}M0 18a15 19 0 1 0 .1 0M-42-36q14-12 26-4M42-36q-14-12-26-4`,
  asleep: "M-44-8q15 16 30 0M14-8q15 16 30 0M-8 38h16",
};

/** Centred on the origin, with a radius of 82. */
export function Head({ mood }: { mood: Mood }) {
  return (
    <g stroke={LINE} stroke-width="10" stroke-linecap="round">
      <circle r="82" fill={WOOD} />
      <path d="M-52 18h1M52 18h1" stroke="#f2a07b" stroke-width="24" />
      <path d={FACES[mood]} fill="none" />
    </g>
  );
}

export function Puppet({ pose }: { pose: readonly number[] | null }) {
  return <Figure {...unpacked(pose)} />;
}

export function Figure({ joints, mood }: Stance) {
  const tilt = (angle(joints.neck, joints.head) * 180) / Math.PI + 90;
  const knob = (joint: Joint, r: number, fill: string) => (
    <circle cx={joints[joint][0]} cy={joints[joint][1]} r={r} fill={fill} />
  );
  const drawn = (limb: Limb) => {
    const d = `M${limb.joints.map((joint) => joints[joint].join(" ")).join("L")}`;
    return (
      <g key={limb.joints.join()} fill="none">
        <path d={d} stroke={LINE} stroke-width={limb.width + 18} />
        <path d={d} stroke={limb.colour} stroke-width={limb.width} />
      </g>
    );
  };
  return (
    <g class="ink-puppet" stroke-linecap="round" stroke-linejoin="round">
      <rect y="905" width="1000" height="95" fill="#efe2c4" />
      {BODY.map(drawn)}
      <g transform={`translate(${joints.head.join(" ")}) rotate(${tilt})`}>
        <Head mood={mood} />
      </g>
      {ARMS.map(drawn)}
      <g stroke={LINE} stroke-width="9">
        {knob("neck", 24, "#f79a7f")}
        {knob("leftFoot", 34, "#8a5630")}
        {knob("rightFoot", 34, "#8a5630")}
        {knob("leftHand", 31, WOOD)}
        {knob("rightHand", 31, WOOD)}
      </g>
    </g>
  );
}
