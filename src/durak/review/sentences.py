"""What was wrong with a move, in English. The browser has the same sentences in its catalogues."""

from durak.game import Move
from durak.game.cards import format_cards
from durak.review.verdicts import CauseCode, Decision, ErrorKind

# Each kind's name, and its sentence.
KINDS: dict[ErrorKind, tuple[str, str]] = {
    "took": ("Took instead of covering", "There was no need to take {on_table}: {instead} beats {target}."),
    "covered": ("Covered instead of taking", "Taking {on_table} was cheaper than spending {cards}."),
    "wrong-cover": ("Wrong cover", "Covering {target} with {instead} would have left a better hand."),
    "spent-trump": ("Spent a trump", "There was no need to spend a trump: {instead} would have done."),
    "saved-trump": ("Held back a trump", "A trump was worth spending here: {instead}."),
    "wrong-lead": ("Wrong lead", "{instead} was a stronger lead than {cards}."),
    "endgame-order": ("Endgame order", "With nothing left to draw, play {instead} before {cards}."),
    "missed-throw-in": ("Missed a throw-in", "{instead} could have been thrown in."),
    "needless-throw-in": ("Needless throw-in", "{cards} was worth keeping."),
    "wrong-throw-in": ("Wrong throw-in", "The card to throw in was {instead}, not {cards}."),
    "early-pass": ("Passed too early", "Wait to see what the others throw in before you pass."),
    "missed-transfer": ("Missed a transfer", "The attack could have been passed on with {instead}."),
    "needless-transfer": ("Needless transfer", "Passing the attack on with {cards} cost more than facing it."),
    "wrong-transfer": ("Wrong transfer", "Passing the attack on was right, but there was a better way to do it."),
    "missed-swap": ("Missed a swap", "{instead} could have been swapped for the face-up trump."),
    "needless-swap": ("Needless swap", "This was the wrong moment to swap {cards}."),
}
CAUSES: dict[CauseCode, str] = {
    "trump-given": "The defender was taking, and got the trump {card} for free.",
    "trump-spent": "There was no need to spend the trump {card}.",
    "opened-rank": "That let in {card}, which an attacker was known to have.",
    "high-cover": "{card} would have been enough.",
    "known-cover": "The defender was known to have {card} to beat it.",
    "kept-card": "The defender was taking, so {card} could have gone too.",
    "cannot-finish": "There was nothing to beat {card} with anyway.",
    "trump-kept": "Taking would have saved the trump {card}.",
    "matching-cover": "Covering with {card} puts no new rank on the table.",
    "unbeatable": "The defender had nothing that beats {card}.",
    "pair": "Then {card} could have been thrown in after it.",
    "lower-card": "Get rid of low cards like {card} first.",
}
# The causes whose sentence says all that the kind's does.
SAME_AS_KIND: dict[CauseCode, ErrorKind] = {
    "trump-spent": "spent-trump",
    "trump-kept": "covered",
    "kept-card": "missed-throw-in",
}


def sentence_for(decision: Decision) -> str:
    assert decision.kind and decision.better
    better = Move.parse("pass" if decision.better == "wait" else decision.better)
    sentences = [
        KINDS[decision.kind][1].format(
            cards=format_cards(Move.parse(decision.move).cards),
            instead=format_cards(better.cards),
            target=better.target,
            on_table=counted(decision.on_table, "card", "cards"),
        )
    ]
    if cause := decision.cause:
        if SAME_AS_KIND.get(cause.code) == decision.kind:
            sentences.clear()
        sentences.append(CAUSES[cause.code].format(card=cause.card))
    if decision.refutation:
        sentences.append(f"The opponent's answer: {decision.refutation}.")
    return " ".join(sentences)


def counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
