"""The lobby's topics, and how news is published to them."""

from collections.abc import Iterable

from durak.server.web.context import AppContext

SEEKS = "lobby:seeks"
PRESENCE = "lobby:presence"  # the message is a player who has come, gone or hidden
# The messages on a player's topic: for their state alone, and for their list of people and their chat too.
STATE, EVERYTHING = "state", ""


def of_player(player: str) -> str:
    return f"lobby:player:{player}"


def of_chat(code: str) -> str:
    return f"lobby:chat:{code}"


def tell(context: AppContext, players: Iterable[str]) -> None:
    for player in set(players):
        context.topics.publish(of_player(player), STATE)
