/** The words of the bots' screens, which nobody else downloads. */
import messages from "virtual:messages/bots";
import { translator } from "../../i18n";
import { numberText } from "../../i18n/format";
import type { LadderRating } from "../../protocol";

export const bots = translator("bots", messages);

export const ratingText = ({ rating, uncertainty }: LadderRating): string =>
  `${numberText(rating)}\u00a0±\u00a0${numberText(uncertainty)}`;
