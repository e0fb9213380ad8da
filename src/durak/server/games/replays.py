"""A game laid open, move by move. Only finished games and records that somebody sent in come here."""

import re

from msgspec.structs import replace

from durak import records
from durak.fairness import commitment
from durak.game import Game, Result
from durak.game.rules import house_rules
from durak.game.seating import team_number
from durak.protocol.http import Position
from durak.protocol.replays import GameSeat, Replay, RevealedDeal
from durak.records.writing import opening_of
from durak.server.games.recording import record_of_game
from durak.server.games.store import StoredGame
from durak.server.games.summaries import game_seats, leavers
from durak.table import Play, Shuffle, bare_result, false_moves_of, frames_of, game_state


def replay_of_game(stored: StoredGame) -> Replay:
    play, game = stored.play, stored.play.game()
    text = record_of_game(stored)
    replay = _replay(game, play.dealt.game, game_seats(stored), stored.finished_at, revealed_deal(play), text)
    replay.left, replay.bot_moves, replay.clock_moves = leavers(stored), play.bot_moves, play.clock_moves
    replay.frames[-1].turn = None
    replay.frames[-1].result = replace(
        bare_result(Result((), game.out, ())),
        false_moves=false_moves_of(game),
        losers=[number for number, seat in enumerate(stored.seats) if seat.lost],
        places=[seat.place for seat in stored.seats],
        left=replay.left,
        absent=[number for number, seat in enumerate(stored.seats) if seat.absent],
        ending=play.ending,
        epaulettes=play.epaulettes,
    )
    return replay


def replay_of_record(record: records.Record) -> Replay:
    game = record.game()
    size = len(game.hands)
    names = record.players or [""] * size
    seats = [GameSeat(name, None, None, team_number(game.rules, size, seat)) for seat, name in enumerate(names)]
    deal, salt = None, record.salt if game.deck else None
    if game.deck and game.dealer is not None and salt:
        deal = RevealedDeal(list(map(str, game.deck)), game.dealer, game.rules.hand_size, salt, record.commitment)
        deal.secret, deal.cuts, deal.dealer_by_lot = record.secret, list(record.cuts), record.dealer_by_lot
    text = records.dumps(
        game,
        players=record.players,
        salt=salt,
        secret=record.secret,
        cuts=record.cuts or None,
        dealer_by_lot=record.dealer_by_lot,
        metadata=record.metadata,
        left=record.left,
        bot_moves=record.bot_moves,
        clock_moves=record.clock_moves,
    )
    if deal:
        # Keep the commitment that was sent. `dumps` works out a new one, which would hide an altered deck.
        as_sent = f'commitment = "{deal.commitment}"\n' if deal.commitment else ""
        text = re.sub(r"(?m)^commitment = .*\n", as_sent, text)
    replay = _replay(game, "", seats, None, deal, text)
    replay.left, replay.bot_moves, replay.clock_moves = map(list, (record.left, record.bot_moves, record.clock_moves))
    if result := record.result:
        replay.frames[-1].turn = None
        replay.frames[-1].result = replace(
            bare_result(result),
            left=replay.left,
            ending="cards" if game.result else "left",
            false_moves=false_moves_of(game),
        )
    return replay


def revealed_deal(play: Play) -> RevealedDeal | None:
    if not isinstance(cards := play.dealt.cards, Shuffle):
        return None
    deck = cards.deck.split()
    hand_size = int(play.dealt.options["hand_size"])
    deal = RevealedDeal(deck, cards.dealer, hand_size, cards.salt, commitment(deck, cards.salt))
    if cut := cards.cut:
        deal.secret, deal.cuts, deal.dealer_by_lot = cut.secret, cut.values, cut.dealer_by_lot
    return deal


def _replay(
    game: Game, game_id: str, seats: list[GameSeat], at: float | None, deal: RevealedDeal | None, record: str
) -> Replay:
    opening = game_state(game.rewound(), game_id)
    start = Position(**opening_of(game), moves=list(map(str, game.history)))
    return Replay(game.rules.name, house_rules(game.rules), seats, at, opening, frames_of(game), start, deal, record)
