"""The reasons for which a move can be refused. The codes are stable; the sentences may improve."""

from collections.abc import Mapping

from durak.game.cards import Card

REFUSALS: Mapping[str, str] = {
    "game-over": "The game is over",
    "you-are-out": "You are out of the game and have no more moves",
    "repeated-card": "{card} is named twice, and a card can be played only once",
    "not-in-hand": "You can play only your own cards, and {card} is not in your hand",
    "wait-for-lead": "The bout begins when the attacker leads",
    "must-lead": "The attacker has to begin the bout by leading a card",
    "lead-one-card": "At this table a lead is one card",
    "lead-one-rank": "The cards of a lead must all be of one rank",
    "lead-not-a-set": "A lead is cards of one rank, two pairs, or a full house",
    "lead-over-limit": "The defender can be attacked with no more than {limit} in this bout",
    "defender-cannot-attack": "The defender does not attack: cover, or take the cards",
    "defender-cannot-pass": "The defender does not pass: cover, or take the cards",
    "partner-defends": "You can't join an attack on your partner",
    "not-a-thrower": "At this table only the nearest players join an attack",
    "attacker-throws-alone": "At this table only the attacker throws in",
    "no-throw-ins": "At this table nobody throws in: a bout is the lead and its answer",
    "no-cards": "You hold no cards, so the bout goes on without you",
    "already-passed": "You have passed, and a pass lasts until the next cover or take",
    "wait-for-defender": "The defender has to answer first",
    "not-your-turn": "At this table players throw in by turns, and it is not yours yet",
    "throw-in-one-card": "Cards are thrown in one at a time",
    "limit-reached": "No more cards fit: the limit of this bout is {limit}",
    "rank-not-on-table": "Only a rank that is on the table can be thrown in, and {card} matches none",
    "rank-not-in-attack": "Only the rank of an attack card can be thrown in, and {card} matches none",
    "not-the-defender": "Only the defender can cover, transfer or take",
    "already-taking": "You have said take, and that is final",
    "nothing-to-answer": "Every attack card is covered, so there is nothing to answer",
    "not-an-attack-card": "A cover goes on an attack card, and {target} is not one",
    "already-covered": "{target} is already covered",
    "cover-too-low": "{card} does not beat {target}. A cover of the same suit must be higher",
    "cover-wrong-suit": "{card} does not beat {target}. Cover with a higher card of its suit, or with a trump",
    "needs-higher-trump": "{card} does not beat {target}. Only a higher trump beats a trump",
    "needs-higher-spade": "{card} does not beat {target}. At this table only a higher spade beats a spade",
    "no-transfers": "This table plays without transfers",
    "transfer-after-cover": "An attack can be transferred only before any card is covered",
    "transfer-in-first-bout": "At this table nobody can transfer in the first bout of a game",
    "transfer-one-card": "At this table a transfer is made with one card",
    "transfer-one-rank": "The cards of a transfer must all be of one rank",
    "transfer-wrong-rank": "A transfer needs the rank of an attack card, and {card} matches none",
    "transfer-to-nobody": "No opponent is left to transfer the attack to",
    "transfer-over-limit": "The next player can't be attacked with that many cards",
    "no-showing": "At this table showing a trump is not enough: to transfer, lay the card down",
    "show-needs-trump": "Only a trump transfers by being shown, and {card} has to be laid down",
    "already-shown": "A trump can be shown once a bout, so {card} now has to be laid down to transfer",
    "no-swaps": "At this table the face-up trump can't be swapped",
    "swap-needs-lowest-trump": "Only the deck's lowest trump can be swapped for the face-up card, and {card} is not it",
    "swap-without-talon": "The face-up card has been drawn, so there is nothing to swap for",
    "swap-after-play": "{card} has been on the table, so it can no longer be swapped",
    "swap-out-of-turn": "You can swap the lowest trump only on your own turn",
    "no-cheating": "This table plays without cheating, so there is nothing to catch",
    "already-caught": "You have been caught, so you have to play by the rules for the rest of the game",
    "already-mistaken": "You called a true card, so you can't catch again in this bout",
    "catch-needs-card": "Only a throw-in or a cover on the table can be caught, and {target} is neither",
    "catch-own-side": "You can't catch a card that you or your partner laid",
    "last-look": "The bout is ending: this is the last chance to catch a card, and nothing more is laid",
}
"""The sentence of each `IllegalMove`, by its code, with blanks for the `{card}`, `{target}` and `{limit}`."""


class IllegalMove(ValueError):
    """A move that could be read, but that the rules forbid. `code` names the rule.

    The rest fills the blanks of its sentence, in any language: the `card` at fault, the `target` of a cover, and the
    `limit` of the bout. Each is None where it does not apply.
    """

    def __init__(
        self, code: str, message: str, card: Card | None = None, target: Card | None = None, limit: int | None = None
    ) -> None:
        super().__init__(code, message)
        self.code, self.card, self.target, self.limit = code, card, target, limit

    def __str__(self) -> str:
        return str(self.args[1])


def refuse(code: str, card: Card | None = None, target: Card | None = None, limit: int | None = None) -> IllegalMove:
    sentence = REFUSALS[code]
    message = sentence.format(card=card, target=target, limit="one card" if limit == 1 else f"{limit} cards")
    return IllegalMove(code, f"{message}.", card, target, limit if "{limit}" in sentence else None)
