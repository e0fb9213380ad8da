export default {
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
    "The deck has {deck} cards, and everyone gets {hand_size}. The rest are the talon. The card that lies face up" +
    " under it names the trump suit. {redeal, select, true {A hand that is all red, all black, or has five of one" +
    " suit is dealt again. } other {}}{next_lead, select, lowest_trump {The lowest trump leads.} left_of_dealer " +
    "{The lowest trump leads the first game; after a loss the durak deals, and the player on their left leads.} " +
    "other {The lowest trump leads the first game; after a loss the durak deals, and the first attack is on " +
    "them.}}",
  "sheet.deal.caption": "The {lowest} is the lowest card, and the ace the highest.",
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
  "sheet.spades": "Spades only by spades",
  "sheet.spades.text":
    "Only a higher spade beats a spade: a trump does not. When spades are trumps, this changes nothing.",
  "sheet.spades.caption": "The 10 beats the 9. Nothing but the ace of spades beats this king.",
  "sheet.throwIn": "Throwing in",
  "sheet.throwIn.text":
    "{crowd, select, false {The attacker} other {{throwers, select, all {All the defender’s opponents} neighbours" +
    " {The attacker and the defender’s other neighbour} attacker {Only the attacker} other {The attacker and the " +
    "nearest player on each side of them}}}} may add cards of {throw_in_ranks, select, table {any rank that is on" +
    " the table} other {the rank of an attack card, but not of a cover}}, {throw_in_order, select, free {at any " +
    "moment} other {{crowd, select, true {in turn, } other {}}once the defender has answered}}. An attack holds " +
    "at most {hand_size} cards{five_until_discard, select, true { (five until the first discard)} other {}}, and " +
    "never more than the defender had.",
  "sheet.throwIn.caption":
    "{throw_in_ranks, select, table {A queen on a 9 lets in both nines and queens.} other {A queen on a 9 lets in " +
    "nines, but no queens.}}",
  "sheet.noThrowIn": "No throwing in",
  "sheet.noThrowIn.text":
    "Nobody adds to an attack. The bout ends as soon as the defender has covered every card, or taken. A lead " +
    "never has more cards than the defender holds.",
  "sheet.noThrowIn.caption": "The 9 is beaten, and that is the whole bout.",
  "sheet.transfer": "Transfer",
  "sheet.transfer.text":
    "Before covering anything, the defender may add {transfer_cards, select, rank {one or more cards} other {a " +
    "card}} of the attack’s rank and pass the whole attack on to the next player, if that player holds enough " +
    "cards to answer it.{first_bout_transfer, select, false { Nobody transfers in the game’s first bout.} other " +
    "{}}",
  "sheet.transfer.caption":
    "{transfer_cards, select, rank {Two more nines send all three} other {A second 9 sends both}} on to the next " +
    "player.",
  "sheet.show": "Showing a trump",
  "sheet.show.text":
    "With the trump of the attack’s rank, the defender may transfer by only showing it. The card stays in their " +
    "hand, and can still be played. Each card can be shown once a bout.",
  "sheet.show.caption": "With hearts as trumps, a sight of their 9 sends the 9 of spades on alone.",
  "sheet.swap": "Swapping the trump",
  "sheet.swap.text":
    "Whoever holds the {lowest} of trumps may, on their turn, swap it for the face-up card under the talon, and " +
    "then play on. Once the {lowest} has been on the table, it can’t be swapped.",
  "sheet.swap.caption": "The {lowest} goes under the talon, and the ace into the hand.",
  "sheet.take": "Beaten, or taken",
  "sheet.take.text":
    "If every card is covered{throwers, select, none {} other { and nobody adds more}}, the cards are discarded " +
    "and the defender attacks next. A defender who can’t or won’t cover takes everything on the table, and misses" +
    " that attack. {throwers, select, none {} other {{throw_in_after_take, select, true {Cards may still be " +
    "thrown in after the word take.} other {Nothing can be thrown in after the word take.}}}}",
  "sheet.refill": "Drawing",
  "sheet.refill.text":
    "After each bout everyone draws up to {hand_size} cards while the talon lasts, clockwise from the player who " +
    "led{refill, select, defender_last {, and the defender last} other {}}.",
  "sheet.end": "The end",
  "sheet.end.text":
    "Once the talon is empty, a player with no cards is out. {last_defence, select, true {The defender " +
    "may still answer the last attack, and if that empties every hand, it is a draw.} other {The game ends the " +
    "moment the defender’s last opponent goes out, with no chance to answer.}}",
  "sheet.epaulettes": "Epaulettes",
  "sheet.epaulettes.text":
    "A durak who is left with an unbeaten {lowest} in the last attack wears it as an epaulette, up to two. They " +
    "are counted in the table’s tally, and change nothing else.",
  "sheet.epaulettes.caption": "The worst way to lose: one for each shoulder.",

  tips: "Tips",
  "tips.take": "Taking early costs little. While the talon lasts, a few extra cards are cheaper than a trump.",
  "tips.ranks": "Gather ranks. A pair or three of a kind makes an attack that is hard to beat.",
  "tips.trumps": "Save high trumps for the end, when nobody can draw and each one wins a bout.",
  "tips.neighbour":
    "When your right-hand neighbour defends, you can decide what comes next. If they hold out, they attack you; " +
    "add a card that makes them take, and the attack is yours instead.",
  keys: "Keyboard",
  "keys.text":
    "In your hand, ← and → move between cards, Space picks one and ↑ plays it. A attacks, D defends, R transfers," +
    " T takes and P passes. Where the rules allow, S shows a trump and W swaps one.",
};
