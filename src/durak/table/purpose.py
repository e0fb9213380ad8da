"""What a room is for, where its maker did not say."""

from durak.table import events as e

FIRST_LESSON = ("6S 8D 9C 10C 10D 6H", "6C AD QS KS 8C 7H")  # the learner's hand and the talon, in the first release


def guess_purpose(first_entry: list[e.Event]) -> e.Purpose:
    opened, last = first_entry[0], first_entry[-1]
    assert isinstance(opened, e.Opened)
    if isinstance(last, e.Dealt) and isinstance(last.cards, e.Layout):
        position = last.cards.position
        return "lesson" if (position.hands[0], position.talon) == FIRST_LESSON else "position"
    bots = sum(isinstance(event, e.BotSat) and event.bot is not None for event in first_entry)
    return "practice" if bots == opened.settings.seats - 1 else "friends"
