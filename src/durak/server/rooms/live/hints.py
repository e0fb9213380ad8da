"""The hint at a practice table."""

from msgspec.structs import astuple

from durak.protocol.errors import Refused
from durak.server.bots.advising import advise
from durak.server.rooms.busy import refuse_if_playing
from durak.server.web.context import AppContext
from durak.table import events as e
from durak.table.decisions import hint_view
from durak.table.room import Room

MOVES_SHOWN = 3


async def hint_for(context: AppContext, room: Room, player: str) -> e.Hinted:
    view = hint_view(room, player)
    await refuse_if_playing(context, player)
    try:
        advice = await advise(context.pool, view)
        move = advice[0].move
    except Refused as refusal:
        if refusal.code != "advice_busy":
            raise
        # Somebody is waiting at a table, so they get what a bot in their seat would.
        advice, move = [], str(await context.pool.choose("master", view) or "wait")
    if move == "wait":
        raise Refused("no_hint")
    return e.Hinted(move, [e.Advised(*astuple(each)) for each in advice[:MOVES_SHOWN]])
