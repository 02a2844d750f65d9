import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for something that is drawn or dragged on, where no touch may scroll, zoom or select. */
export function useStillSurface() {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = surface.current;
    const prevent = (event: Event) => event.preventDefault();
    // Safari zooms and shows its magnifier in spite of `touch-action: none`.
    const names = ["touchstart", "touchmove", "gesturestart", "contextmenu", "selectstart"];
    for (const name of names) element?.addEventListener(name, prevent, { passive: false });
    return () => {
      for (const name of names) element?.removeEventListener(name, prevent);
    };
  }, []);
  return surface;
}
