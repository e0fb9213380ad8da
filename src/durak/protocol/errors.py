"""Every way in which the server says no. An illegal move has the code that the rules library gives it."""

from msgspec import Struct

# code: (HTTP status, English sentence)
ERRORS: dict[str, tuple[int, str]] = {
    "bad_request": (400, "The request could not be read."),
    "bad_message": (400, "The message could not be read."),
    "bad_move": (400, "The move could not be read."),
    "bad_name": (400, "A name needs 1 to 24 characters, and at least one that can be seen."),
    "name_not_allowed": (400, "That name is not allowed on this site."),
    "bad_username": (400, "A sign-in name needs 3 to 24 letters, digits, dots, dashes or underscores."),
    "bad_tournament_name": (400, "A tournament or a season needs a name of 1 to 60 characters."),
    "description_not_allowed": (400, "The description has a word that is not allowed on this site."),
    "bad_start_time": (400, "A start time is written in ISO 8601, such as 2030-01-04T19:00+01:00."),
    "start_without_offset": (400, "The start time needs its offset from UTC, such as +01:00 or Z."),
    "start_in_past": (400, "That start time is in the past."),
    "start_too_far": (400, "A start time can be at most a year away."),
    "no_start_time": (400, "That needs a tournament with a start time."),
    "bad_time_zone": (400, "There is no such time zone. Name one like Europe/Berlin."),
    "bad_password": (400, "A password needs 8 to 128 characters."),
    "bad_link": (400, "A link needs a web address, such as https://t.me/club."),
    "bad_logo": (400, "A logo must be a PNG, JPEG, WebP or GIF picture of at most 4096 by 4096 pixels."),
    "bad_rules": (400, "There are no such rules."),
    "bad_position": (400, "That position is impossible."),
    "bad_record": (400, "That record can't be opened."),
    "bad_seat": (400, "There is no such seat."),
    "unknown_bot": (400, "There is no such bot."),
    "deck_too_small": (400, "The deck is too small for that many players."),
    "too_few_seats": (400, "There are more players than seats."),
    "bad_chat": (400, "A message needs 1 to 200 characters."),
    "unknown_push_service": (400, "This site can't send notifications to that browser's push service."),
    "that_is_you": (400, "That is your own profile."),
    "join_first": (400, "The first message must be a join."),
    "bad_token": (401, "This session is unknown or has ended."),
    "wrong_password": (401, "The sign-in name or the password is wrong."),
    "bad_init_data": (401, "That launch data was not signed by Telegram for this site's bot, or is over a day old."),
    "bad_origin": (403, "Pages from other sites may not use this server."),
    "banned": (403, "The site's staff have banned this profile."),
    "muted": (403, "The site's staff have muted this profile."),
    "name_locked": (403, "The site's staff have reset your name. It can't be changed for 30 days after that."),
    "not_staff": (403, "Only the site's staff can do that."),
    "not_owner": (403, "Only an owner of the site can do that."),
    "staff_protected": (403, "Only an owner of the site can do that to staff."),
    "members_only": (403, "This site is for members only. Ask its staff for an invitation."),
    "bad_invitation": (403, "That invitation has expired, is used up or was revoked. Ask for a new one."),
    "bots_off": (403, "The site's staff have turned bots off."),
    "not_a_bot": (403, "Only a bot account can do that."),
    "not_for_bots": (403, "A bot account can't do that. It waits until people challenge it."),
    "no_bots": (403, "This tournament does not allow bots."),
    "not_host": (403, "Only the host can do that."),
    "not_seated": (403, "You have no seat at this table."),
    "removed": (403, "The host has removed you from this table."),
    "table_closed": (403, "You can't join this table."),
    "not_friend": (403, "Only friends can be invited."),
    "no_chat": (403, "Chat is for those who are seated at a private table."),
    "not_practice": (403, "Hints are for practice tables only."),
    "not_organiser": (403, "Only the organiser can do that."),
    "removed_from_tournament": (403, "The organiser has removed you from this tournament."),
    "tournament_closed": (403, "You can't join this tournament."),
    "rated_by_staff": (403, "Only the site's staff can make a tournament rated."),
    "title_locked": (403, "The site's staff have changed this name, and only they can change it again."),
    "not_duel": (403, "That can be done only in a game between two people."),
    "not_private": (403, "That can be done only at a private table."),
    "fixed_table": (403, "This table has no host, and that can't be done at it."),
    "host_protected": (403, "The host who is away can't be removed."),
    "not_found": (404, "There is nothing at this address."),
    "no_downloads": (404, "This site does not offer its games for download."),
    "player_not_found": (404, "There is no such player."),
    "room_not_found": (404, "No room has that code."),
    "game_not_found": (404, "There is no such finished game."),
    "tournament_not_found": (404, "No tournament has that code."),
    "season_not_found": (404, "No season has that code."),
    "bad_method": (405, "This address does not take that method."),
    "username_taken": (409, "That sign-in name is taken."),
    "already_claimed": (409, "This profile has a sign-in name already."),
    "no_password": (409, "This profile has no password yet."),
    "needs_account": (409, "Staff need a way to sign in. This player must first add a sign-in name and a password."),
    "last_owner": (409, "This is the site's last owner. Make somebody else an owner first."),
    "telegram_taken": (409, "This profile is connected to another Telegram account."),
    "telegram_only": (409, "Telegram is the only way into this profile. Add a sign-in name and a password first."),
    "room_full": (409, "Every seat at this table is taken."),
    "seat_taken": (409, "Somebody is sitting there."),
    "seats_empty": (409, "Fill every seat before the deal."),
    "not_waiting": (409, "That can be done only before the deal."),
    "not_playing": (409, "No game is being played."),
    "not_finished": (409, "That can be done only after a game."),
    "stale_game": (409, "That was meant for an earlier game."),
    "stale_bout": (409, "That bout is over."),
    "stale_pass": (409, "The table changed before your pass arrived."),
    "in_a_game": (409, "You are in a game with people. Finish it, or leave it."),
    "player_busy": (409, "Somebody at this table is in another game."),
    "no_hint": (409, "There is no move to suggest just now."),
    "nothing_to_gather": (409, "There are no cards to gather."),
    "nothing_to_claim": (409, "The game can be claimed only while a bot stands in for your opponent."),
    "too_soon": (409, "That player still has time."),
    "pauses_used": (409, "You have paused this game as often as one player may."),
    "shuffling": (409, "The cards are being shuffled."),
    "bad_cut": (409, "No shuffle is waiting for that cut."),
    "stale_move": (409, "A card was caught before your move arrived."),
    "paused": (409, "The game is paused."),
    "not_watching": (409, "That person is not watching this table."),
    "too_many_sockets": (409, "You have too many tables open. Close some of them."),
    "challenge_gone": (409, "That challenge is no longer open."),
    "table_waiting": (409, "Another table is waiting for you."),
    "list_full": (409, "That list is full. Remove somebody from it first."),
    "replaced": (409, "You have opened this table somewhere else."),
    "tournament_full": (409, "This tournament is full."),
    "tournament_over": (409, "This tournament is over."),
    "tournament_begun": (409, "This tournament has begun, so it can no longer be changed."),
    "not_entered": (409, "You have not joined this tournament."),
    "too_few_present": (409, "Too few entrants are here and free to play."),
    "season_over": (409, "This season has ended."),
    "season_full": (409, "A season has at most 200 evenings."),
    "evening_in_progress": (409, "One of this season's evenings is being played. Let it finish first."),
    "round_in_progress": (409, "This round is still being played."),
    "too_few_entrants": (409, "A tournament needs at least 3 entrants."),
    "too_many_rounds": (409, "A tournament has at most 20 rounds."),
    "room_expired": (410, "That room has expired."),
    "link_expired": (410, "That link has expired, or has been used already."),
    "too_large": (413, "That is too large."),
    "too_long_to_review": (413, "That game is too long to review here. `durak review` has no such limit."),
    "rate_limited": (429, "Too many requests. Wait a moment."),
    "internal": (500, "Something went wrong on the server."),
    "storage_failed": (503, "The server can't save anything just now. Try again."),
    "telegram_unreachable": (503, "The server can't reach Telegram just now. Try again in a moment."),
    "server_full": (503, "The server is full. Try again later."),
    "reviews_busy": (503, "Too many reviews are waiting. Try again in a few minutes."),
    "advice_busy": (503, "The server is too busy for advice just now. Try again in a moment."),
    "bot_warming_up": (503, "Elektronik is still warming up. Try again in a moment."),
}

# The socket is closed with this code when connecting again would not help.
CLOSE_FINAL = 4000


class Sanction(Struct):
    """A mute or a ban."""

    reason: str
    until: float | None
    """In seconds since 1970. Null for no end."""


class Problem(Struct):
    """The body of an HTTP error."""

    code: str
    message: str


class SanctionProblem(Problem):
    """The body of the errors `banned` and `muted`."""

    sanction: Sanction


class Error(Struct, tag="error"):
    """A refusal on the socket."""

    id: str | None
    """The command that was refused, or null when the error is about the socket itself."""
    code: str
    message: str


class Refused(Exception):
    """The server said no. `code` is stable, and the text says why."""

    def __init__(self, code: str, message: str | None = None) -> None:
        self.code = code
        self.message = message or ERRORS[code][1]
        super().__init__(self.message)

    def problem(self) -> Problem:
        return Problem(self.code, self.message)
