/** Holds the tab's title against the screens, which set their own, until the returned function is called. */
export function holdTitle(text: string): () => void {
  let screens = document.title;
  const observer = new MutationObserver(() => {
    if (document.title !== text) [screens, document.title] = [document.title, text];
  });
  document.title = text;
  observer.observe(document.head, { childList: true, characterData: true, subtree: true });
  return () => {
    observer.disconnect();
    if (document.title === text) document.title = screens;
  };
}
