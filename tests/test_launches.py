"""Launches that are joined, against the same work done one thing at a time."""

import pytest
import torch
from torch.testing import assert_close

from sebulba_nb.config.settings import Settings
from sebulba_nb.fast.mlp import FusedActors
from sebulba_nb.fast.role_programs import Keep
from sebulba_nb.fast.taped_ppo import TapedActors
from sebulba_nb.game.observations import FEATURES
from sebulba_nb.learn.optimiser import INT16
from sebulba_nb.learn.rollout import Rollout
from sebulba_nb.nets.dual import dual
from sebulba_nb.nets.mlp import mlp, racing_policy
from sebulba_nb.population import trials
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.population.world import RaceWorld


def trained(changes):
    trainer = Trainer(Settings().changed({"learning.races": 80, "learning.minibatch": 1024} | changes))
    trainer.world.watched.fill_(70)
    for _ in range(3):
        trainer.iterate()
    world = trainer.world
    return trainer, world.state() | trainer.own.state() | {"frames": world.frames}


@pytest.mark.parametrize(
    ("changes", "lanes"),
    [
        ({}, 3),
        ({"run.population": 2, "curriculum.stage": "solo"}, 6),
        ({"network.name": "moe"}, 5),
    ],
    ids=["default", "two alone", "moe"],
)
def test_a_rollout_in_lanes_is_the_one_that_goes_turn_by_turn(changes, lanes, two_threads, monkeypatch):
    trainer, joined = trained(changes)
    assert {len(each.tasks) for each in trainer.world._lanes.values()} == {lanes}
    monkeypatch.setattr(RaceWorld, "play_turns", Rollout.play_turns)
    assert_close(joined, trained(changes)[1], atol=0, rtol=0, equal_nan=True)


def test_a_trial_in_lanes_is_the_one_that_goes_turn_by_turn(two_threads):
    network = mlp(racing_policy(), trunks=2)
    home, away = (50 * network.random(4, seed=0)).chunk(2)
    given = network, trials.official_template(Settings()), home, away, 70, (0,)
    joined = trials.trial(*given, by_race=True)
    watched = trials.trial(*given, by_race=True, watch=lambda states: None)
    assert joined.total("races").all() and (joined.sums == watched.sums).all()


@pytest.mark.parametrize("kind", ["mlp", "dual"])
def test_a_bound_turn_rounds_the_weights_as_they_are_when_it_is_called(kind):
    network = mlp(racing_policy(), trunks=2) if kind == "mlp" else dual(racing_policy())
    seen = torch.randn(1, 200, FEATURES, generator=torch.Generator().manual_seed(0))
    seen[..., 0] = torch.arange(200) % 2

    def bound(rows):
        answers = torch.zeros(3, 1, 200)
        given = network, rows, 200, INT16
        actors = FusedActors(*given) if kind == "mlp" else TapedActors(*given, Keep.ALL)
        return actors.turn(seen, torch.zeros(1, 200), None, *answers), answers

    rows, others = network.random(2, seed=0).chunk(2)
    turn, answers = bound(rows)
    turn()
    before = answers.clone()
    rows.copy_(others)
    fresh, expected = bound(others)
    turn(), fresh()
    assert answers.equal(expected) and not answers.equal(before)
