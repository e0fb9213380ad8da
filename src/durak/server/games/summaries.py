"""Stored games as a list shows them."""

from sqlalchemy import Connection

from durak.game.seating import team_number
from durak.protocol.replays import GameList, GameSeat, GameSummary
from durak.server.games.store import StoredGame, games_of
from durak.table import Shuffle, bot_title, rules_of

PAGE = 20


def latest_games(connection: Connection, player: str) -> GameList:
    """The first page, with the private games."""
    return game_list(games_of(connection, player, True, None, PAGE + 1), player)


def game_list(games: list[StoredGame], player: str) -> GameList:
    """Given one game more than a page, it says that there are more."""
    return GameList([_summary(game, player) for game in games[:PAGE]], more=len(games) > PAGE)


def game_seats(game: StoredGame) -> list[GameSeat]:
    rules = rules_of(game.play.dealt.preset, game.play.dealt.options)
    bots = [number for number, seat in enumerate(game.seats) if seat.bot]
    return [
        GameSeat(
            name=bot_title(bots.index(number) + 1) if seat.bot else seat.name or "",
            player=seat.player,
            bot=seat.bot,
            team=team_number(rules, len(game.seats), number),
            face=seat.face,
        )
        for number, seat in enumerate(game.seats)
    ]


def leavers(game: StoredGame) -> list[int]:
    return [number for number, seat in enumerate(game.seats) if seat.quit]


def _summary(game: StoredGame, player: str) -> GameSummary:
    seat = [seat.player for seat in game.seats].index(player)
    people = sum(not (each.bot or each.bot_account) for each in game.seats)
    left_to_bots = game.seats[seat].quit and not game.seats[seat].bot_account and people == 1
    return GameSummary(
        id=game.play.dealt.game,
        finished_at=game.finished_at,
        preset=game.play.dealt.preset,
        private=game.private,
        seats=game_seats(game),
        seat=seat,
        losers=[number for number, seat in enumerate(game.seats) if seat.lost],
        places=[seat.place for seat in game.seats],
        left=leavers(game),
        counted=isinstance(game.play.dealt.cards, Shuffle) and not left_to_bots,
    )
