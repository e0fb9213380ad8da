"""`game.parse`: from what a person types in a chat, in English or Russian, to the move that they mean."""

import re
from collections.abc import Sequence

from durak.game.base_view import BaseView
from durak.game.cards import SUIT_SYMBOLS, Card, Suit, first_repeated, format_cards, parse_cards, quoted, words_in
from durak.game.moves import Move
from durak.game.refusals import refuse

LONGEST_TEXT = 200

# Patterns for whole words, in lower case and with ё written as е.
KINDS = {
    "attack": r"attack|lead|throw|add|ход|хожу|(за|по)хожу|ходить|атак\w+|подки\w+|подбр\w+|кида\w+",
    "cover": r"cover|beat|defend|(по|от)?бью(сь)?|(по|от)?бить|отбива\w+|(по|на)?кр(ою|ыть)",
    "transfer": r"transfer|перев\w+",
    "take": r"take|pick|беру|брать|взя\w+|возьму|принима\w+|принял\w*|забира\w+",
    "pass": r"pass|done|пас|пасую|бит[оа]|отбой|хватит",
    "show": r"show|пока[зж]\w*|проездн\w+",
    "swap": r"swap|exchange|(по|об|за)?мен(яю|ять|а)?",
    "catch": r"catch|call|ловлю|лови(ть)?|пойма\w+",
    "cheat": r"cheat|мухл\w+|жульнич\w+",  # no move of its own: it lets the others be false
}
FILLERS = r"i|play|the|an|of|and|with|by|on|in|up|it|them|please|я|и|на|с|играю|кладу"
RANKS = {
    "2": r"two|deuce|двойк\w+",
    "3": r"three|тройк\w+",
    "4": r"four|четверк\w+",
    "5": r"five|пятерк\w+",
    "6": r"six|шест(ь|ерк\w+)",
    "7": r"seven|сем(ь|ерк\w+)",
    "8": r"eight|восемь|восьмерк\w+",
    "9": r"nine|девят(ь|к\w+)",
    "10": r"ten|десят(ь|к\w+)",
    "J": r"jack|вал[еь]т\w*",
    "Q": r"queen|дам(а|у|ы|е|ой)",
    "K": r"king|корол\w+",
    "A": r"ace|туз\w*",
}
SUITS = {"♣": r"clubs?|треф\w*|крест\w*", "♦": r"diamonds?|буб\w+", "♥": r"hearts?|черв\w+", "♠": r"spades?|пик\w*"}
TRUMPS = r"trumps?|козыр\w+"


def meaning_of(text: str, view: BaseView) -> tuple[Move, bool]:
    """The one move that fits the text, or else the likeliest for the rules to refuse. And whether it says to cheat."""
    kind, cards, cheats = _read(text, view.trump)
    if repeated := first_repeated(cards):
        raise refuse("repeated-card", card=repeated)
    moves: Sequence[Move] = view.legal_moves
    if cheats or kind == "catch":
        moves = [move for move in view.cheating_moves if (move.kind == "catch") == (kind == "catch")]
    fitting = [move for move in moves if kind in (None, move.kind) and _is_named(move, kind, cards)]
    if len(fitting) > 1:
        listed = ", ".join(map(str, fitting[:20])) + (f" and {len(fitting) - 20} more" if fitting[20:] else "")
        raise ValueError(f"{quoted(text)} could mean: {listed}")
    return fitting[0] if fitting else _likeliest(kind, cards, view), cheats


def _read(text: str, trump: Suit) -> tuple[str | None, list[Card], bool]:
    if len(" ".join(words_in(text))) > LONGEST_TEXT:
        raise ValueError(f"A move has at most {LONGEST_TEXT} characters")
    kinds, rest = set(), []
    for typed in words_in(re.sub(r"[.!?;:/+\"'«»()-]", " ", text)):
        word = typed.lower().replace("ё", "е")
        if kind := _look_up(word, KINDS):
            kinds.add(kind)
        elif not re.fullmatch(FILLERS, word):
            rest.append(_look_up(word, RANKS | SUITS) or _look_up(word, {SUIT_SYMBOLS[trump]: TRUMPS}) or typed)
    cheats = "cheat" in kinds
    kinds.discard("cheat")
    if kinds == {"show", "transfer"}:
        kinds = {"show"}  # as in "перевожу проездным"
    if len(kinds) > 1:
        raise ValueError(f"{quoted(text)} names more than one move: {', '.join(sorted(kinds))}")
    if not kinds and not rest:
        raise ValueError(f"{quoted(text)} names no move. Write a card, such as 6S, or take, or pass")
    return kinds.pop() if kinds else None, parse_cards(" ".join(rest)), cheats


def _look_up(word: str, patterns: dict[str, str]) -> str | None:
    return next((meaning for meaning, pattern in patterns.items() if re.fullmatch(pattern, word)), None)


def _is_named(move: Move, kind: str | None, cards: Sequence[Card]) -> bool:
    named = set(cards)
    if not named or named == set(move.cards):
        return True
    # A cover can also be named by both its cards, in either order, or after "cover" by its target.
    return named == {*move.cards, move.target} or (kind == "cover" and named == {move.target})


def _likeliest(kind: str | None, cards: list[Card], view: BaseView) -> Move:
    uncovered = [attack for attack, cover in view.table if cover is None]
    on_table = [card for card in cards if any(card in pair for pair in view.table)]
    own = [card for card in cards if card not in on_table]
    if kind is None and view.seat == view.defender and view.table:
        passes_on = view.rules.transfer and not on_table and all(card.rank == view.table[0][0].rank for card in own)
        kind = "transfer" if passes_on else "cover"
    if not cards and kind not in ("take", "pass"):
        raise ValueError(
            f"There is no card that you can {kind}{'' if kind in ('show', 'swap', 'catch') else ' with'} now"
        )
    if kind != "cover":
        return Move.parse(f"{kind or 'attack'} {format_cards(cards)}")
    if len(cards) == 2:
        target, card = cards if cards[1] in view.hand or cards[0] in on_table else cards[::-1]
    elif len(cards) > 2:
        raise ValueError("Cover one card at a time")
    elif on_table:
        raise ValueError(f"You can't cover {cards[0]} now")
    else:
        card = cards[0]
        target = max(uncovered, key=lambda attack: attack.suit == card.suit, default=card)
    return Move.parse(f"cover {target} with {card}")
