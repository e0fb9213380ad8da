import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  daily: "Задача дня",
  more: "Ещё задачи",
  streak: "{count, plural, one {# день} few {# дня} other {# дней}} подряд",
  title: "Задача {id}",
  level: "Уровень {level}",
  you: "Вы",
  task: "Найдите единственный ход к победе. Выигрыш в {length, plural, one {# ход} few {# хода} other {# ходов}}.",
  "task.transfer": "Можно переводить.",
  winning: "Верно, выигрыш не упущен. Продолжайте.",
  loses: "Этот ход проигрывает. Вот как.",
  draws: "Так выходит только ничья. Вот как.",
  "loses.end": "При лучшей игре соперника этот ход проигрывает.",
  "draws.end": "При лучшей игре соперника этот ход ведёт к ничьей.",
  solved: "Решено!",
  "solved.streak": "Решено! Задача дня: {count, plural, one {# день} few {# дня} other {# дней}} подряд.",
  "solved.count": "Решено! Всего задач: {count}, ваш уровень: {level}.",
  again: "Ещё раз",
  next: "Следующая",
  hint: "Совет",
  closed: "Не удалось открыть задачу",
} satisfies Translation<typeof en>;
