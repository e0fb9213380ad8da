import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from durak.cli import app

BOTS = Path(__file__).with_name("contestants.py")
COMMAND = [sys.executable, "-m", "durak", "arena"]


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())


def arena(a, b, flags=""):
    return CliRunner().invoke(app, ["arena", a, b, "--jobs", "1", "--games", "4", "--seed", "1", *flags.split()])


def results(a, b, flags=""):
    run = arena(a, b, f"{flags} --json")
    assert run.exit_code == 0, run.output
    return json.loads(run.stdout)


def without_times(facts):
    return facts | {"time": {side: times["decisions"] for side, times in facts["time"].items()}}


def test_the_report_gives_the_score_the_elo_difference_and_the_time():
    facts = results("greedy", "novice", "--games 40")
    low, high = facts["score_interval"]
    assert facts["score"] == (facts["wins"] + facts["draws"] / 2) / 40
    assert facts["complete"]
    assert 0 < facts["time"]["a"]["choices"] < facts["time"]["a"]["decisions"]
    report = arena("greedy", "novice", "--games 40").stdout
    assert "greedy against novice: classic, 2 players" in report
    assert f"{facts['score']:.3f} (95%: {low:.3f} to {high:.3f})" in report
    assert f"Elo         {round(facts['elo']):+} (95%" in report
    assert report.count("ms a decision") == 2


def test_a_larger_table_reports_the_durak_rate_and_rounds_up_to_whole_deals():
    facts = results("random", "greedy", "--rules durok --games 21")
    assert (facts["players"], facts["deals"], facts["games"], facts["fair_share"]) == (5, 5, 25, 0.2)
    assert facts["durak_rate"] == pytest.approx(facts["losses"] / 25)
    assert facts["durak_rate"] > 0.4
    assert facts["elo"] < 0
    assert "where a fair share is 0.200" in arena("random", "greedy", "--rules durok").stdout


@pytest.mark.parametrize("table", ["", "--players 3", "--rules durok", "--rules transfer --players 6"])
def test_playing_each_deal_from_every_seat_cancels_the_luck(table):
    facts = results("greedy", "greedy", f"--games 20 {table}")
    assert (facts["score"], facts["elo"]) == (pytest.approx(0.5), pytest.approx(0, abs=1e-9))


def test_a_clean_sweep_has_no_finite_elo_difference():
    assert results("greedy", f"{BOTS}:Last")["elo"] is None
    assert "Elo         +inf" in arena("greedy", f"{BOTS}:Last").stdout
    assert "Elo         -inf" in arena(f"{BOTS}:Last", "greedy").stdout


def test_house_rules_and_efforts_can_be_given():
    flags = "--option transfer=True --option hand-size=5 --option lead=rank"
    assert results("novice@0.1", "greedy", flags)["options"]["hand_size"] == 5
    assert "classic, hand_size=5, lead=rank, transfer=true, 2 players" in arena("greedy", "greedy", flags).stdout


def test_a_seed_gives_the_same_results_in_any_number_of_processes():
    bots = f"{BOTS}:Seeded", f"{BOTS}:Unseeded"
    alone, shared = (without_times(results(*bots, f"--games 70 --jobs {jobs}")) for jobs in (1, 2))
    assert alone == shared
    assert without_times(results(*bots, "--games 70 --seed 2"))["time"] != alone["time"]


def test_a_bot_is_found_in_a_module_of_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "arena_guest.py").write_text(BOTS.read_text())
    monkeypatch.chdir(tmp_path)
    assert results("arena_guest:First", "arena_guest.py:First")["score"] == 0.5


def test_two_files_of_one_name_are_different_bots(tmp_path):
    for folder, index in ("old", 0), ("new", -1):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bot.py").write_text(f"class Bot:\n def choose(_, view): return view.legal_moves[{index}]")
    assert results(f"{tmp_path}/old/bot.py:Bot", f"{tmp_path}/new/bot.py:Bot")["score"] == 1


def test_what_a_bot_prints_stays_out_of_the_json():
    run = arena(f"{BOTS}:Chatty", "greedy", "--json")
    assert json.loads(run.stdout)["games"] == 4
    assert "thinking" in run.stderr


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        ("Crashing", "return 1 / 0"),
        ("Exiting", "SystemExit"),
        ("Cheating", "made the illegal move 'cover 2C with 3C'. You can play only your own cards"),
        ("Confused", "made the illegal move Card.parse("),
        ("Idle", "returned None on its own turn"),
    ],
)
def test_a_bot_at_fault_is_reported_with_the_position_and_the_move(bot, fault):
    run = arena(f"{BOTS}:{bot}", "greedy")
    assert run.exit_code == 1
    for part in f":{bot}, in seat 0 of deal 1,", fault, "Bout 1, trumps", "Legal moves: ", "--seed 1":
        assert part in run.stderr
    assert "match.py" not in run.stderr


def test_a_fault_in_a_worker_is_reported_alike():
    alone, shared = (arena("greedy", f"{BOTS}:Crashing", f"--jobs {jobs}") for jobs in (1, 2))
    assert (shared.exit_code, shared.stderr) == (1, alone.stderr)


def test_a_worker_that_dies_ends_the_match():
    run = arena(f"{BOTS}:Dying", "greedy", "--jobs 2 --json")
    assert (run.exit_code, json.loads(run.stdout)["complete"]) == (1, False)
    assert "A worker process died" in run.stderr


def test_a_bot_that_cannot_be_created_or_loaded_is_reported(tmp_path):
    assert "missing 1 required positional argument: 'weights'" in arena(f"{BOTS}:Needy", "greedy").stderr
    (tmp_path / "broken.py").write_text("import no_such_library")
    assert "No module named 'no_such_library'" in arena(f"{tmp_path}/broken.py:Bot", "greedy").stderr


@pytest.mark.parametrize(
    ("bot", "flags", "message"),
    [
        ("grandmaster", "", "'grandmaster' is not a bot. Choose from random, greedy"),
        ("novice@0", "", "An effort is a number above 0"),
        ("novice@nan", "", "An effort is a number above 0"),
        ("novice@fast", "", "not 'fast'"),
        ("nowhere.py:Bot", "", "There is no file 'nowhere.py'"),
        ("no.where:Bot", "", "There is no module 'no.where'"),
        (":Bot", "", "neither a module's name nor a file"),
        (f"{BOTS}:Nobody", "", "has no class named 'Nobody'"),
        (f"{BOTS}:Mute", "", "has no method choose"),
        (f"{BOTS}:First@0.5", "", "takes no effort="),
        ("greedy", "--rules poker", "'poker' is not a valid preset"),
        ("greedy", "--players 7", "need 42 cards"),
        ("greedy", "--option transfer", "written like transfer=true"),
        ("greedy", "--option deck=30", "Choose from 24, 32, 36, 52"),
        ("greedy", "--option name=x", "'name' is not a valid option"),
    ],
)
def test_a_bad_argument_gets_one_clear_line(bot, flags, message):
    run = arena(bot, "greedy", flags)
    assert (run.exit_code, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert message in run.stderr


@pytest.fixture
def stuck_match(request):
    """A match that has counted some deals, and in which a bot is stuck."""
    command = [*COMMAND, f"{BOTS}:Stuck", "greedy", "--jobs", str(request.param), "--json"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run that was started in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            assert process.stderr.readline() == "stuck\n"
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("stuck_match", [1, 2], indirect=True)
def test_ctrl_c_prints_the_results_so_far(stuck_match):
    os.killpg(stuck_match.pid, signal.SIGINT)  # a terminal signals the whole group
    out, errors = stuck_match.communicate(timeout=60)
    facts = json.loads(out)
    assert (stuck_match.returncode, errors.removeprefix("stuck\n")) == (130, "Stopped. These are the results so far.\n")
    assert (facts["complete"], facts["games"]) == (False, 2 * facts["deals"])
    assert 1 <= facts["deals"] < 200


@pytest.mark.parametrize("stuck_match", [2], indirect=True)
def test_workers_do_not_outlive_a_killed_arena(stuck_match):
    stuck_match.kill()
    # The pipes close only once the workers, which share them, are gone too.
    assert stuck_match.communicate(timeout=60)[0] == ""
