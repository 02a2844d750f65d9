import { useEffect, useState } from "preact/hooks";
import { type Text, t } from "../../shell/language";
import { IconButton } from "../../ui/Button";

const T = {
  previous: { en: "Previous move", da: "Forrige træk", nb: "Forrige trekk" },
  next: { en: "Next move", da: "Næste træk", nb: "Neste trekk" },
  play: { en: "Play", da: "Afspil", nb: "Spill av" },
  pause: { en: "Pause", da: "Pause", nb: "Pause" },
  move: { en: "Move", da: "Træk", nb: "Trekk" },
  of: { en: "Move {at} of {last}", da: "Træk {at} af {last}", nb: "Trekk {at} av {last}" },
} satisfies Record<string, Text>;

const MOVE_MS = 1800;
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  at: number;
  last: number;
  onSeek(at: number): void;
}

/** Steps through a game: by buttons, slider, arrow keys, or by itself. */
export function Transport({ at, last, onSeek }: Props) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    if (at >= last) return setPlaying(false);
    const timer = setTimeout(() => onSeek(at + 1), at ? MOVE_MS : MOVE_MS / 3);
    return () => clearTimeout(timer);
  }, [playing, at]);

  const seek = (to: number) => {
    setPlaying(false);
    onSeek(to);
  };
  useEffect(() => {
    const onKey = ({ key, altKey, target }: KeyboardEvent) => {
      const busy = altKey || (target instanceof Element && target.closest("input, select, dialog"));
      if (KEY_STEPS[key] && !busy) seek(at + KEY_STEPS[key]);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const toggle = () => {
    if (!playing && at >= last) onSeek(0);
    setPlaying(!playing);
  };
  return (
    <div class="w-transport">
      <IconButton
        kind="primary"
        icon={playing ? "pause" : "play"}
        label={t(playing ? T.pause : T.play)}
        onClick={toggle}
      />
      <IconButton icon="back" label={t(T.previous)} onClick={() => seek(at - 1)} />
      <IconButton icon="next" label={t(T.next)} onClick={() => seek(at + 1)} />
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t(T.move)}
        aria-valuetext={t(T.of, { at, last })}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">
        {at}/{last}
      </span>
    </div>
  );
}
