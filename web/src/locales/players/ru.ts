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
  "stat.skill": "Мастерство",
  profile: "Профиль",
  "profile.mine": "Ваш профиль",

  who: "Кто играет?",
  continueAs: "Продолжить как {name}",
  returnToGame: "Вернуться в игру",
  gameWaiting: "Партия ещё идёт",
  newPlayer: "Новый игрок",
  switch: "Сменить игрока",

  rename: "Сменить имя",
  "rename.label": "Ваше имя за столом",
  "rename.action": "Сохранить",

  account: "Аккаунт",
  "account.guest": "Вы играете как гость, поэтому ваш прогресс доступен только в этом браузере.",
  "account.claimed": "Ваш логин: {username}. С ним можно войти на любом устройстве.",
  username: "Логин",
  password: "Пароль",
  "password.show": "Показать пароль",
  "claim.title": "Сохранить прогресс",
  "claim.text":
    "Придумайте логин и пароль не короче 8 символов, чтобы играть на любом устройстве. Забытый пароль восстановить нельзя.",
  "claim.action": "Сохранить",
  "signIn.title": "Войти",
  "signIn.withPassword": "Войти с паролем",
  "signIn.text": "Введите логин, который вы выбрали в профиле. Играть можно и без него.",
  "signIn.action": "Войти",
  signOut: "Выйти",
  delete: "Удалить профиль",
  "delete.title": "Удалить профиль?",
  "delete.text":
    "Ваши имя, уровень и рейтинг пропадут навсегда, и вы выйдете из-за всех столов. Сыгранные партии останутся, но без вашего имени.",
  "delete.action": "Удалить навсегда",

  ranking: "Рейтинг",
  "ranking.by": "Вид рейтинга",
  "ranking.all": "Всё время",
  "ranking.all.note": "Опыт, полученный в партиях с людьми.",
  "ranking.month": "Этот месяц",
  "ranking.month.note": "Опыт, полученный в этом месяце в партиях с людьми.",
  "ranking.skill": "Мастерство",
  "ranking.skill.note": "Считается по открытым партиям без ботов.",
  "ranking.empty": "Здесь пока никого. Первое место свободно.",
  "ranking.play": "Играть с друзьями",
} satisfies Translation<typeof en>;
