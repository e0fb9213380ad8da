/** The words for those who are kept out or muted. Only the screens that say them download them. */
import messages from "virtual:messages/door";
import { translator } from "../../i18n";

export const door = translator("door", messages);
