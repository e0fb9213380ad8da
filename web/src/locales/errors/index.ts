import { translator } from "../../i18n";
import en from "./en";
import ru from "./ru";

const t = translator({ en, ru });

/** The sentence for one of the server's error codes. */
export function errorText(code: string): string {
  return t(t.has(code) ? code : "internal");
}
