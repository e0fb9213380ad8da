import { translator } from "../../i18n";
import en from "./en";
import ru from "./ru";

export const t = translator({ en, ru });
