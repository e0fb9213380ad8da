"""A table as format 2 stores it, just after the player was caught cheating. Never change the file."""

from pathlib import Path

from tests.offline.calling import Tab

SAVED = (Path(__file__).with_name("data") / "saved-2.json").read_text(encoding="utf-8")


def test_it_opens_with_the_false_card_back_in_the_hand_and_can_be_finished():
    tab = Tab(stored=SAVED, now=1_798_800_000)
    assert (" ".join(tab.game["hand"]), tab.game["bout"], tab.game["caught"]) == ("10C 10D KC KH KS", 2, [0])
    tab.play()
    assert len(tab.finished) == 1
