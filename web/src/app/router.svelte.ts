/** Routing on the History API. Each entry holds its depth, so that Back can be told from Forward, and undone. */

const depthOfEntry = (): number => history.state?.depth ?? 0;

let path = $state(location.pathname);
let depth = depthOfEntry();
let guard: (() => void) | null = null;
let undoing = false;

/** The path of the screen on show. Reactive. */
export const currentPath = (): string => path;

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState({ depth }, "", to);
  else history.pushState({ depth: ++depth }, "", to);
  path = location.pathname;
  scrollTo(0, 0);
}

/** Returns to the screen before, or goes home if the visit began here. */
export function goBack(): void {
  guard = null;
  if (depth > 0) history.back();
  else navigate("/", { replace: true });
}

/** Makes the browser's Back button call `ask` instead of leaving. Returns the way to stop. */
export function guardBack(ask: () => void): () => void {
  guard = ask;
  return () => (guard = null);
}

addEventListener("popstate", () => {
  const steps = depth - depthOfEntry();
  if (guard && steps > 0) {
    undoing = true;
    history.go(steps);
    return;
  }
  depth = depthOfEntry();
  path = location.pathname;
  // The guard may call `history.back()`, so it runs only once the `history.go()` above has finished.
  if (undoing) guard?.();
  undoing = false;
});

// A plain click on one of our own links changes the screen without loading the page again.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  navigate(link.href);
});
