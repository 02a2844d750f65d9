import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const EMS = 20;

/** The largest square that fits. Inside, an em is a twentieth of its side. */
export function Square({ children }: { children: ComponentChildren }) {
  const room = useRef<HTMLDivElement>(null);
  const [side, setSide] = useState(0);
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const measure = () => setSide(Math.min(element.clientWidth, element.clientHeight));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const size = { width: `${side}px`, height: `${side}px`, fontSize: `${side / EMS}px` };
  return (
    <div class="s-room" ref={room}>
      <div class="s-square" style={size}>
        {children}
      </div>
    </div>
  );
}
