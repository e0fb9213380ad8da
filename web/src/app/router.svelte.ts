/**
 * Routing on the History API. Each entry holds its depth, so that Back can be told from Forward. While a dialog is open
 * or a guard is set, Back is undone, and closes the dialog or calls the guard instead.
 */
import { STATIC_SITE } from "../net/site";

interface Entry {
  depth?: number;
  /** A copy of the visit's first entry. Back from the first one leaves the site, and can't be undone. */
  spare?: boolean;
}

const entry = (): Entry => history.state ?? {};

// A file server has no page at a screen's path, so a static site keeps the path after a #.
const pathShown = () => (STATIC_SITE ? location.hash.slice(1) || "/" : location.pathname);

/** For a link that a static site shows too. */
export const hrefOf = (to: string): string => (STATIC_SITE && to.startsWith("/") ? `#${to}` : to);

let path = $state(pathShown());
let { depth = 0, spare = false } = entry();
let guard: (() => void) | null = null;
let undoing = false;
/** Set while `goBack` is under way, which no dialog may hold up. */
let leaving = false;
/** What each entry's screen left behind, by depth. */
const places: { address?: string; scroll?: number; kept: Record<string, object> }[] = [];
let restoring: ResizeObserver | undefined;

const place = () => (places[depth] ??= { kept: {} });
// A dialog that has been closed stays in the page for another frame.
const OPEN_DIALOG = "dialog[open]";
const topDialog = () =>
  document.activeElement?.closest<HTMLDialogElement>(OPEN_DIALOG) ??
  document.querySelector<HTMLDialogElement>(OPEN_DIALOG);

/** The path of the screen on show. Reactive. */
export const currentPath = (): string => path;

export function navigate(to: string, { replace = false } = {}): void {
  Object.assign(place(), { address: location.pathname + location.search, scroll: scrollY });
  if (replace) history.replaceState({ depth, spare }, "", hrefOf(to));
  else history.pushState({ depth: ++depth, spare: (spare = false) }, "", hrefOf(to));
  places.length = depth;
  path = pathShown();
  restoring?.disconnect();
  scrollTo(0, 0);
}

/** Returns to the screen before, or goes home if the visit began here. */
export function goBack(): void {
  guard = null;
  leaving = depth > 0 && !spare;
  if (leaving) history.back();
  else navigate("/", { replace: true });
}

/** Does what the browser's Back does, for a button outside the page. */
export function pressBack(): void {
  const dialog = topDialog();
  if (dialog) dialog.close();
  else (guard ?? goBack)();
}

/** Goes back if the screen before is at that address, and otherwise there in this screen's stead. */
export function returnTo(address: string): void {
  if (places[depth - 1]?.address === address) goBack();
  else navigate(address, { replace: true });
}

/** Keeps a screen's state in its address, so that it outlives a reload. */
export function replaceQuery(query: string): void {
  history.replaceState(history.state, "", location.pathname + query);
}

/** Makes the browser's Back button call `ask` instead of leaving. Returns the way to stop. */
export function guardBack(ask: () => void): () => void {
  guard = ask;
  addSpareEntry();
  return () => (guard = null);
}

/** A screen's reactive state, such as a list's chosen tab, which is still there when Back returns to that screen. */
export function keptForBack<T extends object>(name: string, initial: T): T {
  const state = $state(initial);
  return (place().kept[name] ??= state) as T;
}

/** A list arrives after its screen, so this tries again as the page grows. */
function restoreScroll(top: number): void {
  restoring?.disconnect();
  restoring = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY > top - 1) restoring?.disconnect();
  });
  restoring.observe(document.body);
}

for (const event of ["pointerdown", "wheel"]) addEventListener(event, () => restoring?.disconnect(), { passive: true });

function addSpareEntry(): void {
  if (depth > 0) return;
  places[1] = place();
  history.pushState({ depth: (depth = 1), spare: (spare = true) }, "");
}

// Opening a dialog always moves the focus into it.
addEventListener("focusin", () => topDialog() && addSpareEntry());

addEventListener("popstate", () => {
  const { depth: newDepth = 0, spare: isSpare = false } = entry();
  const dialog = leaving ? null : topDialog();
  leaving = false;
  if (newDepth < depth && (dialog || guard)) {
    undoing = true;
    history.go(depth - newDepth);
  } else if (undoing) {
    // Only now, since a guard may call `history.back()` itself.
    undoing = false;
    if (dialog) dialog.close();
    else guard?.();
  } else if (spare && newDepth === 0) {
    // To the player both entries are one screen, so Back goes on out of the site.
    history.replaceState({ depth: (depth = 0), spare: (spare = false) }, "", hrefOf(path));
    history.back();
  } else {
    [depth, spare, path] = [newDepth, isSpare, pathShown()];
    restoreScroll(place().scroll ?? 0);
  }
});

// A plain click on one of our own links changes the screen without loading the page again.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
});
