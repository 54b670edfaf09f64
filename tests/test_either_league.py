"""A file for both leagues never breaks Gold's rule, and speeds up in Legend."""

from copy import copy
from functools import partial

import numpy as np
import pytest
from conftest import SMALL

import sebulba_nb as sb
from sebulba_nb.bots.either_league import EitherLeague
from sebulba_nb.cli import main
from sebulba_nb.game.physics import new_race, play_turn, spend
from sebulba_nb.game.protocol import parse_move
from sebulba_nb.game.rules import BOOST, SHIELD
from sebulba_nb.matches.sparring import play_race
from sebulba_nb.nets.agent import Agent, build_network


def test_no_scrum_in_gold_is_taken_for_legend():
    """Four pods, close together and at any speed, make any legal moves."""
    rng, collisions, surges = np.random.default_rng(0), 0, 0
    for _ in range(2400):
        race, spread = new_race([(0, 0), (90000, 0)], 100), rng.choice([700, 1500])

        def flail(race):
            for pod in race.pods:
                pod.target_x, pod.target_y = (pod.x, pod.y) + rng.integers(-1, 2, 2) * rng.integers(1, 999, 2)
                pod.thrust = int(rng.choice([0, 37, 100, 100, 100, BOOST, SHIELD]))

        for pod in race.pods:
            pod.x, pod.y = rng.integers(-spread, spread, 2).tolist()
            pod.vx, pod.vy = (rng.integers(-900, 900, 2) * rng.choice([0, 0.1, 1])).astype(int).tolist()
        bot = EitherLeague(flail)
        for _ in range(4):
            bot(race)
            assert race.max_thrust == 100
            before = [complex(pod.x + pod.vx, pod.y + pod.vy) for pod in race.pods]
            play_turn(race)
            collisions += any(pod.enemy_impulse + pod.mate_impulse for pod in race.pods)
            surges += 102 < abs(complex(race.pods[2].x, race.pods[2].y) - before[2]) < 202
    assert collisions > 2000 and surges > 200  # which a naive bot would have fallen for


def test_recorded_races_are_told_apart(conformance_races):
    for saved in conformance_races:
        race, bot = new_race(saved["checkpoints"], saved["max_thrust"]), EitherLeague(lambda race: None)
        for lines in saved["moves"]:
            for pod, line in zip(race.pods, lines, strict=True):
                pod.target_x, pod.target_y, pod.thrust = parse_move(line, 200)
            bot(race)
            race.max_thrust = saved["max_thrust"]
            play_turn(race)
        assert saved["max_thrust"] == 200 or not bot.promoted


def stubborn(max_thrust, choice):
    settings = sb.Settings().changed({"run.max_thrust": max_thrust, "network.width": 8, "network.depth": 2})
    row = (
        0 * build_network(settings.network).random(1, seed=0)[0, : build_network(settings.network).actor_size]
    )
    row[[-20 + choice, -10 + choice]] = 1
    return Agent("stubborn", settings, row)


def thrusts(source, league, enemy_thrust, turns=6):
    said, pilot = [], sb.exported(source)

    def ours():
        bot = pilot()
        return lambda race: (bot(race), said.append(race.pods[0].thrust))

    def enemy(race):
        for pod in race.pods[:2]:
            pod.target_x, pod.target_y, pod.thrust = (
                race.checkpoints[1].x,
                race.checkpoints[1].y,
                enemy_thrust,
            )

    play_race((ours, lambda: enemy), 1, league)
    return said[:turns]


def test_each_league_has_its_own_agent_and_its_own_top_thrust():
    alone = partial(thrusts, sb.submission(stubborn(200, 1), auto=True))
    assert (alone(100, 100), alone(200, 100), alone(200, 200)) == ([100] * 6, [100] * 6, [100] + [200] * 5)
    pair = partial(thrusts, sb.submission(stubborn(100, 4), auto=True, other=stubborn(200, 1)))
    assert (pair(100, BOOST), pair(200, 200)) == ([0] * 6, [0] + [200] * 5)


def test_a_first_turns_boost_is_held_back_only_for_a_second_agent():
    booster = stubborn(100, 9)
    assert thrusts(sb.submission(booster, auto=True), 100, 100, turns=1) == [BOOST]
    assert thrusts(sb.submission(booster, auto=True, other=stubborn(200, 1)), 100, 100, turns=1) == [100]


@pytest.mark.parametrize("league", [100, 200])
def test_a_bot_learns_its_league_two_turns_after_its_boost_though_the_enemy_never_moves(league):
    def drive(race):
        for pod in race.pods[:2]:
            pod.target_x, pod.target_y = pod.x + 1000, pod.y
            pod.thrust = BOOST if race.turn == 3 else race.max_thrust

    race, bot, believed = new_race([(0, 0), (90000, 0)], league), EitherLeague(drive), []
    for _ in range(8):
        bot(race)
        believed.append(race.max_thrust)
        assert all(pod.thrust <= league for pod in race.pods)
        race.max_thrust = league
        play_turn(race)
    assert believed == [100] * 5 + [league] * 3


@pytest.mark.slow
def test_the_champions_file_drives_in_each_league_as_its_file_for_that_league_does(tmp_path):
    assert main(["export", "--champion", "--no-search", f"--out={tmp_path}/bot.py"]) == 0
    source = (tmp_path / "bot.py").read_text(encoding="utf-8")
    assert len(source) + source.count("\n") < 100_000
    for league in (100, 200):
        both, alone, agreed = sb.exported(source)(), sb.exported(sb.submission(sb.champion(league)))(), []

        def outcome(pod, league=league):
            return pod.target_x, spend(copy(pod), league)

        def compare(race, both=both, alone=alone, agreed=agreed, outcome=outcome):
            both(race)
            moves = [outcome(pod) for pod in race.pods[:2]]
            alone(race)
            agreed += [move == outcome(pod) for move, pod in zip(moves, race.pods, strict=False)]

        play_race(
            (lambda compare=compare: compare, sb.exported(sb.submission(sb.champion(league)))), 3, league
        )
        assert np.mean(agreed) > 0.9


def test_a_run_for_both_leagues_exports_for_either_or_beside_a_specialist(trained, tmp_path):
    gold = sb.train(tmp_path / "gold", iterations=0, settings=SMALL | {"run.max_thrust": 100})
    export = partial(sb.export, trained, tmp_path / "bot.py", agent=0, search="none")
    assert "legal in both" in (said := export()) and "weaker" not in said
    assert "for the Gold league" in export(max_thrust=100) and "for the Legend" in export(max_thrust=200)
    assert "In Gold it races as" in export(other=gold) and "In Gold it races as" in export(other=trained)
    assert "In Legend it races as" in sb.export(gold, tmp_path / "bot.py", 0, search="none", other=trained)


def test_a_second_run_must_be_for_the_other_league(tmp_path, capsys):
    trained = sb.train(tmp_path / "legend", iterations=0, settings=SMALL | {"run.max_thrust": 200})
    export = ["export", str(trained.folder.path), f"--out={tmp_path}/bot.py", "--agent=0", "--no-search"]
    for flags, said in (
        (["--max-thrust=100"], "Name none for a file that is legal in both"),
        (["--other=champion", "--max-thrust=200"], "name no top thrust"),
        (["--max-thrust=auto", f"--other={trained.folder.path}"], "top thrust of 200, not 100"),
    ):
        assert main(export + flags) == 2 and said in capsys.readouterr().err
    assert main([*export, "--max-thrust=auto"]) == 0 and "much weaker in Gold" in capsys.readouterr().out
