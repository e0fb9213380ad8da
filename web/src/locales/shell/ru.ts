import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  title: "Дурак",
  tagline: "Главное — не остаться с картами.",
  home: "На главную",
  back: "Назад",
  allowSound: "Позвать звуком, когда мой ход",
  cancel: "Отмена",
  settings: "Настройки",
  fewer: "Меньше",
  more: "Больше",
  "lost.title": "Здесь ничего нет",
  "lost.text": "Страницы с таким адресом не существует.",

  "home.quickPlay": "Быстрая игра с Электроником",
  "home.setup": "Игра и уровень",
  "home.practice": "Тренировка",
  "home.learn": "Научиться играть",
  "home.new": "Играть с друзьями",
  "home.join": "Войти по коду",
  "home.record": "Открыть запись",
  "home.tournament": "Провести турнир",

  "join.label": "Код стола или ссылка-приглашение",
  "join.action": "Войти",
  "join.watch": "Смотреть",
  "join.full": "Свободных мест нет, но можно посмотреть игру.",
  "join.started": "Партия уже началась, но её можно посмотреть.",

  "open.title": "Открытые столы",
  "open.new": "Создать открытый стол",
  "open.loading": "Ищем столы…",
  "open.none": "Сейчас никто не ждёт игры.",
  "open.offline": "Нет связи. Пробуем снова…",
  "open.free": "{count, plural, one {# свободное место} few {# свободных места} other {# свободных мест}}",
  "open.join": "Сесть",
} satisfies Translation<typeof en>;
