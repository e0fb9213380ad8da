import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  number: "{value, number}",
  percent: "{value, number, percent}",
  xp: "{xp, number} XP",
  you: "вы",
  level: "Уровень {level}",
  "level.remaining": "До уровня {level} ещё {xp, number} XP",
  "stat.games": "Партии",
  "stat.durak": "В дураках",
  "stat.provisional": "Рейтинг предварительный: в таблицу он попадёт после 10 партий хотя бы с 3 разными людьми.",
  "stat.skill": "Мастерство",
  profile: "Профиль",
  "profile.mine": "Ваш профиль",

  who: "Кто играет?",
  continueAs: "Продолжить как {name}",
  newPlayer: "Новый игрок",
  switch: "Сменить игрока",

  rename: "Сменить имя",
  "rename.label": "Ваше имя за столом",
  "rename.action": "Сохранить",

  "who.otherTab": "{name} уже сидит за этим столом в другой вкладке.",
  "who.signedOut": "Вы вышли из профиля.",
  signIn: "Войти",
  "signIn.withPassword": "Войти с паролем",
  keep: "Сохранить прогресс: {xp, number} XP",
  "keep.later": "Не сейчас",
  report: "Пожаловаться",

  ranking: "Рейтинг",
  "ranking.by": "Вид рейтинга",
  "ranking.all": "Всё время",
  "ranking.all.note": "Опыт, полученный в партиях с людьми.",
  "ranking.month": "Этот месяц",
  "ranking.month.note": "Опыт, полученный в этом месяце в партиях с людьми.",
  "ranking.skill": "Мастерство",
  "ranking.skill.note":
    "Считается по открытым партиям с часами и без ботов. Нужно 10 партий хотя бы с 3 разными людьми.",
  "ranking.empty": "Здесь пока никого. Первое место свободно.",
  "ranking.play": "Играть с друзьями",
} satisfies Translation<typeof en>;
