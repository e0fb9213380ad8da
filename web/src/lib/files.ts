/** Puts a file among the browser's downloads. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only once the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
