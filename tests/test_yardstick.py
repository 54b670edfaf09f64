"""The yardstick: its physics, its budget, its strength, and its manners as a command."""

from functools import partial

import numpy as np
import pytest
from test_search import scripted_turns

from sebulba_nb.core.basics import InputError
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.observations import survey
from sebulba_nb.game.physics import new_race
from sebulba_nb.game.scripted import TEAM, drive
from sebulba_nb.matches.arena import run_arena, started
from sebulba_nb.matches.referee import Limits
from sebulba_nb.matches.sparring import solo_turns, spar
from sebulba_nb.search import yardstick
from sebulba_nb.search.simd_physics import LANES, WORLD, copy_race, move_lanes, rewind, steer_lanes
from sebulba_nb.search.yardstick import Yardstick


def scripted_team():
    def bot(race):
        survey(race)
        for index in range(2):
            if race.pods[index].present:
                drive(race, index, TEAM, 1.0)

    return bot


def test_lanes_agree_with_the_exact_physics_at_collisions_and_checkpoints():
    world, checked = np.zeros(1, WORLD).view(np.recarray)[0], 0
    for before, turns, powers, after in scripted_turns(7919):
        if checked < 20 and any(pod.enemy_impulse or pod.pass_turn == after.turn for pod in after.pods):
            checked += 1
            copy_race(world, before)
            rewind(world)
            for lanes, pod, turn, power in zip(world.pods, before.pods, turns, powers, strict=True):
                steer_lanes(
                    lanes, *np.float32([[turn * pod.hand] * LANES, [power] * LANES]), world.max_thrust
                )
            move_lanes(world, 0)
            for name, slack in {"x": 1, "y": 1, "vx": 1, "vy": 1, "passed": 0, "shield": 0}.items():
                assert abs(world.pods[name].T - [getattr(pod, name) for pod in after.pods]).max() <= slack
    assert checked == 20


@pytest.mark.parametrize("budget", [5000, 300_000])
def test_it_spends_its_budget_and_no_more_and_repeats_itself(budget):
    plans = []
    for _ in range(2):
        bot = Yardstick(budget)
        bot(new_race(official_map(3)))
        assert budget - 6 * LANES < bot.mind["spent"] <= budget
        plans.append(bot.mind["plan"].tolist())
    assert plans[0] == plans[1]


@pytest.mark.parametrize("max_thrust", [100, 200])
def test_a_thirtieth_of_its_budget_beats_the_scripted_team(max_thrust):
    assert sum(spar(partial(Yardstick, 10_000), scripted_team, 6, max_thrust=max_thrust, workers=1)) >= 5


def test_alone_twelve_turns_deep_is_faster_than_three_and_than_the_script():
    deep, shallow, script = (
        sum(solo_turns(entrant, 3, workers=1))
        for entrant in (partial(Yardstick, 30_000, 12), partial(Yardstick, 5000, 3), scripted_team)
    )
    assert deep < shallow and deep < script < np.inf


def test_several_workers_give_the_results_of_one():
    entrant = partial(Yardstick, 2000)
    assert solo_turns(entrant, 2, workers=2) == solo_turns(entrant, 2, workers=1)


def test_it_races_as_a_command():
    a, b = (f"sebulba {bot} --max-thrust 100" for bot in ("yardstick --budget 5000", "bot --difficulty 0.5"))
    (result,) = run_arena(a, b, games=1, max_thrust=100, limits=Limits(60, 60)).results
    assert result.winner == 0 and not result.forfeits


@pytest.mark.slow
def test_the_arena_compiles_it_before_the_clock_starts(tmp_path, monkeypatch):
    monkeypatch.setenv("SEBULBA_CACHE", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert not yardstick.is_prepared()
    with started(["sebulba yardstick --budget 5000"], 200):
        assert yardstick.is_prepared()


def test_damaged_machine_code_is_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setenv("SEBULBA_CACHE", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    versions = iter([b"first", b"second"])
    monkeypatch.setattr(yardstick, "_compile_search", lambda: next(versions))
    assert yardstick._machine_code() == yardstick._machine_code() == b"first"
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert not yardstick.is_prepared() and yardstick._machine_code() == b"second"


@pytest.mark.parametrize("options", [{"budget": 0}, {"budget": 10**12}, {"depth": 13}])
def test_a_bad_budget_or_depth_is_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        Yardstick(**options)
