"""Traced networks against plain torch."""

from dataclasses import replace

import pytest
import torch
from conftest import FEATURES_ONLY
from torch.testing import assert_close

from sebulba_nb.compiler.threads import use_threads
from sebulba_nb.config.settings import Settings
from sebulba_nb.fast.paths import why_not_taped
from sebulba_nb.fast.role_programs import Keep
from sebulba_nb.fast.taped import taped
from sebulba_nb.fast.taped_ppo import TapedActors, TapedUpdate
from sebulba_nb.nets import blocks
from sebulba_nb.nets.agent import shared_network
from sebulba_nb.nets.layers import linear, unpack
from sebulba_nb.nets.network import Actors
from sebulba_nb.population.trainer import Trainer

SMALL = {"learning.races": 32, "learning.steps": 4, "learning.memory_steps": 2, "learning.minibatch": 256}
SMALL["learning.int16"] = False  # whose rounding would hide a small mistake
EXTRAS = {"learning.role_diversity": 0.1, "learning.trajectory": 0.1, "curriculum.stage": "team"}
CASES = {
    "moe": {"network.name": "moe", "run.roles": "lead", "network.actions": "continuous"} | EXTRAS,
    "universal": {"network.name": "universal", "network.lap": True},
    "moe with no memory": {"network.name": "moe", "network.moe_lstm": False, "network.moe_encoder": False},
    "dual": {"network.name": "dual", "run.population": 3, "run.members": 1},
    "mlp": {"network.width": 7, "network.depth": 2},
}


def near(ours, torchs):
    return (ours - torchs).norm() <= 1e-4 * torchs.norm()


@pytest.mark.parametrize("case", CASES)
def test_a_trace_acts_and_learns_as_torch_does_on_any_number_of_threads(case):
    trainer = Trainer(Settings().changed(SMALL | CASES[case] | {"learning.trajectory": 0.1}))
    assert trainer.path.startswith("a tape")
    trainer.iterate()
    trainer.collect()
    update, learner, usual = trainer.update, trainer.own.learner, torch.get_num_threads()
    update.samples.prepare(update.advantages())
    batch = update.samples.minibatch(torch.arange(101))
    assert learner.backpropagate(batch)[1][3].abs().max() < 1e-6  # the rollout's chances are torch's own
    batch.observations[:, -1, :20, 0] = 1 - batch.observations[:, -1, :20, 0]  # some change roles
    found = []
    for threads in (1, 2):
        use_threads(threads)
        found.append(learner.backpropagate(batch, update.loss, update.network))
    use_threads(usual)
    assert_close(*found, atol=0, rtol=0)
    assert all(map(near, found[0], learner.backpropagate(batch, update.loss)))


@pytest.mark.parametrize("case", [*list(CASES)[1:], "moe by lead"])
def test_the_kernels_around_a_trace_act_and_learn_as_torch_does(case):
    by_lead = {"network.name": "moe", "run.roles": "lead", "run.population": 2, "run.members": 1}
    trainer = Trainer(
        Settings().changed(
            SMALL | CASES.get(case, by_lead) | {"learning.races": 80, "learning.minibatch": 640}
        )
    )
    update, learner, buffer = trainer.update, trainer.own.learner, trainer.world.buffer
    assert isinstance(update, TapedUpdate) and isinstance(trainer.world.actors, TapedActors)
    trainer.iterate()
    trainer.collect()

    plain, now = Actors(learner.network, learner.rows, 320), (buffer.observations[-1], buffer.done[-1])
    plain.memory.copy_((actors := trainer.world.actors).memory)
    for noise, critic in ((trainer.world.noises[0][0], True), (None, False)):
        ours, torchs = (each.decide(*now, noise, critic) for each in (actors, plain))
        assert ours.actions.equal(torchs.actions) and near(ours.memory, torchs.memory)
        assert not critic or (near(ours.values, torchs.values) and near(ours.log_probs, torchs.log_probs))

    update.samples.prepare(update.advantages())
    sequences = torch.randperm(update.samples.sequences, generator=torch.Generator().manual_seed(0))
    sequences = sequences[: 640 // update.samples.length]
    assert learner.backpropagate(update.samples.minibatch(sequences))[1][3].abs().max() < 1e-6
    buffer.observations[1, :, :20, 0] = 1 - buffer.observations[1, :, :20, 0]  # some change roles
    buffer.done[1, :, 30:50] = 1  # and some forget
    update.samples.prepare(update.advantages())
    expected = learner.backpropagate(update.samples.minibatch(sequences))
    learner.hyperparameters.max_gradient_norm[:], update.statistics[:] = 1e9, 0
    update.epoch(sequences)
    assert near(update.statistics, expected[1])
    ours, torchs = (
        unpack(each, learner.network.layers) for each in (learner.optimiser.gradient, expected[0])
    )
    # One ReLU within rounding of its corner can move a layer by 0.5%.
    for name, (matrix, _) in torchs.items():
        assert (ours[name][0] - matrix).norm() <= 0.02 * matrix.norm(), name


def test_with_fixed_roles_the_idle_expert_is_not_run_and_nothing_changes():
    network, noise = (
        shared_network(Settings().changed({"network.name": "moe", "run.members": 1})),
        torch.Generator(),
    )
    rows, x = network.random(1, seed=0), torch.randn(3, 64, 96, generator=noise)
    x[..., 0] = torch.arange(64) % 2
    plain, sparing = (Actors(each, rows, 64) for each in (network, taped(network, Keep.WHAT_THIS_ROLE_READS)))
    for seen in x:
        hidden = []
        for each in (sparing, plain):
            hidden.append(
                each.network.actor(each.weights, seen[None, None], each.memory, torch.zeros(1, 1, 64, 1))[1]
            )
            each.act(seen, torch.zeros(64))
        assert near(*hidden)
    assert (
        plain.memory.all()
        and not sparing.memory[0, ::2, 64:].any()
        and not sparing.memory[0, 1::2, :64].any()
    )


def test_a_gradient_for_the_observations_is_torchs():
    network = shared_network(Settings().changed({"run.members": 1}))
    weights, x = (
        unpack(network.random(1, seed=0), network.layers),
        torch.ones(1, 1, 4, 96, requires_grad=True),
    )
    given = weights, x, torch.zeros(1, 4, 0), torch.zeros(1, 1, 4, 1)
    assert_close(*(torch.autograd.grad(each.actor(*given)[0].sum(), x) for each in (taped(network), network)))


def test_what_a_trace_would_get_wrong_is_left_to_torch(monkeypatch):
    network = shared_network(Settings().changed(FEATURES_ONLY | {"network.name": "dual", "run.members": 1}))

    def sees_every_pod(weights, x, hidden):
        return linear(weights, "value", hidden - hidden.sum(2)[:, :, None] / 100)[..., :1]

    assert not why_not_taped(network)
    assert "other answers" in why_not_taped(replace(network, critic=sees_every_pod))
    monkeypatch.setattr(blocks, "dense", lambda weights, name, x: linear(weights, name, x).tanh())
    assert "other answers" in why_not_taped(network)
