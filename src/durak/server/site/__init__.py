"""A site of one's own: its settings, logo, invitations and banned words, and the log of what its staff do."""

from durak.server.site.banned_words import allowed_name, holds_banned_word
from durak.server.site.invitations import admit
from durak.server.site.previews import Preview, add_preview, words
from durak.server.site.routes import setup
from durak.server.site.staff_log import log_action
from durak.server.site.store import allow_bots, bots_allowed, is_members_only, settings, staff_ids
from durak.server.site.text import clean_text, is_visible

__all__ = [
    "Preview",
    "add_preview",
    "admit",
    "allow_bots",
    "allowed_name",
    "bots_allowed",
    "clean_text",
    "holds_banned_word",
    "is_members_only",
    "is_visible",
    "log_action",
    "settings",
    "setup",
    "staff_ids",
    "words",
]
