import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Buttons come and go as a move is made. When the one with the focus goes, a keyboard carries on
 * from `fallback` rather than from the top of the page. Returns the `onFocusIn` handler.
 */
export function useFocusKeeper(fallback: () => HTMLElement | null | undefined) {
  const holder = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const gone = holder.current instanceof Element && !holder.current.isConnected;
    if (gone && document.activeElement === document.body)
      fallback()?.focus({ preventScroll: true });
  });
  return ({ target }: FocusEvent) => {
    holder.current = target;
  };
}
