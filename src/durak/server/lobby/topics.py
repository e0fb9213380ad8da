"""The lobby's topics, and how news is published to them."""

from collections.abc import Iterable

from durak.server.web.context import AppContext

SEEKS = "lobby:seeks"
# The messages on a player's topic, for their state and for their list of people. An empty one stands for both.
STATE, PEOPLE, BOTH = "state", "people", ""


def of_player(player: str) -> str:
    return f"lobby:player:{player}"


def of_chat(code: str) -> str:
    return f"lobby:chat:{code}"


def tell(context: AppContext, players: Iterable[str], news: str = STATE) -> None:
    for player in set(players):
        context.topics.publish(of_player(player), news)
