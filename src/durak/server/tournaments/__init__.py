"""Tournaments: entrants, rounds of tables that the server opens, and standings. An evening is one with a start time.

This is the entrance, and other features import nothing else of the package. They hear of tournaments through the events
`TournamentAnnounced`, `TournamentStarted` and `TournamentEnded`, and a listener reads the rest with `title_of` and
`results_of`. A function that takes a `Connection` runs inside the caller's transaction, and whoever changes a
tournament calls `announce` after the commit.
"""

from aiohttp import web

from durak.server import site
from durak.server.events import PlayerChanged, PlayerLeaving
from durak.server.rooms import ROOMS
from durak.server.tournaments import attendance, organiser_routes, plans, routes
from durak.server.tournaments.asking import asker_of, changer_of, known_code, typed_code
from durak.server.tournaments.director import DIRECTOR, Director, announce
from durak.server.tournaments.feeds import FEEDS, Feeds
from durak.server.tournaments.lists import WAS_PLAYED, involves, of_season
from durak.server.tournaments.plans import locked_season, running_season, set_season
from durak.server.tournaments.results import Result, podium_of, results_of, results_of_season
from durak.server.tournaments.scoring import POINT, places_of
from durak.server.tournaments.store import (
    SEASON_IS_HIDDEN,
    SEASON_IS_LISTED,
    TAKEN_DOWN,
    free_code,
    is_banned,
    is_season,
)
from durak.server.tournaments.titles import Title, allowed_title, clean_title, previewer, rename, take_down, title_of
from durak.server.web.context import CONTEXT
from durak.table import CalledOff, Outcome

__all__ = [
    "POINT",
    "SEASON_IS_HIDDEN",
    "SEASON_IS_LISTED",
    "TAKEN_DOWN",
    "WAS_PLAYED",
    "Result",
    "Title",
    "allowed_title",
    "announce",
    "asker_of",
    "changer_of",
    "clean_title",
    "free_code",
    "involves",
    "is_banned",
    "is_season",
    "known_code",
    "locked_season",
    "of_season",
    "places_of",
    "podium_of",
    "previewer",
    "rename",
    "results_of",
    "results_of_season",
    "running_season",
    "set_season",
    "setup",
    "take_down",
    "title_of",
    "typed_code",
]


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[DIRECTOR] = director = Director(context, app[ROOMS])
    app[FEEDS] = feeds = Feeds(context)
    app.add_routes([*routes.routes, *organiser_routes.routes])
    site.add_preview(app, "/t/", previewer("tournament", title_of))
    context.loops.extend([director.follow_results, director.poll])
    context.events.in_commit(Outcome, director.game_finished)
    context.events.in_commit(CalledOff, director.table_called_off)
    context.events.after_commit(PlayerLeaving, lambda event: director.drop_player(event.player))
    context.events.after_commit(PlayerChanged, lambda event: feeds.player_changed(event.player))
    context.cleaners.update(tournaments=plans.delete_unplayed, tournament_sockets=attendance.delete_left_behind)
