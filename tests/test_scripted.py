import numpy as np
import pytest

from sebulba_nb.compiler.kernels import Kernel, Records, to_records
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.observations import survey
from sebulba_nb.game.physics import new_race, play_turn
from sebulba_nb.game.scripted import RACERS, TEAM, drive


def race_the_racers(number, races, difficulty):
    race = races[number]
    while not race.ending:
        survey(race)
        for index in range(4):
            drive(race, index, TEAM if index // 2 == number % 2 else RACERS, difficulty)
        play_turn(race)


RACE = Kernel(race_the_racers)


@pytest.mark.parametrize("max_thrust", [100, 200])
@pytest.mark.slow
def test_the_team_beats_pods_that_only_allow_for_drift(max_thrust):
    grids, wins = to_records([new_race(official_map(k // 2 * 7919), max_thrust) for k in range(1000)]), []
    for difficulty in (0.0, 0.4, 1.0):
        races = Records.of(grids)
        RACE(1000, races, difficulty)
        wins.append((races.numpy()["winner"] == np.arange(1000) % 2).mean())
    assert wins[0] < wins[1] < wins[2] and wins[2] >= 0.75
