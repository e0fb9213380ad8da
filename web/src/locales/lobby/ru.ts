import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  play: "Играть с человеком",
  setup: "Правила и число игроков",
  "setup.seats": "Стол",
  "setup.preset": "Правила",
  "setup.note": "Игра идёт на рейтинг, на ход даётся 30 секунд. Соперники — только люди.",
  seats: "{seats, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}}",
  counts: "В сети: {online, number} · играют: {playing, number}",
  waiting: "{count, plural, one {Ждёт # человек} few {Ждут # человека} many {Ждут # человек} other {Ждут # человека}}",
  newOpponent: "Новый соперник",

  seeking: "{seats, select, 2 {Ищем соперника} other {Ищем игроков}}…",
  "seeking.found": "есть {count} из {seats}",
  "seeking.text": "Пока можно сыграть с Электроником. Мы вас позовём.",
  "seeking.front": "Кто-то не пришёл. Вы в начале очереди.",
  "note.calledOff": "Игра не состоялась. Вы ничего не потеряли.",
  "note.lapsed": "Вы больше не в очереди.",

  ready: "Ваш стол готов",
  "ready.text": "Он ждёт вас 30 секунд. Отказ ничего не стоит.",
  "ready.go": "К столу",
  "cost.practice": "Уход с тренировки ничего не стоит, и к ней можно вернуться.",
  "cost.people": "Вы играете с людьми. Если уйти, за вас скоро сядет бот.",

  challenge: "Вам вызов",
  invitation: "Вас приглашают",
  challenged: "{name} вызывает вас на партию: {preset}. Без рейтинга.",
  invited: "{name} приглашает вас за стол: {preset}.",
  accept: "Принять",
  decline: "Отказаться",
  block: "Заблокировать",
  dismiss: "Ясно",
  sent: "Вызов отправлен: {name}.",
  "sent.declined": "{name}: вызов отклонён.",

  pending: "Ожидание игры",
  "pill.waiting": "Ждём",
  "pill.table": "Стол готов",
  "pill.offer": "Ваш ответ?",

  watch: "Смотреть игру",
  "watch.none": "За открытыми столами сейчас никто не играет.",
  "watch.bots": "{bots, plural, one {# бот} few {# бота} many {# ботов} other {# бота}}",
  "watch.rating": "рейтинг {rating, number}",

  chat: "Чат{unread, plural, =0 {} one {, # новое} few {, # новых} many {, # новых} other {, # новых}}",
} satisfies Translation<typeof en>;
