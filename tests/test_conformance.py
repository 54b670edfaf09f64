"""The simulator against races played elsewhere: interpreted, compiled for the CPU, and on CUDA."""

import os
import pickle
import subprocess
import sys

import numpy as np
import pytest
import torch

from sebulba_nb.compiler.kernels import Kernel, Records, to_records
from sebulba_nb.game.observations import FEATURES, observe, survey
from sebulba_nb.game.physics import new_race, play_turn
from sebulba_nb.game.protocol import parse_move, pod_state
from sebulba_nb.game.rules import ENDINGS, NOBODY
from sebulba_nb.matches.replays import outcome

STATE = ("x", "y", "vx", "vy", "angle", "next_checkpoint")
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")


def play(index, races):
    play_turn(races[index])


PLAY = Kernel(play, allocates=False)  # as training compiles it


def grid(replay):
    return new_race([tuple(point) for point in replay["checkpoints"]], replay["max_thrust"])


def states_of(records):
    return np.stack([records["pods"][name] for name in STATE], -1)


def every_turn(replays):
    """The true state before each turn, with its moves given, and the state that should follow."""
    before = []
    for replay in replays:
        race = grid(replay)
        for lines, expected in zip(replay["moves"], replay["states"], strict=True):
            for pod, line in zip(race.pods, lines, strict=True):
                pod.target_x, pod.target_y, pod.thrust = parse_move(line, race.max_thrust)
            before.append(to_records([race]))
            play_turn(race)
            assert [pod_state(pod) for pod in race.pods] == expected, (replay["name"], race.turn)
        assert outcome(race) == {key: replay[key] for key in ("winner", "ending")}, replay["name"]
    turns = np.concatenate(before, dtype=before[0].dtype)
    return turns, np.concatenate([replay["states"] for replay in replays])


@pytest.mark.slow
def test_interpreted_and_compiled_turns_are_exact(conformance_races):
    turns, expected = every_turn(conformance_races)
    records = Records.of(turns)
    PLAY(len(turns), records)
    assert (states_of(records.numpy()) == expected).all()


def test_compiled_races_are_exact_from_grid_to_ending(conformance_races):
    for replay in conformance_races:
        records = Records.of(to_records([grid(replay)]))
        race = records.numpy()
        for lines, expected in zip(replay["moves"], replay["states"], strict=True):
            assert not race["ending"]
            moves = np.array([parse_move(line, replay["max_thrust"]) for line in lines]).T
            race["pods"]["target_x"], race["pods"]["target_y"], race["pods"]["thrust"] = moves
            PLAY(1, records)
            assert states_of(race)[0].tolist() == expected, replay["name"]
        assert ENDINGS[race["ending"][0]] == replay["ending"]
        assert race["winner"][0] == (NOBODY if replay["winner"] is None else replay["winner"])


def look(index, races, seen):
    survey(races[index])
    for pod in range(4):
        observe(seen[index, pod], races[index], pod)


def test_a_compiled_pod_sees_what_an_interpreted_one_does(conformance_races):
    replay = conformance_races[0]
    race, races, expected = grid(replay), [], []
    for lines in replay["moves"]:
        races.append(to_records([race]))
        survey(race)
        for index, (pod, line) in enumerate(zip(race.pods, lines, strict=True)):
            observe(row := [0.0] * FEATURES, race, index)
            expected.append(row)
            pod.target_x, pod.target_y, pod.thrust = parse_move(line, race.max_thrust)
        play_turn(race)
    seen = torch.zeros(len(races), 4, FEATURES)
    Kernel(look, allocates=False)(len(races), Records.of(np.concatenate(races, dtype=races[0].dtype)), seen)
    assert seen.any() and seen.flatten(0, 1).equal(torch.tensor(expected))


@needs_gpu
def test_cuda_turns_are_exact_from_the_true_state(conformance_races):
    turns, expected = every_turn(conformance_races)
    records = Records.of(turns, "cuda")
    PLAY(len(turns), records)
    exact = (states_of(records.numpy()) == expected).all((1, 2))
    print(f"{exact.sum()} of {len(exact)} turns are exact on CUDA")
    assert exact.mean() >= 0.9999


SIMULATED = """
import pickle, sys
from sebulba_nb.compiler.kernels import _cuda_kernel
from sebulba_nb.game.physics import play_turn

def play(index, races):
    play_turn(races[index])

class Fields:  # the simulator interprets, and to NumPy `race.size` is not the field of that name
    def __init__(self, record):
        vars(self)["record"] = record

    def __getitem__(self, key):
        value = self.record[key]
        return Fields(value) if value.dtype.names else value.item()

    def __setattr__(self, name, value):
        self.record[name] = value

    __getattr__ = __getitem__

turns = pickle.load(sys.stdin.buffer).copy()
_cuda_kernel(play, {})[len(turns), 1](len(turns), (Fields(turns),))
pickle.dump(turns, sys.stdout.buffer)
"""


@pytest.mark.slow
def test_turns_are_exact_in_the_cuda_simulator(conformance_races, tmp_path):
    turns, expected = (part[::7].copy() for part in every_turn(conformance_races[::4]))
    (script := tmp_path / "simulated.py").write_text(SIMULATED)
    environment = os.environ | {"NUMBA_ENABLE_CUDASIM": "1"}
    done = subprocess.run(
        [sys.executable, script], input=pickle.dumps(turns), env=environment, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    assert (states_of(pickle.loads(done.stdout)) == expected).all()
