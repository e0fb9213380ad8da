export default {
  "lesson.title": "Lesson · {part} of {parts}",
  "lesson.attack":
    "Get rid of your cards: whoever is left holding some is the durak, the fool. You attack first. Tap the 6 of " +
    "spades, then press Attack.",
  "lesson.throwIn":
    "Beaten by a higher spade. Now you may throw in any rank that is on the table. Drag your 8 of diamonds up there.",
  "lesson.pass":
    "Beaten again. You could throw in your 9, but you never have to. Press Pass: the cards are discarded, and you " +
    "both draw up to six.",
  "lesson.cover":
    "Elektronik held out, and so attacks you. Cover the 7 with a higher card of its suit: tap the 9 of clubs, " +
    "then Defend.",
  "lesson.trump":
    "You have no spades. But the card under the talon makes hearts trumps, and any trump beats any other suit. " +
    "Cover with the 6 of hearts.",
  "lesson.lead":
    "You held out, so you attack. The talon is empty, and nobody draws any more. Lead your lowest card, the 6 of " +
    "clubs.",
  "lesson.nothingToAdd": "You have no 6 or 8 to throw in. Press Pass. In other games this is done for you.",
  "lesson.take":
    "No higher spade and no trump: you can’t beat this one. Press Take cards. It goes into your hand, and you " +
    "miss your attack.",
  "lesson.ace": "So Elektronik attacks again. Aces are high: cover the jack with yours.",
  "lesson.tens":
    "Taking has left you three tens, and cards of one rank attack well together. Start with the 10 of clubs.",
  "lesson.secondTen": "That cost Elektronik a trump. Throw in the 10 of diamonds.",
  "lesson.lastTen": "Elektronik takes, and you may still throw in. Play your last card to win!",
  "lesson.end":
    "That is all of Durak: attack, cover, trump, throw in and take. The book at the top of any table holds its " +
    "rules and some tips.",
  "lesson.finish": "Finish the lesson",

  sheet: "Rules: {preset}",
};
