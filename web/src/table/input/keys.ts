import type { Kind } from "../../game/moves";
import type { Controls } from "./controls.svelte";

/** Matched against `KeyboardEvent.code`, the physical key, so that they work under a Russian layout too. */
export const SHORTCUTS: Record<Kind, string> = {
  attack: "A",
  cover: "D",
  transfer: "R",
  show: "S",
  swap: "W",
  take: "T",
  pass: "P",
  catch: "C",
};
/** Lays the false card, or makes the call. */
export const CONFIRM_KEY = "X";

export function focusHand(table: HTMLElement): void {
  (table.querySelector<HTMLElement>(".hand [tabindex='0']") ?? table).focus({ preventScroll: true });
}

/** For the table's own element: single keys act only while the focus is within it, as WCAG 2.1.4 asks. */
export function onShortcut(event: KeyboardEvent & { currentTarget: HTMLElement }, controls: Controls): void {
  const { target, currentTarget: table, code } = event;
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element) || target.closest("dialog")) return;
  if (code.startsWith("Arrow") && !target.closest(".hand button")) focusHand(table);
  if (code === "Escape") controls.select([]);
  if (code === `Key${CONFIRM_KEY}`) controls.confirm();
  const kind = (Object.keys(SHORTCUTS) as Kind[]).find((kind) => code === `Key${SHORTCUTS[kind]}`);
  const offered = controls.moves.some((move) => move.kind === kind);
  if (kind === "catch") controls.doubtNext();
  else if (kind && (offered || kind === "take" || kind === "pass")) controls.press(kind);
}
