/** The words of the staff's screens, which nobody else downloads. */
import messages from "virtual:messages/staff";
import { translator } from "../../i18n";

export const staff = translator("staff", messages);
