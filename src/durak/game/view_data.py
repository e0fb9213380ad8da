"""A view as plain JSON types, and back."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from durak.game.base_view import BaseView, Bookkeeping, Opening
from durak.game.bouts import Bout, Table
from durak.game.cards import CARD_BY_TEXT, Card, CardTuple, parse_suit, quoted
from durak.game.core.bits import CARD_COUNT
from durak.game.knowledge import AnyView
from durak.game.moves import Move, MoveTuple, Play
from durak.game.result import Result
from durak.game.rules import OPTIONS, Rules

T = TypeVar("T")

_WITHOUT_CHEATING = {"cheating_moves": [], "caught": [], "mistaken": [], "last_look": False}
_EXACT_IN_JSON = 2**53  # many languages read a number as a double, which holds every integer below this


def to_dict(view: BaseView) -> dict[str, Any]:
    last, result = view.last_bout, view.result
    return {
        "seat": view.seat,
        "preset": view.rules.name,
        "rules": view.rules.options(),
        "hand": list(map(str, view.hand)),
        "hand_sizes": list(view.hand_sizes),
        "table": _pairs(view.table),
        "trump": view.trump.value,
        "trump_card": view.trump_card and str(view.trump_card),
        "talon_size": view.talon_size,
        "discards": list(map(str, view.discards)),
        "known": [list(map(str, cards)) for cards in view.known],
        "attacker": view.attacker,
        "defender": view.defender,
        "taking": view.taking,
        "limit": view.limit,
        "turn": view.turn,
        "bout": view.bout,
        "throwers": list(view.throwers),
        "passed": list(view.passed),
        "out": list(view.out),
        "last_bout": last
        and {"table": _pairs(last.table), "attacker": last.attacker, "defender": last.defender, "taken": last.taken},
        "result": result
        and {
            "losers": list(result.losers),
            "out": list(result.out),
            "places": list(result.places),
            "epaulettes": result.epaulettes,
        },
        "history": [[seat, str(move)] for seat, move in view.history],
        "legal_moves": list(map(str, view.legal_moves)),
        "cheating_moves": list(map(str, view.cheating_moves)),
        "caught": list(view.caught),
        "mistaken": list(view.mistaken),
        "last_look": view.last_look,
        "bookkeeping": [*view._opening.hand_sizes, *view._opening[1:], *view._bookkeeping],
    }


def from_dict(data: Mapping[str, Any], kind: type[AnyView]) -> AnyView:
    if not isinstance(data, Mapping):
        raise ValueError(f"A view's data is a dict, as from to_dict, not {quoted(data)}")
    data = _WITHOUT_CHEATING | dict(data)

    def read(key: str, reader: Callable[[Any], T]) -> T:
        if key not in data:
            raise ValueError(f"The view has no {key}")
        try:
            return reader(data[key])
        except (ValueError, TypeError, KeyError) as error:
            raise ValueError(f"The view's {key} can't be {quoted(data[key])}: {error}") from None

    def seat(value: object) -> int:
        return _number(value, players)

    def last_bout(bout: Any) -> Bout:
        return Bout(_table(bout["table"]), seat(bout["attacker"]), seat(bout["defender"]), _flag(bout["taken"]))

    def result(given: Any) -> Result:
        places, epaulettes = _each(_number)(given["places"]), _number(given["epaulettes"])
        return Result(seats(given["losers"]), seats(given["out"]), places, epaulettes)

    def bookkeeping(given: Any) -> tuple[Opening, Bookkeeping]:
        numbers = _each(lambda value: _number(value, _EXACT_IN_JSON))(given)
        talon_size, attacking_seat, *rest = numbers[players:]
        return Opening(numbers[:players], talon_size, attacking_seat), Bookkeeping(*rest)

    if unknown := read("rules", lambda options: sorted({*options} - {*OPTIONS})):
        raise ValueError(f"This table has the rule {quoted(unknown[0])}, which this pydurak does not know. Upgrade it")
    name = read("preset", Rules.preset).name
    rules = read("rules", lambda options: Rules.preset(name, **options))
    sizes = read("hand_sizes", _each(_number))
    rules.check_players(players := len(sizes))
    seats, (opening, books) = _each(seat), read("bookkeeping", bookkeeping)
    if len(known := read("known", _each(_cards))) != players:
        raise ValueError(f"The view has {players} seats, but known cards for {len(known)}")
    return kind(
        seat=read("seat", _optional(seat)),
        rules=rules,
        hand=read("hand", _cards),
        hand_sizes=sizes,
        table=read("table", _table),
        trump=read("trump", parse_suit),
        trump_card=read("trump_card", _optional(_card)),
        talon_size=read("talon_size", _number),
        discards=read("discards", _cards),
        known=known,
        attacker=read("attacker", seat),
        defender=read("defender", seat),
        taking=read("taking", _flag),
        limit=read("limit", _number),
        turn=read("turn", _optional(seat)),
        bout=read("bout", lambda value: _number(value, 10**9)),
        throwers=read("throwers", seats),
        passed=read("passed", seats),
        out=read("out", seats),
        last_bout=read("last_bout", _optional(last_bout)),
        result=read("result", _optional(result)),
        history=read("history", lambda plays: tuple(Play(seat(who), Move.parse(move)) for who, move in plays)),
        legal_moves=read("legal_moves", _moves),
        cheating_moves=read("cheating_moves", _moves),
        caught=read("caught", seats),
        mistaken=read("mistaken", seats),
        last_look=read("last_look", _flag),
        _opening=opening,
        _bookkeeping=books,
    )


def _pairs(table: Table) -> list[list[str | None]]:
    return [[str(attack), str(cover) if cover else None] for attack, cover in table]


def _each(reader: Callable[[Any], T]) -> Callable[[Any], tuple[T, ...]]:
    return lambda items: tuple(map(reader, items))


def _optional(reader: Callable[[Any], T]) -> Callable[[Any], T | None]:
    return lambda value: None if value is None else reader(value)


def _number(value: object, below: int = CARD_COUNT + 1) -> int:
    if type(value) is not int or not 0 <= value < below:
        raise ValueError(f"{quoted(value)} is not a number from 0 to {below - 1}")
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{quoted(value)} is neither true nor false")
    return value


def _card(text: str) -> Card:
    return CARD_BY_TEXT.get(text) or Card.parse(text)


def _cards(texts: Any) -> CardTuple:
    return CardTuple(map(_card, texts))


def _moves(texts: Any) -> MoveTuple:
    return MoveTuple(map(Move.parse, texts))


def _table(pairs: Any) -> Table:
    return tuple((_card(attack), _optional(_card)(cover)) for attack, cover in pairs)
