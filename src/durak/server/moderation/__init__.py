"""What staff do about players, tournaments and reports. The pages and `durak players` both call these functions."""

from durak.server.moderation.actions import act, appoint
from durak.server.moderation.finding import find_one, search
from durak.server.moderation.history import log_page
from durak.server.moderation.reports import open_reports
from durak.server.moderation.routes import setup
from durak.server.moderation.stats import by_day
from durak.server.moderation.titles import act_on_title

__all__ = ["act", "act_on_title", "appoint", "by_day", "find_one", "log_page", "open_reports", "search", "setup"]
