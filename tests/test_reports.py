"""The reports on how agents drive, on who beats whom, and on a folder of runs."""

import json
import os
import shutil
from dataclasses import replace
from functools import partial
from html import escape
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.compiler.kernels import to_records
from sebulba_nb.game.maps import layout_in, layout_of, map_seeds, official_map
from sebulba_nb.game.physics import new_race
from sebulba_nb.game.rules import BOOST, SHIELD
from sebulba_nb.matches.entrants import Function
from sebulba_nb.matches.habits import habits_of, side_by_side
from sebulba_nb.matches.positions import positions_of
from sebulba_nb.population.trials import cross_play, duel, meet
from sebulba_nb.studies.cycles import cycles, nash_mixture
from sebulba_nb.studies.driving import Driving

OPENINGS = {"rock": 10, "paper": 40, "scissors": 70, "idler": 0}
BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}


def player(sign):
    """A bot that shows its sign by its first thrust, and then gives up if it has met the sign that beats it."""
    race_on = sb.Scripted(style="racers").bot_maker()()
    gave_up = [sign == "idler"]

    def bot(race):
        race_on(race)
        if race.turn == 1 and sign in BEATEN_BY:
            speed = np.hypot(race.pods[2].vx, race.pods[2].vy)
            gave_up[0] = abs(speed - 0.85 * OPENINGS[BEATEN_BY[sign]]) < 5
        for pod in race.pods[:2]:
            pod.thrust = OPENINGS[sign] if race.turn == 0 else 0 if gave_up[0] else pod.thrust

    return bot


def named(name, make):
    def made():
        return make()

    made.__name__ = name
    return Function(made)


def test_a_planted_cycle_is_found_with_its_mixture_and_drawn(tmp_path):
    matrix = sb.payoffs(*(named(sign, partial(player, sign)) for sign in OPENINGS), games=8)
    assert matrix.cycles == [("rock", "scissors", "paper")]
    assert matrix.standings.nash.tolist() == pytest.approx([1 / 3, 1 / 3, 1 / 3, 0])
    assert np.ptp(matrix.standings.rating[:3]) < 1e-3  # so the ratings show nothing of it
    assert "A cycle: rock beats scissors beats paper beats rock." in str(matrix)
    figure = sb.plots.payoff(matrix)
    assert len(figure.data[1].x) == len(matrix.upsets) == 3
    saved = pd.read_csv(sb.plots.save(figure, tmp_path / "cycle.svg")[1], index_col=0)
    assert (saved.loc["rock", "scissors"], saved.loc["rock", "paper"]) == (1, 0)


@pytest.mark.parametrize("seed", range(20))
def test_nobody_beats_the_mixture_and_a_cycle_is_found_whenever_there_is_one(seed):
    rng = np.random.default_rng(seed)
    count = rng.integers(2, 9)
    upper = np.triu(rng.uniform(-0.5, 0.5, (count, count)), 1)
    wins = 0.5 + upper - upper.T
    mixture = nash_mixture(wins)
    assert mixture.sum() == pytest.approx(1) and (wins @ mixture).max() == pytest.approx(0.5)
    beats = wins > 0.65
    found = cycles(beats, rng.normal(size=count))
    assert bool(found) == np.linalg.matrix_power(beats.astype(int), count).any()
    assert all(beats[cycle, np.roll(cycle, -1)].all() for cycle in found)


def test_agents_that_take_roles_differently_each_keep_their_own_way_in_a_round_robin():
    fixed = sb.find_agent("champion")
    by_lead = replace(fixed, settings=fixed.settings.changed({"run.roles": "lead"}))
    assert cross_play([fixed, by_lead], 60)[0, 1] == duel(fixed, by_lead, 60) != 30


def ritual():
    """Its runner boosts on turn 5 and shields on every tenth, and its blocker never moves."""
    race_on = sb.Scripted(style="racers").bot_maker()()

    def bot(race):
        race_on(race)
        runner, blocker = race.pods[:2]
        runner.thrust = BOOST if race.turn == 4 else SHIELD if race.turn % 10 == 9 else 200
        blocker.thrust = 0

    return bot


def test_planted_habits_are_reported_from_both_seats():
    report = sb.driving(named("ritual", ritual), against=sb.Scripted(style="statues"), games=4)
    habits = report.values.ritual
    assert (habits.boosts, habits.boost_turn, habits.blocker_shields) == (1, 5, 0)
    assert 9 < habits.runner_shields <= 10 and habits.waiting > 90
    assert habits.won_countdown == 100 and np.isnan(habits.enemy_lap)
    seed = map_seeds(1, 0)[0]
    on_the_grid = new_race(official_map(seed)).pods[1]
    assert report.waits.iloc[0].tolist() == [layout_of(seed), on_the_grid.x, on_the_grid.y, "ritual"]


def test_laps_and_pins_are_those_that_a_turn_by_turn_count_gives():
    positions = positions_of(sb.record("champion", "champion", seed=3).as_replay())
    habits = habits_of(side_by_side(2 * [to_records(positions)])).value
    best_laps = []
    pins = 0
    for runner, enemies in ((0, (2, 3)), (2, (0, 1))):
        ends = [0] + [
            now.turn
            for before, now in pairwise(positions)
            if now.pods[runner].passed > before.pods[runner].passed
            and now.pods[runner].passed % now.size == 0
        ]
        best_laps.append(np.diff(ends).min())
        for before, now in zip(positions, positions[20:], strict=False):
            pod = now.pods[runner]
            gap = min(np.hypot(now.pods[k].x - pod.x, now.pods[k].y - pod.y) for k in enemies)
            pins += before.pods[runner].to_go - pod.to_go < 2000 and gap < 2500
    assert habits.fastest_lap == np.mean(best_laps)
    assert habits.pinned == pytest.approx(100 * pins / (2 * positions[-1].turn)) and pins > 0


def test_a_report_on_agents_agrees_with_the_trainers_own_tallies():
    agent = sb.find_agent("champion", 200)
    totals = meet(agent, agent, 20)
    habits = sb.driving(agent, games=20).values.iloc[:, 0]
    assert habits.force_taken == pytest.approx(totals.score("runner_impulse"))
    assert habits.force_given == pytest.approx(totals.score("blocker_impulse"))
    assert habits.won_finish == 100 * totals.score("finishes") > 0


def test_a_habit_appears_when_it_is_half_way_for_good_and_only_beyond_luck():
    values = pd.DataFrame(
        [[0, 8, 2, 6, 10], [90, 80, 50, 50, 50], [5, 9, 9, 9, 6]], ["boosts", "lap", "pinned"]
    )
    report = Driving(values, 0 * values + 1, pd.DataFrame(), "", 2, 200, [1, 2, 3, 4, 5])
    assert report.appeared.to_dict() == {"boosts": 4, "lap": 3}


def test_a_layout_is_known_from_any_map_that_is_drawn_from_it():
    assert [layout_in(official_map(seed)) for seed in range(0, 10**9, 10**7)] == [
        layout_of(seed) for seed in range(0, 10**9, 10**7)
    ]


NAME = "=&lt;mine" if os.name == "nt" else "=<b>mine"  # Windows allows no < in a name


@pytest.fixture
def folder(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(trained, tmp_path / "runs" / NAME)
    return tmp_path


def said(capsys, *words):
    assert main(list(words)) == 0
    return capsys.readouterr().out


def test_the_commands_report_draw_and_keep_a_runs_name_as_text(folder, capsys):
    run = f"runs/{NAME}"
    past = said(capsys, "driving", run, "--generations", "2", "--games", "4", "--out", "past.pdf")
    assert "appeared by" in past and pd.read_csv("past-table.csv").minutes.nunique() == 2
    pair = said(
        capsys, "driving", run, "--agent", "0", "--agent", "1", "--games", "4", "--out", "pair.png", "--json"
    )
    assert list(json.loads(pair)["values"]) == [f"{NAME} agent 0", f"{NAME} agent 1"]
    matrix = json.loads(said(capsys, "payoffs", run, "champion", "--games", "4", "--out", "m.svg", "--json"))
    assert matrix["wins"]["champion"][run] == 1 == matrix["standings"]["champion"]["nash"]
    assert escape(NAME) in (folder / "m.svg").read_text(encoding="utf-8")
    assert set(pd.read_csv("pair-table.csv").series.str[:2]) == {"'="}
    said(capsys, "driving", "champion", "--games", "60", "--waits", "waits.png")
    assert len(pd.read_csv("waits-table.csv")) > 10


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("payoffs champion", "needs two agents"),
        ("payoffs champion champion --games 3", "even number"),
        ("driving champion --out figure.jpg", "must end in"),
        ("driving runs/typo", "is not a run"),
        (f"driving runs/{NAME} --agent 9", "there is no agent 9"),
        ("driving champion --games 5000", "from 2 to 1,000"),
        ("runs nowhere", "there are no runs"),
    ],
)
def test_a_mistake_is_one_line_that_names_it(folder, capsys, words, cause):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


def test_a_folders_runs_are_listed_with_their_ratings_and_a_damaged_one_is_named(folder, capsys, caplog):
    sb.train("runs/other", iterations=0, origin=f"runs/{NAME}", settings={"learning.gamma": 0.9})
    (broken := folder / "runs" / "broken").mkdir()
    (broken / "checkpoint.safetensors").write_text("torn")
    table = sb.list_runs()
    assert table.differences.to_dict() == {NAME: "", "other": "learning.gamma = 0.9"}
    assert table.elo.iloc[0] == sb.History(f"runs/{NAME}").generations.elo.dropna().iloc[-1]
    assert "broken" in caplog.text and said(capsys, "runs").splitlines()[-1].endswith("learning.gamma = 0.9")
