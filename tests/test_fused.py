"""The hand-written kernels against autograd."""

import re

import pytest
import torch
from conftest import FEATURES_ONLY
from torch.testing import assert_close

from sebulba_nb.compiler.threads import use_threads
from sebulba_nb.config.settings import Settings
from sebulba_nb.fast.epoch import FusedUpdate
from sebulba_nb.fast.mlp import FusedActors
from sebulba_nb.fast.paths import learner_for
from sebulba_nb.game.actions import ACTION_SETS
from sebulba_nb.game.rules import SHIELD
from sebulba_nb.learn.buffer import ADVANTAGE, LOG_PROB
from sebulba_nb.learn.update import Learner, Update
from sebulba_nb.nets.layers import unpack
from sebulba_nb.nets.network import Actors, samples_last
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.runs.history import History
from sebulba_nb.runs.training import train

SMALL = FEATURES_ONLY | {
    "run.max_thrust": 200,
    "league.self_play": 0.75,
    "run.population": 2,
    "run.members": 1,
    "learning.races": 80,
    "learning.steps": 4,
}
SMALL["learning.int16"] = False  # whose rounding would hide a small mistake


@pytest.fixture(params=[(128, 2, 2), (45, 1, 1), (32, 3, 2), (150, 3, 1)], ids=str)
def trainer(request):
    sizes = dict(zip(["network.width", "network.depth", "network.trunks"], request.param, strict=True))
    trainer = Trainer(Settings().changed(SMALL | sizes | {"learning.minibatch": 640}))
    rows = trainer.own.learner.rows
    rows += 0.1 * torch.randn(rows.shape, generator=torch.Generator().manual_seed(0))
    trainer.iterate()
    return trainer


def both_paths(trainer, sequences):
    """The gradient and the statistics on one minibatch: by autograd, and by the kernels."""
    learner, samples = trainer.own.learner, trainer.update.samples
    plain = learner.backpropagate(samples.minibatch(sequences))
    fused = FusedUpdate(
        learner, samples.buffer, trainer.settings.learning.model_copy(update={"minibatch": len(sequences)})
    )
    fused.samples, learner.hyperparameters.max_gradient_norm[:] = samples, 1e9
    fused.epoch(sequences)
    return plain, (learner.optimiser.gradient, fused.statistics)


@pytest.mark.parametrize("trainer", [(128, 2, 2)], indirect=True, ids=str)
def test_a_trunk_whose_role_has_no_samples_keeps_nothing_of_its_last_gradient(trainer):
    learner, roles = trainer.own.learner, trainer.world.buffer.observations[:-1, 0, :, 0].flatten()
    learner.hyperparameters.max_gradient_norm[:] = 1e9
    for role, idle in enumerate(["trunk", "blocker"]):
        sequences = (roles == role).nonzero()[:, 0]
        plain, _ = learner.backpropagate(trainer.update.samples.minibatch(sequences))
        trainer.update.epoch(sequences)
        assert_close(learner.optimiser.gradient, plain, atol=1e-5, rtol=1e-3)
        for name, (matrix, _) in unpack(learner.optimiser.gradient, learner.network.layers).items():
            assert bool(matrix.any()) != name.startswith((idle, "forecast"))


def test_gradients_and_statistics_equal_autograds(trainer):
    hyper = trainer.own.learner.hyperparameters
    hyper.clip[1], hyper.entropy[1], hyper.value[1] = 0.05, 0.3, 2
    plain, fused = both_paths(trainer, torch.arange(0, 1280, 2))
    assert fused[1][-1].min() > 0  # some samples are clipped
    assert_close(fused, plain, atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize("trainer", [(32, 1, 2)], indirect=True, ids=str)
def test_both_log_the_policy_loss_and_clip_fraction_that_cleanrl_does(trainer):
    samples, learner, sequences = trainer.update.samples, trainer.own.learner, torch.arange(4)
    network, batch = learner.network, samples.minibatch(sequences)
    outputs = samples_last(network.actor(learner.weights, batch.observations, None, None)[0])
    table, ratios = samples.table[0, :, :4], torch.tensor([1.5, 0.5, 1.5, 0.5])
    table[..., LOG_PROB] = network.policy.log_prob(outputs, batch.actions) - ratios.log()
    table[..., ADVANTAGE] = torch.tensor([1.0, 1, -1, -1])
    learner.hyperparameters.clip[:] = torch.tensor([[0.2], [0.6]])
    for _, statistics in both_paths(trainer, sequences):
        assert_close(statistics[[0, 4]], torch.tensor([[0.15, 0], [1, 0]]), atol=1e-4, rtol=0)


def test_actions_and_values_equal_torchs(trainer):
    rows, network, seen = trainer.own.learner.rows, trainer.own.network, trainer.world.buffer
    now, noise = (
        (seen.observations[2], seen.done[2]),
        torch.rand(2, 1, 320, generator=torch.Generator().manual_seed(1)),
    )
    plain, fused = (kind(network, rows, 320).act(*now, noise, critic=True) for kind in (Actors, FusedActors))
    assert len(fused.actions.unique()) > 5 and fused.actions.equal(plain.actions)
    assert_close((fused.log_probs, fused.values), (plain.log_probs, plain.values), atol=1e-5, rtol=1e-4)

    plain, fused = (
        kind(network, rows[:, : network.actor_size], 320).act(*now) for kind in (Actors, FusedActors)
    )
    assert fused.actions.equal(plain.actions)


SIXTEEN = tuple((turn, power) for power in (1, 0.5, 0, SHIELD) for turn in (-1, -0.3, 0.3, 1))


@pytest.mark.parametrize(
    ("changes", "path"),
    [
        ({}, "fused kernels, which"),
        ({"learning.trajectory": 0.1}, "a tape of the network, since the loss reads .* its hidden layer"),
        ({"network.name": "dual"}, "fused kernels, around a tape"),
        ({"network.name": "attention", "network.width": 8}, "plain torch, since .* cannot be taped"),
        ({"network.width": 16, "network.depth": 2}, "fused kernels, around a tape"),
        (SIXTEEN, "a tape of the network, since .* among 10 actions"),
    ],
)
def test_the_log_says_which_path_ran_and_why(changes, path, tmp_path, monkeypatch):
    if changes is SIXTEEN:
        monkeypatch.setitem(ACTION_SETS, "discrete", SIXTEEN)
    train(tmp_path, iterations=2, settings={"learning.races": 16} | ({} if changes is SIXTEEN else changes))
    (said,) = History(tmp_path).events.query("event == 'path'").detail
    assert re.match(path, said) and History(tmp_path).metrics.kl.abs().max() < 0.1


def taught(trainer, threads, fused):
    """A copy of the trainer's agents after two epochs, each with hyperparameters of its own, and the statistics."""
    own, learning = trainer.own.learner, trainer.settings.learning.model_copy(update={"epochs": 2})
    learner = (learner_for if fused else Learner)(own.network, own.rows.clone(), learning)
    for name, tensor in learner.state().items():
        tensor.copy_(own.state()[name])
    seconds = {
        "decay_updates": 0,
        "max_gradient_norm": 100,
        "averaging": 0.5,
        "muon_ratio": 2,
        "weight_decay": 0.5,
    }
    learner.hyperparameters.decay_updates[0] = 3
    for name, value in seconds.items():
        getattr(learner.hyperparameters, name)[1] = value
    usual = torch.get_num_threads()
    use_threads(threads)
    statistics = (FusedUpdate if fused else Update)(learner, trainer.world.buffer, learning)(
        torch.Generator().manual_seed(0)
    )
    use_threads(usual)
    return learner.state(), statistics


def test_the_epoch_kernel_learns_what_torch_does_on_any_number_of_threads(trainer):
    (expected, logged), one, two = (taught(trainer, *how) for how in ((1, False), (1, True), (2, True)))
    assert_close(one, two, atol=0, rtol=0)
    assert_close(one[1], logged, atol=1e-3, rtol=1e-3)
    before = trainer.own.learner.state()
    for name in ("rows", "average", "momentum", "steps"):
        error, moved = ((expected[name] - other[name]).norm(dim=1) for other in (one[0], before))
        assert (error < 0.01 * moved).all(), name


def test_a_minibatch_of_one_role_teaches_only_that_roles_heads(trainer):
    plain, fused = both_paths(trainer, torch.arange(0, 128, 2))
    assert (trainer.world.buffer.observations[0, :, :128:2, 0] == 1).all() and (plain[0] == 0).any()
    assert_close(fused, plain, atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize("trainer", [(128, 2, 2)], indirect=True, ids=str)
def test_a_replica_steps_with_the_shared_gradient(trainer):
    class Halving:  # as if the other replica had found no slope at all
        size = 2

        def average(self, gradient):
            gradient /= 2

    learner, learning, moved = trainer.own.learner, trainer.settings.learning, []
    for kind, make in ((Update, Learner), (FusedUpdate, learner_for)):
        twin = make(learner.network, learner.rows.clone(), learning)
        twin.replicas, twin.hyperparameters.max_gradient_norm[1] = Halving(), 1e9
        kind(twin, trainer.world.buffer, learning)(torch.Generator().manual_seed(0))
        moved.append(twin.optimiser.momentum)
    assert ((moved[0] - moved[1]).norm(dim=1) < 0.01 * moved[0].norm(dim=1)).all()
