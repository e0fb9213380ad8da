import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  title: "Дурак",
} satisfies Translation<typeof en>;
