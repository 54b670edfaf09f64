"""The round robin, the sequential test, and the referee that other people's tools drive."""

import json
import os
import random
import shlex
import subprocess
import sys
from pathlib import Path

import choix
import numpy as np
import psutil
import pytest
from conftest import SEBULBA
from scipy.special import beta

from sebulba_nb.cli import main
from sebulba_nb.matches.arena import run_arena
from sebulba_nb.matches.entrants import Command
from sebulba_nb.matches.race_files import simulate
from sebulba_nb.matches.referee import Fixture, Forfeit, Limits, Result
from sebulba_nb.matches.tournament import Tournament
from sebulba_nb.matches.verdict import Report, SequentialTest
from sebulba_nb.studies.compare import _race

RACER = Path(__file__).parent / "bots" / "racer.py"
PATIENT = ["--time-scale", "100"]


def bot(*arguments):
    return shlex.join([sys.executable, "-S", str(RACER), *map(str, arguments)])


def after(winners):
    test = SequentialTest()
    for winner in winners:
        test.add(winner)
    return test


def test_the_sequential_test_stops_where_the_bayes_factor_reaches_twenty():
    for losses in range(12):
        needed = next(n for n in range(losses, 99) if beta(n + 1, losses + 1) * 2 ** (n + losses) >= 20)
        record = losses * [0, 1, 1, 1, 0, 0] + (needed - losses) * [0, None]  # a split map is no evidence
        assert after(record[:-1]).stronger is None
        assert (after(record).stronger, after(record).maps) == (0, [needed, losses])
    assert after(16 * [1] + 100 * [0]).stronger == 1


def test_equal_bots_are_rarely_told_apart_even_when_each_map_suits_one_of_them():
    rng = random.Random(0)
    matches = ([winner for _ in range(300) for winner in 2 * [rng.randrange(2)]] for _ in range(1000))
    assert 10 <= sum(after(winners).stronger is not None for winners in matches) <= 50


@pytest.mark.slow
def test_stopping_early_keeps_only_the_races_that_counted(tmp_path):
    before, path = psutil.Process().children(), tmp_path / "races.jsonl"
    report = run_arena(bot("crash"), bot(), 200, replays=path, limits=Limits(60, 60), stop_early=True)
    figures = report.as_dict()
    assert (figures["games"], figures["stronger"], len(list(simulate(path)))) == (16, "b", 16)
    assert "B is stronger, by the sequential test (maps: 0 to 8)" in str(report)
    assert psutil.Process().children() == before


def test_ratings_agree_with_choix():
    wins = {(0, 1): (700, 300), (0, 2): (1800, 200), (1, 2): (400, 150)}
    fixture = Fixture(("a", "b"), 0)
    matches = {
        pair: Report([Result(fixture, winner, "finish", 1) for winner in won * [0] + lost * [1]], 0, 1)
        for pair, (won, lost) in wins.items()
    }
    games = [game for (a, b), (won, lost) in wins.items() for game in won * [(a, b)] + lost * [(b, a)]]
    expected = choix.ilsr_pairwise(3, games) * 400 / np.log(10)
    standings = Tournament(("x", "y", "z"), matches).as_dict()["bots"]
    assert [one["rating"] for one in standings] == pytest.approx(expected, abs=0.5)
    assert [(one["command"], one["games"]) for one in standings] == [("x", 3000), ("y", 1550), ("z", 2550)]


def test_a_round_robin(tmp_path, capsys):
    bots, path = [bot("crash", 3), bot(), bot("debug", 6)], tmp_path / "races.jsonl"
    path.write_text("an older file\n")
    assert main(["arena", *bots, "--games", "2", "--replays", str(path), "--json", *PATIENT]) == 0
    figures = json.loads(capsys.readouterr().out)
    standings = [(one["label"], one["score"], one["forfeits"]) for one in figures["bots"]]
    assert standings == [("B", 1, 0), ("C", 0.5, 2), ("A", 0, 4)]
    assert [one["wins_by_forfeit"] for one in figures["bots"]] == [4, 2, 0] and figures["rests_on_forfeits"]
    assert [match["labels"] for match in figures["matches"]] == [["A", "B"], ["A", "C"], ["B", "C"]]
    races = list(simulate(path))
    assert len(races) == 6 and len({race["seed"] for race in races}) == 1


def test_a_round_robins_table_says_what_it_owes_to_forfeits():
    raced = Result(Fixture(("a", "b"), 0), 0, "finish", 1)
    crashed = Result(raced.fixture, 0, "forfeit", 1, (Forfeit(1, 2, "crash", "exit code 3"),))
    matches = {(0, 1): Report(8 * [raced], 0, 1), (0, 2): Report(8 * [crashed], 0, 1)}
    lines = str(Tournament(("x", "y", "z"), matches)).splitlines()
    assert lines[-5:] == [
        "A v B  8 to 0: A is stronger",
        "A v C  8 to 0: A is stronger, but this rests on forfeits in 8 of 8 races",
        "",
        "The ratings count forfeits in 8 of 16 races.",
        "C forfeited by crash: exit code 3",
    ]


def test_a_comparison_counts_forfeits_and_names_the_bot():
    said, broken = [], bot("crash", 2)
    scores, forfeited = _race([Command(bot()), Command(bot("idle"))], [Command(broken)], 2, 200, said.append)
    assert (scores.tolist(), forfeited.tolist()) == ([[0, 1, 1], [0, 0, 1]], [2, 2])
    assert said[0] == "The win rates count forfeits in 4 of 6 races."
    assert len(said) == 2 and said[1].startswith(f"{broken} forfeited by crash") and "\x1b" not in said[1]


def test_two_bots_get_the_report_of_a_match(capsys):
    assert main(["arena", bot(), bot("crash"), "--games", "1", "--json", *PATIENT]) == 0
    assert json.loads(capsys.readouterr().out)["a"]["wins"] == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([bot()], "expected 2 to 26 bots"),
        (27 * [bot()], "expected 2 to 26 bots"),
        ([bot("hang"), bot(), "./absent", *PATIENT], "no program './absent'"),
        ([bot(), bot(), "--time-scale", "nan"], "time scale"),
    ],
)
def test_a_round_robin_that_cannot_finish_does_not_start(arguments, message, capsys):
    assert main(["arena", *arguments]) == 2 and message in capsys.readouterr().err


def test_the_referee_as_a_process(tmp_path):
    log = tmp_path / "game 1.json"
    command = [
        sys.executable,
        "-c",
        "import sys; from sebulba_nb.cli import main; sys.exit(main())",
        "referee",
    ]
    command += ["-p1", bot("idle"), "-p2", bot(), "-d", "seed=934785373", "-l", str(log), *PATIENT]
    done = subprocess.run(command, capture_output=True, text=True, cwd=RACER.parents[2])
    assert (done.returncode, done.stdout, done.stderr) == (0, "0\n1\n", "")
    written = json.loads(log.read_text())
    assert (written["scores"], written["errors"]) == ({"0": 0, "1": 1}, {"0": [], "1": []})
    assert written["checkpoints"] == [[11506, 6100], [9112, 1855], [5027, 5287]]
    assert list(simulate(log)) == [written]


@pytest.mark.parametrize(
    ("habits", "scores"),
    [((("crash", 2), ()), "-1 1"), (((), ("debug", 2)), "1 -1"), ((("crash", 2), ("debug", 2)), "-1 -1")],
)
def test_a_forfeit_is_a_negative_score(habits, scores, tmp_path, capfd):
    players, log = ["-p1", bot(*habits[0]), "-p2", bot(*habits[1])], tmp_path / "log"
    assert main(["referee", *players, "-seed", str(-(2**63)), "-l", str(log), *PATIENT]) == 0
    assert capfd.readouterr() == (scores.replace(" ", "\n") + "\n", "")
    for seat, errors in json.loads(log.read_text())["errors"].items():
        assert any("Forfeit on turn 2" in text for text in errors) == bool(habits[int(seat)])


@pytest.mark.parametrize("arguments", [[], ["--max-thrust", "100"], ["-o", "-p1", bot(), "-p2", bot()]])
def test_brutaltesters_old_mode_is_refused_in_one_line(arguments, capsys):
    assert main(["referee", *arguments]) == 2
    said = capsys.readouterr()
    assert said.out == "" and said.err.count("\n") == 1 and "drop -o" in said.err


def test_a_draw_is_level_and_the_log_may_be_the_null_device(capsys):
    assert main(["referee", "-p1", bot("idle"), "-p2", bot("idle"), "-l", os.devnull, *PATIENT]) == 0
    assert capsys.readouterr().out == "0\n0\n" and not Path(os.devnull).is_file()


def test_the_log_replaces_only_the_last_log_or_an_empty_file(tmp_path, capfd):
    log = tmp_path / "game.json"
    command = ["referee", "-p1", bot("crash", 1), "-p2", bot(), "-l", str(log), *PATIENT]
    log.touch()
    assert main([*command, "-seed", "1"]) == main([*command, "-seed", "2"]) == 0
    assert list(tmp_path.iterdir()) == [log] and json.loads(log.read_text())["seed"] == 2
    log.write_text("my notes")
    assert main(command) == 0 and capfd.readouterr().err == ""
    assert Path(json.loads(log.read_text())["kept"]).read_text() == "my notes"


@pytest.mark.skipif(os.name != "posix", reason="it needs /dev/stdout")
@pytest.mark.parametrize(
    "command",
    [
        ["referee", "-p1", bot("crash", 1), "-p2", bot(), "-l"],
        ["arena", bot("crash", 1), bot(), "--games=1", "--replays"],
    ],
    ids=["referee", "arena"],
)
def test_a_race_can_go_to_standard_output_that_is_sent_to_a_file(command, tmp_path):
    (link := tmp_path / "stdout").symlink_to("/dev/stdout")  # so that a fault moves only our link
    with (out := tmp_path / "out").open("a") as file:
        subprocess.run([*SEBULBA, *command, str(link), *PATIENT], stdout=file, check=True)
    assert link.is_symlink() and sorted(tmp_path.iterdir()) == [out, link]
    assert json.loads(out.read_text().splitlines()[0])["forfeits"][0]["reason"] == "crash"


def test_the_log_keeps_a_bounded_end_of_each_bots_stderr(tmp_path, capfd):
    log = tmp_path / "log"
    assert main(["referee", "-p1", bot("shout"), "-p2", bot("crash", 3), "-l", str(log), *PATIENT]) == 0
    errors = json.loads(log.read_text())["errors"]
    assert errors["0"] == [10**6 * "x"] and errors["1"][0].startswith("warming up")
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-p2", "./absent"], "no program './absent'"),
        (["-p2", bot(), "-d", "seed=1.5"], "expected seed=N"),
        (["-p2", bot(), "-d", "seed=1", "-seed", "2"], "different seeds"),
    ],
)
def test_a_race_that_cannot_start_has_a_fail_cause(arguments, message, tmp_path, capsys):
    log = tmp_path / "log"
    assert main(["referee", "-p1", bot(), *arguments, "-l", str(log), *PATIENT]) == 2
    said = capsys.readouterr()
    assert said.out == "" and message in said.err and message in json.loads(log.read_text())["failCause"]
