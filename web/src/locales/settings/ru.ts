import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  "settings.sortBy": "Порядок карт",
  "settings.sortBy.suit": "По масти",
  "settings.sortBy.rank": "По рангу",
  "settings.trumpsAt": "Козыри",
  "settings.trumpsAt.left": "Слева",
  "settings.trumpsAt.right": "Справа",
  "settings.fourColours": "Четырёхцветная колода",
  "settings.russianIndices": "Буквы В, Д, К, Т на картах",
  "settings.oneTap": "Ход одним касанием",
  "settings.oneTap.note": "Если картой можно сыграть только одним способом.",
  "settings.autoPass": "Автоматический пас",
  "settings.autoPass.note": "Когда подкинуть нечего.",
  "settings.sound": "Звуки",
  "settings.vibration": "Вибрация",
  "settings.language": "Язык",
} satisfies Translation<typeof en>;
