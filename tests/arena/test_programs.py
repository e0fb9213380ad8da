import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from durak import arena
from tests.arena.contestants import First

EXAMPLE = Path(__file__).parents[2] / "examples/thrifty.mjs"


def program(*manner):
    return "exec:" + shlex.join([sys.executable, str(Path(__file__).with_name("program.py")), *manner])


@pytest.mark.parametrize(("manner", "jobs"), [("plain", 1), ("plain", 2), ("windows", 1)])
def test_a_program_plays_as_the_same_bot_in_python_does(manner, jobs):
    theirs, ours = (
        arena.run([bot, "novice"], "durok", 3, games=12, seed=1, jobs=count).to_dict()
        for bot, count in [(program(manner), jobs), (First, 1)]
    )
    assert (theirs["score"], theirs["time"]["a"]["decisions"]) == (ours["score"], ours["time"]["a"]["decisions"])


def test_a_programs_real_time_is_counted():
    results = arena.run([program("slow"), "greedy"], games=2, seed=1)
    times = results.to_dict()["time"]
    assert (times["a"]["clock"], times["b"]["clock"]) == ("real", "cpu")
    assert times["a"]["ms_per_decision"] >= 10
    assert "\nReal time   exec:" in str(results)


@pytest.mark.parametrize(
    ("manner", "message"),
    [
        (["exits"], "exited with status 3 instead of answering"),
        (["is-killed"], "was killed by signal 9"),
        (["says", "hello"], "answered 'hello', which is neither a move nor wait"),
        (["says", ""], "answered '', which"),
        (["says", os.fsdecode(b"\xff\x1b[2J")], r"answered '�\x1b[2J', which"),
        (["rambles"], "answered 'xxxx"),
        (["says", "wait"], "answered wait on its own turn"),
        (["says", "attack 2C"], "made the illegal move 'attack 2C'"),
    ],
)
def test_a_program_at_fault_is_named_with_the_position(manner, message):
    with pytest.raises(arena.BotFailure) as failure:
        arena.run({"mine": program(*manner), "theirs": "greedy"}, games=2, seed=1, timeout=60)
    assert str(failure.value).startswith(f"mine, in seat 0 of deal 1, {message}")
    assert "Legal moves: " in str(failure.value)


def test_a_program_that_never_answers_is_given_up():
    with pytest.raises(arena.BotFailure, match=r"gave no answer in 0\.2 s"):
        arena.run([program("deaf"), "greedy"], games=2, timeout=0.2)


@pytest.mark.parametrize(
    ("bot", "message"),
    [("exec:", "A command follows"), ("exec:no-such-bot", "no program 'no-such-bot'"), ("exec:a 'b", "closing quot")],
)
def test_a_bad_command_is_refused_at_once(bot, message):
    with pytest.raises(ValueError, match=message):
        arena.run([bot, "greedy"])


def test_a_worker_that_is_terminated_ends_its_program_first():
    command = [sys.executable, "-m", "durak", "arena", program("ends-its-worker"), "greedy", "--jobs", "2"]
    ended = subprocess.run(command, capture_output=True, timeout=30, check=False)  # the programs share its pipe
    assert b"A worker process died" in ended.stderr


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_stuck_program_and_its_children_end_with_the_arena(jobs):
    command = [sys.executable, "-m", "durak", "arena", program("hangs"), "greedy", "--jobs", jobs, "--timeout", "100"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler)
    ) as process:
        assert process.stderr.readline() == b"stuck\n"
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)  # the pipe closes only once all who share it are gone
    assert process.returncode == 130


@pytest.mark.parametrize("rules", ["classic", "durok"])
def test_the_javascript_example_beats_random_play(rules):
    results = arena.run([f"exec:node {shlex.quote(str(EXAMPLE))}", "random"], rules, 2, games=40, seed=1, timeout=60)
    assert results.to_dict()["score_interval"][0] > 0.5


def test_a_program_is_started_by_the_path_at_which_it_was_found(tmp_path, monkeypatch):
    script = tmp_path / "mybot"
    script.write_text(f"#!/bin/sh\nexec {program('plain').removeprefix('exec:')}\n")
    script.chmod(0o755)

    class Wanderer(First):
        def __init__(self):
            monkeypatch.setenv("PATH", os.defpath)

    monkeypatch.setenv("PATH", str(tmp_path))
    assert arena.run([Wanderer, "exec:mybot"], games=2, seed=1).to_dict()["games"] == 2
