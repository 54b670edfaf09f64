"""The arena, with real processes. Clocks are generous, except on the turn where a bot is meant to be late."""

import json
import shlex
import shutil
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import psutil
import pytest
from scipy.stats import binomtest

from sebulba_nb.core.basics import InputError
from sebulba_nb.core.intervals import wilson_interval
from sebulba_nb.core.machine import usable_cores
from sebulba_nb.game.maps import official_map
from sebulba_nb.matches.arena import run_arena
from sebulba_nb.matches.players import Fault, Player
from sebulba_nb.matches.race_files import simulate
from sebulba_nb.matches.referee import Fixture, Forfeit, Limits, Result, play_fixture
from sebulba_nb.matches.verdict import Report, SequentialTest

BOTS = Path(__file__).parent / "bots"
PATIENT = Limits(60, 60)
TURN = 4 * "0 0 0 0 0 1\n"
OPENING = "3\n2\n0 0\n5000 0\n" + TURN
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and scripts")


def bot(*arguments, script=BOTS / "racer.py"):
    return shlex.join([sys.executable, "-S", str(script), *map(str, arguments)])


def race(a, b, **settings):
    return play_fixture(Fixture((a, b), seed=934785373, limits=PATIENT, **settings))[0]


def report_of(wins, losses, draws=0, b_late=0):
    fixture, winners = Fixture(("a", "b"), 0), wins * [0] + losses * [1] + draws * [None]
    late = Result(fixture, 0, "forfeit", 0, (Forfeit(1, 1, "timeout", "no answer"),))
    return Report([Result(fixture, winner, "finish", 100) for winner in winners] + b_late * [late], 0, 1)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def family_in(folder):
    pids = [int(file.name) for file in folder.iterdir() if file.name.isdigit()]
    assert len(pids) >= 3
    return pids


def alive(pids):
    def running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [pid for pid in pids if running(pid)]


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (1, 1), (0, 200), (7, 20), (123, 200), (200, 200)])
def test_wilson_interval_is_scipys(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert wilson_interval(wins, games) == pytest.approx(tuple(expected))


def test_elo_counts_a_draw_as_half():
    figures = report_of(wins=70, losses=20, draws=10).as_dict()
    assert (figures["a"]["win_rate"], figures["score_a"]) == (0.7, 0.75)
    assert figures["elo_a_minus_b"] == pytest.approx(190.85, abs=0.01)  # 400 log10(3)
    assert figures["elo_interval_95"] == pytest.approx([112.9, 268.8], abs=0.1)  # scores 0.6570 and 0.8245


@pytest.mark.parametrize(("wins", "losses", "elo"), [(200, 0, 1041), (0, 200, -1041), (1, 0, 191)])
def test_a_clean_sweep_is_finite(wins, losses, elo):
    report = report_of(wins, losses)
    figures = json.loads(json.dumps(report.as_dict(), allow_nan=False))
    low, high = figures["elo_interval_95"]
    assert round(figures["elo_a_minus_b"]) == elo and low <= figures["elo_a_minus_b"] <= high
    assert f"capped at {abs(elo)}" in str(report)


@pytest.mark.parametrize(
    ("wins", "losses", "late", "rests", "words"),
    [
        (40, 0, 0, False, "A is stronger"),
        (
            19,
            0,
            21,
            False,
            "A is stronger, counting forfeits in 21 of 40 races; without them, 19 to 0: A is stronger",
        ),
        (
            10,
            9,
            21,
            True,
            "but this rests on forfeits in 21 of 40 races; without them, 10 to 9: too close to call",
        ),
        (
            0,
            20,
            20,
            True,
            "but this rests on forfeits in 20 of 40 races; without them, 0 to 20: B is stronger",
        ),
        (0, 0, 2, True, "too close to call, but this rests on forfeits in 2 of 2 races"),
    ],
)
def test_a_verdict_says_when_it_counts_forfeits(wins, losses, late, rests, words):
    report = report_of(wins, losses, b_late=late)
    figures = json.loads(json.dumps(report.as_dict()))
    assert str(report).endswith(words) and figures["rests_on_forfeits"] is rests
    rest = figures["without_forfeits"]
    assert (
        (rest["games"], rest["wins_a"], rest["wins_b"]) == (wins + losses, wins, losses) if late else not rest
    )


def test_a_match_that_stopped_early_is_held_to_its_own_test_without_its_forfeits():
    results, test = report_of(10, 0, b_late=6).results, SequentialTest()
    for result in results:
        test.add(result.winner)
    assert Report(results, 0, 1, test).as_dict()["rests_on_forfeits"]
    assert not Report(results, 0, 1).as_dict()["rests_on_forfeits"]


def test_a_match_and_its_replays(tmp_path):
    a, b, path, heard = bot("slow"), bot("crlf"), tmp_path / "races.jsonl", []
    path.write_text("an older file\n")
    report = run_arena(a, b, 3, 7, 100, replays=path, workers=999, on_race=heard.append, limits=PATIENT)
    saved, figures = [json.loads(line) for line in path.read_text().splitlines()], report.as_dict()
    assert list(simulate(path)) == saved and heard == report.results
    assert (tmp_path / "races-1.jsonl").read_text() == "an older file\n"
    assert [one["commands"] for one in saved] == [[a, b], [b, a], [a, b]]
    assert [one["winner"] for one in saved] == [1, 0, 1] and saved[0]["moves"][0][2].endswith(" yippée")
    assert saved[0]["seed"] == saved[1]["seed"] != saved[2]["seed"]
    for one in saved:
        assert (one["version"], one["max_thrust"], one["forfeits"]) == (1, 100, [])
        assert list(map(tuple, one["checkpoints"])) == official_map(one["seed"])
    assert (figures["a"]["wins"], figures["b"]["wins"], figures["endings"]["finish"]) == (0, 3, 3)
    assert figures["mean_turns"] == pytest.approx(sum(len(one["moves"]) for one in saved) / 3)
    assert figures["workers"] == min(usable_cores(), 3)


def test_the_seed_decides_the_races_and_workers_do_not(tmp_path):
    def races(seed, workers):
        run_arena(bot(), bot("crash", 5), 3, seed, 200, tmp_path / "races", workers, limits=PATIENT)
        return list(simulate(tmp_path / "races"))

    first = races(seed=1, workers=1)
    assert first == races(seed=1, workers=2) and first[0]["seed"] != races(seed=2, workers=1)[0]["seed"]
    assert [(len(one["states"]), one["forfeits"][0]["seat"]) for one in first] == [(4, 1), (4, 0), (4, 1)]


def test_the_summary_names_a_crash_and_escapes_it():
    report = run_arena(bot(), bot("crash", 2), games=2, workers=1, limits=PATIENT)
    assert report.as_dict()["a"]["forfeits"] == {} and "\x1b" not in str(report)
    said = r"2 crash, first in race 1, turn 2: exit code 3; stderr: \x1b[31m[bold]engine fire"
    assert said in str(report) and "60000 and 60000 ms in place of the site's time limits" in str(report)


@pytest.mark.parametrize(
    ("habit", "reason", "detail"),
    [
        ("crash", "crash", "exit code 3"),
        ("flood", "flood", "more than two lines"),
        ("endless", "flood", "more than 1024 bytes"),
        ("debug", "nonsense", "'got here'"),
        ("binary", "nonsense", r"\x00"),
        ("lower", "nonsense", "'0 0 boost'"),
        ("space", "nonsense", "100 '"),
        ("overdrive", "nonsense", "thrust 201 is outside 0 to 200"),
    ],
)
def test_misconduct_loses_the_race(habit, reason, detail):
    result = race(bot(habit, 3), bot(), swapped=True)
    [forfeit] = result.forfeits
    assert (result.winner, result.ending, forfeit.seat, forfeit.reason) == (1, "forfeit", 1, reason)
    assert forfeit.turn >= 3 and detail in forfeit.detail


def test_failing_on_the_same_turn_is_a_draw():
    assert race(bot("crash", 4), bot("debug", 4)).winner is None
    assert race(bot("crash", 5), bot("debug", 4)).winner == 0


@pytest.mark.parametrize(
    ("habit", "reason", "detail"),
    [("hang", "timeout", "no answer within 1000 ms"), ("abandon", "crash", "exit code 4")],
)
def test_silence(habit, reason, detail):
    with Player(bot(habit, 2)) as player, pytest.raises(Fault, match=f"{reason}: {detail}"):
        player.ask(OPENING, 60)
        player.ask(TURN, 1)


def test_later_turns_have_their_own_limit():
    result, _ = play_fixture(Fixture((bot("think", 1), bot("think", 2)), 0, limits=Limits(60, 0.25)))
    assert result.forfeits[-1].reason == "timeout" and (result.forfeits[-1].seat, result.turns) == (1, 1)
    assert result.first_turn[0] >= 0.3 and result.slowest_later_turn[1] >= 0.25


def test_the_default_clock_is_the_sites():
    figures = run_arena(bot("hang"), bot("crash"), games=1).as_dict()
    assert (figures["first_turn_limit_ms"], figures["later_turn_limit_ms"]) == (1000, 75)
    assert figures["a"]["slowest_first_turn_ms"] >= 1000 and figures["a"]["slowest_later_turn_ms"] is None
    assert figures["draws"] == 1 and list(figures["a"]["forfeits"]) == ["timeout"]


def test_time_is_charged_to_the_bot_that_spent_it():
    result = race(bot("think", 2), bot("idle"), swapped=True)
    assert result.slowest_later_turn[0] >= 0.3 and result.slowest_later_turn[0] > result.slowest_later_turn[1]


def test_a_bot_that_never_reads_does_not_block():
    deaf = shlex.join([sys.executable, "-c", "import time; time.sleep(120)"])
    with Player(deaf) as player, pytest.raises(Fault, match="timeout"):
        player.ask(1_000_000 * "0", limit=0.1)


def test_fifty_megabytes_of_stderr_cost_no_memory():
    tracemalloc.start()
    try:
        with Player(bot("shout")) as player:
            assert player.ask(OPENING, 60) == 2 * ["5000 0 100"]
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("reading", ["lines", "numbers"])
def test_a_silver_bot_is_named(reading):
    [forfeit] = race(bot(reading, script=BOTS / "silver.py"), bot()).forfeits
    assert forfeit.reason == "one_pod" and "Silver league" in forfeit.detail


def test_one_line_on_the_first_turn_is_named_as_silver():
    with Player(bot("single")) as player, pytest.raises(Fault, match=r"one_pod: .*Silver league"):
        player.ask(OPENING, 2)


def test_bots_get_one_thread_unless_the_user_chose(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    assert race(bot("threads"), bot()).forfeits[0].detail.endswith("3 and 1")


@posix_only
def test_paths_with_spaces_and_no_shell(tmp_path):
    script = Path(shutil.copy(BOTS / "racer.py", tmp_path / "my $bot; 2.py"))
    launcher = tmp_path / "my launcher"
    launcher.write_text(f"#!/bin/sh\nexec {bot('idle')}\n")
    launcher.chmod(0o755)
    result = race(bot(script=script), str(launcher))
    assert (result.winner, result.ending) == (0, "countdown")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"b": "./no-such-bot --fast"}, "no program './no-such-bot'"),
        ({"b": str(BOTS.parents[1] / "README.md")}, "name its interpreter"),
        ({"b": "python 'bot.py"}, "no closing quotation"),
        ({"b": " "}, "empty"),
        ({"games": 0}, "games: expected 1 to"),
        ({"workers": 0}, "workers: expected 1 or more"),
        ({"max_thrust": 150}, "max_thrust: expected 100"),
        ({"replays": BOTS / "absent" / "races.jsonl"}, "cannot be written"),
    ],
)
def test_a_match_that_cannot_start_is_refused(settings, message):
    with pytest.raises(InputError, match=message):
        run_arena(**{"a": bot(), "b": bot()} | settings)


@posix_only
def test_a_file_that_the_system_cannot_run_is_refused_and_old_replays_survive(tmp_path):
    script, old = tmp_path / "bot", tmp_path / "races.jsonl"
    script.write_text("print('no interpreter line')\n")
    script.chmod(0o755)
    old.write_text("precious")
    with pytest.raises(InputError, match="#! line"):
        run_arena(bot(), str(script), replays=old, limits=PATIENT)
    assert old.read_text() == "precious"


@pytest.mark.parametrize("habit", ["idle", "crash"])
def test_a_bots_family_does_not_outlive_its_race(tmp_path, habit):
    survivors = []

    def look(_):
        survivors.append(alive(family_in(tmp_path)))

    run_arena(bot(habit, 2, tmp_path), bot(), games=1, on_race=look, limits=PATIENT)
    assert survivors == [[]]


def test_an_error_in_the_callback_stops_the_match():
    before = psutil.Process().children()
    with pytest.raises(ZeroDivisionError):
        run_arena(bot("crash"), bot(), on_race=lambda _: 1 / 0, limits=PATIENT)
    assert psutil.Process().children() == before


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_nothing_outlives_an_interrupted_arena(tmp_path, name):
    script = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from sebulba_nb.matches.arena import Limits, run_arena\n"
        "run_arena(*sys.argv[1:], workers=1, limits=Limits(100, 100))"
    )
    command = [sys.executable, "-c", script, bot("hang", 1, tmp_path), bot()]
    with subprocess.Popen(command, cwd=BOTS.parents[1], stderr=subprocess.DEVNULL) as arena:
        try:
            assert eventually((tmp_path / "ready").exists)
            everyone = family_in(tmp_path) + [child.pid for child in psutil.Process(arena.pid).children()]
            assert alive(everyone) == everyone
            arena.send_signal(getattr(signal, name))
            assert arena.wait(30) != 0
        finally:
            arena.kill()
    assert eventually(lambda: not alive(everyone))


def test_importing_the_arena_is_light():
    script = "import sys, sebulba_nb.matches.arena; print(*{'torch', 'numba', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=BOTS.parents[1]).strip() == b""
