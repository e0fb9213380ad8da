import type { Kind } from "../../game/moves";
import type { Controls } from "./controls.svelte";

/** Matched against `KeyboardEvent.code`, the physical key, so that they work under a Russian layout too. */
export const SHORTCUTS: Record<Kind, string> = { attack: "A", cover: "D", transfer: "R", take: "T", pass: "P" };

/** Single keys act only while the focus is on the hand or its buttons, as WCAG 2.1.4 asks. */
export function onShortcut(event: KeyboardEvent, controls: Controls): void {
  const { target, code } = event;
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element) || !target.closest(".hand-area, .rail, [data-spot]") || target.closest("dialog"))
    return;
  if (code === "Escape") controls.select([]);
  const kind = (Object.keys(SHORTCUTS) as Kind[]).find((kind) => code === `Key${SHORTCUTS[kind]}`);
  if (kind && controls.moves.some((move) => move.kind === kind)) controls.press(kind);
}
