"""All that offline play of release 0.1 kept in a browser's storage, by its keys. Never change the file."""

import json
from pathlib import Path

from durak import records
from tests.offline.calling import Tab, ask

STORAGE = json.loads((Path(__file__).with_name("data") / "storage-1.json").read_text(encoding="utf-8"))
WRITTEN_AT = 1_798_200_000


def test_its_table_opens_in_its_second_game_which_can_be_finished():
    tab = Tab(stored=json.dumps(STORAGE["durak.offline.room.ROOM"]), now=WRITTEN_AT + 86400)
    assert (" ".join(tab.game["hand"]), tab.game["bout"]) == ("3C 3H 7S JC AD", 7)
    assert [seat["chips"] for seat in tab.state["room"]["seats"]] == [-2, 1, 1]
    tab.play()
    assert (tab.state["room"]["games"], len(tab.finished)) == (2, 1)


def test_its_finished_game_replays():
    [finished] = STORAGE["durak.offline.games"]
    game = records.loads(finished["record"]).game()
    assert (len(game.history), list(game.result.losers)) == (109, finished["losers"])


def test_its_puzzles_keep_their_streak():
    progress = ask("puzzle_progress", WRITTEN_AT, tries=STORAGE["durak.offline.puzzles"])
    assert (progress["solved"], progress["streak"], progress["daily_solved"]) == (1, 1, True)
