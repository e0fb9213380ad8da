"""Guests, accounts, roles, mutes and bans, XP, ratings and rankings.

To show a player's name, read `players.c.name`. A ban empties it, so a banned player looks like a deleted one.
"""

from durak.server.players.auth import announce_change, close_if_revoked, player_of, session_of
from durak.server.players.blocks import Blocks, apart_from_caller, blocks_by_player, blocks_of
from durak.server.players.names import clean_name, made_up_name, username_key
from durak.server.players.personal_data import exported_rows
from durak.server.players.progress import lock_players, may_play_rated, rating_changes
from durak.server.players.rating import NEWCOMER
from durak.server.players.roles import CAN_SIGN_IN, lock_roles, may_act_on, set_role
from durak.server.players.routes import setup
from durak.server.players.sanctions import ban, lift, mute, refusal_of_banned, refuse_if_muted, reset_name, sanctions_of
from durak.server.players.sessions import create_link, hash_of, linked_player, open_session, spend_link
from durak.server.players.store import by_token, create, create_profile, me, name_of, profile, row_of
from durak.server.players.xp import level_at, reward
from durak.server.site import allowed_name, staff_ids
from durak.server.web.callers import Player

__all__ = [
    "CAN_SIGN_IN",
    "NEWCOMER",
    "Blocks",
    "Player",
    "allowed_name",
    "announce_change",
    "apart_from_caller",
    "ban",
    "blocks_by_player",
    "blocks_of",
    "by_token",
    "clean_name",
    "close_if_revoked",
    "create",
    "create_link",
    "create_profile",
    "exported_rows",
    "hash_of",
    "level_at",
    "lift",
    "linked_player",
    "lock_players",
    "lock_roles",
    "made_up_name",
    "may_act_on",
    "may_play_rated",
    "me",
    "mute",
    "name_of",
    "open_session",
    "player_of",
    "profile",
    "rating_changes",
    "refusal_of_banned",
    "refuse_if_muted",
    "reset_name",
    "reward",
    "row_of",
    "sanctions_of",
    "session_of",
    "set_role",
    "setup",
    "spend_link",
    "staff_ids",
    "username_key",
]
