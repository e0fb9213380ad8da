import pytest

from tests.game.playthroughs import FOLDER, TABLES, playthrough


@pytest.mark.parametrize("name", TABLES)
def test_a_seeded_game_goes_as_its_text_says(name):
    assert playthrough(name).splitlines() == (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
