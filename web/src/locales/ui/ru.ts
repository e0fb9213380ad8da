import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  close: "Закрыть",
} satisfies Translation<typeof en>;
