"""A table as a pure state machine, with no I/O and no clock of its own. The server and offline play both run it.

Begin with `runner`. `decisions` and `hosting` turn a command into `events`, and `room` and `seating` apply them.
`agenda` says what happens if nobody acts, with `pacing` for bots and `looking` for tables with cheating. `judging`
gives a finished game its outcome, and `views` and `table_views` say what a socket may see.
The only chance is in `dealing`, and what it draws is written into the events.

The names below are all that the features around a table need.
"""

from durak.table.dealing import checked_rules, rules_of
from durak.table.events import Layout, Settings, Shuffle
from durak.table.frames import frames_of
from durak.table.hostless import Bot, Seating
from durak.table.old_logs import read_play
from durak.table.outcome import CalledOff, Outcome, SeatOutcome
from durak.table.play import Play
from durak.table.room import KEPT_IN_A_GAME
from durak.table.table import allows_rating
from durak.table.table_views import bot_title, wire_settings
from durak.table.views import bare_result, false_moves_of, game_state

__all__ = [
    "KEPT_IN_A_GAME",
    "Bot",
    "CalledOff",
    "Layout",
    "Outcome",
    "Play",
    "SeatOutcome",
    "Seating",
    "Settings",
    "Shuffle",
    "allows_rating",
    "bare_result",
    "bot_title",
    "checked_rules",
    "false_moves_of",
    "frames_of",
    "game_state",
    "read_play",
    "rules_of",
    "wire_settings",
]
