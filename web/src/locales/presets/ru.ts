import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  preset: "Игра",
  "preset.classic": "Подкидной",
  "preset.classic.note": "Классика, которую знают все.",
  "preset.foursome": "Вчетвером",
  "preset.foursome.note": "На четверых, с пересдачей.",
  "preset.transfer": "Переводной",
  "preset.transfer.note": "Атаку можно перевести на соседа.",
  "preset.durok": "Дурок",
  "preset.durok.note": "52 карты, пары и фул-хаусы.",
  "preset.traditional": "Традиционный",
  "preset.traditional.note": "Заход сразу с нескольких карт.",
  "preset.modern": "Современный",
  "preset.modern.note": "Переводной, как в приложениях.",
  "preset.simple": "Простой",
  "preset.simple.note": "Никто не подкидывает.",
  "houseRules.count": "{count, plural, one {# своё правило} few {# своих правила} other {# своих правил}}",
} satisfies Translation<typeof en>;
