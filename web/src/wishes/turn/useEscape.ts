import { useLayoutEffect } from "preact/hooks";

/** Calls `leave` on Escape, unless a dialog is there to take it. */
export function useEscape(leave: () => void): void {
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) leave();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
