import { signal } from "@preact/signals";

const segments = () => location.pathname.split("/").filter(Boolean);

/** The parts of the address: `/t/FHJKL` is `["t", "FHJKL"]`. */
export const route = signal(segments());

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  route.value = segments();
}

addEventListener("popstate", () => {
  route.value = segments();
});

// Plain links to the app's own pages are followed without a reload.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const path = link?.getAttribute("href");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!path?.startsWith("/") || link?.target || link?.download) return;
  if (modified || event.defaultPrevented) return;
  event.preventDefault();
  navigate(path);
});
