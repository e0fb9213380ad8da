import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  title: "Знакомые",
  all: "Все",
  nobody: "Здесь появятся ваши соперники. Добавить друга можно в итогах партии или в его профиле.",
  "heading.asking": "Заявки в друзья",
  "heading.friend": "Друзья",
  "heading.asked": "Ваши заявки",
  "heading.opponent": "Недавние соперники",
  "heading.blocked": "Заблокированные",
  showOnline: "Показывать, что я в сети",
  "showOnline.note": "Это видят только друзья и ваши соперники за последние 30 дней.",

  online: "В сети",
  friend: "Друг",
  asking: "Хочет дружить",
  "score.ahead": "Вы ведёте {wins}:{losses}",
  "score.behind": "Вы уступаете {wins}:{losses}",
  "score.level": "Счёт {wins}:{losses}",

  challenge: "Вызвать",
  "challenge.cancel": "Отменить",
  "challenge.declined": "Отказ",
  "request.befriend": "Принять",
  "request.unfriend": "Отклонить",
  "friendship.opponent": "В друзья",
  "friendship.asked": "Отменить заявку",
  "friendship.asking": "Принять заявку",
  "friendship.friend": "Убрать из друзей",
  block: "Заблокировать",
  unblock: "Разблокировать",
  "confirm.block": "{name}: заблокировать?",
  "confirm.block.text":
    "Вы не увидите сообщений и вызовов этого игрока и не попадёте с ним в пару. Он не увидит, что вы в сети, и о блокировке не узнает. Дружба закончится.",
  "confirm.unfriend": "{name}: убрать из друзей?",
  "confirm.unfriend.text": "Чтобы снова стать друзьями, понадобится согласие обоих.",

  "invite.title": "Позвать друзей",
  invite: "Позвать",
  "invite.sent": "Отправлено",

  chat: "Чат",
  "chat.message": "Сообщение",
  "chat.send": "Отправить",
  "chat.mute": "Отключить чат",
  "chat.muted": "Чат отключён.",
  "chat.empty": "Чат видят только те, кто сидит за столом. Он удаляется вместе со столом.",
} satisfies Translation<typeof en>;
