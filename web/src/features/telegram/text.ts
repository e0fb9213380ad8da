/** Only a site with a bot downloads these words. */
import messages from "virtual:messages/telegram";
import { translator } from "../../i18n";

export const telegram = translator("telegram", messages);
