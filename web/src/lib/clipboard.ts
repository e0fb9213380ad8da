/** Copies what a field holds, and says whether that worked. If not, the text is left selected. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API.
    field.select();
    return document.execCommand("copy");
  }
}
