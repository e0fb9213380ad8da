import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  worn: "{count, plural, one {Один погон} few {Два погона} other {# погонов}}",
  given: "{name} получает {count, plural, one {погон} few {оба погона} other {погоны}}!",
  tally: "Погоны",
} satisfies Translation<typeof en>;
