import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "./screen";

const COUNT_MS = 700;

/** A whole number that counts its way to each new value. It is bare text, so it fits in SVG too. */
export function Count({ value, from = value }: { value: number; from?: number }) {
  const [shown, show] = useState(from);
  const latest = useRef(shown);
  latest.current = shown;
  useEffect(() => {
    const start = latest.current;
    if (start === value || reducedMotion.peek()) return show(value);
    const began = performance.now();
    let frame = requestAnimationFrame(function step() {
      const part = Math.min(1, (performance.now() - began) / COUNT_MS);
      show(Math.round(start + (value - start) * part * (2 - part)));
      if (part < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return <>{reducedMotion.value ? value : shown}</>;
}
