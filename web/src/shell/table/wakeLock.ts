import { useEffect } from "preact/hooks";

/** Keeps the screen on where the browser allows it, which is over https and on localhost. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go whenever the page is hidden, and may refuse on a low battery.
    const acquire = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
