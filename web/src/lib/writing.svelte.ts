/** Keeps what opens or closes by itself from taking the focus, or the field, from somebody who is writing. */

const LOOK_AGAIN_MS = 200;
const FIELD = ":is(textarea, input:not([type]), input[type='text'], input[type='password']):not([readonly])";

const isWriting = () => document.querySelector(`dialog[open] ${FIELD}, ${FIELD}:focus`) !== null;

/** Acts at once, or else when the writing is over. Returns the way to call that off. */
export function whenNotWriting(act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = () => (isWriting() ? (timer = setTimeout(look, LOOK_AGAIN_MS)) : act());
  look();
  return () => clearTimeout(timer);
}

/** Whether to show a screen: while it is wanted, and after that until the writing is over. For a component's script. */
export function keptWhileWriting(isWanted: () => boolean): { readonly shown: boolean } {
  const screen = $state({ shown: false });
  const wanted = $derived(isWanted());
  $effect.pre(() => {
    if (!wanted) return whenNotWriting(() => (screen.shown = false));
    screen.shown = true;
  });
  return screen;
}
