/** An attachment that moves the focus to its element, so that a keyboard and a screen reader start from there. */
export function takeFocus(element: HTMLElement): void {
  // A dialog moves the focus itself as it opens, which comes after its content is attached.
  queueMicrotask(() => element.focus({ preventScroll: true }));
}
