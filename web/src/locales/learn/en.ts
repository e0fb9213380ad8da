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
  "lesson.nothingToAdd": "You have no 6 or 8 to throw in, so the bout is over.",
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
  "sheet.goal": "The aim",
  "sheet.goal.text":
    "Get rid of your cards. {teams, select, true {The team that is left holding cards loses.} other {The last " +
    "player left holding any is the durak, the fool.}}",
  "sheet.teams": "Teams",
  "sheet.teams.text":
    "Every second player is your partner, and partners never attack each other. When one of you is out, the next " +
    "partner plays that seat’s turns.",
  "sheet.deal": "The deal",
  "sheet.deal.text":
    "The deck has {deck} cards, from {deck, select, 24 {9} 36 {6} other {2}} up to ace, and everyone gets " +
    "{hand_size}. The rest are the talon. The card that lies face up under it names the trump suit. {redeal, " +
    "select, true {A hand that is all red, all black, or has five of one suit is dealt again. } other " +
    "{}}{next_lead, select, lowest_trump {The lowest trump leads.} other {The lowest trump leads the first game; " +
    "after a loss, the player left of the dealer does.}}",
  "sheet.attack": "Attack",
  "sheet.attack.text":
    "The attacker plays at the next player on the left, and leads {lead, select, single {any one card} rank {one " +
    "card, or several of one rank} other {one card, several of one rank, two pairs, or a full house}}.",
  "sheet.attack.caption":
    "{lead, select, single {A lead of one card.} rank {A lead of two nines.} other {A lead of two pairs.}}",
  "sheet.defence": "Defence",
  "sheet.defence.text":
    "The defender covers each attack card with a higher card of its suit, or with any trump. Only a higher trump " +
    "beats a trump.",
  "sheet.defence.caption": "With hearts as trumps, even their 9 beats an ace of clubs.",
  "sheet.throwIn": "Throwing in",
  "sheet.throwIn.text":
    "{crowd, select, false {The attacker} other {{throwers, select, all {All the defender’s opponents} neighbours " +
    "{The attacker and the defender’s other neighbour} other {The attacker and the nearest player on each side of " +
    "them}}}} may add cards of {throw_in_ranks, select, table {any rank that is on the table} other {the rank of " +
    "an attack card, but not of a cover}}, {throw_in_order, select, free {at any moment} other {{crowd, select, " +
    "true {in turn, } other {}}once the defender has answered}}. An attack holds at most {hand_size} " +
    "cards{five_until_discard, select, true { (five until the first discard)} other {}}, and never more than the " +
    "defender had.",
  "sheet.throwIn.caption":
    "{throw_in_ranks, select, table {A queen on a 9 lets in both nines and queens.} other {A queen on a 9 lets in " +
    "nines, but no queens.}}",
  "sheet.transfer": "Transfer",
  "sheet.transfer.text":
    "Before covering anything, the defender may add a card of the attack’s rank and pass the whole attack on to " +
    "the next player, if that player holds enough cards to answer it.",
  "sheet.transfer.caption": "A second 9 sends both on to the next player.",
  "sheet.take": "Beaten, or taken",
  "sheet.take.text":
    "If every card is covered and nobody adds more, the cards are discarded and the defender attacks next. A " +
    "defender who can’t or won’t cover takes everything on the table, and misses that attack. " +
    "{throw_in_after_take, select, true {Cards may still be thrown in after the word take.} other {Nothing can be " +
    "thrown in after the word take.}}",
  "sheet.refill": "Drawing",
  "sheet.refill.text":
    "After each bout everyone draws up to {hand_size} cards while the talon lasts, clockwise from the player who " +
    "led{refill, select, defender_last {, and the defender last} other {}}.",
  "sheet.end": "The end",
  "sheet.end.text":
    "Once the talon is empty, a player with no cards is out. {last_defence, select, true {The defender " +
    "may still answer the last attack, and if that empties every hand, it is a draw.} other {The game ends the " +
    "moment the defender’s last opponent goes out, with no chance to answer.}}",

  tips: "Tips",
  "tips.take": "Taking early costs little. While the talon lasts, a few extra cards are cheaper than a trump.",
  "tips.ranks": "Gather ranks. A pair or three of a kind makes an attack that is hard to beat.",
  "tips.trumps": "Save high trumps for the end, when nobody can draw and each one wins a bout.",
  "tips.neighbour":
    "When your right-hand neighbour defends, you can decide what comes next. If they hold out, they attack you; " +
    "add a card that makes them take, and the attack is yours instead.",
  keys: "Keyboard",
  "keys.text":
    "In your hand, ← and → move between cards, Space picks one and ↑ plays it. A attacks, D defends, R transfers, " +
    "T takes and P passes.",
};
